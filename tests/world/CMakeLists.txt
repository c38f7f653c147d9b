dunlin_tests(world
    SOURCES actors_test.cpp pan_zoom_test.cpp solids_test.cpp view_test.cpp
    LIBRARIES dunlin_world)
target_sources(test-world PRIVATE ../render/reference.cpp)
