#include "field/painter.hpp"

#include <bit>

#include "field/ground_layers.hpp"

namespace demo::field {
namespace {

constexpr int grain_side = 256;
// No channel of a sheet passes 255 - grain_depth, so that adding the grain never carries.
constexpr int grain_depth = 4;
constexpr int tuft_spacing = 34;
constexpr Color shade = rgb(0x0c1230);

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
    /// Its edge fades over the `soft` part of its radius. Each row lies `lean` pixels to the right of the one above.
    void oval(Vec2 center, Vec2 radii, Color color, float opacity, float soft = 0.6F, float lean = 0) const {
        const Vec2 reach = radii + Vec2{std::abs(lean) * radii.y + 1, 1};
        const IVec2 first = floor_to_int(center - reach);
        const IVec2 last = floor_to_int(center + reach);
        const IRect area = IRect::from_edges(at.x + first.x, at.y + first.y, at.x + last.x + 1, at.y + last.y + 1)
                               .clipped(image.bounds());
        for (int y = area.y - at.y; y < area.bottom() - at.y; ++y) {
            for (int x = area.x - at.x; x < area.right() - at.x; ++x) {
                const Vec2 from = to_vec2({x, y}) - center;
                const Vec2 out{(from.x - lean * from.y) / radii.x, from.y / radii.y};
                const float cover = std::min((1 - dot(out, out)) / soft, 1.0F);
                if (cover > 0) dab({x, y}, color, static_cast<int>(256 * opacity * cover));
            }
        }
    }
};

void decorate_water(const Brush& brush, const Land& land, Random& random) {
    if (land.height > -0.035F || !random.chance(0.1F)) return;
    const float half_length = random.uniform(7, 18);
    brush.oval({}, {half_length, 1.3F}, rgb(0x8fb8ea), 0.3F);
    brush.oval({half_length * 0.6F, 5}, {half_length * 0.5F, 1.2F}, rgb(0x8fb8ea), 0.2F);
}

void decorate_grass(const Brush& brush, const Land& land, Random& random) {
    if (land.height < 0.075F && random.chance(0.3F)) {
        for (int reed = -2; reed <= 2; ++reed) {
            const int height = random.between(14, 26);
            brush.blade(3 * reed, height, 2 * reed + 2, rgb(0x58a59c));
            if (reed % 2 != 0) brush.oval(to_vec2({5 * reed + 2, -height}), {2, 4.5F}, rgb(0xb3a2b8), 0.85F);
        }
    } else if (land.woods < -0.15F && random.chance(0.13F)) {
        constexpr std::array petals{rgb(0xd5d8f0), rgb(0x8fd6f5), rgb(0xbfa2f5)};
        const Color color = random.pick(petals);
        brush.blade(0, 8, 0, rgb(0x4a958c));
        brush.oval({0, -9}, {8, 8}, color, 0.13F, 1);
        brush.oval({0, -9}, {2.6F, 2.6F}, color, 0.9F);
    } else if (random.chance(0.3F)) {
        const Color color = random.chance(0.5F) ? rgb(0x0d1c3a) : rgb(0x377a84);
        for (int blade = -1; blade <= 1; ++blade) brush.blade(2 * blade, random.between(7, 13), 3 * blade + 1, color);
    }
}

void decorate_spot(const Brush& brush, const Land& land, Random& random) {
    if (land.height < 0.012F) return decorate_water(brush, land, random);
    if (land.to_road > 50 && land.ground() == Ground::grass) return decorate_grass(brush, land, random);
    if (!random.chance(0.08F)) return;
    const Vec2 pebble = Vec2{1.3F, 1} * random.uniform(1.8F, 3.2F);
    brush.oval({-1, 1.5F}, pebble, shade, 0.4F);
    brush.oval({}, pebble, rgb(0xb4b4d4), 0.7F);
}

// The moon is at the upper right, so a shadow falls to the lower left.
void cast_shadow(const Brush& brush, Vec2 radii) {
    brush.oval({-0.5F * radii.x, 0.55F * radii.y}, radii, shade, 0.36F, 0.3F, -0.6F);
}

Color chart_color(const Land& land) {
    const Color grass = mix(rgb(0x28606f), rgb(0x33727c), ramp(0.1F, 0.5F, land.height));
    const Color dry = mix(grass, rgb(0x7a6c9c), ramp(-0.04F, 0.04F, land.dryness));
    const Color wet = mix(rgb(0x224074), rgb(0x161d3e), ramp(-0.15F, -0.55F, land.height));
    return mix(mix(dry, wet, ramp(0.01F, -0.05F, land.height)), rgb(0xc4c8e2), 0.8F * ramp(130, 30, land.to_road));
}

}  // namespace

