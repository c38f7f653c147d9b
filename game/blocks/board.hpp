#pragma once

#include <dunlin/core/random.hpp>
#include <span>
#include <vector>

#include "common/outcome.hpp"

namespace demo {

/// The rules of Blocks. A cell is {column, row}, and row 0 is the top.
class Board {
public:
    static constexpr int max_side = 500;
    static constexpr int clearing_bonus = 1000;

    struct Block {
        static constexpr std::int32_t none = -1;
        std::int32_t id{none};  ///< Follows the block as it falls. It is the block's place in the new board.
        std::int32_t color{none};
    };

    /// A random board. It has a move unless it is a single cell.
    Board(dunlin::IVec2 size, dunlin::Random& random);
    /// The colours are given row by row from the top.
    Board(dunlin::IVec2 size, std::span<const int> colors);

    static constexpr std::int64_t points_for(std::size_t group) {
        return 5 * static_cast<std::int64_t>(group * (group - 1));
    }

    dunlin::IVec2 size() const { return size_; }
    /// Outside the board there is no block.
    Block at(dunlin::IVec2 cell) const;
    int blocks_left() const { return blocks_left_; }
    std::int64_t score() const { return score_; }
    Outcome outcome() const { return outcome_; }

    /// The cells that a click here would clear: none, or two or more. Valid until the next call, or clear().
    std::span<const dunlin::IVec2> group_at(dunlin::IVec2 cell);
    /// Clears the group, lets blocks fall, and closes empty columns to the left. Returns how many it cleared.
    int clear(dunlin::IVec2 cell);

    void hash(dunlin::Hasher& hasher) const;

private:
    std::size_t index_of(dunlin::IVec2 cell) const { return static_cast<std::size_t>(cell.y) * size_.x + cell.x; }
    void settle();
    void judge();

    dunlin::IVec2 size_;
    std::vector<Block> cells_;
    std::vector<dunlin::IVec2> group_;
    std::vector<bool> in_group_;
    int blocks_left_;
    std::int64_t score_{};
    Outcome outcome_{};
};

}  // namespace demo
