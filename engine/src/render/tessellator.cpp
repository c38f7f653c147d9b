#include "render/tessellator.hpp"

#include <numeric>

namespace dunlin {

Tessellator::Tessellator() {
    constexpr std::size_t usual_points = 512;
    points_.reserve(usual_points);
    miters_.reserve(usual_points);
    remaining_.reserve(usual_points);
    triangles_.reserve(6 * usual_points);
}

void Tessellator::set_polygon(std::span<const Vec2> points, const Transform& to_pixels) {
    points_.clear();
    for (const Vec2 point : points) add_point(to_pixels.point(point));
    close();
}

void Tessellator::set_rounded(const Rect& rect, float radius, const Transform& to_pixels) {
    radius = std::max(std::min({radius, rect.width / 2, rect.height / 2}), 0.0F);
    // Enough sides that none strays more than about a tenth of a pixel from the arc.
    const int sides = radius > 0 ? std::clamp(ceil_to_int(1.7F * std::sqrt(radius * to_pixels.scale())), 2, 64) : 0;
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

    miters_.resize(count);
    convex_ = true;
    Vec2 arriving = count > 0 ? normalized(points_.front() - points_.back()) : Vec2{};
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 leaving = normalized(points_[i + 1 < count ? i + 1 : 0] - points_[i]);
        const Vec2 between = -perpendicular(arriving + leaving) / 2;
        constexpr float longest_miter = 4;
        miters_[i] = between / std::max(dot(between, between), 1 / (longest_miter * longest_miter));
        convex_ = convex_ && cross(arriving, leaving) > -1e-3F;
        arriving = leaving;
    }
}

std::span<const Tessellator::Triangle> Tessellator::fill() {
    triangles_.clear();
    const auto add_solid = [this](std::size_t a, std::size_t b, std::size_t c) {
        triangles_.push_back({moved_out(a, -0.5F), moved_out(b, -0.5F), moved_out(c, -0.5F), Kind::solid});
    };
    const std::size_t count = points_.size();
    // Cutting off every other corner, round after round, leaves few long, thin triangles.
    for (std::size_t step = 1; convex_ && 2 * step < count; step *= 2) {
        for (std::size_t i = 0; i + step < count; i += 2 * step)
            add_solid(i, i + step, i + 2 * step < count ? i + 2 * step : 0);
    }
    remaining_.resize(convex_ ? 0 : count);
    std::iota(remaining_.begin(), remaining_.end(), 0);
    for (std::size_t at = 0, misses = 0; remaining_.size() >= 3; at = (at + 1) % remaining_.size()) {
        const std::size_t left = remaining_.size();
        // A polygon that crosses itself may have no ear, and then any corner is taken.
        if (++misses <= left && !is_ear(at)) continue;
        add_solid(remaining_[(at + left - 1) % left], remaining_[at], remaining_[(at + 1) % left]);
        remaining_.erase(remaining_.begin() + static_cast<std::ptrdiff_t>(at));
        misses = 0;
    }
    add_band(-0.5F, 0.5F, true);
    return triangles_;
}

std::span<const Tessellator::Triangle> Tessellator::stroke(float thickness) {
    triangles_.clear();
    const float solid = std::max(thickness - 1, 0.0F) / 2;
    if (solid > 0) add_band(-solid, solid, false);
    add_band(solid, solid + 1, true);
    add_band(-solid, -solid - 1, true);
    return triangles_;
}

void Tessellator::add_band(float from, float to, bool fades) {
    for (std::size_t i = 0, before = points_.size() - 1; i < points_.size(); before = i++) {
        const Vec2 near = moved_out(i, from);
        const Vec2 far = moved_out(before, to);
        triangles_.push_back({moved_out(before, from), near, far, fades ? Kind::fades_to_last : Kind::solid});
        triangles_.push_back({far, moved_out(i, to), near, fades ? Kind::fades_from_last : Kind::solid});
    }
}

bool Tessellator::is_ear(std::size_t position) const {
    const std::size_t left = remaining_.size();
    const Vec2 a = points_[remaining_[(position + left - 1) % left]];
    const Vec2 b = points_[remaining_[position]];
    const Vec2 c = points_[remaining_[(position + 1) % left]];
    return cross(b - a, c - b) > 0 && std::ranges::none_of(remaining_, [&](std::size_t index) {
               const Vec2 p = points_[index];
               return p != a && p != b && p != c && cross(b - a, p - a) >= 0 && cross(c - b, p - b) >= 0 &&
                      cross(a - c, p - c) >= 0;
           });
}

}  // namespace dunlin
