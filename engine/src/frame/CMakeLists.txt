dunlin_module(frame
    SOURCES background_work.cpp clock.cpp cue_tree.cpp easing.cpp frame_skip.cpp jobs.cpp limiter.cpp pacer.cpp
            timeline.cpp worker_pool.cpp
    USES core
    LIBRARIES Threads::Threads)
