dunlin_tests(patterns
    SOURCES files_test.cpp language_test.cpp pool_test.cpp runner_test.cpp
    LIBRARIES dunlin_world hwy::hwy)
target_compile_definitions(test-patterns PRIVATE DUNLIN_PATTERNS="${PROJECT_SOURCE_DIR}/assets/patterns")
