#include "dunlin/asset/map_object.hpp"

namespace dunlin {
namespace {

using Shape = MapObject::Shape;

constexpr int corners_of_ellipse = 32;

bool has_points(const MapObject& object) { return object.shape == Shape::polygon || object.shape == Shape::polyline; }

/// A capsule is a circle swept from `center - stretch` to `center + stretch`. An ellipse has no stretch.
struct Round {
    Vec2 center;
    Vec2 radius;
    Vec2 stretch;

    explicit Round(const MapObject& object) : center{object.size / 2}, radius{center} {
        if (object.shape == Shape::capsule) radius = min(center, {center.y, center.x});
        stretch = center - radius;
    }
};

bool is_round(const MapObject& object) { return object.shape == Shape::ellipse || object.shape == Shape::capsule; }

bool polygon_contains(std::span<const Vec2> corners, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 a = corners[i];
        const Vec2 b = corners[(i + 1) % corners.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < mix(a.x, b.x, (point.y - a.y) / (b.y - a.y)))
            inside = !inside;
    }
    return inside;
}

}  // namespace

Rect PlacedShape::bounds() const {
    if (is_round(*object)) {
        const Round round{*object};
        const Vec2 across = transform.x_axis * round.radius.x;
        const Vec2 down = transform.y_axis * round.radius.y;
        const Vec2 sweep = transform.vector(round.stretch);
        const Vec2 half = Vec2{length({across.x, down.x}), length({across.y, down.y})} + max(sweep, -sweep);
        return Rect::around(transform.point(round.center), half * 2);
    }
    if (object->points.empty()) return transform.bounds(Rect::at({}, object->size));
    Rect box = Rect::at(transform.point(object->points[0]), {});
    for (const Vec2 point : object->points) box = box.united(Rect::at(transform.point(point), {}));
    return box;
}

bool PlacedShape::contains(Vec2 point) const {
    const Vec2 local = transform.inverse().point(point);
    if (has_points(*object)) return object->shape == Shape::polygon && polygon_contains(object->points, local);
    if (!is_round(*object)) return Rect::at({}, object->size).contains(local);
    const Round round{*object};
    const Vec2 away = (local - Rect::around(round.center, round.stretch * 2).clamp(local)) / round.radius;
    return dot(away, away) <= 1;
}

void PlacedShape::outline(std::vector<Vec2>& corners) const {
    const Vec2 size = object->size;
    corners.clear();
    if (has_points(*object)) {
        corners = object->points;
    } else if (is_round(*object)) {
        const Round round{*object};
        const int half = corners_of_ellipse / 2;
        const float start = round.stretch.x > 0 ? -0.25F : 0;
        for (const float side : {1.0F, -1.0F}) {
            for (int i = 0; i < half + (object->shape == Shape::capsule ? 1 : 0); ++i) {
                const Vec2 direction = turns(start + static_cast<float>(i) / corners_of_ellipse).direction();
                corners.push_back(round.center + (round.stretch + direction * round.radius) * side);
            }
        }
    } else if (object->shape == Shape::point) {
        corners.emplace_back();
    } else {
        corners.assign({Vec2{}, Vec2{size.x, 0}, size, Vec2{0, size.y}});
    }
    for (Vec2& corner : corners) corner = transform.point(corner);
}

}  // namespace dunlin
