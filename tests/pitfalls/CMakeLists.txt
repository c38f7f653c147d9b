dunlin_tests(pitfalls
    SOURCES edges_test.cpp exports_test.cpp lifetimes_test.cpp
    LIBRARIES dunlin::dunlin ZLIB::ZLIB)

# These stand between the engine and SDL, or count page faults, in ways that need Linux.
if(LINUX)
    dunlin_tests(desktop
        SOURCES desktop.cpp desktop_test.cpp search_memory_test.cpp
        LIBRARIES dunlin::dunlin SDL2::SDL2 ${CMAKE_DL_LIBS})
endif()
