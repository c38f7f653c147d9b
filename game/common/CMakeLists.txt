target_sources(dunlin_demo_scenes PRIVATE
    art.cpp bindings.cpp controls_sheet.cpp dialogs.cpp game_scene.cpp gem.cpp help_sheet.cpp high_scores.cpp
    key_names.cpp notices.cpp pictures.cpp screen.cpp settings.cpp settings_sheet.cpp sheet.cpp shell.cpp tabs.cpp)
