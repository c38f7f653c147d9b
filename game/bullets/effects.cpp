#include "bullets/effects.hpp"

#include "bullets/menagerie.hpp"

namespace demo::bullets {

Effects::Effects(const Art& art, Random random) : random_{random}, sparks_{art.atlas, random_.fork()} {}

void Effects::tick(const Battle& battle, Duration period, bool calm) {
    sparks_.step(period, calm);
    for (const Happening& happening : battle.happenings()) show(happening, battle);
    if (battle.act() == Act::boss_falling && battle.act_ticks() % 9 == 0) {
        sparks_.burst(battle.boss()->position.value() + random_.point_in({-110, -60, 220, 140}),
                      Menagerie::boss_color(battle.stage_index()), 34);
        shake_.start(3);
    }
    shake_.advance(calm, random_);
}

void Effects::show(const Happening& happening, const Battle& battle) {
    using Kind = Happening::Kind;
    const Vec2 position = happening.position;
    const Color boss_color = Menagerie::boss_color(battle.stage_index());
    switch (happening.kind) {
        case Kind::enemy_hit: return sparks_.sparkle(position, rgb(0xffe3b0), 1, 150);
        case Kind::enemy_down: {
            const auto species = static_cast<Species>(happening.value);
            if (traits_of(species).drops > 3) shake_.start(4);
            return sparks_.burst(position, Menagerie::color_of(species), traits_of(species).radius);
        }
        case Kind::graze:
            return sparks_.sparkle(mix(position, battle.ship().position.value(), 0.4F), palette::paper, 2, 210);
        case Kind::bomb:
            shake_.start(7);
            sparks_.flare(position, palette::amber, 220);
            return sparks_.sparkle(position, palette::amber, 110, 1300);
        case Kind::caught:
            if (static_cast<Prize>(happening.value) != Prize::mote) sparks_.sparkle(position, palette::amber, 3, 130);
            return;
        case Kind::level_up:
            sparks_.flare(position, palette::amber, 70);
            return sparks_.sparkle(position, palette::amber, 26, 340);
        case Kind::ship_down:
            shake_.start(12);
            sparks_.flare(position, palette::rose, 150);
            return sparks_.burst(position, palette::paper, 54);
        case Kind::phase_ended: shake_.start(6); return sparks_.burst(position, boss_color, 70);
        case Kind::act_began:
            if (battle.act() != Act::cleared) return;
            shake_.start(12);
            return sparks_.burst(position, boss_color, 130);
        case Kind::shot: return;
    }
}

}  // namespace demo::bullets
