#include "blocks/gem.hpp"

#include <array>

namespace demo {
namespace {

/// A flat top, ringed by sloping facets, in coordinates from -1 to 1.
class Cut {
public:
    explicit Cut(Random random)
        : count_{random.between(5, 8)},
          table_{random.uniform(0.36F, 0.56F)},
          center_{random.point_in({-0.1F, -0.12F, 0.2F, 0.2F})},
          shade_{random.uniform(-0.07F, 0.07F)} {
        const Angle twist = random.angle();
        for (int i = 0; i < count_; ++i) {
            facets_[i] =
                (twist + turns((static_cast<float>(i) + random.uniform(-0.12F, 0.12F)) / static_cast<float>(count_)))
                    .direction();
        }
    }

    /// From -1, which is black, through the gem's own colour to 1, which is white.
    float light_at(Vec2 point) const {
        constexpr Vec2 to_light{-0.55F, -0.83F};
        const Vec2 offset = point - center_;
        Vec2 facing = facets_[0];
        for (int i = 1; i < count_; ++i) facing = dot(offset, facets_[i]) > dot(offset, facing) ? facets_[i] : facing;
        const float out = dot(offset, facing);
        if (out < table_) return shade_ + 0.1F + 0.25F * dot(offset, to_light) + (out > table_ - 0.05F ? 0.22F : 0);
        const float lit = dot(facing, to_light);
        return shade_ - 0.1F + 0.36F * lit + (lit > 0.8F ? 0.2F * (1.2F - out) : 0);
    }

private:
    int count_;
    float table_;
    Vec2 center_;
    float shade_;
    std::array<Vec2, 8> facets_{};
};

// Negative inside a square with round corners.
float distance_to_rim(Vec2 point) {
    constexpr float corner = 0.3F;
    constexpr float straight = 0.95F - corner;
    return length(max(max(point, -point) - Vec2{straight, straight}, {})) - corner;
}

}  // namespace

Image paint_gem(int side, Color color, std::uint64_t seed) {
    constexpr std::array<Vec2, 4> samples{{{0.375F, 0.125F}, {0.875F, 0.375F}, {0.625F, 0.875F}, {0.125F, 0.625F}}};
    const Cut cut{Random{seed}};
    const float half = static_cast<float>(side) / 2;
    Image image{{side, side}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec2 corner = to_vec2({x, y}) - Vec2{half, half};
            float light = 0;
            for (const Vec2 sample : samples) light += cut.light_at((corner + sample) / half) / samples.size();
            const float rim = distance_to_rim((corner + Vec2{0.5F, 0.5F}) / half);
            light -= std::max(0.0F, rim + 0.08F) * 2.5F;
            image[{x, y}] = to_pixel(
                mix(color, light > 0 ? colors::white : palette::night, std::abs(light)).faded(0.5F - rim * half));
        }
    }
    return image;
}

}  // namespace demo
