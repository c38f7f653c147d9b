#include "blocks/board.hpp"

#include <gtest/gtest.h>

#include <set>

namespace demo {
namespace {

using dunlin::IVec2;

Board board_of(const std::vector<std::string>& rows) {
    std::vector<int> colors;
    for (const std::string& row : rows) colors.insert(colors.end(), row.begin(), row.end());
    return Board{{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, colors};
}

std::vector<std::string> rows_of(const Board& board) {
    std::vector<std::string> rows(board.size().y);
    for (int y = 0; y < board.size().y; ++y) {
        for (int x = 0; x < board.size().x; ++x)
            rows[y] += board.at({x, y}).id < 0 ? '.' : static_cast<char>(board.at({x, y}).color);
    }
    return rows;
}

TEST(Board, ALoneBlockADiagonalAndTheOutsideClearNothing) {
    Board board = board_of({"abb", "bac"});
    for (const IVec2 cell : {IVec2{0, 0}, {0, 1}, {-1, 0}, {3, 1}}) EXPECT_EQ(board.clear(cell), 0);
    EXPECT_EQ(board.score(), 0);
}

TEST(Board, BlocksFallAndEmptyColumnsCloseUp) {
    Board board = board_of({"abcd", "cbbd", "abdc"});
    EXPECT_EQ(board.clear({1, 0}), 4);
    EXPECT_EQ(rows_of(board), (std::vector<std::string>{"a.d.", "ccd.", "adc."}));
    EXPECT_EQ(board.outcome(), Outcome::playing);
}

TEST(Board, OneBigGroupScoresMoreThanTwoSmallOnes) {
    Board together = board_of({"aaaax"});
    Board apart = board_of({"aabbx"});
    together.clear({0, 0});
    apart.clear({0, 0});
    apart.clear({0, 0});
    EXPECT_EQ(together.score(), 60);
    EXPECT_EQ(apart.score(), 20);
    EXPECT_EQ(apart.outcome(), Outcome::lost);
}

TEST(Board, ClearingItAllWins) {
    Board board = board_of({"ab", "ab"});
    board.clear({0, 0});
    board.clear({0, 1});
    EXPECT_EQ(board.outcome(), Outcome::won);
    EXPECT_EQ(board.score(), 20 + Board::clearing_bonus);
}

TEST(Board, RandomGamesLoseNoBlockAndEndExactlyWhenNoMoveIsLeft) {
    dunlin::Random random{5};
    for (int game = 0; game < 60; ++game) {
        Board board{{random.between(1, 9), random.between(2, 9)}, random};
        ASSERT_EQ(board.outcome(), Outcome::playing);
        for (bool has_move = true; has_move;) {
            std::vector<IVec2> moves;
            std::set<int> ids;
            for (int i = 0; i < board.size().x * board.size().y; ++i) {
                const IVec2 cell{i % board.size().x, i / board.size().x};
                if (board.at(cell).id >= 0) ids.insert(board.at(cell).id);
                if (!board.group_at(cell).empty()) moves.push_back(cell);
            }
            has_move = !moves.empty();
            ASSERT_EQ(std::ssize(ids), board.blocks_left());
            ASSERT_EQ(board.outcome() == Outcome::playing, has_move);
            if (has_move) board.clear(random.pick(moves));
        }
    }
}

}  // namespace
}  // namespace demo
