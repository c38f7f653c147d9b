#include "nav/board.hpp"

namespace dunlin::nav {

BitRows::BitRows(IVec2 size)
    : lattice_{size},
      open_(word_of(lattice_.count()) + 1),
      forward_stops_(open_.size(), ~std::uint64_t{}),
      back_stops_{forward_stops_} {}

void BitRows::mark_stops(const IRect& area) {
    const IRect near = area.grown(1).clipped(lattice_.bounds());
    const std::size_t row_words = word_of(lattice_.stride);
    const auto opens_forward = [&](std::size_t word) {
        return open_[word] & ~((open_[word] << 1U) | (word > 0 ? open_[word - 1] >> 63U : 0));
    };
    const auto opens_back = [&](std::size_t word) {
        return open_[word] & ~((open_[word] >> 1U) | (open_[word + 1] << 63U));
    };
    for (int y = near.y; y < near.bottom(); ++y) {
        const std::size_t last = word_of(lattice_.index({near.right() - 1, y}));
        for (std::size_t word = word_of(lattice_.index({near.x, y})); word <= last; ++word) {
            forward_stops_[word] = ~open_[word] | opens_forward(word - row_words) | opens_forward(word + row_words);
            back_stops_[word] = ~open_[word] | opens_back(word - row_words) | opens_back(word + row_words);
        }
    }
}

bool Board::all_open(const IRect& area) const {
    const Lattice& lattice = rows.lattice();
    if (!lattice.bounds().contains(area)) return false;
    std::uint64_t common = ~std::uint64_t{};
    for (int y = area.y; y < area.bottom(); ++y) common &= rows.window(lattice.index({area.x, y}));
    return std::countr_one(common) >= area.width;
}

}  // namespace dunlin::nav
