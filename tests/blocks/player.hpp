#pragma once

#include "game/session.hpp"

namespace demo::blocks {

// Blocks alone, in any mode, with no title screen beneath it.
struct Player : Session {
    const BlocksScene* scene;

    explicit Player(const BlocksSetup& setup, const std::string& saves = {})
        : Session{{}, Launch{.window_size = {96, 54}, .headless = true, .saves = saves}},
          scene{&start_alone<BlocksScene>(setup)} {}

    const Game& game() const { return scene->game(); }
    std::size_t moves() const { return game().progress().moves.size(); }
    Vec2 place_of(Spot spot) const { return scene->picker().to_screen(Pile::center_of(game().board().cell_of(spot))); }
    Spot best_move() const { return Game{game().progress()}.best_move(); }
    Spot worst_move() const {
        Groups groups{game().board()};
        return std::ranges::min(groups.all(game().board()), {}, [](auto group) { return group.size(); })[0];
    }

    // Takes a group, and waits for the blocks to settle.
    void take(Spot spot) {
        click(place_of(spot));
        run(65);
    }
};

}  // namespace demo::blocks
