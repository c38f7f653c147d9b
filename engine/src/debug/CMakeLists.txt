dunlin_module(debug
    SOURCES path_debugger.cpp path_editor.cpp path_panels.cpp path_trial.cpp path_view.cpp
    USES nav ui world
    LIBRARIES SDL2::SDL2)
