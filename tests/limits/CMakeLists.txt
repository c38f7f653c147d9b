if(NOT DUNLIN_DEMO)
    return()
endif()
dunlin_tests(limits SOURCES assets_test.cpp others_test.cpp LIBRARIES dunlin_fuzz_targets)
