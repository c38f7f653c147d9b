add_library(dunlin_demo_scenes STATIC
    demo.cpp
    blocks/blocks_scene.cpp blocks/board.cpp blocks/board_view.cpp blocks/gem.cpp
    bullets/battle.cpp bullets/battle_view.cpp bullets/bullets_scene.cpp bullets/pilot.cpp
    common/art.cpp common/dialog.cpp common/game_scene.cpp
    menu/menu_scene.cpp paths/paths_scene.cpp)
add_subdirectory(field)
target_include_directories(dunlin_demo_scenes PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(dunlin_demo_scenes PUBLIC dunlin::dunlin)

# The fonts are baked at twice the size they are mostly drawn at, to stay sharp in a large window.
file(GLOB sprites CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/sprites/*")
set(font "${DUNLIN_DATA_DIR}/dunlin-fonts/default.otf")
add_custom_command(OUTPUT "${DUNLIN_DATA_DIR}/atlas.xml"
    BYPRODUCTS "${DUNLIN_DATA_DIR}/atlas.png" "${DUNLIN_DATA_DIR}/default-22.fnt" "${DUNLIN_DATA_DIR}/default-44.fnt"
               "${DUNLIN_DATA_DIR}/default-96.fnt"
    COMMAND dunlin pack "${PROJECT_SOURCE_DIR}/assets/sprites" "${font}" --font-size 22,44,96 --quiet
            -o "${DUNLIN_DATA_DIR}/atlas.xml"
    DEPENDS dunlin ${sprites} "${font}"
    COMMENT "Packing the demo's atlas"
    VERBATIM)
file(GLOB patterns CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/assets" "${PROJECT_SOURCE_DIR}/assets/patterns/*")
foreach(pattern IN LISTS patterns)
    configure_file("${PROJECT_SOURCE_DIR}/assets/${pattern}" "${DUNLIN_DATA_DIR}/${pattern}" COPYONLY)
endforeach()
add_custom_target(dunlin_demo_assets DEPENDS "${DUNLIN_DATA_DIR}/atlas.xml")

add_executable(dunlin-demo main.cpp)
target_link_libraries(dunlin-demo PRIVATE dunlin_demo_scenes)
add_dependencies(dunlin-demo dunlin_demo_assets)
install(TARGETS dunlin-demo)
