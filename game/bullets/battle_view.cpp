#include "bullets/battle_view.hpp"

namespace demo {
namespace {

constexpr int explosion_ticks = 30;

Figure enemy_figure(float radius, int points, float notch, Color color) {
    const auto star = [points](float outer, float inner) {
        std::vector<Vec2> corners;
        corners.reserve(2 * static_cast<std::size_t>(points));
        for (int i = 0; i < 2 * points; ++i) {
            corners.push_back(turns(static_cast<float>(i) / static_cast<float>(2 * points)).direction() *
                              (i % 2 == 0 ? outer : inner));
        }
        return corners;
    };
    Figure figure;
    figure
        .polygon(star(radius * 1.2F, radius * notch),
                 {.fill = mix(color, palette::night, 0.7F), .outline = color, .thickness = 2.5F})
        .polygon(star(radius * notch * 0.4F, radius * notch * 0.72F), {.fill = color})
        .circle({}, radius * notch * 0.24F, {.fill = palette::paper});
    return figure;
}

}  // namespace

BattleView::BattleView(const Art& art, Random random)
    : art_{art},
      glow_{art.atlas["glow"]},
      ship_{art.atlas["ship"]},
      flame_clip_{art.atlas.clip("flame", {.frames_per_second = 20, .playback = Playback::ping_pong})},
      bullet_looks_{{{art.atlas["bullet-rose"]},
                     {art.atlas["bullet-amber"]},
                     {art.atlas["bullet-violet"]},
                     {art.atlas["bullet-seed"]}}},
      shot_looks_{{{.sprite = art.atlas["shot"], .blend = Blend::additive}}},
      figures_{enemy_figure(traits_of(Species::dart).radius, 3, 0.6F, palette::amber),
               enemy_figure(traits_of(Species::wheel).radius, 6, 0.7F, palette::violet),
               enemy_figure(traits_of(Species::prism).radius, 4, 0.7F, palette::rose),
               enemy_figure(traits_of(Species::lotus).radius, 8, 0.85F, palette::mint),
               enemy_figure(traits_of(Species::mother).radius, 12, 0.9F, palette::rose)} {
    for (Star& star : stars_) star = {random.point_in(Battle::field), random.uniform(0.2F, 1)};
    explosions_.reserve(2 * arrivals.size());
}

void BattleView::tick(const Battle& battle, Duration period) {
    flame_.advance(period);
    for (Explosion& explosion : explosions_) ++explosion.age;
    std::erase_if(explosions_, [](const Explosion& explosion) { return explosion.age >= explosion_ticks; });
    for (const Battle::Blast& blast : battle.blasts()) explosions_.push_back({blast});
}

void BattleView::draw(Canvas& canvas, Battle& battle) const {
    draw_stars(canvas);
    battle.shots().draw(canvas, shot_looks_);
    for (const Battle::Enemy& enemy : battle.enemies()) {
        canvas.draw(figures_[static_cast<std::size_t>(enemy.arrival.species)],
                    {.position = enemy.position, .rotation = enemy.spin, .flash = enemy.flash_ticks > 0 ? 0.25F : 0});
    }
    if (battle.ship().lives > 0) draw_ship(canvas, battle.ship());
    draw_explosions(canvas);
    battle.bullets().draw(canvas, bullet_looks_);
    if (battle.ship().lives > 0) {
        canvas.circle(canvas.smooth(battle.ship().position), Battle::hit_radius + 1,
                      {.fill = colors::white, .outline = palette::sky, .thickness = 2});
    }
    draw_readouts(canvas, battle);
}

void BattleView::draw_stars(Canvas& canvas) const {
    const float ticks = static_cast<float>(canvas.time().ticks) + canvas.time().fraction;
    for (const Star& star : stars_) {
        const Vec2 position{star.start.x, std::fmod(star.start.y + ticks * star.depth * 2, screen.y + 20) - 10};
        canvas.draw(glow_, {.position = position,
                            .scale = {0.1F * star.depth, 0.22F * star.depth},
                            .tint = palette::mist,
                            .alpha = star.depth});
    }
}

void BattleView::draw_ship(Canvas& canvas, const Battle::Ship& ship) const {
    const Vec2 position = canvas.smooth(ship.position);
    canvas.draw(flame_.sprite(), {.position = position + Vec2{0, 16}, .pivot = pivots::top, .blend = Blend::additive});
    canvas.draw(ship_, {.position = position});
    const float shield = std::min(static_cast<float>(ship.shielded_ticks) / 40, 1.0F);
    if (shield > 0)
        canvas.circle(
            position, 36,
            {.fill = palette::sky.faded(0.12F * shield), .outline = palette::sky.faded(shield), .thickness = 2});
}

void BattleView::draw_explosions(Canvas& canvas) const {
    for (const auto& [blast, age] : explosions_) {
        const float t = (static_cast<float>(age) + canvas.time().fraction) / explosion_ticks;
        const float reach = blast.radius * (1 + 2.5F * eased(Ease::out_cubic, t));
        canvas.draw(glow_, {.position = blast.position,
                            .scale = reach / 24,
                            .tint = palette::amber,
                            .alpha = 1 - t,
                            .blend = Blend::additive});
        canvas.circle(blast.position, reach,
                      {.outline = palette::paper.faded(1 - t), .thickness = 5 * (1 - t), .blend = Blend::additive});
    }
}

// The side panels cover what leaves the field. A clip would do the same, at the price of a second draw call.
void BattleView::draw_readouts(Canvas& canvas, Battle& battle) const {
    constexpr Rect field = Battle::field;
    for (const Battle::Enemy& enemy : battle.enemies()) {
        if (enemy.arrival.species != Species::mother) continue;
        const float health = static_cast<float>(enemy.health) / static_cast<float>(traits_of(Species::mother).health);
        canvas.rectangle({field.x + 30, 14, field.width - 60, 8}, {.fill = palette::slate, .corner_radius = 4});
        canvas.rectangle({field.x + 30, 14, (field.width - 60) * health, 8},
                         {.fill = palette::rose, .corner_radius = 4});
    }
    canvas.rectangle({0, 0, field.x, screen.y}, {.fill = palette::dusk});
    canvas.rectangle({field.right(), 0, screen.x - field.right(), screen.y}, {.fill = palette::dusk});
    for (const float edge : {field.x - 2, field.right()})
        canvas.rectangle({edge, 0, 2, screen.y}, {.fill = palette::slate});
    art_.readout(canvas, {28, 28}, "SCORE", ShortText{"{}", battle.score()});
    art_.readout(canvas, {28, 110}, "WAVE", ShortText{"{} of {}", std::max(battle.wave(), 1), last_wave});
    art_.readout(canvas, {28, 192}, "BULLETS", ShortText{"{}", battle.bullets().size()});
    art_.readout(canvas, {28, 274}, "LIVES", "");
    for (int life = 0; life < battle.ship().lives; ++life) {
        canvas.draw(ship_, {.position = {46 + 44 * static_cast<float>(life), 322}, .scale = 0.75F});
    }
}

}  // namespace demo
