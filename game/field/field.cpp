#include "field/field.hpp"

#include <utility>

namespace demo::field {
namespace {

// Cells are tagged with their Ground, or from here on with the number of their portal.
constexpr std::uint8_t first_portal_tag = 10;
// A click on a far shore must not search the whole island.
constexpr int search_limit = 12'000;
constexpr float scent_reach = 13;
constexpr int calm_before_healing = 120;
constexpr int ticks_to_heal_a_point = 7;
constexpr std::size_t most_events = 512;

}  // namespace

Field::Field(const Island& island, Random random, int creatures)
    : island_{island},
      population_{std::clamp(creatures, fewest_creatures, most_creatures)},
      random_{random},
      rings_{bodies_,
             {.on_sleep = [this](ActorId id) { creatures_[id].chasing = false; },
              .on_despawn = [this](ActorId id) { creatures_[id].health = creatures_[id].traits().health; }}} {
    events_.reserve(most_events);
}

bool Field::build_next() {
    constexpr int bands = 4;
    constexpr int creatures_at_once = 4000;
    const int part = parts_built_++;
    if (part < bands) {
        lay_ground(part * cells_across / bands, cells_across / bands);
    } else if (part == bands) {
        place_scenery();
        place_hero_and_wardens();
    } else {
        populate(std::min(population_, (part - bands) * creatures_at_once));
    }
    return std::ssize(creatures_) == population_;
}

// Costs are even, and the ground slows a unit by its tag instead: a click then walks straight, by jump points.
void Field::lay_ground(int first_row, int rows) {
    for (int y = first_row; y < first_row + rows; ++y) {
        Ground run = Ground::deep;
        for (int x = 0, start = 0; x <= cells_across; ++x) {
            const Ground ground = island_.at(center_of({x, y})).ground();
            if (ground == run && x < cells_across) continue;
            const auto tag = static_cast<std::uint8_t>(run);
            grid_.fill({start, y, x - start, 1}, run == Ground::deep ? Terrain::wall(tag) : Terrain{.tag = tag});
            start = x;
            run = ground;
        }
    }
}

void Field::place_scenery() {
    // What stands on the ground leaves its tag as it was.
    const auto block = [this](const IRect& area) {
        grid_.fill(area, Terrain::wall(grid_.terrain(area.top_left()).tag));
    };
    props_.reserve(std::size_t{Island::plots_across} * Island::plots_across);
    for (int y = 0; y < Island::plots_across; ++y) {
        for (int x = 0; x < Island::plots_across; ++x) {
            if (const auto& prop = props_.emplace_back(island_.prop_in({x, y})))
                block({prop->cell.x, prop->cell.y, 1, 1});
        }
    }
    for (const Vec2 site : beacon_sites) block(Footprint{3, 1}.at(cell_at(site)));
    block(Footprint{3, 2}.at(cell_at(tent_site) - IVec2{0, 1}));
    block(Footprint{}.at(cell_at(campfire_site)));
    for (std::size_t i = 0; i < portals.size(); ++i) {
        grid_.fill(Footprint{3, 3}.at(cell_at(portals[i].position)),
                   {.tag = static_cast<std::uint8_t>(first_portal_tag + i)});
    }
}

Ground Field::ground_at(IVec2 cell) const {
    const std::uint8_t tag = grid_.terrain(cell).tag;
    return tag < first_portal_tag ? static_cast<Ground>(tag) : Ground::grass;
}

void Field::step(const Orders& orders, const Rect& view, Duration period, const FieldOptions& options) {
    ++ticks_;
    if (outcome() == Outcome::playing) ++ticks_played_;
    events_.clear();
    view_ = view.united(Rect::around(hero_.position.value(), {640, 640}));
    rings_.set_sleeping(options.sleep);
    rings_.advance(view_);
    followers_.set_path_options({.search_limit = search_limit, .jump_points = options.jump_points});

    if (outcome() == Outcome::playing) obey(orders);
    followers_.plan();
    if (outcome() == Outcome::playing) step_hero(period);
    if (const IVec2 cell = followers_.cell(hero_.follower); cell != scent_origin_) {
        scent_origin_ = cell;
        scent_.build(cell, {.reach = scent_reach});
    }
    for (const ActorId id : rings_.awake()) step_creature(id, period);
}

void Field::obey(const Orders& orders) {
    if (steering_ && orders.steer == Vec2{}) followers_.stop(hero_.follower);
    steering_ = orders.steer != Vec2{};
    if (!orders.any()) return;
    target_.reset();
    destination_.reset();
    if (orders.attack && bodies_.contains(*orders.attack)) {
        target_ = orders.attack;
        steering_ = false;
    } else if (orders.walk_to) {
        const IVec2 cell = cell_at(world_bounds.grown(-1).clamp(*orders.walk_to));
        destination_ = center_of(cell);
        followers_.go_to(hero_.follower, cell);
    } else if (steering_) {
        steer(orders.steer);
    }
}

// It aims two cells ahead, so as never to arrive and pause, and slides along whatever is in the way.
void Field::steer(Vec2 direction) {
    const IVec2 cell = followers_.cell(hero_.follower);
    for (const float veer : {0.0F, 45.0F, -45.0F}) {
        const IVec2 step = round_to_int(rotated(normalized(direction), degrees(veer)) * 1.3F);
        if (!grid_.fits(cell + step)) continue;
        followers_.go_to(hero_.follower, grid_.fits(cell + step * 2) ? cell + step * 2 : cell + step);
        return;
    }
    followers_.stop(hero_.follower);
}

void Field::step_hero(Duration period) {
    if (target_) {
        Unit& victim = creatures_[*target_];
        fight(hero_, victim);
        if (victim.health == 0) bury(*std::exchange(target_, std::nullopt));
    }
    move(hero_, period);
    const FollowerState state = followers_.state(hero_.follower);
    const bool on_the_way =
        state == FollowerState::walking || state == FollowerState::planning || state == FollowerState::blocked;
    if (!on_the_way) destination_.reset();
    use_portal();
    if (ticks_ - hero_.hurt_at > calm_before_healing && ticks_ % ticks_to_heal_a_point == 0) {
        hero_.health = std::min(hero_.health + 1, hero_.traits().health);
    }
}

void Field::use_portal() {
    const std::uint8_t tag = grid_.terrain(cell_at(hero_.position.value())).tag;
    if (tag < first_portal_tag) return;
    const Vec2 doorstep = portals[twin_of(tag - first_portal_tag)].doorstep;
    followers_.teleport(hero_.follower, cell_at(doorstep));
    hero_.position.jump_to(doorstep);
    target_.reset();
    destination_.reset();
    tell(Event::Kind::teleport, hero_);
}

void Field::bury(ActorId id) {
    const Unit& creature = creatures_[id];
    followers_.remove(creature.follower);
    followers_.stop(hero_.follower);
    bodies_.remove(id);
    ++defeated_;
    score_ += creature.traits().points;
    tell(Event::Kind::death, creature);
    if (creature.breed != Breed::warden) return;
    hero_.health = hero_.traits().health;
    events_.push_back({.kind = Event::Kind::beacon_lit, .position = beacon_sites[id]});
}

void Field::tell(Event::Kind kind, const Unit& unit, int amount) {
    const bool seen = view_.contains(unit.position.value()) || unit.breed == Breed::hero;
    if (!seen || (kind == Event::Kind::footstep && events_.size() >= most_events / 2)) return;
    events_.push_back({kind, unit.position.value(), unit.facing, unit.breed, unit.ground, amount});
}

std::optional<ActorId> Field::creature_at(Vec2 point, float slack) const {
    return bodies_.nearest(point, {.reach = slack});
}

std::optional<ActorId> Field::nearest_foe(float reach) const {
    return bodies_.nearest(hero_.position.value(), {.reach = reach, .accept = [this](ActorId id) {
                                                        return creatures_[id].traits().damage > 0;
                                                    }});
}

int Field::beacons_lit() const {
    int count = 0;
    for (std::size_t beacon = 0; beacon < beacon_sites.size(); ++beacon) count += lit(beacon) ? 1 : 0;
    return count;
}

int Field::time_bonus() const { return outcome() == Outcome::won ? 10 * std::max(600 - seconds_played(), 0) : 0; }

Field::Lead Field::lead() const {
    const Vec2 here = hero_.position.value();
    Lead best{here};
    float shortest = std::numeric_limits<float>::infinity();
    const auto consider = [&](const Lead& lead, float onwards) {
        const float way = distance(here, lead.position) + onwards;
        if (way >= shortest) return;
        shortest = way;
        best = lead;
    };
    for (std::size_t beacon = 0; beacon < beacon_sites.size(); ++beacon) {
        if (lit(beacon)) continue;
        const Vec2 warden = creatures_[beacon].position.value();
        consider({warden}, 0);
        for (std::size_t i = 0; i < portals.size(); ++i) {
            consider({portals[i].position, true}, distance(portals[twin_of(i)].doorstep, warden));
        }
    }
    return best;
}

Outcome Field::outcome() const {
    if (hero_.health == 0) return Outcome::lost;
    return beacons_lit() == std::ssize(beacon_sites) ? Outcome::won : Outcome::playing;
}

void Field::hash(Hasher& hasher) const {
    hasher.add(random_, ticks_, score_, hero_, creatures_, followers_, target_.value_or(max_actor_id));
}

}  // namespace demo::field
