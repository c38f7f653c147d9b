target_sources(dunlin_demo_scenes PRIVATE
    creatures.cpp field.cpp field_effects.cpp field_hud.cpp field_labels.cpp field_scene.cpp field_sounds.cpp
    field_view.cpp ground_layers.cpp island.cpp landfall.cpp painter.cpp scout.cpp)
