dunlin_tests(app
    SOURCES main_loop_test.cpp overlay_test.cpp replays_test.cpp scenes_test.cpp still_frames_test.cpp
    LIBRARIES dunlin::dunlin SDL2::SDL2 nlohmann_json::nlohmann_json)
