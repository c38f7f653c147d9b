#include "asset/opaque_core.hpp"

namespace dunlin {

// Takes the ellipse that fills the opaque texels' bounds, and shrinks it until no other texel can be sampled in it.
OpaqueCore find_opaque_core(const Image& image) {
    const Vec2 size = to_vec2(image.size());
    Vec2 low = size;
    Vec2 high;
    std::size_t opaque = 0;
    for (int y = 0; y < image.size().y; ++y) {
        for (int x = 0; x < image.size().x; ++x) {
            if (image[{x, y}].a != 255) continue;
            ++opaque;
            low = min(low, to_vec2({x, y}));
            high = max(high, to_vec2({x + 1, y + 1}));
        }
    }
    if (opaque == image.pixels().size()) return {.shape = OpaqueCore::Shape::whole};
    if (opaque * 4 < image.pixels().size()) return {};

    const Vec2 center = (low + high) / 2;
    const Vec2 radius = (high - low) / 2;
    const Vec2 per_radius = Vec2{1, 1} / radius;
    constexpr float filter_reach = 1.05F;
    float squared_fit = 1;
    for (int y = 0; y < image.size().y; ++y) {
        for (int x = 0; x < image.size().x; ++x) {
            if (image[{x, y}].a == 255) continue;
            const Vec2 offset = to_vec2({x, y}) + Vec2{0.5F, 0.5F} - center;
            const Vec2 gap = max(max(offset, -offset) - Vec2{filter_reach, filter_reach}, {}) * per_radius;
            squared_fit = std::min(squared_fit, dot(gap, gap));
        }
    }
    if (squared_fit < 0.25F) return {};
    return {OpaqueCore::Shape::ellipse, center / size, radius * (0.995F * std::sqrt(squared_fit)) / size};
}

}  // namespace dunlin
