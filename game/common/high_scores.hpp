#pragma once

#include <dunlin/app/store.hpp>

#include "common/games.hpp"

namespace demo {

struct HighScore {
    std::int64_t score{};
    std::string date{};  ///< Only for showing, as "2027-01-31".
};

inline constexpr std::size_t high_scores_kept = 10;

/// The best first.
std::vector<HighScore> load_high_scores(dunlin::Store& store, const ScoreTable& table);

struct Ranking {
    int rank{};                  ///< From 1. Zero is a score that was not kept.
    std::int64_t best_before{};  ///< Zero for a table that was empty.
};

/// Keeps a score above zero if it is among the best. Of equal scores the earlier stays ahead.
Ranking add_high_score(dunlin::Store& store, const ScoreTable& table, std::int64_t score);

}  // namespace demo
