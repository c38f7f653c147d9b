#pragma once

#include <string_view>
#include <vector>

#include "dunlin/nav/nav_grid.hpp"

// The benchmark formats of movingai.com. A bad file throws Error.
namespace dunlin {

/// `.`, `G` and `S` are ground; `@`, `O`, `T` and `W` are walls. Each cell's tag is its character.
NavGrid load_moving_ai_map(std::string_view path);

/// One row of a scenario file.
struct ScenarioQuery {
    IVec2 from{};
    IVec2 to{};
    double optimal_length{};  ///< As the file rounds it.
    IVec2 map_size{};         ///< Of the map that it was made for.
};

std::vector<ScenarioQuery> load_moving_ai_scenario(std::string_view path);

}  // namespace dunlin
