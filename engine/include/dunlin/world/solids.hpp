#pragma once

#include "dunlin/core/angle.hpp"
#include "dunlin/world/collision.hpp"
#include "dunlin/world/surfaces.hpp"

namespace dunlin {

/// A box that the game moves, and that carries what stands on it and pushes what is in its way.
struct Platform {
    Rect box{};
    Solidity solidity{};
    Vec2 moved{};  ///< How far it came in this tick.

    /// Call it once a tick, before moving the actors, even when the platform stands still.
    void move_to(Vec2 top_left) {
        moved = top_left - box.top_left();
        box = Rect::at(top_left, box.size());
    }
};

struct MoveOptions {
    std::span<const Platform> platforms{};
    Angle steepest{degrees(50)};  ///< Of ground that can be walked on, up to 85 degrees. Anything steeper is a wall.
    float step_height{};          ///< The highest kerb that a box on the ground walks up and down.
    bool drop_through{};          ///< Ignores all that is one-way.
    bool top_down{};              ///< There is no ground to keep to: the box slides along every surface alike.
};

/// Where a box ended up, and what stopped it on the way.
struct Movement {
    Rect box{};
    bool ground{};  ///< It stands on something. Seen top down, it met something below it.
    bool ceiling{};
    bool left{};
    bool right{};
    bool crushed{};  ///< A solid platform has pressed it against something else, and now overlaps it.
    Vec2 ground_normal{};
    std::optional<std::size_t> platform{};  ///< Which one it stands on.
};

/// Moves boxes through a level, and casts rays in it. It keeps nothing about a box, so one serves every actor.
class Solids {
public:
    /// The longest move or ray. Anything longer is cut to this.
    static constexpr float max_distance = 65'536;

    explicit Solids(SolidSource source) : source_{std::move(source)} {}

    /// Goes as far as it can, at any speed, and slides along what it meets. On slopes it keeps its speed across, and
    /// keeps to the ground unless `motion` is upward. With platforms, call it once a tick for each box.
    /// A box with no area, or with a side over 4,096, stays where it is.
    Movement move(const Rect& box, Vec2 motion, const MoveOptions& options = {});
    /// The first surface that faces the ray. Platforms are not counted.
    std::optional<Hit> cast(const Ray& ray);

private:
    SolidSource source_;
    Surfaces near_;
    Surfaces platform_;
};

}  // namespace dunlin
