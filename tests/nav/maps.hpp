#pragma once

#include <string_view>
#include <vector>

#include "dunlin/core/random.hpp"
#include "dunlin/nav/nav_grid.hpp"

namespace dunlin::test {

/// '#' is a wall, a digit is a cost, and anything else is ground.
inline NavGrid drawn(const std::vector<std::string_view>& rows) {
    NavGrid grid{{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}};
    for (int y = 0; y < grid.size().y; ++y) {
        for (int x = 0; x < grid.size().x; ++x) {
            const char letter = rows[y][x];
            if (letter == '#') grid.set({x, y}, Terrain::wall());
            if (letter >= '1' && letter <= '9') grid.set({x, y}, {static_cast<std::uint8_t>(letter - '0')});
        }
    }
    return grid;
}

inline IVec2 any_cell(Random& random, const NavGrid& grid) {
    return {random.below(grid.size().x), random.below(grid.size().y)};
}

inline IVec2 free_cell(Random& random, const NavGrid& grid, const Mover& mover = {}) {
    IVec2 cell = any_cell(random, grid);
    for (int tries = 0; tries < 100 && !grid.fits(cell, mover); ++tries) cell = any_cell(random, grid);
    return cell;
}

}  // namespace dunlin::test
