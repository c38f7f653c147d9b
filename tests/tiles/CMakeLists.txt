dunlin_tests(tiles
    SOURCES corpus_test.cpp drawing_test.cpp queries_test.cpp reading_test.cpp
            "${PROJECT_SOURCE_DIR}/tools/cli/map_commands.cpp"
    LIBRARIES dunlin_world nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::zstd)
target_include_directories(test-tiles PRIVATE "${PROJECT_SOURCE_DIR}/tools")
