dunlin_tests(core SOURCES containers_and_text_test.cpp numbers_test.cpp)
