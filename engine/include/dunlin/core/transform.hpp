#pragma once

#include "dunlin/core/angle.hpp"
#include "dunlin/core/rect.hpp"

namespace dunlin {

/// An affine map of the plane: where the two axes and the origin land.
struct Transform {
    Vec2 x_axis{1, 0};
    Vec2 y_axis{0, 1};
    Vec2 origin{};

    /// Scales, then rotates, then moves.
    static constexpr Transform place(Vec2 position, Angle rotation = {}, Vec2 scale = {1, 1}) {
        const Vec2 axis = rotation.direction();
        return {axis * scale.x, perpendicular(axis) * scale.y, position};
    }

    friend constexpr bool operator==(const Transform&, const Transform&) = default;
    constexpr Vec2 vector(Vec2 v) const { return x_axis * v.x + y_axis * v.y; }
    constexpr Vec2 point(Vec2 p) const { return origin + vector(p); }
    /// `inner` applies first.
    constexpr Transform operator*(const Transform& inner) const {
        return {vector(inner.x_axis), vector(inner.y_axis), point(inner.origin)};
    }
    /// Not finite if the map flattens the plane.
    constexpr Transform inverse() const {
        const float area = cross(x_axis, y_axis);
        Transform back{Vec2{y_axis.y, -x_axis.y} / area, Vec2{-y_axis.x, x_axis.x} / area, {}};
        back.origin = -back.vector(origin);
        return back;
    }
    /// The upright rectangle around where `r` lands.
    constexpr Rect bounds(const Rect& r) const {
        const Vec2 corner = point(r.top_left());
        const Vec2 across = x_axis * r.width;
        const Vec2 down = y_axis * r.height;
        return Rect::between(corner + min(across, {}) + min(down, {}), corner + max(across, {}) + max(down, {}));
    }
    /// The mean factor by which lengths grow.
    float scale() const { return std::sqrt(std::abs(cross(x_axis, y_axis))); }
};

}  // namespace dunlin
