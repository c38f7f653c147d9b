#include "blocks/game.hpp"

#include <dunlin/core/check.hpp>
#include <dunlin/core/error.hpp>
#include <dunlin/core/format.hpp>

namespace demo::blocks {
namespace {

constexpr int hint_width = 80;

void require(bool condition, const char* what) {
    if (!condition) throw dunlin::Error{dunlin::format("no game of Blocks has {}", what)};
}

bool within(std::int64_t value, std::int64_t low, std::int64_t high) { return value >= low && value <= high; }

Progress checked(Progress progress) {
    const bool has_levels = progress.mode == BlocksMode::levels;
    const bool is_single = progress.mode == BlocksMode::single;
    require(has_levels || is_single || progress.mode == BlocksMode::marathon, "this mode");
    require(!is_single || (within(progress.size.x, 1, Board::max_side) && within(progress.size.y, 1, Board::max_side)),
            "this size");
    require(within(progress.level, 0, has_levels ? std::ssize(all_levels) - 1 : 0), "this level");
    require(within(progress.undos, 0, Progress::most_helps) && within(progress.hints, 0, Progress::most_helps),
            "this many undos or hints");
    std::int64_t cells = 0;
    std::int64_t most_points = 0;
    for (const Level& level : std::span{all_levels}.first(progress.level)) {
        const int count = level.size.x * level.size.y;
        const Board one_color{level.size, std::vector<int>(count, 1)};
        cells += count;
        most_points += one_color.points_for(count) * Board::max_multiplier + one_color.clearing_bonus();
    }
    const Tally& tally = progress.earlier_levels;
    require(within(tally.score, 0, most_points) && within(tally.boards_cleared, 0, progress.level) &&
                within(tally.largest_group, 0, cells) && within(tally.longest_chain, 0, cells),
            "this score");
    return progress;
}

Deal deal_for(const Progress& progress) {
    const dunlin::Random random{dunlin::Hasher{}.add(progress.seed, progress.level).value()};
    if (progress.mode == BlocksMode::levels) return deal_level(all_levels[progress.level], random);
    return deal_board(progress.mode == BlocksMode::marathon ? marathon_size : progress.size, random);
}

Spot move_after(std::span<const Spot> played, std::span<const Spot> line) {
    const bool follows = played.size() < line.size() && std::ranges::equal(played, line.first(played.size()));
    return follows ? line[played.size()] : nowhere;
}

}  // namespace

Game::Game(Progress progress)
    : progress_{checked(std::move(progress))},
      deal_{deal_for(progress_)},
      board_{deal_.board},
      groups_{board_},
      solver_{board_, hint_width} {
    progress_.moves.reserve(board_.blocks_left() / 2);
    advice_.reserve(board_.blocks_left() / 2);
    replay();
}

Tally Game::tally() const {
    const Tally& earlier = progress_.earlier_levels;
    return {.score = earlier.score + board_.score(),
            .boards_cleared = earlier.boards_cleared + (board_.blocks_left() == 0 ? 1 : 0),
            .largest_group = std::max(earlier.largest_group, board_.largest_group()),
            .longest_chain = std::max(earlier.longest_chain, board_.longest_chain())};
}

bool Game::goal_met() const {
    return progress_.mode == BlocksMode::levels ? board_.score() >= deal_.target : board_.blocks_left() == 0;
}

bool Game::take(Spot spot) {
    const std::span<const Spot> group = group_at(spot);
    if (group.empty()) return false;
    progress_.moves.push_back(std::ranges::min(group));
    board_.take(group);
    has_move_ = board_.has_move();
    hinted_ = nowhere;
    return true;
}

bool Game::undo() {
    if (!can_undo()) return false;
    --progress_.undos;
    progress_.moves.pop_back();
    replay();
    return true;
}

bool Game::hint() {
    if (!can_hint()) return false;
    if (hinted_ == nowhere) --progress_.hints;
    hinted_ = best_move();
    return true;
}

Spot Game::best_move() {
    for (const std::vector<Spot>* line : {&deal_.solution.moves, &advice_}) {
        if (const Spot move = move_after(progress_.moves, *line); move != nowhere) return move;
    }
    const std::vector<Spot>& found = solver_.solve(board_).moves;
    advice_ = progress_.moves;
    advice_.insert(advice_.end(), found.begin(), found.end());
    return move_after(progress_.moves, advice_);
}

void Game::finish_board() {
    DUNLIN_CHECK(!has_move_ && outcome_ == Outcome::playing, "the board is still in play, or the game is over");
    if (progress_.mode != BlocksMode::levels || !goal_met() || progress_.level + 1 == std::ssize(all_levels)) {
        outcome_ = goal_met() || progress_.mode == BlocksMode::marathon ? Outcome::won : Outcome::lost;
        return;
    }
    progress_.undos = std::min(progress_.undos + 1, Progress::most_helps);
    if (board_.blocks_left() == 0) progress_.hints = std::min(progress_.hints + 1, Progress::most_helps);
    progress_.earlier_levels = tally();
    ++progress_.level;
    progress_.moves.clear();
    *this = Game{progress_};
}

void Game::hash(dunlin::Hasher& hasher) const {
    hasher.add(board_, progress_.level, tally().score, progress_.undos, progress_.hints, hinted_, outcome_);
}

void Game::replay() {
    board_ = deal_.board;
    for (const Spot move : progress_.moves) {
        require(within(move, 0, std::ssize(board_.colors()) - 1), "a move outside the board");
        const std::span<const Spot> group = group_at(move);
        require(!group.empty(), "a move that takes nothing");
        board_.take(group);
    }
    has_move_ = board_.has_move();
    hinted_ = nowhere;
}

}  // namespace demo::blocks
