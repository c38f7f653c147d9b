#pragma once

#include <dunlin/core/random.hpp>
#include <dunlin/core/smooth.hpp>
#include <dunlin/world/bullets.hpp>
#include <dunlin/world/pattern_runner.hpp>
#include <vector>

#include "bullets/waves.hpp"
#include "common/outcome.hpp"

namespace demo {

/// What the player asks of the ship in one tick.
struct Helm {
    dunlin::Vec2 direction{};  ///< No longer than 1.
    bool firing{};
    bool slow{};
};

/// The rules of Bullets. Speeds are in units a tick.
class Battle {
public:
    static constexpr dunlin::Rect field{190, 0, 900, 720};
    static constexpr float ship_speed = 6;
    static constexpr float slow_speed = 2.6F;
    static constexpr float hit_radius = 3;

    struct Ship {
        dunlin::Smooth<dunlin::Vec2> position{{640, 620}};
        int lives{3};
        int shielded_ticks{};
        int reloading_ticks{};
    };
    struct Enemy {
        Arrival arrival{};
        dunlin::Smooth<dunlin::Vec2> position{};
        dunlin::Smooth<dunlin::Angle> spin{};
        int health{};
        int age{};
        int flash_ticks{};
        dunlin::Emitter gun{};
    };
    struct Blast {
        dunlin::Vec2 position{};
        float radius{};
    };

    /// With `stress_bullets`, that many stay alive, the ship cannot die, and the waves never end.
    Battle(const Patterns& patterns, dunlin::Random random, int stress_bullets = 0);
    Battle(const Battle&) = delete;
    Battle& operator=(const Battle&) = delete;
    ~Battle() = default;

    void step(const Helm& helm);

    const Ship& ship() const { return ship_; }
    const std::vector<Enemy>& enemies() const { return enemies_; }
    const dunlin::BulletPool& shots() const { return shots_; }
    dunlin::BulletPool& bullets() { return bullets_; }
    /// What was destroyed in the last step.
    const std::vector<Blast>& blasts() const { return blasts_; }
    std::int64_t score() const { return score_; }
    int wave() const { return wave_; }
    Outcome outcome() const { return outcome_; }

    void hash(dunlin::Hasher& hasher) const;

private:
    void steer(const Helm& helm);
    void call_wave();
    /// False when the enemy is gone.
    bool update(Enemy& enemy);
    void refill_stress_bullets();
    void test_ship();

    const Patterns& patterns_;
    dunlin::Random random_;
    std::size_t stress_bullets_;
    Ship ship_;
    dunlin::BulletPool shots_{256};
    dunlin::BulletPool bullets_;
    dunlin::PatternRunner guns_;
    std::vector<Enemy> enemies_;
    std::vector<Blast> blasts_;
    std::int64_t score_{};
    int wave_{};
    int calm_ticks_{};
    Outcome outcome_{};
};

}  // namespace demo
