#include "common/gem.hpp"

namespace demo {
namespace {

// Shapes are given in coordinates from -1 to 1.
struct Relief {
    float outside{};  ///< The distance to the edge, negative inside.
    float fold{};     ///< The distance to the nearest crease, positive on the side that faces the moon.
};

// A rod with round ends, from the origin along `way`.
Relief rod(Vec2 point, Vec2 way, float reach, float first_radius, float last_radius) {
    const float across = cross(way, point);
    const float lean = (last_radius - first_radius) / reach;
    const float t = std::clamp((dot(point, way) + std::abs(across) * lean) / reach, 0.0F, 1.0F);
    return {distance(point, way * (reach * t)) - mix(first_radius, last_radius, t),
            way.x + way.y > 0 ? -across : across};
}

Vec2 nearest(Vec2 point, const std::array<Vec2, 5>& ways) {
    return *std::ranges::max_element(ways, {}, [point](Vec2 way) { return dot(point, way); });
}

constexpr std::array<Vec2, 5> fan(float step_in_degrees) {
    std::array<Vec2, 5> ways{};
    for (int i = 0; i < 5; ++i) ways[i] = degrees(-90 + step_in_degrees * static_cast<float>(i - 2)).direction();
    return ways;
}

Relief shell(Vec2 point) {
    constexpr std::array ribs = fan(20);
    const Vec2 from_hinge = point - Vec2{0, 0.66F};
    const Vec2 rib = nearest(from_hinge, ribs);
    const Relief body = rod(from_hinge, rib, 0.3F - 0.88F * rib.y, 0.12F, 0.25F);
    const float hinge = rod(from_hinge + Vec2{0.24F, 0.02F}, {1, 0}, 0.48F, 0.13F, 0.13F).outside;
    return {std::min(body.outside, hinge), body.outside > 0 ? -1 : cross(rib, from_hinge)};
}

Relief drop(Vec2 point) {
    return {rod(point - Vec2{0, 0.24F}, {0, -1}, 1.08F, 0.61F, 0.045F).outside,
            0.62F - distance(point, {0.24F, 0.04F})};
}

Relief star(Vec2 point) {
    constexpr std::array arms = fan(72);
    const Vec2 from_middle = point - Vec2{0, 0.07F};
    return rod(from_middle, nearest(from_middle, arms), 0.8F, 0.36F, 0.1F);
}

Relief leaf(Vec2 point) {
    constexpr Vec2 way = degrees(-45).direction();
    const Vec2 along{dot(point, way) - 0.1F, cross(way, point)};
    const float blade = length({along.x, std::abs(along.y) + 0.5F}) - 1.03F;
    const float stem = rod(along, {-1, 0}, 1.1F, 0.1F, 0.055F).outside;
    return {std::min(blade, stem), -along.y};
}

Relief moon(Vec2 point) {
    const float bite = distance(point, {-0.42F, -0.28F}) - 0.6F;
    return {std::max(length(point) - 0.82F, -bite), bite - 0.34F};
}

using Shape = Relief (*)(Vec2);

Shape shape_for(Color color) {
    constexpr std::array<Shape, glass_colors.size()> shapes{shell, drop, star, leaf, moon};
    const auto difference = [color](Color c) {
        return std::abs(c.r - color.r) + std::abs(c.g - color.g) + std::abs(c.b - color.b);
    };
    return shapes[std::ranges::min_element(glass_colors, {}, difference) - glass_colors.begin()];
}

class Glass {
public:
    Glass(Color color, Random random, float pixel)
        : shape_{shape_for(color)},
          pixel_{pixel},
          wash_{pixel > 0.06F ? 0.18F : 0},
          axis_{degrees(random.uniform(-13, 13)).direction() * random.uniform(0.99F, 1.06F)},
          fracture_{random.angle().direction()},
          fracture_offset_{random.uniform(-0.3F, 0.3F)},
          shade_{random.uniform(-0.08F, 0.08F)},
          color_{mix(color, random.pick(glass_colors), 0.09F)} {
        for (Bubble& bubble : bubbles_) {
            bubble = {random.point_in({-0.45F, -0.45F, 0.9F, 0.9F}), random.uniform(0.025F, 0.075F)};
        }
    }

    Pixel at(Vec2 point) const {
        constexpr Color deep = rgb(0x27205c);
        constexpr Color moonlight = rgb(0xfff6e0);
        const Relief relief = relief_at(point);
        const float cover = inside(relief.outside);
        const float edge = std::sqrt(length(point * point));  // 1 along a square with round corners.
        const float near = std::max(0.0F, 1 - relief.outside / 0.3F);
        const float halo = std::max(0.2F * near * near, wash_) * std::clamp((1.02F - edge) * 7, 0.0F, 1.0F);
        if (cover <= 0) return to_pixel(color_.faded(halo));

        float light = shade_ + 0.17F * dot(point, to_moon) - 0.17F + 0.24F * inside(-relief.fold);
        light += 0.08F * inside(dot(point, fracture_) - fracture_offset_);
        light += 0.2F * std::max(0.0F, 1 - 2 * dot(point, point));
        for (const Bubble& bubble : bubbles_) light += 0.3F * inside(distance(point, bubble.center) - bubble.radius);
        light = mix(0.68F, light, inside(relief_at(point + to_moon * 0.06F).outside));
        return to_pixel(mix(color_, light > 0 ? moonlight : deep, std::abs(light)).faded(mix(halo, 1, cover)));
    }

private:
    static constexpr Vec2 to_moon{0.66F, -0.75F};
    struct Bubble {
        Vec2 center{};
        float radius{};
    };

    Relief relief_at(Vec2 point) const { return shape_({dot(point, axis_), cross(axis_, point)}); }
    float inside(float outside) const { return std::clamp(0.5F - outside / pixel_, 0.0F, 1.0F); }

    Shape shape_;
    float pixel_;
    float wash_;  ///< Small faces tint their whole cell, so that groups show as patches from afar.
    Vec2 axis_;
    Vec2 fracture_;
    float fracture_offset_;
    float shade_;
    Color color_;
    std::array<Bubble, 3> bubbles_{};
};

}  // namespace

Image paint_gem(int side, Color color, std::uint64_t seed) {
    const float pixel = 2 / static_cast<float>(side);
    const Glass glass{color, Random{seed}, pixel};
    Image image{{side, side}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            image[{x, y}] = glass.at((to_vec2({x, y}) + Vec2{0.5F, 0.5F}) * pixel - Vec2{1, 1});
    }
    return image;
}

}  // namespace demo
