target_sources(dunlin_world PRIVATE machine.cpp pattern_runner.cpp)
