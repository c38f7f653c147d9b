#include "field/painter.hpp"

#include <bit>
#include <utility>

namespace demo {
namespace {

// Colours are worked out this far apart and blended between, like a watercolour wash. Grain and tufts add the edges.
constexpr int wash_step = 4;
constexpr int grain_side = 256;
constexpr int grain_depth = 12;
constexpr int tuft_spacing = 26;

struct Paint {
    float r, g, b;
};

constexpr Paint paint_of(std::uint32_t hex) {
    const Color color = rgb(hex);
    return {static_cast<float>(color.r), static_cast<float>(color.g), static_cast<float>(color.b)};
}

constexpr Paint over(Paint under, Paint top, float t) {
    return {mix(under.r, top.r, t), mix(under.g, top.g, t), mix(under.b, top.b, t)};
}

// No channel passes 255 - grain_depth, so that adding the grain never carries.
constexpr Paint meadow = paint_of(0x74ab52), sunlit = paint_of(0xa3c462), forest = paint_of(0x3f8050),
                straw = paint_of(0xbdb866), sand = paint_of(0xe8c47e), dune_shade = paint_of(0xcc9658),
                dune_light = paint_of(0xf2dca0), beach = paint_of(0xe6d6a2), wet_sand = paint_of(0xbfb486),
                dirt = paint_of(0xc7a672), dark_dirt = paint_of(0xa9855a), foam = paint_of(0xe4f2ea),
                shallows = paint_of(0x7ccfc0), lagoon = paint_of(0x4cb0bc), deep = paint_of(0x2a76a4),
                abyss = paint_of(0x1f5488);

Paint water_paint(const Land& land, Vec2 point, const Noise& noise) {
    const float ripple = noise(point * Vec2{1.0F / 64, 1.0F / 17});
    Paint paint = over(shallows, lagoon, ramp(0, -0.1F, land.height));
    paint = over(paint, deep, ramp(Land::deep_below + 0.02F, Land::deep_below - 0.025F, land.height));
    paint = over(paint, abyss, ramp(-0.16F, -0.45F, land.height));
    const float surf = land.height + 0.006F * ripple;
    const float second_wave = ramp(0.012F, 0, std::abs(surf + 0.048F));
    return over(paint, foam,
                std::max(0.85F * ramp(-0.024F, -0.004F, surf), 0.3F * second_wave) + 0.14F * ramp(0.45F, 0.9F, ripple));
}

Paint desert_paint(Vec2 point, float patches, const Noise& noise) {
    const float phase = (point.y + 0.45F * point.x) / 190 + 0.9F * noise(point * (1.0F / 340)) + 0.06F * patches + 8;
    const float across = phase - static_cast<float>(static_cast<int>(phase));
    // A long lit slope rises to a crest, and a short shaded one falls behind it.
    const Paint slope = over(sand, dune_light, ramp(0.1F, 0.62F, across));
    const Paint dune = over(slope, over(dune_shade, sand, ramp(0.6F, 1, across)), ramp(0.6F, 0.64F, across));
    return over(dune, dune_shade, 0.07F + 0.07F * sin(turns(phase * 9 + patches)));
}

Paint grass_paint(const Land& land, float patches, float dabs) {
    Paint paint = over(meadow, sunlit, 0.5F * ramp(0.1F, -0.6F, land.woods + 0.2F * patches));
    paint = over(paint, forest, 0.75F * ramp(-0.1F, 0.6F, land.woods + 0.12F * patches));
    paint = over(paint, sunlit, 0.2F * ramp(0.25F, 0.42F, patches + 0.3F * dabs));
    paint = over(paint, forest, 0.16F * ramp(-0.3F, -0.48F, patches + 0.3F * dabs));
    return over(paint, straw, ramp(-0.22F, 0, land.dryness));
}

Paint land_paint(const Land& land, Vec2 point, const Noise& noise) {
    const float patches = noise(point * Vec2{1.0F / 130, 1.0F / 84});
    const float dabs = noise(point * Vec2{1.0F / 19, 1.0F / 12});
    const float desert = ramp(-0.015F, 0.015F, land.dryness + 0.015F * dabs);
    Paint paint = desert < 1 ? grass_paint(land, patches, dabs) : sand;
    if (desert > 0) paint = over(paint, desert_paint(point, patches, noise), desert);
    if (land.to_road < 70) {
        const float to_road = land.to_road + 5 * dabs + 7 * patches;
        const Paint road = over(dirt, dark_dirt, 0.6F * ramp(14, 38, to_road) + 0.12F * dabs + 0.12F);
        paint = over(paint, road, ramp(42, 32, to_road) * (0.95F - 0.35F * desert));
    }
    if (land.height > 0.08F) return paint;
    return over(paint, over(wet_sand, beach, ramp(0, 0.025F, land.height)),
                ramp(0.058F, 0.044F, land.height + 0.008F * dabs));
}

Pixel opaque(Paint paint) {
    return {static_cast<std::uint8_t>(paint.r), static_cast<std::uint8_t>(paint.g), static_cast<std::uint8_t>(paint.b),
            255};
}

Pixel color_at(const Island& island, Vec2 point) {
    const Land land = island.at(point);
    const float wet = ramp(0.007F, -0.007F, land.height);
    const Paint paint = wet < 1 ? land_paint(land, point, island.noise()) : foam;
    return opaque(wet > 0 ? over(paint, water_paint(land, point, island.noise()), wet) : paint);
}

// The mean of two pixels, all four channels at once.
constexpr std::uint32_t halfway(std::uint32_t a, std::uint32_t b) { return (a & b) + (((a ^ b) & 0xfefefefeU) >> 1U); }

constexpr std::array<std::uint32_t, wash_step> steps_between(std::uint32_t a, std::uint32_t b) {
    const std::uint32_t middle = halfway(a, b);
    return {a, halfway(a, middle), middle, halfway(middle, b)};
}

struct Brush {
    Image& image;
    IVec2 at;

