#pragma once

#include <cstdint>
#include <memory>

#include "dunlin/core/rect.hpp"

namespace dunlin {

namespace nav {
class GridState;
}

/// What a cell is made of. Units never change it.
struct Terrain {
    std::uint8_t cost{1};  ///< How many times longer than 1 it takes to cross. 0 is a wall.
    std::uint8_t tag{};    ///< The game's own, such as water or a teleport. Searches ignore it.

    static constexpr Terrain wall(std::uint8_t tag = 0) { return {0, tag}; }
    constexpr bool is_wall() const { return cost == 0; }
    friend constexpr bool operator==(Terrain, Terrain) = default;
};

/// A unit's size in cells, from 1 to max_side.
struct Footprint {
    int width{1};
    int height{1};

    static constexpr int max_side = 32;
    /// The cells under a unit that stands on `cell`: its middle, or up and left of the middle for an even side.
    constexpr IRect at(IVec2 cell) const {
        return {cell.x - (width - 1) / 2, cell.y - (height - 1) / 2, width, height};
    }
    friend constexpr bool operator==(Footprint, Footprint) = default;
};

/// Who is moving, and so what is in the way.
struct Mover {
    Footprint footprint{};
    IRect own{};          ///< An area that it has occupied itself, which is no obstacle to it.
    bool ignore_units{};  ///< Only walls are in its way.
};

/// Terrain, and a count of the units on each cell. Everything outside it is wall, and edits there are ignored.
class NavGrid {
public:
    static constexpr int max_side = 32'000;
    static constexpr int max_cells = 1 << 25;

    /// Throws Error for a size below 1 or past the limits.
    explicit NavGrid(IVec2 size, Terrain terrain = {});
    /// Searches and followers that use the grid stay good when it is moved, but not when it is assigned to.
    NavGrid(NavGrid&&) noexcept;
    NavGrid& operator=(NavGrid&&) noexcept;
    ~NavGrid();

    IVec2 size() const;
    bool contains(IVec2 cell) const { return IRect::at({}, size()).contains(cell); }
    Terrain terrain(IVec2 cell) const;
    bool is_wall(IVec2 cell) const { return terrain(cell).is_wall(); }
    void set(IVec2 cell, Terrain terrain) { fill(IRect::at(cell, {1, 1}), terrain); }
    void fill(const IRect& area, Terrain terrain);
    /// Goes up whenever a cost changes, so it tells when a flow field is out of date.
    std::uint64_t terrain_version() const;

    /// Adds one to the count of each cell. Areas may overlap, 65,535 deep.
    void occupy(const IRect& area);
    /// Undoes one occupy().
    void vacate(const IRect& area);
    /// vacate() and occupy() in one pass.
    void move(const IRect& from, const IRect& to);
    int occupants(IVec2 cell) const;
    /// Whether the mover could stand there.
    bool fits(IVec2 cell, const Mover& mover = {}) const;

    /// Builds or refreshes all that speeds up searches for units of this size: the board eroded by it, its connected
    /// regions, and the landmarks. It takes about 0.1 s at 512x512, so call it while loading, doors open.
    void prepare(Footprint footprint = {});
    /// Rebuilds the landmarks a little, if opening a wall has spoilt them. True once they are good, which is free.
    bool prepare_gradually(int steps);

    /// For the engine's own use.
    nav::GridState& state() const { return *state_; }

private:
    std::unique_ptr<nav::GridState> state_;
};

}  // namespace dunlin
