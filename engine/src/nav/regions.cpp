#include "nav/regions.hpp"

namespace dunlin::nav {

void Regions::label(const Board& board) {
    const Lattice& lattice = board.rows.lattice();
    labels_.assign(lattice.count(), 0);
    regions_.assign(1, {0, 0});
    for (int index = 0; index < lattice.count(); ++index) {
        if (!board.rows.open(index)) continue;
        const std::uint32_t left = labels_[index - 1];
        const std::uint32_t above = labels_[index - lattice.stride];
        if (left != 0 && (above == 0 || above == left)) {
            labels_[index] = left;
            ++regions_[root(left)].size;
        } else {
            attach(board, index, (left != 0 ? 4U : 0U) | (above != 0 ? 8U : 0U));
        }
    }
    std::uint32_t largest = 0;
    for (int index = 0; index < lattice.count(); ++index) {
        labels_[index] = root(labels_[index]);
        if (regions_[labels_[index]].size <= largest) continue;
        largest = regions_[labels_[index]].size;
        cell_of_largest_ = lattice.cell(index);
    }
    constexpr std::size_t room_for_openings = 256;
    regions_.reserve(regions_.size() + room_for_openings);
    exact_ = true;
}

void Regions::cell_changed(const Board& board, IVec2 cell, bool open) {
    if (labels_.empty()) return;
    const int index = board.rows.lattice().index(cell);
    // No diagonal squeezes between two walls, so the straight neighbours decide under every rule of movement.
    if (open) attach(board, index, board.open_neighbours(index) & 15U);
    exact_ = exact_ && open;
}

void Regions::attach(const Board& board, int index, unsigned neighbours) {
    std::uint32_t& own = labels_[index];
    for (; neighbours != 0; neighbours &= neighbours - 1) {
        const IVec2 step = directions[std::countr_zero(neighbours)];
        const std::uint32_t other = root(labels_[index + board.rows.lattice().offset(step)]);
        if (own == 0) own = other;
        join(own, other);
    }
    if (own == 0) {
        own = static_cast<std::uint32_t>(regions_.size());
        regions_.push_back({own, 0});
    }
    ++regions_[root(own)].size;
}

void Regions::join(std::uint32_t a, std::uint32_t b) {
    a = root(a);
    b = root(b);
    if (a == b) return;
    if (regions_[a].size < regions_[b].size) std::swap(a, b);
    regions_[b].parent = a;
    regions_[a].size += regions_[b].size;
}

}  // namespace dunlin::nav
