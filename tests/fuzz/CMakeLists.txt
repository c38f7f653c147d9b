if(NOT DUNLIN_DEMO)
    return()
endif()
option(DUNLIN_FUZZ "Build dunlin-fuzz, which needs Clang; tools/fuzz turns it on" OFF)

add_library(dunlin_fuzz_targets STATIC asset_targets.cpp game_targets.cpp targets.cpp)
target_include_directories(dunlin_fuzz_targets PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(dunlin_fuzz_targets PUBLIC dunlin_demo_scenes PRIVATE dunlin_synth ZLIB::ZLIB)
target_compile_definitions(dunlin_fuzz_targets PRIVATE DUNLIN_SOURCE="${PROJECT_SOURCE_DIR}")

dunlin_tests(fuzz SOURCES samples_test.cpp LIBRARIES dunlin_fuzz_targets)
target_compile_definitions(test-fuzz PRIVATE DUNLIN_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}")

# Every build compiles and lints it, though only libFuzzer can link it.
add_library(dunlin_fuzz_entry OBJECT main.cpp)
target_link_libraries(dunlin_fuzz_entry PUBLIC dunlin_fuzz_targets)

if(NOT DUNLIN_FUZZ)
    return()
endif()
add_executable(dunlin-fuzz ../support/files.cpp)
target_link_libraries(dunlin-fuzz PRIVATE dunlin_fuzz_entry)
target_link_options(dunlin-fuzz PRIVATE -fsanitize=fuzzer)

# The sanitizers watch all the code, but only the code that reads files steers the search.
function(steer_by target folder)
    list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/${folder}/")
    list(TRANSFORM ARGN APPEND .cpp)
    file(GLOB sources ${ARGN})
    set_source_files_properties(${sources} TARGET_DIRECTORY ${target}
                                PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link SKIP_PRECOMPILE_HEADERS ON)
endfunction()
steer_by(dunlin_core engine/src/core file text)
steer_by(dunlin_input engine/src/input actions control replay_file)
steer_by(dunlin_asset engine/src/asset *atlas* bmfont* bulletml/* json_file sheets sparrow tiled/* translation* xml_file)
steer_by(dunlin_audio engine/src/audio waveform)
steer_by(dunlin_nav engine/src/nav moving_ai)
steer_by(dunlin_world engine/src/world layer_* patterns/* tiles/map_art tiles/tile_map)
steer_by(dunlin_app engine/src/app/services save_file)
steer_by(dunlin_demo_scenes game blocks/game blocks/saves bullets/kept_run common/high_scores common/settings)
steer_by(dunlin_synth tools/synth notation score_reader)
