#pragma once

#include "blocks/blocks_scene.hpp"

namespace demo::blocks {

// Blocks alone, in any mode, with no title screen beneath it.
struct Player {
    FakeClock clock;
    std::optional<Shell> shell;  // It must outlive the scenes.
    App app{{.title = "Blocks test", .size = round_to_int(screen), .background = palette::night}, &clock};
    const BlocksScene* scene{};

    explicit Player(const BlocksSetup& setup, const std::string& saves = {}, IVec2 window = {96, 54}) {
        app.open({.backend = BackendKind::cpu, .window_size = window, .headless = true, .seed = 1, .saves = saves});
        app.scenes().push<BlocksScene>(std::ref(shell.emplace(app)), setup);
        run(1);
        scene = dynamic_cast<BlocksScene*>(app.scenes().top());
    }

    const Game& game() const { return scene->game(); }
    std::size_t moves() const { return game().progress().moves.size(); }
    Vec2 place_of(Spot spot) const { return scene->picker().to_screen(Pile::center_of(game().board().cell_of(spot))); }
    Spot best_move() const { return Game{game().progress()}.best_move(); }
    Spot worst_move() const {
        Groups groups{game().board()};
        return std::ranges::min(groups.all(game().board()), {}, [](auto group) { return group.size(); })[0];
    }

    void run(int frames) {
        for (int i = 0; i < frames && app.step(); ++i) app.wait();
    }
    void send(const InputEvent& event) {
        app.input_queue().push(event);
        run(1);
    }
    void press(Key key) {
        for (const bool down : {true, false}) send(InputEvent::key(key, down));
    }
    void press(PadButton button) {
        for (const bool down : {true, false}) send(InputEvent::pad_button(button, down));
    }
    void click(Vec2 at) {
        for (const bool down : {true, false}) send(InputEvent::mouse_button(MouseButton::left, down, at));
    }
    // Takes a group, and waits for the blocks to settle.
    void take(Spot spot) {
        click(place_of(spot));
        run(65);
    }
};

}  // namespace demo::blocks
