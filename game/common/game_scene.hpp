#pragma once

#include "common/dialogs.hpp"
#include "common/outcome.hpp"
#include "common/shell.hpp"

namespace demo {

/// What the games share: pausing, the results screen, the high scores, and being shown off by the title screen.
class GameScene : public Scene {
public:
    void tick(const Tick& tick) final;
    void draw(Canvas& canvas) final;
    void report(Report& report) const final;

protected:
    GameScene(Shell& shared, GameKind kind);

    virtual void play(const Tick& tick) = 0;
    virtual void show(Canvas& canvas) = 0;
    virtual void restart() = 0;
    virtual std::int64_t score() const = 0;
    virtual Outcome outcome() const = 0;
    /// The heading of the results, translated.
    virtual std::string verdict() const = 0;
    /// The table of high scores that this game counts for, or null.
    virtual const ScoreTable* score_table() const { return nullptr; }
    /// Up to five rows.
    virtual std::vector<Detail> details() const { return {}; }
    /// The pause screen is about to open. The player may leave from there.
    virtual void on_paused() {}
    /// The results are about to open.
    virtual void on_ended() {}

    /// A row of the results, with its label translated.
    Detail detail(std::string_view english, std::string_view value) const {
        return {std::string{shell.say(english)}, std::string{value}};
    }

    Shell& shell;
    App& app;
    const Art& art;

private:
    /// In attract mode the bot has an input of its own, so that whatever comes by the App's is the player's.
    struct Attract {
        Input input;
        InputQueue queue{};
        int ticks{};
    };

    void show_off(const Tick& tick, Attract& attract);
    void draw_attract_label(Canvas& canvas) const;
    void open_results();
    void act_on(Choice choice);

    GameKind kind_;
    std::optional<Attract> attract_;
    Cue ending_;
    bool pointing_at_pause_{};
};

}  // namespace demo
