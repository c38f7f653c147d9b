if(NOT DUNLIN_DEMO)
    return()
endif()
dunlin_tests(lab SOURCES flips_test.cpp lab_scene_test.cpp results_test.cpp
    LIBRARIES dunlin_demo_scenes SDL2::SDL2 nlohmann_json::nlohmann_json)
add_dependencies(test-lab dunlin_demo_assets)
# It compares every pixel of several hundred pictures.
set_source_files_properties(flips_test.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O1>)

add_test(NAME Lab.command_line COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/command_line.sh" $<TARGET_FILE:dunlin-demo>)
