#pragma once

#include <optional>

#include "dunlin/world/surfaces.hpp"

namespace dunlin {

/// Where a moving box meets a surface.
struct SurfaceHit {
    float fraction{};
    Vec2 normal{};  ///< The surface's, or that of the box's side where it meets an end of the surface.
    Surface surface{};
};

/// Overlaps up to `slack` are rounding errors: they count as resting contact, and never as an obstacle to pass by.
/// A box that starts further in is still stopped if its way out is no longer than `deepest`.
std::optional<SurfaceHit> sweep_surface(const Rect& box, Vec2 motion, const Surface& surface, float slack,
                                        float deepest);

/// How far a box is in front of a surface, along `direction`. Negative if it reaches behind.
float gap_along(Vec2 direction, const Rect& box, const Surface& surface);

}  // namespace dunlin
