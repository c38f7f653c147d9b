#pragma once

#include <vector>

#include "dunlin/nav/nav_grid.hpp"

namespace dunlin {

/// Where a search ends. A cell converts to one.
struct PathGoal {
    IRect area{};
    bool touch{};  ///< The mover's footprint need only touch the area, by a side or a corner.

    constexpr PathGoal() = default;
    constexpr PathGoal(IVec2 cell) : area{cell.x, cell.y, 1, 1} {}
    constexpr PathGoal(int x, int y) : area{x, y, 1, 1} {}
    /// Any cell of an area.
    static constexpr PathGoal inside(const IRect& cells) { return {cells, false}; }
    /// Next to a target, such as another unit's footprint.
    static constexpr PathGoal edge_of(const IRect& target) { return {target, true}; }

    /// The cells on which a unit of this size has arrived.
    IRect cells_for(Footprint footprint) const;
    friend constexpr bool operator==(const PathGoal&, const PathGoal&) = default;

private:
    constexpr PathGoal(const IRect& cells, bool touching) : area{cells}, touch{touching} {}
};

enum class PathStatus {
    found,
    partial,        ///< The goal can't be reached, and the path ends on the nearest cell that can.
    unreachable,    ///< No path. Also the answer for a start in a wall or off the grid.
    out_of_budget,  ///< Not finished: resume it.
    over_limit,     ///< It met search_limit. With `partial`, the path leads to the nearest cell that it saw.
};

/// A search's answer, in the same form whatever the method.
struct Path {
    PathStatus status{PathStatus::unreachable};
    /// The start, each turn, and the end, joined by straight or diagonal runs. Only the start if that is the goal.
    std::vector<IVec2> waypoints{};
    double length{};  ///< In cells, with √2 to a diagonal.
    double cost{};    ///< The length weighed by terrain and heavy diagonals, without turn penalties.

    bool found() const { return status == PathStatus::found; }
    /// Every cell on the way, both ends included.
    std::vector<IVec2> cells() const;
};

/// Whether the mover could slide from the middle of one cell to the middle of another. Brushing a corner blocks it.
bool line_of_sight(const NavGrid& grid, IVec2 from, IVec2 to, const Mover& mover = {});

/// Drops the waypoints that a straight line at any angle can skip at no more cost, and updates the length and cost.
void smooth_path(const NavGrid& grid, Path& path, const Mover& mover = {});

}  // namespace dunlin
