add_library(dunlin_demo_scenes STATIC demo.cpp)
target_include_directories(dunlin_demo_scenes PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
# Reading the engine's headers would be half the time of each file.
target_precompile_headers(dunlin_demo_scenes PRIVATE <dunlin/dunlin.hpp>)
target_link_libraries(dunlin_demo_scenes PUBLIC dunlin::dunlin)

# The fonts are baked at twice the size they are mostly drawn at, to stay sharp in a large window.
file(GLOB_RECURSE sprites CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/sprites/*")
set(font "${DUNLIN_DATA_DIR}/dunlin-fonts/default.otf")
add_custom_command(OUTPUT "${DUNLIN_DATA_DIR}/atlas.xml"
    BYPRODUCTS "${DUNLIN_DATA_DIR}/atlas.png" "${DUNLIN_DATA_DIR}/default-22.fnt" "${DUNLIN_DATA_DIR}/default-44.fnt"
               "${DUNLIN_DATA_DIR}/default-96.fnt"
    COMMAND dunlin pack "${PROJECT_SOURCE_DIR}/assets/sprites" "${font}" --font-size 22,44,96 --quiet
            -o "${DUNLIN_DATA_DIR}/atlas.xml"
    DEPENDS dunlin ${sprites} "${font}"
    COMMENT "Packing the demo's atlas"
    VERBATIM)
file(GLOB_RECURSE plain_files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/assets"
     "${PROJECT_SOURCE_DIR}/assets/patterns/*" "${PROJECT_SOURCE_DIR}/assets/words/*")
foreach(file IN LISTS plain_files)
    configure_file("${PROJECT_SOURCE_DIR}/assets/${file}" "${DUNLIN_DATA_DIR}/${file}" COPYONLY)
endforeach()
add_custom_target(dunlin_demo_assets DEPENDS "${DUNLIN_DATA_DIR}/atlas.xml")

file(GLOB part_lists CONFIGURE_DEPENDS "*/CMakeLists.txt")
foreach(part_list IN LISTS part_lists)
    cmake_path(GET part_list PARENT_PATH part)
    add_subdirectory("${part}")
endforeach()

add_executable(dunlin-demo main.cpp)
target_link_libraries(dunlin-demo PRIVATE dunlin_demo_scenes)
add_dependencies(dunlin-demo dunlin_demo_assets)
