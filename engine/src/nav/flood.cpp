#include "nav/flood.hpp"

namespace dunlin::nav {

Flood::Flood(const Lattice& lattice)
    : costs(lattice.count()), lattice_{lattice}, marks_(lattice.count()), distances_(lattice.count()), open_{lattice} {}

void Flood::restart(const PathOptions& rules) {
    rules_ = rules;
    std::ranges::fill(marks_, std::uint8_t{});
    open_.clear();
}

void Flood::add_source(IVec2 cell) {
    marks_[lattice_.index(cell)] = source_mark;
    distances_[lattice_.index(cell)] = 0;
    open_.push(PackedCell::of(cell), 0, 0);
}

std::optional<int> Flood::settle_next() {
    while (!open_.empty()) {
        const IVec2 cell = open_.pop();
        const int index = lattice_.index(cell);
        if (settled(index)) continue;
        marks_[index] |= settled_mark;
        unsigned open = 0;
        unsigned unsettled = 0;
        for (unsigned way = 0; way < 8; ++way) {
            const int next = index + lattice_.offset(directions[way]);
            open |= (costs[next] != 0 ? 1U : 0U) << way;
            unsettled |= (settled(next) ? 0U : 1U) << way;
        }
        for (unsigned moves = legal_moves(open, rules_) & unsettled; moves != 0; moves &= moves - 1) {
            const int way = std::countr_zero(moves);
            const int next = index + lattice_.offset(directions[way]);
            const Cost half_step = way < 4 ? half_straight : half_diagonal(rules_);
            const Cost through_here = distances_[index] + half_step * (costs[index] + costs[next]);
            if (marks_[next] != 0 && distances_[next] <= through_here) continue;
            marks_[next] = static_cast<std::uint8_t>(way + 1);
            distances_[next] = through_here;
            // No step costs less than a whole cell, so finer order can't matter, and equal keys need no sorting.
            open_.push(PackedCell::of(cell + directions[way]), through_here / whole_cell * OpenList::bucket_width, 0);
        }
        return index;
    }
    return std::nullopt;
}

IVec2 Flood::way_back(int index) const {
    const int mark = marks_[index] - settled_mark;
    return mark == source_mark ? IVec2{} : directions[mark - 1] * -1;
}

}  // namespace dunlin::nav
