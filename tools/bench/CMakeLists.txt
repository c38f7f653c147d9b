add_executable(dunlin-bench
    bullet_cases.cpp dunlin_side.cpp frame_cases.cpp input_cases.cpp main.cpp sdl_sides.cpp sprite_cases.cpp table.cpp
    workload.cpp)
target_link_libraries(dunlin-bench PRIVATE dunlin::dunlin SDL2::SDL2)

pkg_check_modules(pixman QUIET IMPORTED_TARGET pixman-1)
if(pixman_FOUND)
    target_sources(dunlin-bench PRIVATE pixman_side.cpp)
    target_link_libraries(dunlin-bench PRIVATE PkgConfig::pixman)
    target_compile_definitions(dunlin-bench PRIVATE DUNLIN_HAVE_PIXMAN)
endif()
