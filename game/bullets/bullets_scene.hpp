#pragma once

#include "bullets/battle_view.hpp"
#include "bullets/kept_run.hpp"
#include "bullets/soundtrack.hpp"
#include "common/game_scene.hpp"

namespace demo {

struct BulletsSetup {
    int stress_bullets{};
    bool autoplay{};
    bullets::Difficulty difficulty{};
    bullets::Checkpoint start{};  ///< A game that starts late counts for no score.
    bool replay{};                ///< Plays the best run instead.
};

/// Whether a best run has been kept.
bool has_best_run(Shell& shell);
/// Pushes a scene that plays it, or that says why it cannot.
SceneStack::Pushed watch_best_run(Shell& shell);

/// Bullets, flown by the player, by the bot or from the best run.
class BulletsScene final : public GameScene {
public:
    BulletsScene(Shell& shared, const BulletsSetup& setup);

    const bullets::Battle& battle() const { return battle_; }
    void hash(Hasher& hasher) const override { hasher.add(battle_); }

private:
    void play(const Tick& tick) override;
    void show(Canvas& canvas) override;
    void restart() override { app.scenes().replace<BulletsScene>(std::ref(shell), setup_); }
    std::int64_t score() const override { return battle_.tally().score; }
    Outcome outcome() const override { return refused_ ? Outcome::lost : battle_.outcome(); }
    std::string verdict() const override;
    const ScoreTable* score_table() const override;
    std::vector<Detail> details() const override;
    void on_paused() override;
    void on_ended() override;

    std::optional<bullets::KeptRun> open_run();
    bullets::BattleSetup fresh_setup();
    void fly(const Tick& tick);
    void watch(const Tick& tick);

    BulletsSetup setup_;
    bullets::PatternBook patterns_;
    std::optional<bullets::KeptRun> run_;  ///< The one being watched, or being played for a score.
    bullets::Battle battle_;
    bullets::Steering steering_;
    bullets::BattleView view_;
    bullets::Soundtrack soundtrack_;
    std::int64_t best_score_;
    std::size_t ticks_watched_{};
    bool refused_;  ///< The run that was to be watched does not fit these rules.
};

}  // namespace demo
