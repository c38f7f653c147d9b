#pragma once

#include <array>
#include <string>
#include <string_view>

namespace dunlin {

/// How a search guesses the distance that is left, from dx and dy in cells.
enum class Heuristic {
    diagonal_shortcut,  ///< The true distance over open ground, sharpened by the grid's landmarks.
    manhattan,          ///< dx + dy. Too high where diagonals are light.
    max_axis,           ///< max(dx, dy)
    euclidean,
    euclidean_squared,  ///< Far too high: it rushes at the goal.
    custom,             ///< PathOptions::custom_heuristic
};
/// In the order of the enum.
inline constexpr std::array<std::string_view, 6> heuristic_names{"diagonal_shortcut", "manhattan",         "max_axis",
                                                                 "euclidean",         "euclidean_squared", "custom"};

/// The rules of movement, and how much of a path's quality to trade for time. The defaults give a cheapest path.
struct PathOptions {
    bool diagonals{true};
    bool heavy_diagonals{};  ///< A diagonal costs 1 + √2 instead of √2.
    bool cut_corners{};      ///< A diagonal may brush one blocked cell. It never squeezes between two.
    Heuristic heuristic{Heuristic::diagonal_shortcut};
    float weight{1};         ///< Multiplies the heuristic, from 0 to 1000. Higher is quicker, and less exact.
    bool tie_breaker{};      ///< Among equally good cells, tries those near the straight line first.
    float turn_penalty{};    ///< Cells of cost, up to 1000, that discourage each change of direction.
    int search_limit{};      ///< Gives up after expanding this many nodes. 0 is no limit.
    bool partial{};          ///< Where the goal can't be reached, leads to the nearest cell that can.
    bool jump_points{true};  ///< Used where they apply. Off is plain A*.
    bool landmarks{true};    ///< Used where they apply, once the grid has them.
    float (*custom_heuristic)(int dx, int dy){};  ///< In cells. Null gives dx + dy + max(dx, dy).

    static constexpr PathOptions exact() { return {}; }
    static constexpr PathOptions fast() { return {.weight = 100}; }
    static constexpr PathOptions tuned() {
        return {.heavy_diagonals = true, .heuristic = Heuristic::max_axis, .weight = 5, .search_limit = 40'000};
    }
    friend bool operator==(const PathOptions&, const PathOptions&) = default;
};

/// An expression to paste into a game, such as "dunlin::PathOptions{.weight = 2.5F}". It can't name a function.
std::string to_cpp(const PathOptions& options);

}  // namespace dunlin
