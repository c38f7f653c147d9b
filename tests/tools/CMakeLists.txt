dunlin_tests(tools SOURCES cli_test.cpp LIBRARIES dunlin_render nlohmann_json::nlohmann_json)
target_compile_definitions(test-tools PRIVATE DUNLIN_PROGRAM="$<TARGET_FILE:dunlin>")
add_dependencies(test-tools dunlin)
