dunlin_tests(numbers SOURCES drawing_test.cpp services_test.cpp world_test.cpp LIBRARIES dunlin::dunlin)
