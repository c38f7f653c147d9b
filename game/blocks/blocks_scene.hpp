#pragma once

#include "blocks/board_view.hpp"
#include "blocks/bot.hpp"
#include "blocks/effects.hpp"
#include "blocks/hud.hpp"
#include "blocks/scenery.hpp"
#include "common/game_scene.hpp"

namespace demo {

using blocks::Board;

struct BlocksSetup {
    IVec2 size{6, 8};   ///< Of a single game.
    bool autoplay{};    ///< A bot's game is not saved, and makes no high score.
    BlocksMode mode{};  ///< With nothing to resume, `resume` starts the levels.
};

class BlocksScene final : public GameScene {
public:
    BlocksScene(Shell& shared, const BlocksSetup& setup);
    /// Saves what is unsaved, since the window may be closing.
    ~BlocksScene() override;

    void hash(Hasher& hasher) const override { hasher.add(game_, table_->pile, table_->picker, stage_); }

    const blocks::Game& game() const { return game_; }
    const blocks::Picker& picker() const { return table_->picker; }

private:
    /// All that is made anew for each board.
    struct Table {
        Table(Shell& shell, const blocks::Game& game, blocks::Picker::Device device);

        blocks::Pile pile;
        blocks::Picker picker;
        blocks::BoardView view;
        blocks::Hud hud;
    };

    void play(const Tick& tick) override;
    void show(Canvas& canvas) override;
    void restart() override;
    std::int64_t score() const override { return game_.tally().score; }
    Outcome outcome() const override { return game_.outcome(); }
    std::string verdict() const override;
    const ScoreTable* score_table() const override;
    std::vector<Detail> details() const override;
    void on_paused() override { save(); }

    void act_on(blocks::Picker::Target chosen);
    void take(blocks::Spot spot);
    void undo();
    void hint();
    void enter(blocks::Stage stage);
    void advance_stage();
    void finish_board();
    void light_groups();
    void note_change();
    void save();

    bool autoplay_;
    blocks::Game game_;
    std::optional<Table> table_;
    blocks::Scenery scenery_;
    blocks::Effects effects_;
    blocks::Bot bot_;
    blocks::Stage stage_{};
    int stage_ticks_{};
    blocks::Spot lit_{blocks::nowhere};
    Smooth<Camera> shown_camera_;
    Smooth<Vec2> pool_size_;
    std::optional<int> unsaved_ticks_;
    int quiet_ticks_{};
};

}  // namespace demo
