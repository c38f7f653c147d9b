#include "bullets/battle_view.hpp"

namespace demo::bullets {
namespace {

// The ground dims for a boss, and goes out altogether while the stage changes.
float darkness_for(const Battle& battle) {
    const bool is_leaving = battle.act() == Act::cleared && battle.stage_index() + 1 < stage_count &&
                            battle.act_ticks() > Battle::cleared_ticks - 50;
    if (is_leaving) return 1;
    return battle.boss() != nullptr ? 0.34F : 0;
}

}  // namespace

BattleView::BattleView(Shell& shell)
    : shell_{shell},
      scenery_{shell.art},
      menagerie_{shell.art},
      bullet_looks_{shell.app.assets()},
      effects_{shell.art, shell.app.effects_random().fork()},
      banners_{shell},
      panels_{shell, menagerie_},
      glow_{shell.art.atlas["glow"]},
      spark_{shell.art.atlas["bullets/spark"]},
      prizes_{spark_, shell.art.atlas["bullets/star"], shell.art.atlas["bullets/power"],
              shell.art.atlas["bullets/moon"], shell.art.atlas["bullets/heart"]},
      shot_looks_{{{.sprite = shell.art.atlas["bullets/feather"], .tint = rgb(0xfff0d0).faded(0.72F)}}} {}

void BattleView::tick(const Battle& battle, Duration period) {
    ++ticks_;
    effects_.tick(battle, period, shell_.settings().calm);
    banners_.tick(battle);
    panels_.tick(battle);
    darkness_ += std::clamp(darkness_for(battle) - darkness_, -0.022F, 0.022F);
    focus_ = mix(focus_, battle.ship().focused ? 1 : 0, 0.25F);
    const float ship_x = battle.ship().position->x;
    bank_ = mix(bank_, std::clamp((ship_x - std::exchange(last_ship_x_, ship_x)) / Ship::speed, -1.0F, 1.0F), 0.16F);
}

void BattleView::draw(Canvas& canvas, const Battle& battle, const Cockpit& cockpit) {
    const float ticks = static_cast<float>(ticks_) + canvas.time().fraction;
    const bool is_alive = battle.ship().lives > 0;
    {
        const auto shaken = canvas.transformed({.origin = effects_.shake()});
        scenery_.draw(canvas, {battle.stage_index(), ticks, darkness_, !shell_.settings().calm});
        battle.shots().draw(canvas, shot_looks_);
        draw_foes(canvas, battle, ticks);
        draw_sweeps(canvas, battle);
        effects_.draw(canvas);
    }
    // What must be dodged, and what dodges, never shakes.
    draw_pickups(canvas, battle, ticks);
    banners_.draw(canvas, battle);
    if (is_alive) draw_ship(canvas, battle.ship(), ticks);
    bullet_looks_.draw(canvas, battle.bullets());
    if (is_alive) draw_hit_circle(canvas, battle.ship());
    panels_.draw(canvas, battle, cockpit);
}

void BattleView::draw_foes(Canvas& canvas, const Battle& battle, float ticks) const {
    const float flash = shell_.settings().calm ? 0 : 0.1F;
    for (const Enemy& enemy : battle.enemies()) {
        // One that hovers faces the player, and the rest face along their route.
        const Vec2 heading = enemy.position_at(enemy.age + 1) - enemy.position.value();
        const Angle turn =
            enemy.squad->route.hover_ticks > 0 ? degrees(180 - 5 * heading.x) : angle_of(heading) + degrees(90);
        menagerie_.draw_enemy(canvas, enemy.squad->species,
                              {.position = canvas.smooth(enemy.position),
                               .turn = turn,
                               .ticks = static_cast<float>(enemy.age) + canvas.time().fraction,
                               .flash = flash * static_cast<float>(enemy.flash_ticks)});
    }

    const Boss* boss = battle.boss();
    if (boss == nullptr) return;
    const float fallen =
        battle.act() == Act::boss_falling ? static_cast<float>(battle.act_ticks()) / Battle::falling_ticks : 0;
    const Vec2 position = canvas.smooth(boss->position) + Vec2{0, 3 * sin(turns(ticks / 90))};
    canvas.draw(
        glow_,
        {.position = position, .scale = 6.5F, .tint = Menagerie::boss_color(battle.stage_index()), .alpha = 0.2F});
    // A boss is hit all the time, so it glows steadily instead of flickering.
    menagerie_.draw_boss(canvas, battle.stage_index(),
                         {.position = position,
                          .turn = degrees(7 * fallen * sin(turns(ticks / 26))),
                          .scale = 1 - 0.25F * eased(Ease::in_cubic, fallen),
                          .ticks = ticks,
                          .flash = std::max(boss->flash_ticks > 0 ? flash : 0, fallen * 8 * flash),
                          .alpha = 1 - eased(Ease::in_quint, fallen)});
}

void BattleView::draw_pickups(Canvas& canvas, const Battle& battle, float ticks) const {
    const float behind = 1 - canvas.time().fraction;
    for (const Pickup& pickup : battle.pickups()) {
        const Vec2 position = pickup.position - pickup.velocity * behind;
        const Sprite sprite = prizes_[static_cast<std::size_t>(pickup.prize)];
        const float age = static_cast<float>(pickup.age);
        if (pickup.prize == Prize::mote) {
            canvas.draw(sprite, {.position = position,
                                 .scale = std::max(1.1F - age / 30, 0.55F),
                                 .tint = palette::amber,
                                 .alpha = 0.7F,
                                 .blend = Blend::additive});
            continue;
        }
        const bool is_rare = pickup.prize >= Prize::bomb;
        if (is_rare) {
            canvas.draw(glow_, {.position = position,
                                .scale = 1.5F + 0.2F * sin(turns(ticks / 50)),
                                .tint = palette::amber,
                                .alpha = 0.6F});
        }
        canvas.draw(sprite, {.position = position,
                             .rotation = degrees(12 * sin(turns(age / 80))),
                             .scale = (is_rare ? 1.25F : 1) * eased(Ease::out_back, age / 12)});
    }
}

void BattleView::draw_ship(Canvas& canvas, const Ship& ship, float ticks) const {
    const Vec2 position = canvas.smooth(ship.position);
    canvas.draw(glow_, {.position = position, .scale = 1.9F, .tint = palette::paper, .alpha = 0.16F});
    menagerie_.draw_dunlin(canvas, {.position = position, .turn = degrees(11 * bank_), .scale = 0.92F, .ticks = ticks},
                           bank_);
    if (const float shield = std::min(static_cast<float>(ship.shielded_ticks) / 50, 1.0F); shield > 0) {
        canvas.circle(position, 30 + 16 * shield,
                      {.fill = palette::paper.faded(0.07F * shield),
                       .outline = palette::paper.faded(0.6F * shield),
                       .thickness = 1.5F});
    }
    if (focus_ < 0.02F) return;
    const float reach = Ship::graze_radius * (2 - focus_);
    canvas.circle(position, reach,
                  {.fill = palette::night.faded(0.22F * focus_),
                   .outline = palette::amber.faded(0.6F * focus_),
                   .thickness = 1.2F});
    for (int i = 0; i < 4; ++i) {
        const Angle around = turns(static_cast<float>(i) / 4 + ticks / 240);
        canvas.draw(spark_, {.position = position + around.direction() * reach,
                             .rotation = around,
                             .scale = 0.55F,
                             .tint = palette::amber,
                             .alpha = focus_});
    }
}

void BattleView::draw_hit_circle(Canvas& canvas, const Ship& ship) const {
    if (focus_ < 0.02F) return;
    const Vec2 position = canvas.smooth(ship.position);
    canvas.circle(position, (Ship::hit_radius + 3.5F) * focus_, {.fill = palette::night});
    canvas.circle(position, (Ship::hit_radius + 1) * focus_,
                  {.fill = palette::paper, .outline = palette::amber, .thickness = 2});
}

void BattleView::draw_sweeps(Canvas& canvas, const Battle& battle) const {
    for (const Sweep& sweep : battle.sweeps()) {
        const Color color =
            std::array{palette::amber, palette::paper, palette::rose}[static_cast<std::size_t>(sweep.cause)];
        const float radius = sweep.radius - Sweep::speed * (1 - canvas.time().fraction);
        const float strength = (1 - radius / Sweep::reach) * (shell_.settings().calm ? 0.4F : 1);
        const float wake = std::min(radius / 2, sweep.cause == Sweep::Cause::bomb ? 70.0F : 24.0F);
        for (const float share : {1.0F, 0.4F}) {
            canvas.circle(sweep.center, radius - wake * share / 2,
                          {.outline = color.faded(0.12F * strength), .thickness = wake * share});
        }
        canvas.circle(sweep.center, radius, {.outline = color.faded(0.8F * strength), .thickness = 2.5F});
    }
}

}  // namespace demo::bullets
