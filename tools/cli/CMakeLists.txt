add_executable(dunlin
    contact_sheet.cpp inspect.cpp main.cpp map_commands.cpp pack.cpp path.cpp path_window.cpp pattern.cpp
    render.cpp sheet_files.cpp sheet_report.cpp)
# `inspect` and `render` report on files as they are written, which the engine's private model describes.
target_include_directories(dunlin PRIVATE "${PROJECT_SOURCE_DIR}/engine/src")
target_link_libraries(dunlin PRIVATE dunlin::dunlin nlohmann_json::nlohmann_json PkgConfig::stb utf8cpp)
install(TARGETS dunlin)