    void dab(IVec2 offset, Color color, int opacity) const {
        if (!image.bounds().contains(at + offset)) return;
        Pixel& pixel = image[at + offset];
        const auto blend = [opacity](int under, int top) {
            return static_cast<std::uint8_t>(under + (top - under) * opacity / 256);
        };
        pixel = {blend(pixel.r, color.r), blend(pixel.g, color.g), blend(pixel.b, color.b), 255};
    }
    void blade(int root, int height, int lean, Color color) const {
        for (int up = 0; up < height; ++up) {
            const int across = root * 16 + 256 + lean * up * up * 16 / (height * height);
            dab({across / 16 - 16, -up}, color, (16 - across % 16) * 10);
            dab({across / 16 - 15, -up}, color, across % 16 * 10 + 40 - 40 * up / height);
        }
    }
    void spot(IVec2 center, int radius, Color color, int opacity) const {
        for (int y = -radius; y <= radius; ++y) {
            for (int x = -radius; x <= radius; ++x) {
                const int cover = std::clamp(radius * radius + radius - x * x - y * y, 0, radius + 1);
                dab(center + IVec2{x, y}, color, opacity * cover / (radius + 1));
            }
        }
    }
};

void decorate_spot(const Brush& brush, const Land& land, Random& random) {
    if (land.height < 0.01F) return;
    if (land.to_road < 40 || land.height < 0.055F || land.dryness > 0) {
        if (!random.chance(0.12F)) return;
        const int radius = random.between(1, 3);
        brush.spot({1, 1}, radius, rgb(0x7d6242), 120);
        brush.spot({}, radius, rgb(0xeadfc4), 190);
    } else if (land.woods < -0.15F && random.chance(0.2F)) {
        constexpr std::array petals{rgb(0xfffaf0), rgb(0xffe27a), rgb(0xffb3c7), rgb(0xfffaf0)};
        brush.blade(0, 6, 0, rgb(0x3f8050));
        brush.spot({0, -7}, 3, random.pick(petals), 250);
        brush.spot({0, -7}, 1, rgb(0xe89b2e), 250);
    } else if (random.chance(0.6F)) {
        const Color color = random.chance(0.6F) ? rgb(0x3a7846) : rgb(0xbcd97c);
        for (int blade = -1; blade <= 1; ++blade) brush.blade(2 * blade, random.between(6, 11), 3 * blade + 1, color);
    }
}

}  // namespace

Painter::Painter(const Island& island) : island_{island} {
    std::vector<int> depths(std::size_t{grain_side} * grain_side, grain_depth / 2);
    Random random;
    for (int stroke = 0; stroke < 7000; ++stroke) {
        const IVec2 start{random.below(grain_side), random.below(grain_side) + grain_side};
        const int weight = random.between(-2, 2);
        for (int i = 0, end = 2 * random.between(4, 12); i < end; ++i) {
            depths[(start.y - i / 6 + i % 2) % grain_side * grain_side + (start.x + i / 2) % grain_side] += weight;
        }
    }
    grain_.reserve(depths.size());
    for (const int depth : depths) {
        grain_.push_back(std::bit_cast<std::uint32_t>(Pixel{1, 1, 1, 0}) * std::clamp(depth, 0, grain_depth));
    }
}

void Painter::paint(Image& image, IVec2 origin) const {
    DUNLIN_CHECK(image.size().x <= max_width, "this picture is too wide for the painter");
    wash(image, origin);
    decorate(image, origin);
}

void Painter::wash(Image& image, IVec2 origin) const {
    using Row = std::array<std::uint32_t, max_width + wash_step>;
    const IVec2 size = image.size();
    const auto fill = [&](Row& row, int y) {
        const auto sample = [&](int x) {
            return std::bit_cast<std::uint32_t>(color_at(island_, to_vec2(origin + IVec2{x, y})));
        };
        std::uint32_t right = sample(0);
        for (int x = 0; x < size.x; x += wash_step) {
            const std::uint32_t left = std::exchange(right, sample(x + wash_step));
            std::ranges::copy(steps_between(left, right), &row[x]);
        }
    };
    Row above{};
    Row below{};
    Row between{};
    fill(below, 0);
    for (int y = 0; y < size.y; ++y) {
        const int step = y % wash_step;
        if (step == 0) {
            above = below;
            fill(below, y + wash_step);
        }
        const Row& nearer = step < 2 ? above : below;
        for (int x = 0; x < size.x; ++x) between[x] = step == 0 ? above[x] : halfway(above[x], below[x]);
        for (int x = 0; step % 2 == 1 && x < size.x; ++x) between[x] = halfway(between[x], nearer[x]);

        const std::uint32_t* grain = &grain_[static_cast<unsigned>(origin.y + y) % grain_side * grain_side];
        Pixel* pixels = &image[{0, y}];
        for (int x = 0; x < size.x; ++x) {
            pixels[x] = std::bit_cast<Pixel>(between[x] + grain[static_cast<unsigned>(origin.x + x) % grain_side]);
        }
    }
}

// Each square of a world-wide lattice seeds its own tuft, so one on the edge of a section goes on in the next.
void Painter::decorate(Image& image, IVec2 origin) const {
    const IVec2 first = floor_to_int(to_vec2(origin) / tuft_spacing) - IVec2{1, 1};
    const IVec2 last = floor_to_int(to_vec2(origin + image.size()) / tuft_spacing) + IVec2{1, 1};
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            Random random{static_cast<std::uint64_t>(y * world_side + x)};
            const IVec2 point =
                IVec2{x, y} * tuft_spacing + IVec2{random.below(tuft_spacing), random.below(tuft_spacing)};
            decorate_spot({image, point - origin}, island_.at(to_vec2(point)), random);
        }
    }
}

Image Painter::chart(int side) const {
    Image image{{side, side}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Land land =
                island_.at((to_vec2({x, y}) + Vec2{0.5F, 0.5F}) * (world_side / static_cast<float>(side)));
            Paint paint = over(grass_paint(land, 0, 0), sand, ramp(-0.05F, 0.05F, land.dryness));
            paint = over(paint, over(lagoon, abyss, ramp(0, -0.4F, land.height)), ramp(0.04F, -0.06F, land.height));
            image[{x, y}] = opaque(over(paint, paint_of(0x7d5a38), ramp(140, 30, land.to_road)));
        }
    }
    return image;
}

}  // namespace demo
