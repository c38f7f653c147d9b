dunlin_tests(frame
    SOURCES jobs_test.cpp pacing_test.cpp threads_test.cpp timeline_test.cpp
    LIBRARIES dunlin_frame Threads::Threads)
