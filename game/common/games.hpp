#pragma once

#include <array>
#include <cstdint>

#include "common/phrase.hpp"

namespace demo {

enum class GameKind : std::uint8_t { blocks, bullets, field };

inline constexpr std::array games{GameKind::blocks, GameKind::bullets, GameKind::field};

/// In English.
constexpr std::string_view title_of(GameKind game) {
    return std::array{phrase("Blocks"), phrase("Bullets"), phrase("Field")}[static_cast<std::size_t>(game)];
}

/// One list of high scores.
struct ScoreTable {
    GameKind game{};
    std::string_view name{};   ///< Part of the name of its save, so it never changes.
    std::string_view label{};  ///< In English.
};

namespace score_tables {
inline constexpr ScoreTable levels{GameKind::blocks, "blocks-levels", phrase("Levels")};
inline constexpr ScoreTable marathon{GameKind::blocks, "blocks-marathon", phrase("Marathon")};
inline constexpr ScoreTable easy{GameKind::bullets, "bullets-easy", phrase("Easy")};
inline constexpr ScoreTable normal{GameKind::bullets, "bullets-normal", phrase("Normal")};
inline constexpr ScoreTable hard{GameKind::bullets, "bullets-hard", phrase("Hard")};
inline constexpr ScoreTable island{GameKind::field, "field", phrase("Island")};
/// In the order of the games.
inline constexpr std::array all{levels, marathon, easy, normal, hard, island};
}  // namespace score_tables

}  // namespace demo
