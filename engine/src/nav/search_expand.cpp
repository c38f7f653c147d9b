#include <span>
#include <utility>

#include "nav/search.hpp"

namespace dunlin::nav {
namespace {

/// From the direction of a straight jump and the open neighbours of its end, the directions worth trying there:
/// onwards, and round any corner that it has just passed.
constexpr unsigned ways_after_jump(unsigned way, unsigned open) {
    const auto bit = [](unsigned base, unsigned turn) { return 1U << (base + turn % 4); };
    unsigned ways = bit(0, way);
    if ((open & bit(4, way + 1)) == 0) ways |= bit(0, way + 1) | bit(4, way);
    if ((open & bit(4, way + 2)) == 0) ways |= bit(0, way + 3) | bit(4, way + 3);
    return ways;
}

}  // namespace

inline void Search::reach(IVec2 cell, int index, Cost cost, unsigned way) {
    Node& node = nodes_[index];
    if (node.mark >= stamp_ && (node.cost <= cost || (node.mark & closed_bit) != 0)) return;
    node = {cost, PackedCell::of(expanding_), stamp_ | way};
    const Cost left = estimate_(cell, index);
    Cost tie = left >> 10;  // Nearer the goal first, so that open ground is crossed and not filled.
    if (options_.tie_breaker) {
        const IVec2 line = target_.top_left() - from_;
        const IVec2 here = cell - from_;
        tie = std::abs(Cost{line.x} * here.y - Cost{line.y} * here.x) * 16 / (longer_side(line) + 1);
    }
    open_.push(PackedCell::of(cell), std::min(cost + left, OpenList::max_priority),
               static_cast<std::uint16_t>(std::min<Cost>(tie, 0xffff)));
}

void Search::reach_landings() {
    for (const Landing& landing : std::span{landings_}.first(std::exchange(landing_count_, 0)))
        reach(landing.cell, landing.index, landing.cost, landing.way);
}

inline void Search::land(IVec2 cell, int index, Cost cost, unsigned way) {
    prefetch(&nodes_[index]);
    estimate_.prefetch_for(index);
    landings_[landing_count_++] = {PackedCell::of(cell), index, cost, way};
    if (landing_count_ == landings_.size()) reach_landings();
}

inline void Search::expand_neighbours(int index, const Node& node) {
    const std::uint8_t* costs = grid_->costs().data();
    const unsigned arrival = node.mark & way_mask;
    // The cells beyond the neighbours are the likeliest to be needed next.
    const int onwards = index + 2 * lattice_.offset(directions[arrival % 8]);
    for (const int row : {onwards - lattice_.stride, onwards, onwards + lattice_.stride}) {
        const int near = std::clamp(row, 0, lattice_.count() - 1);
        prefetch(&nodes_[near]);
        estimate_.prefetch_for(near);
    }
    const Cost half_diagonal_step = half_diagonal(options_);
    for (unsigned moves = legal_moves(board_->open_neighbours(index), options_); moves != 0; moves &= moves - 1) {
        const auto way = static_cast<unsigned>(std::countr_zero(moves));
        const int next = index + lattice_.offset(directions[way]);
        const Cost step = (way < 4 ? half_straight : half_diagonal_step) * (costs[index] + costs[next]);
        const Cost turn = way != arrival && arrival != no_way ? turn_penalty_ : 0;
        reach(expanding_ + directions[way], next, node.cost + step + turn, way);
    }
}

template <unsigned Way>
inline void Search::jump_straight(const Cursor& from) {
    constexpr IVec2 step = directions[Way];
    constexpr bool along_row = step.y == 0;
    constexpr bool forward = step.x + step.y > 0;
    const BitRows& line = along_row ? board_->rows : board_->columns;
    const int place = along_row ? from.index : from.column_index;
    int length = forward ? line.jump_forward(place) : line.jump_back(place);

    const IVec2 cell = along_row ? from.cell : transposed(from.cell);
    const IRect goal = along_row ? target_ : IRect{target_.y, target_.x, target_.height, target_.width};
    if (static_cast<unsigned>(cell.y - goal.y) < static_cast<unsigned>(goal.height)) {
        const int to_goal = forward ? goal.x - cell.x : cell.x - goal.right() + 1;
        if (to_goal > 0) length = std::min(length, to_goal);
    }
    if (!line.open(forward ? place + length : place - length)) return;
    land(from.cell + step * length, from.index + lattice_.offset(step) * length, from.cost + straight_step_ * length,
         Way);
}

/// The cells of a diagonal never become nodes: what the straight jumps from them find belongs to its origin.
template <unsigned Way>
inline void Search::jump_diagonally(Cursor at) {
    constexpr IVec2 step = directions[Way];
    constexpr int cells_per_step = 8;
    const BitRows& rows = board_->rows;
    const int offset = lattice_.offset(step);
    const int column_offset = board_->columns.lattice().offset(transposed(step));
    int length = 0;
    do {
        at = {at.cell + step, at.index + offset, at.column_index + column_offset, at.cost + diagonal_step_};
        ++length;
        if (target_.contains(at.cell)) {
            land(at.cell, at.index, at.cost, Way);
            break;
        }
        jump_straight<Way % 4>(at);
        jump_straight<(Way + 1) % 4>(at);
    } while (rows.open(at.index + step.x) && rows.open(at.index + offset - step.x) && rows.open(at.index + offset));
    steps_ += length / cells_per_step;
}

inline void Search::expand_jumps(int index, const Node& node) {
    const unsigned open = board_->open_neighbours(index);
    const unsigned arrival = node.mark & way_mask;
    const unsigned ways = legal_moves(open, {}) & (arrival == no_way ? 255U : ways_after_jump(arrival, open));
    const Cursor here{expanding_, index, board_->columns.lattice().index(transposed(expanding_)), node.cost};
    if ((ways & 1U) != 0) jump_straight<0>(here);
    if ((ways & 2U) != 0) jump_straight<1>(here);
    if ((ways & 4U) != 0) jump_straight<2>(here);
    if ((ways & 8U) != 0) jump_straight<3>(here);
    if ((ways & 16U) != 0) jump_diagonally<4>(here);
    if ((ways & 32U) != 0) jump_diagonally<5>(here);
    if ((ways & 64U) != 0) jump_diagonally<6>(here);
    if ((ways & 128U) != 0) jump_diagonally<7>(here);
    reach_landings();
}

void Search::expand_until(std::int64_t last_step) {
    while (phase_ == Phase::expand && steps_ < last_step) {
        if (open_.empty()) {
            run_out_of_nodes();
            continue;
        }
        expanding_ = open_.pop();
        const int index = lattice_.index(expanding_);
        Node& node = nodes_[index];
        if ((node.mark & closed_bit) != 0) continue;
        if (target_.contains(expanding_))
            return finish(wanted_.contains(expanding_) ? PathStatus::found : PathStatus::partial, expanding_);
        if (options_.partial && squared(gap(expanding_, wanted_)) < nearest_gap_) {
            nearest_ = expanding_;
            nearest_gap_ = squared(gap(expanding_, wanted_));
        }
        if (expanded_ == options_.search_limit && options_.search_limit > 0)
            return options_.partial ? finish(PathStatus::over_limit, nearest_) : fail(PathStatus::over_limit);
        node.mark |= closed_bit;
        ++expanded_;
        ++steps_;
        if (jumping_) {
            expand_jumps(index, node);
        } else {
            expand_neighbours(index, node);
        }
    }
}

}  // namespace dunlin::nav
