#include "bullets/bullets_scene.hpp"

#include <dunlin/app/store.hpp>

#include "bullets/pilot.hpp"

namespace demo {
namespace {

using namespace bullets;

constexpr std::string_view best_run_save = "bullets-best-run";

bool counts(const BulletsSetup& setup) {
    return setup.stress_bullets == 0 && !setup.autoplay && !setup.replay && setup.start == Checkpoint{};
}

}  // namespace

bool has_best_run(Shell& shell) { return shell.app.store().exists(best_run_save); }

SceneStack::Pushed watch_best_run(Shell& shell) {
    return shell.app.scenes().push<BulletsScene>(std::ref(shell), BulletsSetup{.replay = true});
}

BulletsScene::BulletsScene(Shell& shared, const BulletsSetup& setup)
    : GameScene{shared, GameKind::bullets},
      setup_{setup},
      patterns_{app.assets()},
      run_{open_run()},
      battle_{patterns_, run_ ? run_->setup() : fresh_setup()},
      view_{shared},
      soundtrack_{shared},
      best_score_{KeptRun::score_in(app.store().load(best_run_save, {.affects_rules = false}), patterns_)},
      refused_{setup.replay && !run_} {}

std::optional<KeptRun> BulletsScene::open_run() {
    if (setup_.replay) return KeptRun::from(app.store().load(best_run_save), patterns_);
    if (counts(setup_)) return KeptRun{patterns_, fresh_setup()};
    return std::nullopt;
}

BattleSetup BulletsScene::fresh_setup() {
    return {setup_.difficulty, app.random().next(), setup_.stress_bullets, setup_.start};
}

void BulletsScene::play(const Tick& tick) {
    if (setup_.replay) {
        watch(tick);
    } else {
        fly(tick);
    }
}

void BulletsScene::fly(const Tick& tick) {
    const Helm helm = steering_.read(tick.input, battle_.ship().position.value());
    if (run_ && outcome() == Outcome::playing) {
        run_->record(battle_, helm);
    } else {
        battle_.step(helm);
    }
    view_.tick(battle_, tick.period);
    soundtrack_.tick(battle_);
    if (setup_.autoplay) {
        perform(outcome() == Outcome::playing ? choose_maneuver(battle_) : Maneuver{}, tick.input, app.input_queue());
    }
}

void BulletsScene::watch(const Tick& tick) {
    const int steps = tick.input.held("fire") || tick.input.pointer_down() ? 4 : 1;
    for (int step = 0; step < steps && !refused_; ++step) {
        refused_ = !run_->play(battle_, ticks_watched_++);
        view_.tick(battle_, tick.period);
        if (step == 0) soundtrack_.tick(battle_);
    }
}

void BulletsScene::show(Canvas& canvas) {
    using Flier = Cockpit::Flier;
    const Flier flier = setup_.replay ? Flier::replay : (setup_.autoplay ? Flier::bot : Flier::player);
    view_.draw(canvas, battle_, {flier, steering_.device(), best_score_});
}

void BulletsScene::on_paused() {
    steering_.let_go();
    // Or the bot's stick would work the pause menu.
    if (setup_.autoplay) perform({}, app.input(), app.input_queue());
}

// One run is kept for all the difficulties, so heading one of their tables is not enough.
void BulletsScene::on_ended() {
    if (counts(setup_) && score() > best_score_) app.store().save(best_run_save, run_->data());
}

std::string BulletsScene::verdict() const {
    if (refused_) return std::string{shell.say("Cannot replay")};
    return std::string{shell.say(outcome() == Outcome::won ? "Home at last!" : "Lost in the night")};
}

const ScoreTable* BulletsScene::score_table() const {
    constexpr std::array tables{&score_tables::easy, &score_tables::normal, &score_tables::hard};
    return counts(setup_) ? tables[static_cast<std::size_t>(setup_.difficulty)] : nullptr;
}

std::vector<Detail> BulletsScene::details() const {
    if (refused_) return {detail(phrase("This run is from"), shell.say("another version"))};
    const Tally& tally = battle_.tally();
    return {
        detail(phrase("Difficulty"), shell.say(name_of(battle_.setup().difficulty))),
        detail(phrase("Reached"), shell.say(battle_.boss() != nullptr ? battle_.stage().boss : battle_.stage().name)),
        detail(phrase("Flawless phases"), grouped(tally.flawless_phases)),
        detail(phrase("Graze"), grouped(tally.grazes)),
        detail(phrase("Most bullets at once"), grouped(tally.most_bullets))};
}

}  // namespace demo
