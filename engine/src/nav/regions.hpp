#pragma once

#include <vector>

#include "nav/board.hpp"

namespace dunlin::nav {

/// Labels the connected parts of a board. Openings join regions at once, and closings split them only at the next
/// label(), so cells in different regions never have a path between them.
class Regions {
public:
    void label(const Board& board);
    void cell_changed(const Board& board, IVec2 cell, bool open);

    /// Whether label() would tell nothing new.
    bool exact() const { return exact_; }
    /// The region of an open cell. All are in one until the first label().
    std::uint32_t of(int index) const { return labels_.empty() ? 0 : root(labels_[index]); }
    IVec2 cell_of_largest() const { return cell_of_largest_; }

private:
    struct Region {
        std::uint32_t parent;
        std::uint32_t size;
    };

    std::uint32_t root(std::uint32_t label) const {
        while (regions_[label].parent != label) label = regions_[label].parent;
        return label;
    }
    void join(std::uint32_t a, std::uint32_t b);
    void attach(const Board& board, int index, unsigned neighbours);

    std::vector<std::uint32_t> labels_;  // 0 for a cell that has not been open
    std::vector<Region> regions_;
    IVec2 cell_of_largest_{};
    bool exact_{};
};

}  // namespace dunlin::nav
