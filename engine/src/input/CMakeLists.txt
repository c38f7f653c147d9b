dunlin_module(input
    SOURCES actions.cpp buttons.cpp control.cpp devices.cpp event.cpp gestures.cpp input.cpp player_input.cpp
            pointer_stream.cpp queue.cpp replay.cpp replay_file.cpp
    USES core
    LIBRARIES SDL2::SDL2 ZLIB::ZLIB utf8cpp)
