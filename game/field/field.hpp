#pragma once

#include <dunlin/core/smooth.hpp>
#include <dunlin/nav/flow_field.hpp>
#include <dunlin/nav/followers.hpp>
#include <dunlin/world/rings.hpp>

#include "common/outcome.hpp"
#include "field/breeds.hpp"
#include "field/island.hpp"

namespace demo::field {

/// The hero or a creature.
struct Unit {
    static constexpr int long_ago = -10'000;
    /// Pixels from one footstep to the next.
    static constexpr float stride = 26;
    /// Each footstep leaves a track, but only one in this many bobs and is heard.
    static constexpr int footsteps_to_a_pace = 3;

    Breed breed{};
    Follower follower{};
    IVec2 home{};
    Smooth<Vec2> position{};  ///< Of its feet, in pixels.
    Vec2 facing{1, 0};
    Ground ground{};
    float walked{};  ///< Pixels since it last stood still.
    int health{};
    bool chasing{};
    int swung_at{long_ago};  ///< The tick on which its latest blow began.
    int hurt_at{long_ago};
    int wanders_at{};

    const BreedTraits& traits() const { return traits_of(breed); }
    /// What a pointer can hit.
    Rect body() const;
    float health_share() const { return static_cast<float>(health) / static_cast<float>(traits().health); }
    void hash(Hasher& hasher) const { hasher.add(position.value(), health, chasing, swung_at, hurt_at, wanders_at); }
};

/// What the player asks of the hero in one tick. A walk or an attack goes on until another order replaces it.
struct Orders {
    std::optional<Vec2> walk_to{};
    std::optional<ActorId> attack{};
    Vec2 steer{};

    bool any() const { return walk_to || attack || steer != Vec2{}; }
};

/// The `sleep` and `jump-points` switches.
struct FieldOptions {
    bool sleep{true};
    bool jump_points{true};
};

/// The rules: a hero lights the beacons of an island by defeating the warden of each.
class Field {
public:
    static constexpr int usual_creatures = 2000;
    /// The wardens, which are the creatures with the ids of their beacons.
    static constexpr int fewest_creatures = beacon_sites.size();
    static constexpr int most_creatures = 50'000;

    struct Event {
        enum class Kind : std::uint8_t { footstep, swing, hit, death, slam, beacon_lit, teleport };
        Kind kind{};
        Vec2 position{};
        Vec2 facing{};
        Breed breed{};
        Ground ground{};
        int amount{};  ///< The damage, or the number of the footstep.
    };
    /// Where to head for next: a beacon, or a portal that is a short cut to one.
    struct Lead {
        Vec2 position{};
        bool is_portal{};
    };

    /// Borrows the island. Creatures past the usual number live far from the roads.
    Field(const Island& island, Random random, int creatures = usual_creatures);
    Field(const Field&) = delete;
    Field& operator=(const Field&) = delete;
    ~Field() = default;

    /// Does the next part of the set-up, which fits in a frame. Call it until it returns true, before all else.
    bool build_next();
    /// One tick. Creatures are awake around `view` and around the hero.
    void step(const Orders& orders, const Rect& view, Duration period, const FieldOptions& options = {});

    const Unit& hero() const { return hero_; }
    /// By ActorId. The dead stay, with no health.
    std::span<const Unit> creatures() const { return creatures_; }
    /// The bodies of the living creatures.
    const SpatialIndex& bodies() const { return bodies_; }
    std::size_t awake() const { return rings_.awake().size(); }
    std::optional<ActorId> creature_at(Vec2 point, float slack) const;
    std::optional<ActorId> nearest_foe(float reach) const;
    std::optional<ActorId> target() const { return target_; }
    /// Where the hero was sent, until he is there.
    std::optional<Vec2> destination() const { return destination_; }
    const std::optional<Prop>& prop_in(IVec2 plot) const { return props_[plot.y * Island::plots_across + plot.x]; }
    const NavGrid& grid() const { return grid_; }
    /// By the cell's terrain tag.
    Ground ground_at(IVec2 cell) const;

    bool lit(std::size_t beacon) const { return creatures_[beacon].health == 0; }
    int beacons_lit() const;
    Lead lead() const;
    /// What happened in view in the last tick.
    std::span<const Event> events() const { return events_; }
    int ticks() const { return ticks_; }
    /// Points for creatures, and the time bonus.
    std::int64_t score() const { return score_ + time_bonus(); }
    /// Once the game is won, ten points for each second under ten minutes.
    int time_bonus() const;
    /// Up to the end of the game.
    int seconds_played() const { return ticks_played_ / ticks_in_a_second; }
    int defeated() const { return defeated_; }
    Outcome outcome() const;
    void hash(Hasher& hasher) const;

private:
    static constexpr int ticks_in_a_second = 60;

    void lay_ground(int first_row, int rows);
    void place_scenery();
    void place_hero_and_wardens();
    void populate(int count);
    Unit make_unit(Breed breed, IVec2 cell);
    void add_creature(Breed breed, IVec2 cell);

    void obey(const Orders& orders);
    void steer(Vec2 direction);
    void step_hero(Duration period);
    void use_portal();
    void step_creature(ActorId id, Duration period);
    void wander(Unit& creature);

    void move(Unit& unit, Duration period);
    void fight(Unit& attacker, Unit& victim);
    void bury(ActorId id);
    void tell(Event::Kind kind, const Unit& unit, int amount = 0);

    const Island& island_;
    int population_;
    int parts_built_{};
    Random random_;
    NavGrid grid_{{cells_across, cells_across}};
    Followers followers_{grid_};
    // How far each cell is from the hero on foot, so that nothing gives chase from across a lake.
    FlowField scent_{grid_};
    IVec2 scent_origin_{};
    SpatialIndex bodies_{256};
    Rings rings_;
    std::vector<std::optional<Prop>> props_;
    std::vector<Unit> creatures_;
    std::vector<Event> events_;
    Unit hero_;
    std::optional<ActorId> target_;
    std::optional<Vec2> destination_;
    bool steering_{};
    Rect view_{};
    int ticks_{};
    int ticks_played_{};
    int defeated_{};
    std::int64_t score_{};
};

}  // namespace demo::field
