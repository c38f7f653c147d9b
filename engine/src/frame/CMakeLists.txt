dunlin_module(frame
    SOURCES worker_pool.cpp
    USES core
    LIBRARIES Threads::Threads)
