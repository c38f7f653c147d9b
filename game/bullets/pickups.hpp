#pragma once

#include <vector>

#include "bullets/ship.hpp"

namespace demo::bullets {

/// A mote is what a swept bullet becomes. It flies to the ship by itself.
enum class Prize : std::uint8_t { mote, star, power, bomb, life };
inline constexpr std::size_t prize_count = 5;

struct Pickup {
    Prize prize{};
    dunlin::Vec2 position{};
    dunlin::Vec2 velocity{};
    int age{};
    bool homing{};
};

/// What is falling, or flying to the ship.
class Pickups {
public:
    /// A ship above this line draws in everything.
    static constexpr float gathering_line = 230;
    /// How many of each Prize.
    using Haul = std::array<int, prize_count>;

    Pickups() { all_.reserve(capacity); }

    /// False for a mote that there is no room for.
    bool drop(Prize prize, dunlin::Vec2 position, dunlin::Vec2 velocity);
    /// Moves them all, and gives what the ship caught.
    Haul step(const Ship& ship, bool gather_all);

    const std::vector<Pickup>& all() const { return all_; }
    void hash(dunlin::Hasher& hasher) const;

private:
    static constexpr std::size_t most_motes = 4000;
    static constexpr std::size_t capacity = most_motes + 512;

    std::vector<Pickup> all_;
};

}  // namespace demo::bullets
