#include "asset/opaque_core.hpp"

#include <algorithm>
#include <iterator>

namespace dunlin {
namespace {

constexpr auto is_opaque = [](const Pixel& pixel) { return pixel.a == 255; };

std::span<const Pixel> row_of(const Image& image, int y) {
    return image.pixels().subspan(static_cast<std::size_t>(y) * image.size().x, image.size().x);
}

}  // namespace

// Takes the ellipse that fills the opaque texels' bounds, and shrinks it until no other texel can be sampled in it.
OpaqueCore find_opaque_core(const Image& image) {
    const Vec2 size = to_vec2(image.size());
    Vec2 low = size;
    Vec2 high;
    std::size_t opaque = 0;
    for (int y = 0; y < image.size().y; ++y) {
        const std::span<const Pixel> row = row_of(image, y);
        const auto count = std::ranges::count_if(row, is_opaque);
        if (count == 0) continue;
        opaque += count;
        const auto first = std::find_if(row.begin(), row.end(), is_opaque) - row.begin();
        const auto end = row.rend() - std::find_if(row.rbegin(), row.rend(), is_opaque);
        low = min(low, to_vec2({static_cast<int>(first), y}));
        high = max(high, to_vec2({static_cast<int>(end), y + 1}));
    }
    if (opaque == image.pixels().size()) return {.shape = OpaqueCore::Shape::whole};
    if (opaque * 4 < image.pixels().size()) return {};

    const Vec2 center = (low + high) / 2;
    const Vec2 radius = (high - low) / 2;
    const Vec2 per_radius = Vec2{1, 1} / radius;
    constexpr float filter_reach = 1.05F;
    float squared_fit = 1;
    for (int y = 0; y < image.size().y; ++y) {
        // Only the nearest on each side of the centre can decide.
        const std::span<const Pixel> row = row_of(image, y);
        const auto middle = row.begin() + static_cast<int>(center.x);
        const auto left =
            std::find_if_not(std::reverse_iterator{middle}, row.rend(), is_opaque).base() - row.begin() - 1;
        for (const auto x : {left, std::find_if_not(middle, row.end(), is_opaque) - row.begin()}) {
            if (x < 0 || x == std::ssize(row)) continue;
            const Vec2 offset = to_vec2({static_cast<int>(x), y}) + Vec2{0.5F, 0.5F} - center;
            const Vec2 gap = max(max(offset, -offset) - Vec2{filter_reach, filter_reach}, {}) * per_radius;
            squared_fit = std::min(squared_fit, dot(gap, gap));
        }
    }
    if (squared_fit < 0.25F) return {};
    return {OpaqueCore::Shape::ellipse, center / size, radius * (0.995F * std::sqrt(squared_fit)) / size};
}

}  // namespace dunlin
