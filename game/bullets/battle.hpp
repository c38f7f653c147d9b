#pragma once

#include <dunlin/core/random.hpp>
#include <optional>

#include "bullets/pattern_book.hpp"
#include "bullets/pickups.hpp"
#include "common/outcome.hpp"

namespace demo::bullets {

/// Raise it with any change to the rules or the stages, so that a run kept from before is refused.
inline constexpr int rules_version = 1;

/// Where a battle begins.
struct Checkpoint {
    int stage{};
    std::optional<int> phase{};  ///< Of the boss. Without it, the stage begins with its waves.

    friend bool operator==(const Checkpoint&, const Checkpoint&) = default;
};

struct BattleSetup {
    Difficulty difficulty{};
    std::uint64_t seed{};
    int stress_bullets{};  ///< That many stay alive, the ship cannot die, and the first waves go round for ever.
    Checkpoint start{};
};

/// The parts of a stage, in order. `rest` comes before each `phase` of the boss.
enum class Act : std::uint8_t { waves, warning, rest, phase, boss_falling, cleared };

/// Something to be seen or heard.
struct Happening {
    enum class Kind : std::uint8_t {
        shot,
        enemy_hit,
        enemy_down,  ///< `value` is its Species.
        graze,
        bomb,
        caught,  ///< `value` is the Prize.
        level_up,
        ship_down,
        act_began,
        phase_ended,  ///< `value` is the bonus, which is zero unless the phase was flawless.
    };
    Kind kind{};
    dunlin::Vec2 position{};
    std::int64_t value{};
};

struct Enemy {
    const Squad* squad{};
    bool mirrored{};
    float shift{};
    int health{};
    int age{};
    int flash_ticks{};
    dunlin::Smooth<dunlin::Vec2> position{};
    dunlin::PatternEmitter gun{};

    dunlin::Vec2 position_at(int at_age) const;
};

struct Boss {
    static constexpr float radius = 62;
    static constexpr int phase_ticks = 45 * 60;  ///< Then the phase ends by itself, with no bonus.

    dunlin::Smooth<dunlin::Vec2> position{{640, -220}};
    int phase{};
    int health{};
    int flash_ticks{};
    bool flawless{};  ///< No life or bomb has been spent in this phase.
    dunlin::PatternEmitter gun{};
};

/// A growing circle that clears the bullets inside it.
struct Sweep {
    enum class Cause : std::uint8_t { bomb, phase_end, ship_down };
    static constexpr float speed = 16;
    static constexpr float reach = 1040;

    Cause cause{};
    dunlin::Vec2 center{};
    float radius{};
};

/// What the results screen lists.
struct Tally {
    std::int64_t score{};
    int grazes{};
    int flawless_phases{};
    int lives_lost{};
    int most_bullets{};
};

/// The rules of Bullets. The same setup and helms give the same battle everywhere.
class Battle {
public:
    /// No bullet is ever fired from nearer the ship than this.
    static constexpr float safe_radius = 56;
    static constexpr int warning_ticks = 190;
    static constexpr int rest_ticks = 130;
    static constexpr int falling_ticks = 140;
    static constexpr int cleared_ticks = 220;

    /// The book must outlive the battle.
    Battle(const PatternBook& patterns, const BattleSetup& setup);
    Battle(const Battle&) = delete;
    Battle& operator=(const Battle&) = delete;
    ~Battle() = default;

    void step(const Helm& helm);

    const BattleSetup& setup() const { return setup_; }
    const Ship& ship() const { return ship_; }
    const std::vector<Enemy>& enemies() const { return enemies_; }
    /// Null while there is none.
    const Boss* boss() const { return act_ == Act::waves || act_ == Act::cleared ? nullptr : &boss_; }
    const dunlin::BulletPool& shots() const { return shots_; }
    const dunlin::BulletPool& bullets() const { return bullets_; }
    const std::vector<Pickup>& pickups() const { return pickups_.all(); }
    const std::vector<Sweep>& sweeps() const { return sweeps_; }
    /// Those of the last step.
    const std::vector<Happening>& happenings() const { return happenings_; }

    int stage_index() const { return stage_; }
    const Stage& stage() const { return stage_at(stage_); }
    /// The boss's present or coming one.
    const Phase& phase() const { return stage().phases[static_cast<std::size_t>(boss_.phase)]; }
    Act act() const { return act_; }
    int act_ticks() const { return act_ticks_; }
    /// Through the present stage, from 0 to 1.
    float progress() const;
    const Tally& tally() const { return tally_; }
    /// What a star is worth. Grazing raises it, and losing a life halves what was gained.
    std::int64_t star_value() const { return scaled(200 + 10 * daring_); }
    /// What clearing the present stage pays for the lives and bombs in stock.
    std::int64_t stage_bonus() const { return scaled((stage_ + 1) * (10'000 * ship_.lives + 3000 * ship_.bombs)); }
    Outcome outcome() const { return outcome_; }

    void hash(dunlin::Hasher& hasher) const;

private:
    // The ship's side, in battle.cpp.
    void obey(const Helm& helm);
    void fire_guns();
    void refill_stress_bullets();
    void sweep_bullets();
    void collect();
    void graze();
    bool ship_is_hit();
    void lose_life();
    void drop(Prize prize, dunlin::Vec2 position, float spread);
    std::int64_t scaled(std::int64_t points) const { return points * (1 + static_cast<int>(setup_.difficulty)); }

    // The stage's side, in battle_foes.cpp.
    void direct();
    void begin(Act act);
    void call_squads();
    bool fly(Enemy& enemy);
    void fly_boss();
    void end_phase();
    void leave_stage();
    int damage_at(dunlin::Vec2 position, float radius);

    const PatternBook& patterns_;
    BattleSetup setup_;
    dunlin::Random random_;
    Ship ship_;
    dunlin::BulletPool shots_{256};
    dunlin::BulletPool bullets_;
    dunlin::PatternRunner guns_;
    std::vector<Enemy> enemies_;
    Boss boss_;
    Pickups pickups_;
    std::vector<Sweep> sweeps_;
    std::vector<Happening> happenings_;
    std::array<std::optional<std::uint32_t>, 128> grazed_{};  ///< The ids of the latest, so that each counts once.
    Tally tally_;
    int daring_{};
    int drops_{};
    int stage_{};
    Act act_{};
    int act_ticks_{};
    Outcome outcome_{};
};

}  // namespace demo::bullets
