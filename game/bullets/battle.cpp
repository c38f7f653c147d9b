#include "bullets/battle.hpp"

#include <dunlin/frame/easing.hpp>

namespace demo {
namespace {

using namespace dunlin;

constexpr float bullet_radius = 4;
constexpr int entry_ticks = 60;
constexpr int ticks_between_waves = 50;
constexpr Rect bullet_bounds = Battle::field.grown(16);

}  // namespace

Battle::Battle(const Patterns& patterns, Random random, int stress_bullets)
    : patterns_{patterns},
      random_{random},
      stress_bullets_{static_cast<std::size_t>(stress_bullets)},
      bullets_{stress_bullets_ + 4096},
      guns_{bullets_, {.rank = 0.45F, .seed = random_.next(), .labels = {{"seed", seed_bullet, 10}}}} {
    for (const Pattern& pattern : patterns) guns_.prepare(pattern);
    enemies_.reserve(arrivals.size());
    blasts_.reserve(arrivals.size());
}

void Battle::step(const Helm& helm) {
    blasts_.clear();
    if (outcome_ != Outcome::lost) steer(helm);
    shots_.step(field);
    if (outcome_ == Outcome::playing && enemies_.empty() && ++calm_ticks_ >= ticks_between_waves) call_wave();
    for (std::size_t i = 0; i < enemies_.size();) {
        if (update(enemies_[i])) {
            ++i;
        } else {
            guns_.stop(enemies_[i].gun);
            enemies_.erase(enemies_.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    guns_.step(ship_.position.value(), bullet_bounds);
    refill_stress_bullets();
    if (outcome_ == Outcome::playing) test_ship();
}

void Battle::steer(const Helm& helm) {
    ship_.position =
        field.grown(-20).clamp(ship_.position.value() + helm.direction * (helm.slow ? slow_speed : ship_speed));
    ship_.reloading_ticks = std::max(ship_.reloading_ticks - 1, 0);
    if (!helm.firing || ship_.reloading_ticks > 0) return;
    ship_.reloading_ticks = 5;
    for (const float side : {-1.0F, 1.0F}) {
        shots_.add({.position = ship_.position.value() + Vec2{9 * side, -14},
                    .velocity = {helm.slow ? 0 : 0.4F * side, -16},
                    .radius = 6});
    }
}

void Battle::call_wave() {
    calm_ticks_ = 0;
    if (wave_ == last_wave && stress_bullets_ == 0) {
        outcome_ = Outcome::won;
        score_ += 2000 * ship_.lives;
        bullets_.clear();
        return;
    }
    wave_ = wave_ % last_wave + 1;
    for (const Arrival& arrival : arrivals) {
        if (arrival.wave != wave_) continue;
        enemies_.push_back(
            {.arrival = arrival, .health = traits_of(arrival.species).health, .age = -arrival.delay_ticks});
        enemies_.back().spin = random_.angle();
    }
}

bool Battle::update(Enemy& enemy) {
    const Traits& traits = traits_of(enemy.arrival.species);
    const int age = ++enemy.age;
    const int ticks_left = traits.stays_ticks > 0 ? traits.stays_ticks - age : entry_ticks;
    const float arrived = std::clamp(static_cast<float>(std::min(age, ticks_left)) / entry_ticks, 0.0F, 1.0F);
    const Vec2 sway{40 * sin(turns(static_cast<float>(age) / 420)), 0};
    const Vec2 station = field.top_left() + field.size() * enemy.arrival.station + sway;
    enemy.position = mix(Vec2{station.x, -2 * traits.radius}, station, eased(Ease::out_cubic, arrived));
    enemy.spin = (enemy.spin.value() + degrees(60 / traits.radius)).wrapped();
    enemy.flash_ticks = std::max(enemy.flash_ticks - 1, 0);

    if (age == entry_ticks) {
        enemy.gun = guns_.start(
            patterns_[static_cast<std::size_t>(enemy.arrival.species)],
            {.position = enemy.position.value(), .kind = traits.bullet, .radius = bullet_radius, .repeat = true});
    }
    if (ticks_left < entry_ticks) guns_.stop(enemy.gun);
    guns_.move(enemy.gun, enemy.position.value());

    for (const std::uint32_t shot : shots_.touching(enemy.position.value(), traits.radius)) {
        shots_.remove(shot);
        --enemy.health;
        enemy.flash_ticks = 3;
        score_ += 10;
    }
    if (enemy.health > 0) return ticks_left > 0;
    score_ += traits.points;
    blasts_.push_back({enemy.position.value(), traits.radius});
    return false;
}

// The first ones fill the field, and later ones come in at the top, so the crowd stays even.
void Battle::refill_stress_bullets() {
    const Rect source = bullets_.size() == 0 ? field : Rect{field.x, bullet_bounds.y, field.width, 2};
    while (bullets_.size() < stress_bullets_) {
        const Vec2 velocity = degrees(random_.uniform(80, 100)).direction() * random_.uniform(1.5F, 3.5F);
        bullets_.add({random_.point_in(source), velocity, bullet_radius,
                      static_cast<std::uint32_t>(random_.below(seed_bullet))});
    }
}

void Battle::test_ship() {
    const Vec2 position = ship_.position.value();
    bool hit = std::ranges::any_of(enemies_, [position](const Enemy& enemy) {
        return distance(enemy.position.value(), position) < traits_of(enemy.arrival.species).radius;
    });
    for (const std::uint32_t bullet : bullets_.touching(position, hit_radius)) {
        bullets_.remove(bullet);
        hit = true;
    }
    ship_.shielded_ticks = std::max(ship_.shielded_ticks - 1, 0);
    if (!hit || ship_.shielded_ticks > 0 || stress_bullets_ > 0) return;
    blasts_.push_back({position, 40});
    for (const std::uint32_t bullet : bullets_.touching(position, 160)) bullets_.remove(bullet);
    ship_.shielded_ticks = 150;
    if (--ship_.lives == 0) outcome_ = Outcome::lost;
}

void Battle::hash(Hasher& hasher) const {
    hasher.add(random_, ship_.position.value(), ship_.lives, ship_.shielded_ticks, score_, wave_, shots_, bullets_,
               guns_);
    for (const Enemy& enemy : enemies_) hasher.add(enemy.position.value(), enemy.health);
}

}  // namespace demo
