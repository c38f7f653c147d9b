#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "dunlin/core/rect.hpp"

namespace dunlin {

/// How far from the origin a cell may be, on either axis.
inline constexpr int max_cell_coordinate = 1 << 20;

/// What a cell holds, as Tiled stores it: a tile's number in the whole map, and flags for how it is turned.
struct Tile {
    static constexpr std::uint32_t flip_x = 1U << 31U;
    static constexpr std::uint32_t flip_y = 1U << 30U;
    /// Swaps x and y, before the other flips. On a hexagonal map it turns by 60 degrees, after them.
    static constexpr std::uint32_t diagonal = 1U << 29U;
    /// Turns by 120 degrees, on a hexagonal map only.
    static constexpr std::uint32_t third_turn = 1U << 28U;

    std::uint32_t bits{};

    friend constexpr bool operator==(Tile, Tile) = default;
    /// False for an empty cell.
    constexpr explicit operator bool() const { return gid() != 0; }
    /// The number without the flags.
    constexpr std::uint32_t gid() const { return bits & (third_turn - 1); }
    constexpr bool has(std::uint32_t flag) const { return (bits & flag) != 0; }
    constexpr Tile with(std::uint32_t flags) const { return {bits | flags}; }
};

/// A line of cells: `first`, `first + step`, and so on.
struct CellRun {
    IVec2 first{};
    IVec2 step{1, 0};
    int count{};
};

/// The cells of one layer, with no edge. Memory is taken only for the 16 by 16 chunks that hold a tile.
class TileGrid {
public:
    static constexpr int chunk_side = 16;

    /// Empty wherever nothing was set.
    Tile operator[](IVec2 cell) const;
    /// An empty tile erases. A tile beyond max_cell_coordinate throws Error.
    void set(IVec2 cell, Tile tile) { set_row(cell, {&tile, 1}); }
    /// Sets cells from `first` to the right.
    void set_row(IVec2 first, std::span<const Tile> tiles);

    /// The cells of the box around every chunk that has ever held a tile.
    IRect bounds() const { return bounds_; }
    std::size_t chunk_count() const { return chunks_.size(); }

    /// Calls `visit(cell, tile)` in order for the cells of `run` that are not empty. It must not change the grid.
    template <typename Visit>
    void walk(CellRun run, Visit&& visit) const {
        for (IVec2 cell = run.first; run.count > 0;) {
            const int inside =
                std::min({run.count, steps_in_chunk(cell.x, run.step.x), steps_in_chunk(cell.y, run.step.y)});
            if (const Chunk* chunk = find(cell)) {
                for (int i = 0; i < inside; ++i) {
                    const IVec2 at = cell + run.step * i;
                    if (const Tile tile = chunk->tiles[place_of(at)]) visit(at, tile);
                }
            }
            cell = cell + run.step * inside;
            run.count -= inside;
        }
    }

    /// Calls `visit(cell, tile)` for every cell that is not empty, chunk rows first. It must not change the grid.
    template <typename Visit>
    void for_each(Visit&& visit) const {
        for (const IVec2 corner : chunk_corners()) {
            const Chunk& chunk = *find(corner);
            for (int i = 0; i < chunk_side * chunk_side; ++i) {
                if (chunk.tiles[i]) visit(corner + IVec2{i % chunk_side, i / chunk_side}, chunk.tiles[i]);
            }
        }
    }

private:
    struct Chunk {
        IVec2 corner{};
        int used{};
        std::array<Tile, chunk_side * chunk_side> tiles{};
    };

    static constexpr int within(int coordinate) { return coordinate & (chunk_side - 1); }
    static constexpr int place_of(IVec2 cell) { return within(cell.y) * chunk_side + within(cell.x); }
    static constexpr int steps_in_chunk(int from, int step) {
        if (step == 0) return chunk_side;
        return 1 + (step > 0 ? (chunk_side - 1 - within(from)) / step : within(from) / -step);
    }
    const Chunk* find(IVec2 cell) const;
    std::vector<IVec2> chunk_corners() const;
    void set_in_chunk(IVec2 first, std::span<const Tile> tiles);

    std::unordered_map<std::uint64_t, Chunk> chunks_;
    IRect bounds_;
};

}  // namespace dunlin
