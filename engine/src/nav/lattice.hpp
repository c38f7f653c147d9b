#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <numbers>

#include "dunlin/core/rect.hpp"
#include "dunlin/nav/path_options.hpp"

namespace dunlin::nav {

/// Numbers the cells of a grid that has a rim of walls, so that no neighbour needs a bounds check.
/// Each row is a whole number of 64-bit words.
struct Lattice {
    explicit Lattice(IVec2 grid_size) : size{grid_size}, stride{(size.x + 2 + 63) / 64 * 64} {}

    IRect bounds() const { return IRect::at({}, size); }
    int count() const { return stride * (size.y + 2); }
    int offset(IVec2 step) const { return step.y * stride + step.x; }
    int index(IVec2 cell) const { return offset(cell) + stride + 1; }
    IVec2 cell(int index) const { return {index % stride - 1, index / stride - 1}; }

    IVec2 size;
    int stride;
};

/// Starts to load memory that will be read soon.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// A cell of a grid in four bytes.
struct PackedCell {
    std::int16_t x{};
    std::int16_t y{};

    static PackedCell of(IVec2 cell) { return {static_cast<std::int16_t>(cell.x), static_cast<std::int16_t>(cell.y)}; }
    operator IVec2() const { return {x, y}; }
};

template <typename Visitor>
void for_each_cell(const IRect& area, Visitor visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) visit(IVec2{x, y});
    }
}

/// Brings any rectangle near enough that sums and squares of its edges can't overflow.
inline IRect tamed(const IRect& area) {
    constexpr std::int64_t far = 1 << 24;
    const auto left = std::clamp<std::int64_t>(area.x, -far, far - 1);
    const auto top = std::clamp<std::int64_t>(area.y, -far, far - 1);
    const auto right = std::clamp<std::int64_t>(std::int64_t{area.x} + area.width, left + 1, far);
    const auto bottom = std::clamp<std::int64_t>(std::int64_t{area.y} + area.height, top + 1, far);
    if (area.empty()) return {};
    return IRect::from_edges(static_cast<int>(left), static_cast<int>(top), static_cast<int>(right),
                             static_cast<int>(bottom));
}

/// How many columns and rows lie between a cell and the nearest cell of an area.
inline IVec2 gap(IVec2 cell, const IRect& area) {
    return {std::max(std::max(area.x - cell.x, cell.x - area.right() + 1), 0),
            std::max(std::max(area.y - cell.y, cell.y - area.bottom() + 1), 0)};
}
inline std::int64_t squared(IVec2 v) { return std::int64_t{v.x} * v.x + std::int64_t{v.y} * v.y; }
inline IVec2 signs(IVec2 v) { return {std::clamp(v.x, -1, 1), std::clamp(v.y, -1, 1)}; }
inline int longer_side(IVec2 v) { return std::max(std::abs(v.x), std::abs(v.y)); }

/// Four straight directions, clockwise. Diagonal 4 + n lies between straight n and the next.
inline constexpr std::array<IVec2, 8> directions{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// From a bit for each open neighbour, a bit for each direction that may be taken.
inline unsigned legal_moves(unsigned open, const PathOptions& rules) {
    const unsigned straight = open & 15U;
    if (!rules.diagonals) return straight;
    const unsigned next = (straight >> 1U) | ((straight & 1U) << 3U);
    return straight | (open & ((rules.cut_corners ? straight | next : straight & next) << 4U));
}

/// Costs are whole numbers, so that ties are exact and every platform agrees. A step costs half of each of its two
/// cells, and so the same in both directions. 3363 / 2378 is √2 to seven places.
using Cost = std::int64_t;
inline constexpr Cost half_straight = 2378;
inline constexpr Cost whole_cell = 2 * half_straight;
inline Cost half_diagonal(const PathOptions& rules) { return 3363 + (rules.heavy_diagonals ? half_straight : 0); }
inline double in_cells(Cost cost) { return static_cast<double>(cost) / whole_cell; }

}  // namespace dunlin::nav
