target_sources(dunlin_demo_scenes PRIVATE
    bar_chart.cpp bench.cpp catalogue.cpp chart.cpp gauge.cpp compare_command.cpp comparison.cpp crowds.cpp flat_scene.cpp
    lab_scene.cpp meter.cpp mixture.cpp results.cpp scenery.cpp statistics.cpp swarms.cpp switch_loan.cpp worlds.cpp)
target_link_libraries(dunlin_demo_scenes PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)
