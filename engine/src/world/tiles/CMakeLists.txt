target_sources(dunlin_world PRIVATE layer_painter.cpp map_art.cpp map_history.cpp tile_map.cpp tile_pose.cpp)
