dunlin_module(audio
    SOURCES audio.cpp device.cpp mixer.cpp playhead.cpp vorbis_stream.cpp waveform.cpp
    USES asset
    LIBRARIES SDL2::SDL2 PkgConfig::vorbisfile Threads::Threads)
