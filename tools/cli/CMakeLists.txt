add_executable(dunlin
    contact_sheet.cpp inspect.cpp main.cpp map_commands.cpp new.cpp new_names.cpp pack.cpp path.cpp
    pattern.cpp render.cpp sheet_files.cpp sheet_report.cpp stage.cpp)
# `inspect` and `render` report on files as they are written, which the engine's private model describes.
target_include_directories(dunlin PRIVATE "${PROJECT_SOURCE_DIR}/engine/src")
target_link_libraries(dunlin PRIVATE dunlin::dunlin nlohmann_json::nlohmann_json PkgConfig::stb SDL2::SDL2 utf8cpp)

# `new` reads its template from ../share, in the build folder as in an installation.
set(template "${PROJECT_SOURCE_DIR}/tools/template")
set(template_copy "${PROJECT_BINARY_DIR}/share/dunlin-template")
file(GLOB_RECURSE template_files CONFIGURE_DEPENDS RELATIVE "${template}" "${template}/*")
file(GLOB_RECURSE leavers RELATIVE "${template_copy}" "${template_copy}/*")
list(REMOVE_ITEM leavers ${template_files})
foreach(file IN LISTS leavers)
    file(REMOVE "${template_copy}/${file}")
endforeach()
foreach(file IN LISTS template_files)
    configure_file("${template}/${file}" "${template_copy}/${file}" COPYONLY)
endforeach()
