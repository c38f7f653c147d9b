#pragma once

#include <string>
#include <vector>

#include "dunlin/core/random.hpp"
#include "dunlin/nav/moving_ai.hpp"

namespace dunlin::bench {

struct PathMap {
    std::string name;
    NavGrid grid;
    std::vector<ScenarioQuery> queries;
};

/// The Moving AI maps in $DUNLIN_CORPUS/grid, or without that variable, generated ones.
std::vector<PathMap> path_maps();

/// A cell on which the mover fits.
IVec2 free_cell(const NavGrid& grid, Random& random, const Mover& mover = {});

}  // namespace dunlin::bench
