#include "common/game_scene.hpp"

namespace demo {
namespace {

constexpr Rect pause_button{screen.x - 76, 20, 56, 56};
constexpr int attract_ticks = 25 * 60;

bool asks_for_pause(const Input& input) {
    const auto taps_button = [](const Gesture& gesture) {
        return gesture.kind == Gesture::Kind::tap && pause_button.grown(8).contains(gesture.position);
    };
    return input.pressed("back") || input.pressed("pause") || input.pressed(Key::pause) ||
           std::ranges::any_of(input.gestures(), taps_button);
}

}  // namespace

GameScene::GameScene(Shell& shared, GameKind kind) : shell{shared}, app{shared.app}, art{shared.art}, kind_{kind} {
    if (!shell.attracting) return;
    attract_ = Attract{Input{seconds(1.0 / app.options().tick_rate)}};
    bind_defaults(attract_->input.actions());
}

void GameScene::tick(const Tick& tick) {
    shell.tick(tick.input);
    if (attract_) return show_off(tick, *attract_);
    pointing_at_pause_ =
        pause_button.contains(tick.input.pointer()) && (tick.input.pointer_moved() || pointing_at_pause_);
    const bool player_left = tick.input.lost_focus() && !app.flags().given("--autoplay");
    if (outcome() == Outcome::playing && (player_left || asks_for_pause(tick.input))) {
        pointing_at_pause_ = false;
        on_paused();
        app.scenes().push<PauseDialog>(std::ref(shell), kind_).then<Choice>([this](Choice choice) { act_on(choice); });
        return;
    }
    play(tick);
    if (outcome() != Outcome::playing && !ending_)
        ending_ = timeline().after(std::chrono::milliseconds{900}, [this] { open_results(); });
}

void GameScene::show_off(const Tick& tick, Attract& attract) {
    if (outcome() != Outcome::playing) attract.ticks = std::max(attract.ticks, attract_ticks - 90);
    if (is_active(tick.input) || ++attract.ticks == attract_ticks) {
        // A player who has come back is not kept waiting.
        Transition back = nightfall();
        if (attract.ticks < attract_ticks) back.cover = {};
        app.scenes().pop().with(std::move(back));
        return;
    }
    attract.input.begin_tick(attract.queue.take_tick());
    // The bot pushes its events to the App's queue, so for this call that is the bot's own.
    std::swap(app.input_queue(), attract.queue);
    play({attract.input, tick.random, tick.seconds, tick.period, tick.count, tick.screen});
    std::swap(app.input_queue(), attract.queue);
}

void GameScene::open_results() {
    const Ranking ranking = score_table() == nullptr ? Ranking{} : add_high_score(app.store(), *score_table(), score());
    on_ended();
    app.scenes()
        .push<ResultsDialog>(std::ref(shell),
                             Summary{verdict(), outcome() == Outcome::won, score(), ranking, details()})
        .then<Choice>([this](Choice choice) { act_on(choice); });
}

void GameScene::act_on(Choice choice) {
    if (choice == Choice::restart) restart();
    if (choice == Choice::menu) app.scenes().pop();
}

void GameScene::draw(Canvas& canvas) {
    show(canvas);
    const auto over_the_game = canvas.layer(900);
    if (attract_) {
        draw_attract_label(canvas);
    } else {
        art.icon_button(canvas, pause_button, art.atlas["shell/icon-pause"], pointing_at_pause_);
    }
    shell.draw_notice(canvas, *this);
}

void GameScene::draw_attract_label(Canvas& canvas) const {
    const std::string_view badge = shell.say("Demo");
    const std::string_view invitation = shell.say("Press any key to play");
    const float badge_width = art.measure(canvas, badge, {}).x + 32;
    const Rect area =
        Rect::around({screen.x / 2, screen.y - 30}, {badge_width + art.measure(canvas, invitation, {}).x + 50, 48});
    const Rect badge_area{area.x + 8, area.y + 8, badge_width, 32};
    const float breath = 0.8F + 0.2F * sin(turns(shell.seconds(canvas) / 2));
    art.panel(canvas, area);
    canvas.rectangle(badge_area, {.fill = palette::amber, .corner_radius = 11});
    art.text(canvas, badge, {.position = badge_area.center(), .color = palette::night, .pivot = pivots::center});
    art.text(canvas, invitation,
             {.position = {badge_area.right() + 18, area.center().y},
              .color = palette::paper.faded(breath),
              .pivot = pivots::left});
}

void GameScene::report(Report& report) const {
    report.emplace_back("score", score());
    report.emplace_back("outcome", name_of(outcome()));
}

}  // namespace demo
