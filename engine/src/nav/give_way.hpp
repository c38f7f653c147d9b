#pragma once

#include <optional>

#include "nav/walker.hpp"

namespace dunlin::nav {

/// Whether `other` stands where the walker's next step needs room.
bool in_the_way(const Walker& other, const Walker& walker);

/// The nearest cell that the walker can get to and that is clear of the other's route, if one is close by.
std::optional<IVec2> find_refuge(const GridState& grid, const Walker& walker, const Walker& other);

}  // namespace dunlin::nav
