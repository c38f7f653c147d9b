dunlin_tests(world SOURCES pan_zoom_test.cpp LIBRARIES dunlin_world)
