#include "dunlin/world/collision.hpp"
#include "core/numbers.hpp"

#include <limits>

namespace dunlin {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

// The fractions of a ray between which it is inside a band. Empty when enter >= leave.
struct Crossing {
    float enter;
    float leave;
};

Crossing cross_band(float from, float way, float low, float high) {
    if (way == 0) return from > low && from < high ? Crossing{-infinity, infinity} : Crossing{infinity, -infinity};
    return {((way > 0 ? low : high) - from) / way, ((way > 0 ? high : low) - from) / way};
}

float shorter(float a, float b) { return std::abs(a) <= std::abs(b) ? a : b; }

Vec2 shortest_way_out(const Rect& moved, const Rect& fixed) {
    const float across = shorter(fixed.x - moved.right(), fixed.right() - moved.x);
    const float down = shorter(fixed.y - moved.bottom(), fixed.bottom() - moved.y);
    return std::abs(across) < std::abs(down) ? Vec2{across, 0} : Vec2{0, down};
}

}  // namespace

std::optional<Vec2> separation(const Circle& moved, const Circle& fixed) {
    if (!overlaps(moved, fixed)) return {};
    const Vec2 apart = moved.center - fixed.center;
    const float gap = length(apart);
    return (gap > 0 ? apart / gap : Vec2{0, -1}) * (moved.radius + fixed.radius - gap);
}

std::optional<Vec2> separation(const Circle& moved, const Rect& fixed) {
    if (!overlaps(moved, fixed)) return {};
    const Vec2 nearest = fixed.clamp(moved.center);
    if (nearest == moved.center) return shortest_way_out(moved.bounds(), fixed);
    return separation(moved, Circle{nearest, 0});
}

std::optional<Vec2> separation(const Rect& moved, const Rect& fixed) {
    if (!moved.overlaps(fixed)) return {};
    return shortest_way_out(moved, fixed);
}

std::optional<Hit> cast(const Ray& ray, const Rect& box) {
    const Vec2 way = ray.to - ray.from;
    const Crossing across = cross_band(ray.from.x, way.x, box.x, box.right());
    const Crossing down = cross_band(ray.from.y, way.y, box.y, box.bottom());
    const float enter = std::max(across.enter, down.enter);
    const float leave = std::min(across.leave, down.leave);
    const bool are_numbers = across.enter <= across.leave && down.enter <= down.leave && is_finite(way);
    const bool meets = are_numbers && enter <= leave && enter <= 1 && leave > 0;
    if (!meets) return {};
    if (enter < 0) return Hit{.point = ray.from};
    const Vec2 normal =
        across.enter > down.enter ? Vec2{way.x > 0 ? -1.0F : 1.0F, 0} : Vec2{0, way.y > 0 ? -1.0F : 1.0F};
    return Hit{enter, ray.at(enter), normal};
}

// Measured from the ray's nearest point to the centre, which stays precise for a small circle far away.
std::optional<Hit> cast(const Ray& ray, const Circle& circle) {
    const Vec2 to_center = circle.center - ray.from;
    const float squared_radius = circle.radius * circle.radius;
    if (dot(to_center, to_center) < squared_radius) return Hit{.point = ray.from};
    const Vec2 heading = normalized(ray.to - ray.from);
    const float along = dot(to_center, heading);
    const float aside = cross(heading, to_center);
    const bool heads_for_it = along > 0 && aside * aside < squared_radius;
    if (!heads_for_it) return {};
    const float half_chord = std::sqrt(squared_radius - aside * aside);
    const float fraction = std::max(0.0F, along - half_chord) / distance(ray.from, ray.to);
    if (!(fraction <= 1) || !is_finite(ray.at(fraction))) return {};
    return Hit{fraction, ray.at(fraction), normalized(-heading * half_chord - perpendicular(heading) * aside)};
}

std::optional<Hit> sweep(const Rect& moving, Vec2 motion, const Rect& fixed) {
    return cast({moving.center(), moving.center() + motion},
                Rect::around(fixed.center(), fixed.size() + moving.size()));
}

std::optional<Hit> sweep(const Circle& moving, Vec2 motion, const Circle& fixed) {
    return cast({moving.center, moving.center + motion}, Circle{fixed.center, fixed.radius + moving.radius});
}

}  // namespace dunlin
