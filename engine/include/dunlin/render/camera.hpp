#pragma once

#include "dunlin/core/transform.hpp"

namespace dunlin {

/// A view of a world. Its `center` shows in the middle of the logical screen.
struct Camera {
    Vec2 center{};
    float zoom{1};     ///< Logical units on screen to one unit of the world.
    Angle rotation{};  ///< Turning the camera clockwise turns the picture the other way.

    constexpr Transform world_to_screen(Vec2 screen_size) const {
        return Transform::place(screen_size / 2, -rotation, {zoom, zoom}) * Transform{.origin = -center};
    }
    constexpr Vec2 to_screen(Vec2 world, Vec2 screen_size) const { return world_to_screen(screen_size).point(world); }
    /// Where a pointer's position is in the world.
    constexpr Vec2 to_world(Vec2 screen, Vec2 screen_size) const {
        return center + rotated((screen - screen_size / 2) / zoom, rotation);
    }
};

constexpr Camera mix(const Camera& from, const Camera& to, float t) {
    return {mix(from.center, to.center, t), mix(from.zoom, to.zoom, t), mix(from.rotation, to.rotation, t)};
}

}  // namespace dunlin
