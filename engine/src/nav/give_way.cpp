#include "nav/give_way.hpp"

#include <bitset>

namespace dunlin::nav {
namespace {

/// All that a unit needs clear to step between two neighbouring cells.
IRect swept(Footprint footprint, IVec2 from, IVec2 to) {
    const IRect corner = footprint.at({std::min(from.x, to.x), std::min(from.y, to.y)});
    return {corner.x, corner.y, corner.width + std::abs(to.x - from.x), corner.height + std::abs(to.y - from.y)};
}

/// A set of the cells around one.
class Nearby {
public:
    static constexpr int reach = 63;

    explicit Nearby(IVec2 middle) : bounds_{IRect::at(middle, {1, 1}).grown(reach)} {}
    const IRect& bounds() const { return bounds_; }
    auto operator[](IVec2 cell) { return cells_[(cell.y - bounds_.y) * side + cell.x - bounds_.x]; }

private:
    static constexpr int side = 2 * reach + 1;

    IRect bounds_;
    std::bitset<std::size_t{side} * side> cells_;
};

}  // namespace

bool in_the_way(const Walker& other, const Walker& walker) {
    return !swept(walker.options.footprint, walker.cell, walker.route.next_cell()).clipped(other.area()).empty();
}

std::optional<IVec2> find_refuge(const GridState& grid, const Walker& walker, const Walker& other) {
    Nearby needed{walker.cell};
    Route route = other.route;
    IVec2 cell = other.cell;
    for (int step = 0; step < 4 * Nearby::reach && !route.finished(); ++step, route.advance()) {
        const IRect passed = swept(other.options.footprint, cell, route.next_cell());
        for_each_cell(covering(passed, walker.options.footprint).clipped(needed.bounds()),
                      [&](IVec2 near) { needed[near] = true; });
        cell = route.next_cell();
    }

    Nearby seen{walker.cell};
    std::array<IVec2, 256> queue{walker.cell};
    seen[walker.cell] = true;
    for (std::size_t head = 0, tail = 1; head < tail; ++head) {
        for (int way = 0; way < 4 && tail < queue.size(); ++way) {
            const IVec2 next = queue[head] + directions[way];
            if (!seen.bounds().contains(next) || seen[next] || !grid.fits(next, walker.mover(false))) continue;
            if (!needed[next]) return next;
            seen[next] = true;
            queue[tail++] = next;
        }
    }
    return std::nullopt;
}

}  // namespace dunlin::nav
