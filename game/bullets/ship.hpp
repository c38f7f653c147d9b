#pragma once

#include <dunlin/core/smooth.hpp>
#include <dunlin/world/bullets.hpp>

#include "bullets/stages.hpp"

namespace demo::bullets {

/// All that the player asks of the ship in one tick. It is whole numbers, so that a run can be kept exactly.
struct Helm {
    std::int8_t right{};  ///< In tenths of a unit.
    std::int8_t down{};
    bool firing{};
    bool focused{};
    bool bombing{};

    /// Asks to move by `step`, or as far that way as a ship can in a tick.
    void move_by(dunlin::Vec2 step);
    /// Pushes a stick, whose direction is no longer than 1. Set `focused` first.
    void push(dunlin::Vec2 direction);
    /// How far the ship moves.
    dunlin::Vec2 step() const;

    friend bool operator==(const Helm&, const Helm&) = default;
};

/// The player's dunlin. Speeds are in units a tick.
struct Ship {
    static constexpr float speed = 5.4F;
    static constexpr float focused_speed = 2.2F;
    static constexpr float pointer_speed = 11;  ///< A hand on a mouse or a screen moves in quick strokes.
    static constexpr float hit_radius = 2.5F;
    static constexpr float graze_radius = 22;
    static constexpr dunlin::Rect range = airspace.grown(-16);
    static constexpr int starting_lives = 3;
    static constexpr int starting_bombs = 3;
    static constexpr int most_in_stock = 6;  ///< Of lives, and of bombs.
    static constexpr int power_per_level = 12;
    static constexpr int full_power = 3 * power_per_level;

    dunlin::Smooth<dunlin::Vec2> position{{640, 610}};
    int lives{starting_lives};
    int bombs{starting_bombs};
    int power{};
    int shielded_ticks{};
    int reloading_ticks{};
    bool focused{};

    /// From 1 to 4. Each level adds a feather to the volley.
    int level() const { return 1 + power / power_per_level; }
    void steer(const Helm& helm);
    /// False while it reloads.
    bool fire(dunlin::BulletPool& shots);
    void shield(int ticks) { shielded_ticks = std::max(shielded_ticks, ticks); }
    void hash(dunlin::Hasher& hasher) const;
};

}  // namespace demo::bullets
