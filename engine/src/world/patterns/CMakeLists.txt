target_sources(dunlin_world PRIVATE machine.cpp pattern_runner.cpp scripted_bullets.cpp steering.cpp)
# GCC vectorises a loop that chooses between floats only if it may ignore traps. No result changes.
set_source_files_properties(steering.cpp TARGET_DIRECTORY dunlin_world
                            PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-trapping-math>)
