# A program of its own on `core` alone, so that a change to the engine doesn't make every sound again.
add_library(dunlin_synth STATIC ambience.cpp mixdown.cpp notation.cpp note_sound.cpp score_reader.cpp sound_file.cpp)
target_include_directories(dunlin_synth PUBLIC "${PROJECT_SOURCE_DIR}/tools" PRIVATE "${PROJECT_SOURCE_DIR}/engine/src")
target_link_libraries(dunlin_synth PUBLIC dunlin_core PRIVATE PkgConfig::vorbisenc)
# It runs during the build, so it has to be quick in a debug build too.
target_compile_options(dunlin_synth PRIVATE $<$<AND:$<CONFIG:Debug>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-O2>)

add_executable(dunlin-synth main.cpp)
target_link_libraries(dunlin-synth PRIVATE dunlin_synth)
