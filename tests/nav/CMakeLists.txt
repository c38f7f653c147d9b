dunlin_tests(nav SOURCES files_test.cpp followers_test.cpp properties_test.cpp search_test.cpp LIBRARIES dunlin_nav)
