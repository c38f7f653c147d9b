dunlin_module(app
    SOURCES flags.cpp
    USES world
    LIBRARIES SDL2::SDL2 CLI11::CLI11 nlohmann_json::nlohmann_json)
add_library(dunlin::dunlin ALIAS dunlin_app)
