add_executable(dunlin-bench
    bullet_cases.cpp chart.cpp demo_cases.cpp dunlin_side.cpp frame_cases.cpp input_cases.cpp loading_cases.cpp
    machine.cpp main.cpp
    map_cases.cpp packing_cases.cpp particle_cases.cpp path_cases.cpp path_maps.cpp path_peer.cpp sample_files.cpp
    sdl_screen.cpp sdl_sides.cpp sound_cases.cpp sprite_cases.cpp stage.cpp start_up_case.cpp table.cpp workload.cpp world_cases.cpp)
target_link_libraries(dunlin-bench PRIVATE dunlin::dunlin SDL2::SDL2 SDL2_image::SDL2_image hwy::hwy pugixml::pugixml
                                           nlohmann_json::nlohmann_json ZLIB::ZLIB)
target_compile_definitions(dunlin-bench PRIVATE "DUNLIN_BENCH_FONT=\"${DUNLIN_DEFAULT_FONT}\"")

target_sources(dunlin-bench PRIVATE "${PROJECT_SOURCE_DIR}/game/lab/bar_chart.cpp")
target_include_directories(dunlin-bench PRIVATE "${PROJECT_SOURCE_DIR}/game")

# The cases that need a peer are built only where it is installed.
function(add_peer name package)
    pkg_check_modules(${name} QUIET IMPORTED_TARGET ${package})
    if(${name}_FOUND)
        target_sources(dunlin-bench PRIVATE ${ARGN})
        target_link_libraries(dunlin-bench PRIVATE PkgConfig::${name})
        target_compile_definitions(dunlin-bench PRIVATE DUNLIN_HAVE_${name})
    endif()
endfunction()
add_peer(PIXMAN pixman-1 backdrop_cases.cpp pixman_side.cpp)
add_peer(SDL2_TTF SDL2_ttf text_cases.cpp)
add_peer(SDL2_GFX SDL2_gfx shape_cases.cpp)

find_library(DUNLIN_BULLETML_LIBRARY bulletml)
if(DUNLIN_BULLETML_LIBRARY)
    target_sources(dunlin-bench PRIVATE pattern_cases.cpp)
    target_link_libraries(dunlin-bench PRIVATE "${DUNLIN_BULLETML_LIBRARY}")
    target_compile_definitions(dunlin-bench PRIVATE DUNLIN_HAVE_BULLETML)
endif()
