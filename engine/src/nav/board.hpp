#pragma once

#include <bit>
#include <vector>

#include "nav/lattice.hpp"

namespace dunlin::nav {

/// A bit for each open cell, row by row, with the cells marked at which a jump along a row must stop:
/// those that are blocked, and those where a way has just opened to the side.
class BitRows {
public:
    explicit BitRows(IVec2 size);

    const Lattice& lattice() const { return lattice_; }
    bool open(int index) const { return ((open_[word_of(index)] >> bit_of(index)) & 1U) != 0; }
    void flip(IVec2 cell) {
        const int index = lattice_.index(cell);
        open_[word_of(index)] ^= std::uint64_t{1} << bit_of(index);
    }
    /// The 64 bits that begin at `index`.
    std::uint64_t window(int index) const {
        const std::size_t word = word_of(index);
        return (open_[word] >> bit_of(index)) | (open_[word + 1] << 1U << (63U - bit_of(index)));
    }
    /// Call it after flipping cells of this area.
    void mark_stops(const IRect& area);

    /// The distance to the next stop towards higher x, which the rim guarantees.
    int jump_forward(int index) const {
        std::size_t word = word_of(index + 1);
        std::uint64_t stops = forward_stops_[word] >> bit_of(index + 1);
        if (stops != 0) return std::countr_zero(stops) + 1;
        while (stops == 0) stops = forward_stops_[++word];
        return static_cast<int>(word * 64) + std::countr_zero(stops) - index;
    }
    int jump_back(int index) const {
        std::size_t word = word_of(index - 1);
        std::uint64_t stops = back_stops_[word] << (63U - bit_of(index - 1));
        if (stops != 0) return std::countl_zero(stops) + 1;
        while (stops == 0) stops = back_stops_[--word];
        return index - static_cast<int>(word * 64) - 63 + std::countl_zero(stops);
    }

private:
    static std::size_t word_of(int index) { return static_cast<unsigned>(index) / 64; }
    static unsigned bit_of(int index) { return static_cast<unsigned>(index) % 64; }

    Lattice lattice_;
    std::vector<std::uint64_t> open_;
    std::vector<std::uint64_t> forward_stops_;
    std::vector<std::uint64_t> back_stops_;
};

inline IVec2 transposed(IVec2 v) { return {v.y, v.x}; }

/// Where a unit may stand, kept by rows and by columns so that every straight jump reads 64 cells at a time.
struct Board {
    explicit Board(IVec2 size) : rows{size}, columns{transposed(size)} {}

    /// For a cell of the grid or its rim.
    bool open(IVec2 cell) const { return rows.open(rows.lattice().index(cell)); }
    /// For any area up to 63 wide.
    bool all_open(const IRect& area) const;
    /// A bit for each of `directions`.
    unsigned open_neighbours(int index) const {
        const int stride = rows.lattice().stride;
        const auto above = static_cast<unsigned>(rows.window(index - stride - 1));
        const auto level = static_cast<unsigned>(rows.window(index - 1));
        const auto below = static_cast<unsigned>(rows.window(index + stride - 1));
        return ((level >> 2U) & 1U) | (below & 2U) | ((level & 1U) << 2U) | ((above & 2U) << 2U) |
               ((below & 4U) << 2U) | ((below & 1U) << 5U) | ((above & 1U) << 6U) | ((above & 4U) << 5U);
    }

    /// Asks is_open(cell) about each cell of an area, and calls changed(cell, open) for those that differ.
    template <typename IsOpen, typename Changed>
    bool update(const IRect& area, IsOpen is_open, Changed changed) {
        bool any = false;
        for_each_cell(area, [&](IVec2 cell) {
            const bool now_open = is_open(cell);
            if (now_open == open(cell)) return;
            rows.flip(cell);
            columns.flip(transposed(cell));
            changed(cell, now_open);
            any = true;
        });
        if (!any) return false;
        rows.mark_stops(area);
        columns.mark_stops({area.y, area.x, area.height, area.width});
        return true;
    }
    template <typename IsOpen>
    bool update(const IRect& area, IsOpen is_open) {
        return update(area, is_open, [](IVec2, bool) {});
    }

    BitRows rows;
    BitRows columns;
};

}  // namespace dunlin::nav
