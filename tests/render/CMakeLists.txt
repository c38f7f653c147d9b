dunlin_tests(render
    SOURCES backends_test.cpp canvas_test.cpp reference.cpp shapes_test.cpp short_cuts_test.cpp switches_test.cpp
            targets_test.cpp text_test.cpp
    LIBRARIES dunlin_render hwy::hwy SDL2::SDL2)
# The one part of the tests that works on every pixel.
set_source_files_properties(reference.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O2>)
