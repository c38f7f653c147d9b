dunlin_module(nav
    SOURCES board.cpp crowd.cpp estimate.cpp flood.cpp flow_field.cpp followers.cpp give_way.cpp grid_state.cpp landmarks.cpp
            moving_ai.cpp nav_grid.cpp path.cpp path_options.cpp path_search.cpp regions.cpp search.cpp
            search_expand.cpp sight.cpp
    USES core)
