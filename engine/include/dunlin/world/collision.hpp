#pragma once

#include <optional>

#include "dunlin/core/rect.hpp"

// Tests between pairs of shapes. Shapes that only touch do not overlap.
namespace dunlin {

/// A disc.
struct Circle {
    Vec2 center{};
    float radius{};

    constexpr Rect bounds() const { return Rect::at(center, {}).grown(radius); }
};

/// The straight way from one point to another.
struct Ray {
    Vec2 from{};
    Vec2 to{};

    constexpr Vec2 at(float fraction) const { return mix(from, to, fraction); }
};

/// Where a ray first meets a shape. One that starts inside hits at once, with a zero normal.
struct Hit {
    float fraction{};  ///< Of the ray's length.
    Vec2 point{};
    Vec2 normal{};  ///< Out of the shape, of length 1.
};

/// From a point to the nearest point of a box, squared. Zero inside it.
constexpr float squared_distance(Vec2 point, const Rect& box) {
    const Vec2 gap = point - box.clamp(point);
    return dot(gap, gap);
}

constexpr bool overlaps(const Circle& a, const Circle& b) {
    return dot(a.center - b.center, a.center - b.center) < (a.radius + b.radius) * (a.radius + b.radius);
}
constexpr bool overlaps(const Circle& circle, const Rect& box) {
    return squared_distance(circle.center, box) < circle.radius * circle.radius;
}
constexpr bool overlaps(const Rect& box, const Circle& circle) { return overlaps(circle, box); }
constexpr bool overlaps(const Rect& a, const Rect& b) { return a.overlaps(b); }

/// The shortest move that takes the first shape out of the second. Nothing if they do not overlap.
std::optional<Vec2> separation(const Circle& moved, const Circle& fixed);
std::optional<Vec2> separation(const Circle& moved, const Rect& fixed);
std::optional<Vec2> separation(const Rect& moved, const Rect& fixed);

/// A ray that runs along an edge, or leaves from one, does not hit.
std::optional<Hit> cast(const Ray& ray, const Rect& box);
std::optional<Hit> cast(const Ray& ray, const Circle& circle);

/// Where a shape that moves by `motion` first touches another. The hit's point is the moving shape's centre.
std::optional<Hit> sweep(const Rect& moving, Vec2 motion, const Rect& fixed);
std::optional<Hit> sweep(const Circle& moving, Vec2 motion, const Circle& fixed);

}  // namespace dunlin
