#include "bullets/banners.hpp"

namespace demo::bullets {

Banners::Banners(const Shell& shell)
    : shell_{shell}, glow_{shell.art.atlas["glow"]}, spark_{shell.art.atlas["bullets/spark"]} {}

void Banners::tick(const Battle& battle) {
    stage_age_ = std::exchange(stage_, battle.stage_index()) == battle.stage_index() ? stage_age_ + 1 : 0;
    if (battle.act() == Act::waves) bonus_ = 0;
    for (const Happening& happening : battle.happenings()) {
        if (happening.kind == Happening::Kind::phase_ended) bonus_ = happening.value;
    }
    const bool fighting = battle.act() == Act::phase;
    bar_shown_ = mix(bar_shown_, fighting || battle.act() == Act::rest ? 1 : 0, 0.1F);
    const float health = fighting
                             ? static_cast<float>(battle.boss()->health) / static_cast<float>(battle.phase().health)
                         : battle.act() == Act::rest ? static_cast<float>(battle.act_ticks()) / Battle::rest_ticks
                                                     : 0;
    bar_health_ = mix(bar_health_, health, 0.25F);
}

void Banners::draw(Canvas& canvas, const Battle& battle) const {
    const auto age = [&canvas](int ticks) { return static_cast<float>(ticks) + canvas.time().fraction; };
    if (battle.act() == Act::waves) {
        draw_card(canvas, {shell_.say("Stage {}", stage_ + 1), shell_.say(battle.stage().name), palette::mist, 290,
                           age(stage_age_ - 10), 170});
    } else if (battle.act() == Act::warning) {
        draw_card(canvas, {shell_.say("Something stirs"), shell_.say(battle.stage().boss), palette::rose, 420,
                           age(battle.act_ticks()), Battle::warning_ticks});
    } else if (battle.act() == Act::cleared) {
        draw_card(canvas, {shell_.say("Bonus {}", grouped(battle.stage_bonus())), shell_.say("Stage clear"),
                           palette::amber, 290, age(battle.act_ticks() - 20), Battle::cleared_ticks - 30});
    }
    const ShortText praise = shell_.say("Flawless! Bonus {}", grouped(bonus_));
    if (battle.act() == Act::rest) {
        draw_card(canvas, {bonus_ > 0 ? praise : shell_.say("Phase {}", battle.boss()->phase + 1),
                           shell_.say(battle.phase().name), bonus_ > 0 ? palette::amber : palette::mist, 420,
                           age(battle.act_ticks()), Battle::rest_ticks});
    } else if (battle.act() == Act::boss_falling && bonus_ > 0) {
        draw_card(canvas, {praise, "", palette::amber, 420, age(battle.act_ticks()), Battle::falling_ticks});
    }
    if (bar_shown_ > 0.01F) draw_boss_bar(canvas);
}

void Banners::draw_card(Canvas& canvas, const Card& card) const {
    const float opened = eased(Ease::out_cubic, card.age / 36);
    const float alpha = std::min(opened, eased(Ease::in_out_quad, (card.ticks - card.age) / 26));
    if (alpha <= 0) return;
    const Vec2 center{airspace.center().x, card.y};
    for (const float y : {-24.0F, 34.0F}) {
        canvas.draw(glow_, {.position = center + Vec2{0, y}, .scale = {13, 3}, .tint = palette::night, .alpha = alpha});
    }
    shell_.art.text(canvas, card.heading,
                    {.position = center - Vec2{0, 14 + 14 * (1 - opened)},
                     .size = 26,
                     .color = card.accent.faded(alpha),
                     .pivot = pivots::bottom});
    for (const float side : {-1.0F, 1.0F}) {
        canvas.draw(glow_, {.position = center + Vec2{side * 110 * opened, 0},
                            .scale = {3.4F * opened, 0.06F},
                            .tint = card.accent,
                            .alpha = alpha});
    }
    canvas.draw(spark_, {.position = center, .rotation = turns(opened / 4), .tint = card.accent, .alpha = alpha});
    shell_.art.text(canvas, card.title,
                    {.position = center + Vec2{0, 8 + 18 * (1 - opened)},
                     .size = title_size,
                     .color = palette::paper.faded(alpha),
                     .pivot = pivots::top});
}

void Banners::draw_boss_bar(Canvas& canvas) const {
    const Rect bar{airspace.x + 24, mix(-14, 14, bar_shown_), airspace.width - 48, 8};
    canvas.rectangle(bar.grown(2), {.fill = palette::night.faded(0.7F), .outline = palette::slate, .corner_radius = 6});
    canvas.rectangle({bar.x, bar.y, std::max(bar.width * bar_health_, bar.height), bar.height},
                     {.fill = mix(palette::rose, palette::paper, 0.25F), .corner_radius = 4});
}

}  // namespace demo::bullets
