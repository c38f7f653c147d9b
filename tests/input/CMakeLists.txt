dunlin_tests(input
    SOURCES buttons_test.cpp devices_test.cpp pointer_test.cpp replay_test.cpp
    LIBRARIES dunlin_input SDL2::SDL2 ZLIB::ZLIB)
