dunlin_module(app
    SOURCES app.cpp engine_flags.cpp flags.cpp frame_control.cpp hot_reload.cpp last_picture.cpp main_loop.cpp
            replays.cpp scene.cpp scene_stack.cpp stats.cpp stats_file.cpp transition.cpp window.cpp
    USES audio debug
    LIBRARIES SDL2::SDL2 CLI11::CLI11 nlohmann_json::nlohmann_json)
add_library(dunlin::dunlin ALIAS dunlin_app)
add_subdirectory(saves)
