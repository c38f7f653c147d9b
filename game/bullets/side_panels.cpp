#include "bullets/side_panels.hpp"

namespace demo::bullets {
namespace {

constexpr float panel_width = airspace.x;
constexpr float card_margin = 16;
constexpr float text_margin = 34;
constexpr float row_width = panel_width - 2 * text_margin;
constexpr float right_text = airspace.right() + text_margin;

constexpr Rect card(float panel_x, float top, float bottom) {
    return {panel_x + card_margin, top, panel_width - 2 * card_margin, bottom - top};
}

// Northwards, from 0 at the start to one for each stage flown.
Vec2 on_route(float stages) { return {48 + 8 * sin(turns(stages)), 396 - 88 * stages}; }

}  // namespace

SidePanels::SidePanels(const Shell& shell, const Menagerie& menagerie)
    : shell_{shell},
      art_{shell.art},
      menagerie_{menagerie},
      fade_{art_.atlas["bullets/fade"]},
      glow_{art_.atlas["glow"]},
      spark_{art_.atlas["bullets/spark"]},
      dune_{art_.atlas["bullets/dune"]},
      rushes_{art_.atlas["bullets/rushes"]},
      heart_{art_.atlas["bullets/heart"]},
      moon_{art_.atlas["bullets/moon"]} {}

void SidePanels::tick(const Battle& battle) {
    const auto approach = [](Gauge& gauge, float goal) { gauge = mix(gauge.value(), goal, 0.12F); };
    score_ += (battle.tally().score - score_ + 4) / 5;
    approach(lives_, static_cast<float>(battle.ship().lives));
    approach(bombs_, static_cast<float>(battle.ship().bombs));
    approach(power_, static_cast<float>(battle.ship().power));
    approach(boss_shown_, battle.boss() != nullptr ? 1 : 0);
    approach(journey_, static_cast<float>(battle.stage_index()) + battle.progress());
}

void SidePanels::draw(Canvas& canvas, const Battle& battle, const Cockpit& cockpit) const {
    draw_backdrop(canvas, false);
    draw_backdrop(canvas, true);
    art_.text(canvas, shell_.say("Night Migration"), {.position = {text_margin - 10, 20}, .size = 28});
    const bool is_stress = battle.setup().stress_bullets > 0;
    art_.text(canvas,
              is_stress ? shell_.say("{} bullets", grouped(static_cast<std::int64_t>(battle.bullets().size())))
                        : ShortText{"{}", shell_.say(name_of(battle.setup().difficulty))},
              {.position = {text_margin - 10, 56}, .color = palette::mist});
    if (cockpit.flier != Cockpit::Flier::player && !is_stress) {
        art_.text(canvas, shell_.say(cockpit.flier == Cockpit::Flier::replay ? "Best run" : "Autopilot"),
                  {.position = {text_margin + row_width + 10, 56}, .color = palette::amber, .align = Align::right});
    }
    art_.panel(canvas, card(0, 100, 428));
    if (const float turned = 2 * canvas.smooth(boss_shown_) - 1; turned < 0) {
        draw_route(canvas, battle, -turned);
    } else {
        draw_boss(canvas, battle, turned);
    }
    draw_controls(canvas, cockpit);
    draw_score(canvas, battle, cockpit);

    art_.panel(canvas, card(airspace.right(), 204, 428));
    draw_stock(canvas, 216, shell_.say("Lives"), heart_, canvas.smooth(lives_));
    draw_stock(canvas, 286, shell_.say("Bombs"), moon_, canvas.smooth(bombs_));
    draw_power(canvas, 356);

    art_.panel(canvas, card(airspace.right(), 440, 558));
    draw_row(canvas, {right_text, 467}, shell_.say("Graze"), grouped(battle.tally().grazes));
    draw_row(canvas, {right_text, 499}, shell_.say("Star value"), grouped(battle.star_value()));
    draw_row(canvas, {right_text, 531}, shell_.say("Flawless phases"), grouped(battle.tally().flawless_phases));
    if (cockpit.device == Steering::Device::touch) draw_bomb_buttons(canvas, battle);
}

void SidePanels::draw_backdrop(Canvas& canvas, bool on_right) const {
    // The right one is the left one's mirror image.
    const auto side =
        canvas.transformed(on_right ? Transform{.x_axis = {-1, 0}, .origin = {screen.x, 0}} : Transform{});
    canvas.rectangle({0, 0, panel_width, screen.y}, {.fill = palette::night});
    canvas.draw_part(fade_, {8, 4, 48, 56}, {0, 690, panel_width, -330}, rgb(0x2a2f5c));
    const float ticks = static_cast<float>(canvas.time().ticks);
    Random random{on_right ? 5U : 2U};
    for (int star = 0; star < 7; ++star) {
        const Vec2 place = random.point_in({8, 568, panel_width - 16, 60});
        const float twinkle = sin(turns(ticks / 260) + random.angle());
        const float size = random.uniform(0.2F, 0.55F);
        canvas.draw(spark_, {.position = place, .scale = size, .tint = palette::mist, .alpha = 0.5F + 0.3F * twinkle});
    }
    canvas.draw_part(dune_, {2, 0, 276, 68}, {0, 628, panel_width, 92}, rgb(0x2c3564));
    canvas.draw_part(dune_, {2, 0, 276, 68}, {panel_width, 660, -panel_width, 60}, rgb(0x1d2548));
    for (const auto& [x, size] : {std::pair{30.0F, 1.15F}, {68.0F, -0.8F}, {222.0F, 0.6F}}) {
        canvas.draw(rushes_, {.position = {x, 714},
                              .rotation = degrees(2.5F * sin(turns(ticks / 240 + x / 100))),
                              .scale = {size, std::abs(size)},
                              .pivot = pivots::bottom,
                              .tint = rgb(0x10152c)});
    }
    canvas.draw_part(dune_, {2, 0, 276, 68}, {0, 686, panel_width, 34}, rgb(0x10152c));
    canvas.draw_part(glow_, {31, 8, 2, 48}, {panel_width - 2, 0, 2, screen.y}, palette::mist.faded(0.7F));
}

void SidePanels::draw_route(Canvas& canvas, const Battle& battle, float alpha) const {
    const float journey = canvas.smooth(journey_);
    constexpr int dots_per_stage = 8;
    for (int dot = 0; dot <= stage_count * dots_per_stage; ++dot) {
        const float along = static_cast<float>(dot) / dots_per_stage;
        const Color color = along <= journey + 0.01F ? palette::amber : mix(palette::slate, palette::mist, 0.4F);
        if (dot > 0 && dot % dots_per_stage == 0) {
            canvas.draw(spark_, {.position = on_route(along), .scale = 1.3F, .tint = color, .alpha = alpha});
        } else {
            canvas.circle(on_route(along), 1.8F, {.fill = color.faded(alpha)});
        }
    }
    for (int stage = 0; stage < stage_count; ++stage) {
        const Color color = stage == battle.stage_index() ? palette::paper : palette::mist.faded(0.7F);
        art_.text(canvas, shell_.say(stage_at(stage).name),
                  {.position = {80, on_route(static_cast<float>(stage) + 0.5F).y},
                   .size = 20,
                   .color = color.faded(alpha),
                   .pivot = pivots::left,
                   .wrap_width = 166});
    }
    const float ticks = static_cast<float>(canvas.time().ticks) / 2;
    menagerie_.draw_dunlin(canvas, {.position = on_route(journey), .scale = 0.55F, .ticks = ticks, .alpha = alpha});
}

void SidePanels::draw_boss(Canvas& canvas, const Battle& battle, float alpha) const {
    const Stage& stage = battle.stage();
    const float ticks = static_cast<float>(canvas.time().ticks);
    const Vec2 portrait{panel_width / 2, battle.stage_index() == 2 ? 168.0F : 150.0F};
    const float scale = battle.stage_index() == 1 ? 0.42F : 0.54F;
    menagerie_.draw_boss(canvas, battle.stage_index(),
                         {.position = portrait, .scale = scale, .ticks = ticks, .alpha = alpha});
    art_.text(canvas, shell_.say(stage.boss),
              {.position = {panel_width / 2, 256},
               .size = 28,
               .color = palette::paper.faded(alpha),
               .pivot = pivots::center});

    const int current = battle.boss() != nullptr && battle.act() < Act::boss_falling
                            ? battle.boss()->phase
                            : static_cast<int>(stage.phases.size());
    for (int phase = 0; phase < std::ssize(stage.phases); ++phase) {
        const Vec2 start{text_margin + 4,
                         284 + 128 * (static_cast<float>(phase) + 0.5F) / static_cast<float>(stage.phases.size())};
        const Color mark = phase < current ? palette::amber : (phase == current ? palette::rose : palette::slate);
        const Color color = phase == current ? palette::paper : palette::mist.faded(0.7F);
        canvas.draw(spark_, {.position = start, .tint = mark, .alpha = alpha});
        art_.text(canvas, shell_.say(stage.phases[static_cast<std::size_t>(phase)].name),
                  {.position = start + Vec2{16, 0}, .size = 20, .color = color.faded(alpha), .pivot = pivots::left});
        if (phase != current || battle.act() != Act::phase) continue;
        const int seconds_left = (Boss::phase_ticks - battle.act_ticks() + 59) / 60;
        art_.text(canvas, ShortText{"{}", seconds_left},
                  {.position = {text_margin + row_width + 6, start.y},
                   .size = 20,
                   .color = palette::rose,
                   .pivot = pivots::right});
    }
}

void SidePanels::draw_controls(Canvas& canvas, const Cockpit& cockpit) const {
    art_.panel(canvas, card(0, 440, 558));
    float y = 467;
    const auto row = [&](std::string_view action, std::string_view control) {
        draw_row(canvas, {text_margin, std::exchange(y, y + 32)}, shell_.say(action), control);
    };
    if (cockpit.flier == Cockpit::Flier::replay) {
        y += 16;
        row("Faster", shell_.key_name("fire"));
        row("Pause", shell_.key_name("pause"));
    } else if (cockpit.device == Steering::Device::buttons) {
        row("Fire", shell_.key_name("fire"));
        row("Focus", shell_.key_name("slow"));
        row("Bomb", shell_.key_name("bomb"));
    } else if (cockpit.device == Steering::Device::mouse) {
        row("Fire", shell_.say("Automatic"));
        row("Focus", shell_.say("Left button"));
        row("Bomb", shell_.say("Right button"));
    } else {
        row("Fly", shell_.say("Drag"));
        row("Fire", shell_.say("Automatic"));
        row("Focus", shell_.say("Two fingers"));
    }
}

void SidePanels::draw_score(Canvas& canvas, const Battle& battle, const Cockpit& cockpit) const {
    art_.panel(canvas, card(airspace.right(), 100, 192));
    art_.text(canvas, shell_.say("Score"), {.position = {right_text, 110}, .size = 20, .color = palette::mist});
    art_.text(canvas, grouped(score_), {.position = {right_text, 134}, .size = 38, .color = palette::amber});
    if (cockpit.flier == Cockpit::Flier::bot || battle.setup().stress_bullets > 0) return;
    art_.text(canvas, shell_.say("Best"), {.position = {right_text, 20}, .size = 20, .color = palette::mist});
    art_.text(canvas, grouped(std::max(cockpit.best_score, score_)), {.position = {right_text, 44}, .size = 26});
}

void SidePanels::draw_stock(Canvas& canvas, float y, std::string_view label, Sprite icon, float count) const {
    art_.text(canvas, label, {.position = {right_text, y}, .size = 20, .color = palette::mist});
    for (int slot = 0; slot < Ship::most_in_stock; ++slot) {
        const Vec2 place{right_text + 14 + 36.5F * static_cast<float>(slot), y + 45};
        const float filled = std::clamp(count - static_cast<float>(slot), 0.0F, 1.0F);
        if (filled < 0.9F) canvas.circle(place, 3, {.fill = palette::slate});
        if (filled > 0.02F) canvas.draw(icon, {.position = place, .scale = eased(Ease::out_back, filled)});
    }
}

void SidePanels::draw_power(Canvas& canvas, float y) const {
    art_.text(canvas, shell_.say("Power"), {.position = {right_text, y}, .size = 20, .color = palette::mist});
    constexpr int levels = Ship::full_power / Ship::power_per_level + 1;
    constexpr float gap = 6;
    constexpr float step = (row_width + gap) / levels;
    for (int level = 0; level < levels; ++level) {
        Rect cell{right_text + step * static_cast<float>(level), y + 36, step - gap, 12};
        canvas.rectangle(cell, {.fill = palette::slate, .corner_radius = 6});
        const float filled = 1 + canvas.smooth(power_) / Ship::power_per_level - static_cast<float>(level);
        if (filled < 0.04F) continue;
        cell.width = mix(cell.height, cell.width, std::min(filled, 1.0F));
        canvas.rectangle(cell, {.fill = palette::amber.faded(filled > 0.98F ? 1 : 0.75F), .corner_radius = 6});
    }
}

void SidePanels::draw_bomb_buttons(Canvas& canvas, const Battle& battle) const {
    const float alpha = battle.ship().bombs > 0 ? 1 : 0.35F;
    for (const Rect& button : Steering::bomb_buttons) {
        canvas.circle(button.center(), 58,
                      {.fill = palette::dusk.faded(0.92F), .outline = palette::amber.faded(alpha), .thickness = 2.5F});
        canvas.draw(moon_, {.position = button.center() - Vec2{0, 16}, .scale = 1.5F, .alpha = alpha});
        art_.text(
            canvas, shell_.say("Bomb"),
            {.position = button.center() + Vec2{0, 24}, .color = palette::paper.faded(alpha), .pivot = pivots::center});
    }
}

void SidePanels::draw_row(Canvas& canvas, Vec2 start, std::string_view label, std::string_view value) const {
    art_.text(canvas, label, {.position = start, .size = 20, .color = palette::mist, .pivot = pivots::left});
    art_.text(canvas, value, {.position = start + Vec2{row_width, 0}, .size = 20, .pivot = pivots::right});
}

}  // namespace demo::bullets
