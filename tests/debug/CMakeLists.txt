dunlin_tests(debug SOURCES path_debugger_test.cpp LIBRARIES dunlin_debug)
