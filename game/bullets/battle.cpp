#include "bullets/battle.hpp"

namespace demo::bullets {
namespace {

using namespace dunlin;
using Kind = Happening::Kind;

constexpr std::size_t usual_peak = 6000;
constexpr Rect bullet_bounds = airspace.grown(20);

double rank_of(Difficulty difficulty) { return std::array{0.0, 0.5, 1.0}[static_cast<std::size_t>(difficulty)]; }

}  // namespace

Battle::Battle(const PatternBook& patterns, const BattleSetup& setup)
    : patterns_{patterns},
      setup_{setup},
      random_{setup.seed},
      bullets_{static_cast<std::size_t>(setup.stress_bullets) + usual_peak},
      guns_{bullets_,
            {.rank = rank_of(setup.difficulty),
             .seed = random_.next(),
             .labels = PatternBook::labels(),
             .max_bullets = static_cast<std::size_t>(setup.stress_bullets) + 10 * usual_peak}},
      stage_{setup.start.stage} {
    for (const auto& [name, pattern] : patterns.all()) guns_.prepare(pattern, usual_peak);
    enemies_.reserve(64);
    sweeps_.reserve(8);
    happenings_.reserve(256);
    // A late start has about the power that a player would have gathered by then.
    ship_.power = std::min((2 * stage_ + (setup.start.phase ? 1 : 0)) * Ship::power_per_level, Ship::full_power);
    if (setup.start.phase) {
        boss_.phase = *setup.start.phase;
        act_ = Act::rest;
    } else {
        ship_.shield(360);  // Time to read the title and find the keys.
    }
}

void Battle::step(const Helm& helm) {
    happenings_.clear();
    const bool playing = outcome_ == Outcome::playing;
    if (playing) obey(helm);
    shots_.advance(airspace.grown(8));
    if (playing) direct();
    std::size_t kept = 0;
    for (Enemy& enemy : enemies_) {
        if (fly(enemy)) enemies_[kept++] = enemy;
    }
    enemies_.resize(kept);
    fire_guns();
    sweep_bullets();
    refill_stress_bullets();
    tally_.most_bullets = std::max(tally_.most_bullets, static_cast<int>(bullets_.size()));
    collect();
    if (outcome_ != Outcome::playing) return;
    const bool hit = ship_is_hit();
    if (setup_.stress_bullets > 0 || ship_.shielded_ticks > 0) return;
    if (hit) {
        lose_life();
    } else {
        graze();
    }
}

void Battle::obey(const Helm& helm) {
    ship_.steer(helm);
    const Vec2 position = ship_.position.value();
    if (helm.firing && ship_.fire(shots_)) happenings_.push_back({Kind::shot, position});
    const bool bomb_is_burning = std::ranges::find(sweeps_, Sweep::Cause::bomb, &Sweep::cause) != sweeps_.end();
    if (!helm.bombing || ship_.bombs == 0 || bomb_is_burning || setup_.stress_bullets > 0) return;
    --ship_.bombs;
    ship_.shield(170);
    boss_.flawless = false;
    sweeps_.push_back({Sweep::Cause::bomb, position});
    happenings_.push_back({Kind::bomb, position});
}

void Battle::fire_guns() {
    const std::uint64_t fired_before = guns_.fired();
    guns_.advance(ship_.position.value(), bullet_bounds);
    const std::size_t fresh = std::min<std::size_t>(guns_.fired() - fired_before, bullets_.size());
    for (std::size_t i = bullets_.size() - fresh; i < bullets_.size(); ++i) {
        if (distance(bullets_.position(i), ship_.position.value()) < safe_radius) bullets_.remove(i);
    }
}

// The first ones fill the airspace, and later ones come in at the top, so the crowd stays even.
void Battle::refill_stress_bullets() {
    const Rect source = bullets_.size() == 0 ? airspace : Rect{airspace.x, bullet_bounds.y, airspace.width, 2};
    while (bullets_.size() < static_cast<std::size_t>(setup_.stress_bullets)) {
        const Vec2 velocity = degrees(random_.uniform(80, 100)).direction() * random_.uniform(1.5F, 3.5F);
        const std::uint32_t kind = bullet_kind(static_cast<Hue>(random_.below(hue_count)), Form::dot);
        bullets_.add({random_.point_in(source), velocity, radius_of_kind(kind), kind});
    }
}

void Battle::sweep_bullets() {
    for (Sweep& sweep : sweeps_) {
        sweep.radius += Sweep::speed;
        for (const std::uint32_t index : bullets_.touching(sweep.center, sweep.radius)) {
            const Bullet bullet = bullets_[index];
            bullets_.remove(index);
            if (sweep.cause == Sweep::Cause::ship_down) continue;
            const Vec2 scatter = random_.point_in({-2, -2, 4, 4});
            if (!pickups_.drop(Prize::mote, bullet.position, bullet.velocity / 2 + scatter)) tally_.score += scaled(10);
        }
    }
    std::erase_if(sweeps_, [](const Sweep& sweep) { return sweep.radius >= Sweep::reach; });
}

void Battle::collect() {
    const Pickups::Haul haul = pickups_.step(ship_, act_ != Act::waves && act_ != Act::phase);
    const auto caught = [&haul](Prize prize) { return haul[static_cast<std::size_t>(prize)]; };
    for (std::size_t prize = 0; prize < prize_count; ++prize) {
        if (haul[prize] == 0) continue;
        happenings_.push_back({Kind::caught, ship_.position.value(), static_cast<std::int64_t>(prize)});
    }
    if (outcome_ != Outcome::playing) return;
    tally_.score += scaled(10) * caught(Prize::mote) + star_value() * caught(Prize::star);
    const int level = ship_.level();
    ship_.power = std::min(ship_.power + caught(Prize::power), Ship::full_power);
    if (ship_.level() > level) happenings_.push_back({Kind::level_up, ship_.position.value()});
    ship_.bombs = std::min(ship_.bombs + caught(Prize::bomb), Ship::most_in_stock);
    ship_.lives = std::min(ship_.lives + caught(Prize::life), Ship::most_in_stock);
}

void Battle::graze() {
    for (const std::uint32_t index : bullets_.touching(ship_.position.value(), Ship::graze_radius)) {
        const std::uint32_t id = bullets_.id(index);
        if (std::ranges::find(grazed_, std::optional{id}) != grazed_.end()) continue;
        grazed_[static_cast<std::size_t>(tally_.grazes++) % grazed_.size()] = id;
        ++daring_;
        tally_.score += scaled(50);
        happenings_.push_back({Kind::graze, bullets_.position(index)});
    }
}

bool Battle::ship_is_hit() {
    const Vec2 position = ship_.position.value();
    const auto rammed = [position](const Enemy& enemy) {
        return distance(enemy.position.value(), position) < 0.6F * traits_of(enemy.squad->species).radius;
    };
    // The boss's body is wider than the safe radius, so its guns cannot be silenced from beside it.
    static_assert(Boss::radius > safe_radius);
    return !bullets_.touching(position, Ship::hit_radius).empty() || std::ranges::any_of(enemies_, rammed) ||
           (act_ == Act::phase && distance(boss_.position.value(), position) < Boss::radius);
}

void Battle::lose_life() {
    const Vec2 position = ship_.position.value();
    happenings_.push_back({Kind::ship_down, position});
    ++tally_.lives_lost;
    if (--ship_.lives == 0) {
        outcome_ = Outcome::lost;
        return;
    }
    sweeps_.push_back({Sweep::Cause::ship_down, position});
    ship_.shield(200);
    ship_.bombs = std::max(ship_.bombs, Ship::starting_bombs - 1);
    boss_.flawless = false;
    daring_ /= 2;
    const int spilled = std::min(ship_.power, Ship::power_per_level / 2);
    ship_.power -= spilled;
    for (int i = 0; i < spilled / 2; ++i) drop(Prize::power, position - Vec2{0, 150}, 5);
}

void Battle::drop(Prize prize, Vec2 position, float spread) {
    if (prize == Prize::power && ship_.power == Ship::full_power) prize = Prize::star;
    const Vec2 heading = random_.angle().direction();
    pickups_.drop(prize, position, heading * random_.uniform(spread / 3, spread) - Vec2{0, 2});
}

void Battle::hash(Hasher& hasher) const {
    hasher.add(random_, ship_, shots_, bullets_, guns_, pickups_, tally_.score, tally_.grazes, daring_, drops_);
    hasher.add(stage_, act_, act_ticks_, outcome_, boss_.position.value(), boss_.phase, boss_.health, boss_.flawless);
    for (const Enemy& enemy : enemies_) hasher.add(enemy.position.value(), enemy.health);
    for (const Sweep& sweep : sweeps_) hasher.add(sweep.center, sweep.radius);
}

}  // namespace demo::bullets
