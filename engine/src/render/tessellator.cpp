#include "render/tessellator.hpp"

namespace dunlin {
namespace {

// How a corner moves while both its sides move one unit: outwards if `way` is 1, and inwards if it is -1.
Vec2 corner_velocity(Vec2 arriving, Vec2 leaving, float way) {
    const Vec2 between = perpendicular(arriving + leaving) * (-way / 2);
    // A sharp corner that moves away from its sides would grow a long spike. One that eats them stops when they end.
    const float fastest = cross(arriving, leaving) * way > 0 ? 4 : 1000;
    return between / std::max(dot(between, between), 1 / (fastest * fastest));
}

}  // namespace

Tessellator::Tessellator() {
    constexpr std::size_t usual_points = 512;
    for (std::vector<Vec2>* buffer : {&points_, &directions_, &inner_, &outer_, &rim_}) buffer->reserve(usual_points);
    corners_.reserve(usual_points);
    triangles_.reserve(6 * usual_points);
}

void Tessellator::set_polygon(std::span<const Vec2> points, const Transform& to_pixels) {
    points_.clear();
    for (const Vec2 point : points) add_point(to_pixels.point(point));
    close();
}

void Tessellator::set_rounded(const Rect& rect, float radius, float reach, const Transform& to_pixels) {
    radius = std::max(std::min({radius, rect.width / 2, rect.height / 2}), 0.0F);
    // Enough sides that none strays more than about a tenth of a pixel from the arc.
    const int sides =
        radius > 0 ? std::clamp(ceil_to_int(1.7F * std::sqrt((radius + reach) * to_pixels.scale())), 2, 64) : 0;
    const Rect centers = rect.grown(-radius);
    points_.clear();
    int quarter = 0;
    for (const Vec2 center : {centers.bottom_right(), Vec2{centers.x, centers.bottom()}, centers.top_left(),
                              Vec2{centers.right(), centers.y}}) {
        for (int side = 0; side <= sides; ++side) {
            const Angle angle =
                turns(static_cast<float>(quarter * sides + side) / static_cast<float>(4 * std::max(sides, 1)));
            add_point(to_pixels.point(center + angle.direction() * radius));
        }
        ++quarter;
    }
    close();
    convex_ = true;
}

// Points that nearly coincide give a side with no usable direction.
constexpr float shortest_side = 0.01F;

void Tessellator::add_point(Vec2 point) {
    if (points_.empty() || distance(points_.back(), point) > shortest_side) points_.push_back(point);
}

void Tessellator::close() {
    if (points_.size() > 1 && !(distance(points_.back(), points_.front()) > shortest_side)) points_.pop_back();
    if (points_.size() < 3) points_.clear();
    const std::size_t count = points_.size();
    float area = 0;
    for (std::size_t i = 2; i < count; ++i) area += cross(points_[i - 1] - points_[0], points_[i] - points_[0]);
    if (area < 0) std::ranges::reverse(points_);

    directions_.resize(count);
    for (std::size_t i = 0, before = count - 1; i < count; before = i++)
        directions_[before] = normalized(points_[i] - points_[before]);
    float turned_back = 0;
    for (std::size_t i = 0, before = count - 1; i < count; before = i++)
        turned_back += std::max(cross(directions_[i], directions_[before]), 0.0F);
    convex_ = turned_back < 1e-3F;
}

// Gives the place of each point once every side has moved out by `distance`, and returns how far they could go.
// A side that shrinks to nothing is dropped and its corners merge, since it would otherwise fold over its neighbours.
float Tessellator::move_outline(float distance, std::vector<Vec2>& moved) {
    const float way = distance < 0 ? -1 : 1;
    corners_.clear();
    for (std::size_t i = 0, before = points_.size() - 1; i < points_.size(); before = i++)
        corners_.push_back({points_[i], corner_velocity(directions_[before], directions_[i], way), i});

    float to_go = std::abs(distance);
    while (corners_.size() >= 3) {
        const std::size_t count = corners_.size();
        float step = to_go;
        std::size_t vanishing = count;
        for (std::size_t i = 0, before = count - 1; i < count; before = i++) {
            const Vec2 direction = directions_[corners_[before].side];
            const float size = std::max(dot(corners_[i].position - corners_[before].position, direction), 0.0F);
            const float shrinking = dot(corners_[before].velocity - corners_[i].velocity, direction);
            if (!(size < shrinking * step)) continue;
            step = size / shrinking;
            vanishing = before;
        }
        for (Corner& corner : corners_) corner.position += corner.velocity * step;
        to_go -= step;
        if (vanishing == count) break;

        Corner& merged = corners_[(vanishing + 1) % count];
        const Vec2 arriving = directions_[corners_[(vanishing + count - 1) % count].side];
        const Vec2 leaving = directions_[merged.side];
        merged.velocity = corner_velocity(arriving, leaving, way);
        corners_.erase(corners_.begin() + static_cast<std::ptrdiff_t>(vanishing));
        const bool nothing_left = convex_ && dot(arriving, leaving) < 0 && cross(arriving, leaving) < 1e-3F;
        if (nothing_left) break;
    }

    moved.clear();
    for (const Corner& corner : corners_) moved.resize(corner.side + 1, on_grid(corner.position));
    if (!corners_.empty()) moved.resize(points_.size(), on_grid(corners_.front().position));
    return std::abs(distance) - to_go;
}

std::span<const Tessellator::Triangle> Tessellator::fill() {
    triangles_.clear();
    const float depth = move_outline(-0.5F, inner_);
    fill_opacity_ = 2 * depth / (depth + 0.5F);
    move_outline(0.5F, rim_);
    add_band(inner_, rim_, true);
    add_inside();
    return triangles_;
}

std::span<const Tessellator::Triangle> Tessellator::stroke(float thickness) {
    triangles_.clear();
    const float solid = std::max(thickness - 1, 0.0F) / 2;
    move_outline(-solid, inner_);
    move_outline(solid, outer_);
    if (solid > 0) add_band(inner_, outer_, false);
    move_outline(solid + 1, rim_);
    add_band(outer_, rim_, true);
    move_outline(-solid - 1, rim_);
    add_band(inner_, rim_, true);
    return triangles_;
}

void Tessellator::add_band(const std::vector<Vec2>& from, const std::vector<Vec2>& to, bool fades) {
    for (std::size_t i = 0, before = from.size() - 1; i < from.size(); before = i++) {
        triangles_.push_back({from[before], from[i], to[before], fades ? Kind::fades_to_last : Kind::solid});
        triangles_.push_back({to[before], to[i], from[i], fades ? Kind::fades_from_last : Kind::solid});
    }
}

// Uses up `inner_`.
void Tessellator::add_inside() {
    inner_.erase(std::unique(inner_.begin(), inner_.end()), inner_.end());
    if (inner_.size() > 1 && inner_.back() == inner_.front()) inner_.pop_back();
    const auto add_solid = [this](std::size_t a, std::size_t b, std::size_t c) {
        triangles_.push_back({inner_[a], inner_[b], inner_[c], Kind::solid});
    };
    // Cutting off every other corner, round after round, leaves few long, thin triangles.
    for (std::size_t step = 1; convex_ && 2 * step < inner_.size(); step *= 2) {
        for (std::size_t i = 0; i + step < inner_.size(); i += 2 * step)
            add_solid(i, i + step, i + 2 * step < inner_.size() ? i + 2 * step : 0);
    }
    for (std::size_t at = 0, misses = 0; !convex_ && inner_.size() >= 3; at = (at + 1) % inner_.size()) {
        const std::size_t left = inner_.size();
        // A polygon that crosses itself may have no ear, and then any corner is taken.
        if (++misses <= left && !is_ear(at)) continue;
        add_solid((at + left - 1) % left, at, (at + 1) % left);
        inner_.erase(inner_.begin() + static_cast<std::ptrdiff_t>(at));
        misses = 0;
    }
}

bool Tessellator::is_ear(std::size_t position) const {
    const std::size_t left = inner_.size();
    const Vec2 a = inner_[(position + left - 1) % left];
    const Vec2 b = inner_[position];
    const Vec2 c = inner_[(position + 1) % left];
    return cross(b - a, c - b) > 0 && std::ranges::none_of(inner_, [&](Vec2 p) {
               return p != a && p != b && p != c && cross(b - a, p - a) >= 0 && cross(c - b, p - b) >= 0 &&
                      cross(a - c, p - c) >= 0;
           });
}

}  // namespace dunlin
