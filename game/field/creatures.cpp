// How the units of a Field are placed, move and fight.
#include "field/field.hpp"

namespace demo::field {
namespace {

constexpr float safe_around_sites = 480;  // Nothing lives this near the camp or a beacon.
constexpr float far_from_roads = 1500;
constexpr int wander_cells = 5;
constexpr float warden_leash = 520;

constexpr float pace_on(Ground ground) { return ground == Ground::water ? 0.5F : ground == Ground::sand ? 0.75F : 1; }

Breed native_of(Ground ground, Random& random) {
    if (ground == Ground::water) return Breed::slime;
    if (ground == Ground::sand) return random.chance(0.7F) ? Breed::scorpion : Breed::hare;
    constexpr std::array in_grass{Breed::hare, Breed::hare, Breed::slime, Breed::slime, Breed::boar};
    return random.pick(in_grass);
}

}  // namespace

Rect Unit::body() const {
    const Vec2 size = breed == Breed::warden ? Vec2{104, 116} : Vec2{44, 44};
    return Rect::at(position.value() - Vec2{size.x / 2, size.y - 4}, size);
}

Unit Field::make_unit(Breed breed, IVec2 cell) {
    const BreedTraits& traits = traits_of(breed);
    const bool is_hero = breed == Breed::hero;
    return {.breed = breed,
            .follower =
                followers_.add(cell, {.footprint = {traits.side, traits.side}, .smooth = is_hero, .urgent = is_hero}),
            .home = cell,
            .position = Smooth{center_of(cell)},
            .facing = {is_hero || random_.chance(0.5F) ? 1.0F : -1.0F, 0},
            .ground = ground_at(cell),
            .health = traits.health};
}

void Field::add_creature(Breed breed, IVec2 cell) {
    const auto id = static_cast<ActorId>(creatures_.size());
    bodies_.place(id, creatures_.emplace_back(make_unit(breed, cell)).body());
}

void Field::place_hero_and_wardens() {
    hero_ = make_unit(Breed::hero, cell_at(camp));
    creatures_.reserve(population_);
    for (const Vec2 site : beacon_sites) add_creature(Breed::warden, cell_at(site) + IVec2{-4, 2});
}

void Field::populate(int count) {
    while (std::ssize(creatures_) < count) {
        const IVec2 cell{random_.below(cells_across), random_.below(cells_across)};
        const auto is_near = [cell](Vec2 site) { return distance(center_of(cell), site) < safe_around_sites; };
        if (!grid_.fits(cell) || is_near(camp) || std::ranges::any_of(beacon_sites, is_near)) continue;
        if (std::ssize(creatures_) >= usual_creatures && island_.at(center_of(cell)).to_road < far_from_roads) continue;
        add_creature(native_of(ground_at(cell), random_), cell);
    }
}

void Field::step_creature(ActorId id, Duration period) {
    Unit& creature = creatures_[id];
    if (creature.health == 0) return;
    const BreedTraits& traits = creature.traits();
    const bool strayed =
        creature.breed == Breed::warden && distance(hero_.position.value(), center_of(creature.home)) > warden_leash;
    const auto scent = scent_.cost_from(followers_.cell(creature.follower));
    const bool was_chasing = creature.chasing;
    creature.chasing = outcome() == Outcome::playing && traits.sight > 0 && scent && !strayed &&
                       (was_chasing || *scent <= traits.sight);

    if (creature.chasing) {
        fight(creature, hero_);
        if (hero_.health == 0) tell(Event::Kind::death, hero_);
    } else if (was_chasing || ticks_ >= creature.wanders_at) {
        wander(creature);
    }
    move(creature, period);
    bodies_.place(id, creature.body());
}

void Field::wander(Unit& creature) {
    creature.wanders_at = ticks_ + random_.between(90, 330);
    const int range = creature.breed == Breed::warden ? 1 : wander_cells;
    const IVec2 goal = creature.home + IVec2{random_.between(-range, range), random_.between(-range, range)};
    if (grid_.is_wall(goal)) {
        followers_.stop(creature.follower);
    } else {
        followers_.go_to(creature.follower, goal);
    }
}

void Field::move(Unit& unit, Duration period) {
    const float effort = unit.chasing || unit.breed == Breed::hero ? 1 : 0.4F;
    followers_.set_speed(unit.follower, unit.traits().speed * effort * pace_on(unit.ground));
    followers_.walk(unit.follower, period);

    const Vec2 position = followers_.position(unit.follower) * cell_side;
    const Vec2 moved = position - unit.position.value();
    if (moved == Vec2{}) {
        unit.walked = 0;
        return;
    }
    unit.position = position;
    unit.facing = normalized(moved);
    if (!grid_.is_wall(cell_at(position))) unit.ground = ground_at(cell_at(position));
    const int steps_before = floor_to_int(unit.walked / Unit::stride);
    unit.walked += length(moved);
    if (floor_to_int(unit.walked / Unit::stride) != steps_before) tell(Event::Kind::footstep, unit, steps_before);
}

// Walks up to the victim's edge and strikes from there. A blow misses a victim who has stepped clear meanwhile.
void Field::fight(Unit& attacker, Unit& victim) {
    const BreedTraits& traits = attacker.traits();
    const IRect own = followers_.area(attacker.follower);
    const IRect theirs = followers_.area(victim.follower);
    const int since_swing = ticks_ - attacker.swung_at;
    if (since_swing < traits.wind_up) return;

    if (since_swing == traits.wind_up) {
        if (attacker.breed == Breed::warden) tell(Event::Kind::slam, attacker);
        if (distance(attacker.position.value(), victim.position.value()) > reach_between(traits, victim.traits()))
            return;
        const int damage = traits.damage + random_.between(-traits.damage / 5, traits.damage / 5);
        victim.health = std::max(victim.health - damage, 0);
        victim.hurt_at = ticks_;
        tell(Event::Kind::hit, victim, damage);
    } else if (own.grown(1).clipped(theirs).empty()) {
        followers_.go_to(attacker.follower, PathGoal::edge_of(theirs));
    } else {
        followers_.stop(attacker.follower);
        attacker.facing = normalized(victim.position.value() - attacker.position.value());
        if (since_swing < traits.wind_up + traits.recovery) return;
        attacker.swung_at = ticks_;
        tell(Event::Kind::swing, attacker);
    }
}

}  // namespace demo::field
