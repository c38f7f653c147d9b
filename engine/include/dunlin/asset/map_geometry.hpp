#pragma once

#include "dunlin/asset/map_cells.hpp"
#include "dunlin/core/callback.hpp"
#include "dunlin/core/transform.hpp"

namespace dunlin {

enum class Orientation : std::uint8_t { orthogonal, isometric, staggered, hexagonal };

/// Where a map's cells lie in the world, whose units and origin are the pixels of Tiled's view.
struct MapGeometry {
    Orientation orientation{};
    IVec2 size{};           ///< In cells. It does not bound an infinite map.
    IVec2 cell_size{1, 1};  ///< Staggered and hexagonal maps round it down to even numbers.
    int hex_side{};
    bool stagger_columns{};  ///< Every other column is shifted down; otherwise every other row is shifted right.
    bool stagger_even{};     ///< The even ones are shifted.
    bool draw_leftwards{};   ///< The order within a row, on orthogonal maps.
    bool draw_upwards{};     ///< The order of the rows, on orthogonal maps.

    /// The upright box around a cell.
    Rect box_of(IVec2 cell) const;
    Vec2 center_of(IVec2 cell) const { return box_of(cell).center(); }
    /// The cell whose rectangle, diamond or hexagon holds a point. It may be outside the map.
    IVec2 cell_at(Vec2 point) const;
    /// The upright box around a block of cells.
    Rect box_around(const IRect& cells) const;
    /// From the coordinates in which Tiled saves objects to the world. They differ only on isometric maps.
    Transform object_to_world() const;

    /// Passes on, back to front, the cells of `limit` whose boxes may touch `area`.
    void runs_in(const Rect& area, const IRect& limit, const Callback<void(CellRun)>& visit) const;
};

}  // namespace dunlin