Painter::Painter(const Island& island) : island_{island} {
    std::vector<int> depths(std::size_t{grain_side} * grain_side, grain_depth / 2);
    Random random;
    for (int stroke = 0; stroke < 5000; ++stroke) {
        const IVec2 start{random.below(grain_side), random.below(grain_side) + grain_side};
        const int weight = random.between(-1, 1);
        for (int i = 0, end = 2 * random.between(2, 6); i < end; ++i) {
            depths[(start.y - i / 6 + i % 2) % grain_side * grain_side + (start.x + i / 2) % grain_side] += weight;
        }
    }
    grain_.reserve(depths.size());
    for (const int depth : depths) {
        grain_.push_back(std::bit_cast<std::uint32_t>(Pixel{1, 1, 1, 0}) * std::clamp(depth, 0, grain_depth));
    }
}

void Painter::paint(Image& image, IVec2 origin) const {
    lay_ground(island_, image, origin);
    add_grain(image, origin);
    decorate(image, origin);
    add_shadows(image, origin);
}

void Painter::add_grain(Image& image, IVec2 origin) const {
    const IVec2 size = image.size();
    for (int y = 0; y < size.y; ++y) {
        const std::uint32_t* grain = &grain_[static_cast<unsigned>(origin.y + y) % grain_side * grain_side];
        Pixel* pixels = &image[{0, y}];
        for (int x = 0; x < size.x; ++x) {
            pixels[x] = std::bit_cast<Pixel>(std::bit_cast<std::uint32_t>(pixels[x]) +
                                             grain[static_cast<unsigned>(origin.x + x) % grain_side]);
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

// What never moves has its shadow painted once, instead of blended in every frame.
void Painter::add_shadows(Image& image, IVec2 origin) const {
    constexpr std::array<Vec2, 7> radii_by_kind{{{50, 20}, {42, 18}, {36, 17}, {28, 10}, {25, 9}, {20, 9}, {34, 14}}};
    constexpr float longest_shadow = 112;
    const auto brush_at = [&](Vec2 point) { return Brush{image, round_to_int(point) - origin}; };
    const IRect plots = Island::plots_in(Rect::at(to_vec2(origin), to_vec2(image.size())).grown(longest_shadow));
    for (int y = plots.y; y < plots.bottom(); ++y) {
        for (int x = plots.x; x < plots.right(); ++x) {
            const std::optional<Prop> prop = island_.prop_in({x, y});
            if (!prop) continue;
            cast_shadow(brush_at(center_of(prop->cell)),
                        radii_by_kind[static_cast<std::size_t>(prop->kind)] * prop->scale);
        }
    }
    for (const Vec2 site : beacon_sites) cast_shadow(brush_at(site), {44, 17});
    cast_shadow(brush_at(tent_site + Vec2{14, -6}), {64, 17});
}

Image Painter::chart(int side) const {
    Image image{{side, side}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec2 point = (to_vec2({x, y}) + Vec2{0.5F, 0.5F}) * (world_side / static_cast<float>(side));
            // The sea fades out, so that the chart has no corners.
            const float from_middle = distance(point, world_bounds.grown(-1600).clamp(point));
            image[{x, y}] = to_pixel(chart_color(island_.at(point)).faded(ramp(1600, 1100, from_middle)));
        }
    }
    return image;
}

}  // namespace demo::field
