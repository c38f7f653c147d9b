target_sources(dunlin_demo_scenes PRIVATE
    creatures.cpp field.cpp field_hud.cpp field_scene.cpp field_view.cpp island.cpp painter.cpp scout.cpp)
