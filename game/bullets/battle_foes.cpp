// The course of a stage: its squads, and then its boss.
#include "bullets/battle.hpp"

namespace demo::bullets {
namespace {

using namespace dunlin;
using Kind = Happening::Kind;

constexpr Vec2 boss_station{airspace.center().x, 180};
// Enemies fire only from here, so that nothing comes from off the screen or from behind.
constexpr Rect firing_zone{airspace.x + 12, 30, airspace.width - 24, 380};
constexpr int bomb_damage = 90;

int last_arrival(const Stage& stage) {
    int last = 0;
    for (const Squad& squad : stage.squads) last = std::max(last, squad.tick + squad.count * squad.spacing_ticks);
    return last;
}

}  // namespace

Vec2 Enemy::position_at(int at_age) const {
    const Vec2 place = squad->route.at(at_age) + Vec2{shift, 0};
    return {mirrored ? 2 * airspace.center().x - place.x : place.x, place.y};
}

float Battle::progress() const {
    constexpr float waves_share = 0.6F;
    if (act_ == Act::waves) {
        return waves_share * std::min(static_cast<float>(act_ticks_) / static_cast<float>(last_arrival(stage())), 1.0F);
    }
    if (act_ >= Act::boss_falling) return 1;
    const float left = act_ == Act::phase ? static_cast<float>(boss_.health) / static_cast<float>(phase().health) : 1;
    return mix(waves_share, 1,
               (static_cast<float>(boss_.phase + 1) - left) / static_cast<float>(stage().phases.size()));
}

void Battle::direct() {
    ++act_ticks_;
    if (boss() != nullptr) fly_boss();
    switch (act_) {
        case Act::waves: call_squads(); break;
        case Act::warning:
            if (act_ticks_ == warning_ticks) begin(Act::rest);
            break;
        case Act::rest:
            if (act_ticks_ == rest_ticks) begin(Act::phase);
            break;
        case Act::phase:
            if (boss_.health <= 0 || act_ticks_ == Boss::phase_ticks) end_phase();
            break;
        case Act::boss_falling:
            if (act_ticks_ == falling_ticks) begin(Act::cleared);
            break;
        case Act::cleared:
            if (act_ticks_ == cleared_ticks) leave_stage();
            break;
    }
}

void Battle::begin(Act act) {
    act_ = act;
    act_ticks_ = 0;
    if (act == Act::warning) {
        sweeps_.push_back({Sweep::Cause::phase_end, boss_station});
    } else if (act == Act::phase) {
        boss_.health = phase().health;
        boss_.flawless = true;
        boss_.gun = guns_.start(patterns_[phase().pattern], {.position = boss_.position.value(), .repeat = true});
    } else if (act == Act::cleared) {
        for (int i = 0; i < 24; ++i) drop(Prize::star, boss_.position.value(), 9);
        if (stage_ + 1 < stage_count) drop(Prize::life, boss_.position.value(), 1);
    }
    happenings_.push_back({Kind::act_began, boss_.position.value()});
}

void Battle::call_squads() {
    for (const Squad& squad : stage().squads) {
        const int since = act_ticks_ - squad.tick;
        const int member = since / squad.spacing_ticks;
        if (since < 0 || since % squad.spacing_ticks != 0 || member >= squad.count) continue;
        for (const Side side : {Side::left, Side::right}) {
            if (squad.side != side && squad.side != Side::both) continue;
            enemies_.push_back({.squad = &squad,
                                .mirrored = side == Side::right,
                                .shift = squad.shift * static_cast<float>(member),
                                .health = traits_of(squad.species).health});
        }
    }
    if (!enemies_.empty() || act_ticks_ < last_arrival(stage())) return;
    if (setup_.stress_bullets > 0) {
        act_ticks_ = 0;
    } else {
        begin(Act::warning);
    }
}

// False when the enemy is gone.
bool Battle::fly(Enemy& enemy) {
    const Traits& traits = traits_of(enemy.squad->species);
    const Vec2 position = enemy.position_at(++enemy.age);
    enemy.position = position;

    const int damage = airspace.contains(position) ? damage_at(position, traits.radius) : 0;
    enemy.health -= damage;
    enemy.flash_ticks = damage > 0 ? 4 : std::max(enemy.flash_ticks - 1, 0);
    const bool stays = enemy.health > 0 && enemy.age < enemy.squad->route.ticks();

    if (!stays || !firing_zone.contains(position)) {
        guns_.stop(enemy.gun);
    } else if (guns_.active(enemy.gun)) {
        guns_.move(enemy.gun, position);
    } else {
        enemy.gun = guns_.start(
            patterns_[traits.pattern],
            {.position = position, .kind = traits.bullet, .radius = radius_of_kind(traits.bullet), .repeat = true});
    }

    if (enemy.health <= 0) {
        tally_.score += scaled(100 + 20 * traits.health);
        happenings_.push_back({Kind::enemy_down, position, static_cast<std::int64_t>(enemy.squad->species)});
        for (int i = 0; i < traits.drops; ++i) {
            drop(drops_++ % 4 == 0 ? Prize::power : Prize::star, position, traits.drops > 1 ? 3.5F : 1);
        }
    }
    return stays;
}

int Battle::damage_at(Vec2 position, float radius) {
    if (outcome_ != Outcome::playing) return 0;
    int damage = 0;
    for (const std::uint32_t shot : shots_.touching(position, radius)) {
        if (damage++ == 0) happenings_.push_back({Kind::enemy_hit, shots_.position(shot)});
        shots_.remove(shot);
    }
    tally_.score += scaled(10) * damage;
    for (const Sweep& sweep : sweeps_) {
        const float ahead = distance(sweep.center, position) - sweep.radius;
        if (sweep.cause == Sweep::Cause::bomb && ahead >= 0 && ahead < Sweep::speed) damage += bomb_damage;
    }
    return damage;
}

void Battle::fly_boss() {
    Vec2 goal = boss_station;
    if (act_ == Act::phase) goal.x += phase().sway * sin(turns(static_cast<float>(act_ticks_) / 560));
    if (act_ == Act::warning && act_ticks_ < warning_ticks / 2) goal = boss_.position.value();
    if (act_ != Act::boss_falling) boss_.position = mix(boss_.position.value(), goal, 0.05F);
    guns_.move(boss_.gun, boss_.position.value());

    const int damage = act_ == Act::phase ? damage_at(boss_.position.value(), Boss::radius) : 0;
    boss_.health = std::max(boss_.health - damage, 0);
    boss_.flash_ticks = damage > 0 ? 4 : std::max(boss_.flash_ticks - 1, 0);
}

void Battle::end_phase() {
    const Vec2 position = boss_.position.value();
    std::int64_t bonus = 0;
    if (boss_.flawless && boss_.health == 0) {
        bonus = scaled((stage_ + 1) * (10'000 + 100 * ((Boss::phase_ticks - act_ticks_) / 10)));
        ++tally_.flawless_phases;
    }
    tally_.score += bonus;
    happenings_.push_back({Kind::phase_ended, position, bonus});
    guns_.stop(boss_.gun);
    sweeps_.push_back({Sweep::Cause::phase_end, position});
    ship_.shield(static_cast<int>(Sweep::reach / Sweep::speed));
    for (int i = 0; i < 6; ++i) drop(i < 2 ? Prize::power : Prize::star, position, 6);
    if (boss_.phase == 1) drop(Prize::bomb, position, 1);

    const bool is_last = boss_.phase + 1 == static_cast<int>(stage().phases.size());
    if (!is_last) ++boss_.phase;
    begin(is_last ? Act::boss_falling : Act::rest);
}

void Battle::leave_stage() {
    tally_.score += stage_bonus();
    if (stage_ + 1 == stage_count) {
        outcome_ = Outcome::won;
        return;
    }
    ++stage_;
    boss_ = {};
    begin(Act::waves);
}

}  // namespace demo::bullets
