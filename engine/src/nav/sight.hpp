#pragma once

#include "dunlin/nav/path.hpp"
#include "nav/grid_state.hpp"

namespace dunlin::nav {

/// The cell after this many steps, straight or diagonal, along a line at any angle.
IVec2 cell_along(IVec2 from, IVec2 to, int steps);

/// Whether the mover may step to a neighbouring cell.
bool can_step(const GridState& grid, IVec2 from, IVec2 to, const Mover& mover, bool cut_corners);

bool line_of_sight(const GridState& grid, IVec2 from, IVec2 to, const Mover& mover);

/// Stops looking for shortcuts once `most_kept` waypoints are fixed. Returns the number of cells that it tested.
int smooth(const GridState& grid, Path& path, const Mover& mover, std::size_t most_kept);

}  // namespace dunlin::nav
