target_sources(dunlin_demo_scenes PRIVATE blocks_scene.cpp board.cpp board_view.cpp bot.cpp deal.cpp effects.cpp game.cpp
               hud.cpp picker.cpp pile.cpp saves.cpp scenery.cpp solver.cpp splinters.cpp)
