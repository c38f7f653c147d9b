dunlin_tests(ui SOURCES ui_test.cpp LIBRARIES dunlin_ui)
