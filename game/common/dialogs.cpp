#include "common/dialogs.hpp"

#include "common/settings_sheet.hpp"

namespace demo {
namespace {

// The results wait a moment, so that a last shot or click does not dismiss them unseen.
constexpr int deaf_ticks = 30;
constexpr int counting_ticks = 70;
constexpr float detail_pitch = 38;

bool has_ranking(const Summary& results) { return results.ranking.rank > 0 || results.ranking.best_before > 0; }

float details_top(const Summary& results) { return has_ranking(results) ? 286 : 226; }

Vec2 size_for(const Summary& results) {
    const auto rows = static_cast<float>(results.details.size());
    return {620, details_top(results) + rows * detail_pitch + (rows > 0 ? 108.0F : 90.0F)};
}

}  // namespace

void Dialog::choose(Choice choice) {
    resuming_ = choice == Choice::resume;
    if (resuming_) {
        leave([this] { app.scenes().pop(Choice::resume); });
    } else {
        app.scenes().pop(choice).with(nightfall());
    }
}

// The shade stays while another sheet is open over this one.
void Dialog::backdrop(Canvas& canvas) {
    shade_ = resuming_ ? shown() : std::max(shade_, shown());
    canvas.rectangle(Rect::at({}, screen), {.fill = palette::night.faded(0.72F * shade_)});
}

PauseDialog::PauseDialog(Shell& shared, GameKind game) : Dialog{shared, phrase("Paused"), {440, 440}}, game_{game} {
    shell.play("pause");
}

bool PauseDialog::read(const Tick& tick) {
    if (tick.input.pressed("back") || tick.input.pressed("pause")) {
        shell.play("ui-back");
        choose(Choice::resume);
    }
    return true;
}

void PauseDialog::widgets() {
    ui.column(inside.top_left(), inside.width);
    if (button(phrase("Resume"))) choose(Choice::resume);
    if (button(phrase("Restart"))) choose(Choice::restart);
    if (button(phrase("How to play"))) open<HelpSheet>(game_);
    if (button(phrase("Settings"))) open<SettingsSheet>();
    if (button(phrase("Menu"))) choose(Choice::menu);
}

ResultsDialog::ResultsDialog(Shell& shared, Summary results)
    : Dialog{shared, {}, size_for(results)}, results_{std::move(results)} {
    shell.play(results_.won ? "win" : "lose");
}

bool ResultsDialog::read(const Tick& tick) {
    ++age_;
    if (results_.score > 0 && age_ < counting_ticks && age_ % 5 == 0)
        shell.play("ui-move", {.volume = 0.5F, .pitch = 1 + static_cast<float>(age_) / counting_ticks});
    if (age_ == counting_ticks && results_.ranking.rank == 1) shell.play("high-score");
    // With no window and no other end in sight, nobody could ever leave the results.
    const bool unattended = app.window().headless() && !app.flags().given("--frames") && !app.replays().playing();
    if (unattended && age_ == counting_ticks + 30) app.quit();
    if (age_ < deaf_ticks) return false;
    if (tick.input.pressed("back")) {
        shell.play("ui-back");
        choose(Choice::menu);
        return false;
    }
    return true;
}

void ResultsDialog::widgets() {
    footer(2);
    if (button(phrase("Play again"))) choose(Choice::restart);
    if (button(phrase("Menu"))) choose(Choice::menu);
}

void ResultsDialog::contents(Canvas& canvas) {
    const float age = static_cast<float>(age_) + canvas.time().fraction;
    const auto at = [this](float down) { return Vec2{screen.x / 2, panel.y + down}; };
    const double counted = eased(Ease::out_cubic, age / counting_ticks);
    const auto score =
        counted < 1 ? static_cast<std::int64_t>(counted * static_cast<double>(results_.score)) : results_.score;

    art.glow(canvas, at(158), {520, 200}, (results_.won ? palette::amber : palette::violet).faded(0.16F * shown()));
    write(canvas, results_.verdict, {.position = at(54), .size = 42, .pivot = pivots::center});
    write(canvas, shell.say("Score"), {.position = at(112), .color = palette::mist, .pivot = pivots::center});
    write(canvas, grouped(score), {.position = at(164), .size = 76, .color = palette::amber, .pivot = pivots::center});
    if (has_ranking(results_)) draw_ranking(canvas, at(242), age - counting_ticks);

    float row = 0;
    for (const Detail& detail : results_.details) {
        const float in = eased(Ease::out_cubic, (age - 14 - 7 * row) / 18);
        const Vec2 middle = at(details_top(results_) + detail_pitch * (row + 0.5F) + 8 * (1 - in));
        const Vec2 half{inside.width / 2 - 40, 0};
        canvas.line(middle - half - Vec2{0, detail_pitch / 2}, middle + half - Vec2{0, detail_pitch / 2},
                    {.color = palette::slate.faded(in * shown())});
        write(canvas, detail.label,
              {.position = middle - half, .color = palette::mist.faded(in), .pivot = pivots::left});
        write(canvas, detail.value,
              {.position = middle + half, .color = palette::paper.faded(in), .pivot = pivots::right});
        ++row;
    }
    if (results_.ranking.rank == 1) draw_sparks(canvas, at(190), age - counting_ticks);
}

void ResultsDialog::draw_ranking(Canvas& canvas, Vec2 middle, float age) const {
    const Ranking& ranking = results_.ranking;
    const float in = eased(Ease::out_cubic, age / 14);
    if (ranking.rank == 1) {
        const float width = art.measure(canvas, shell.say("New best!"), {.size = 24}).x + 56;
        const Vec2 size = Vec2{width * mix(0.6F, 1, eased(Ease::out_back, age / 18)), 42};
        canvas.rectangle(Rect::around(middle, size), {.fill = palette::rose.faded(in * shown()), .corner_radius = 21});
        write(canvas, shell.say("New best!"),
              {.position = middle, .size = 24, .color = palette::night.faded(in), .pivot = pivots::center});
        return;
    }
    const ShortText best = grouped(ranking.best_before);
    write(canvas, ranking.rank > 0 ? shell.say("Rank {}  ·  Best {}", ranking.rank, best) : shell.say("Best {}", best),
          {.position = middle, .size = 24, .color = palette::sky.faded(in), .pivot = pivots::center});
}

void ResultsDialog::draw_sparks(Canvas& canvas, Vec2 middle, float age) const {
    constexpr std::array tints{palette::amber, palette::rose, palette::sky, palette::mint};
    if (age <= 0) return;
    Random scatter{7};
    for (std::size_t spark = 0; spark < (shell.settings().calm ? 20U : 70U); ++spark) {
        const float life = age / scatter.uniform(70, 150);
        const Vec2 thrown = scatter.angle().direction() * scatter.uniform(120, 460) * Vec2{1, 0.55F};
        const float size = scatter.uniform(0.5F, 1.3F);
        if (life >= 1) continue;
        canvas.draw(art.atlas["shell/spark"],
                    {.position = middle + thrown * eased(Ease::out_quart, life) + Vec2{0, 90 * life * life},
                     .rotation = turns(life * size),
                     .scale = size,
                     .tint = tints[spark % tints.size()],
                     .alpha = (1 - life * life) * shown()});
    }
}

}  // namespace demo
