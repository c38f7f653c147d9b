#include "field/ground_layers.hpp"

namespace demo::field {
namespace {

// The quantities whose contours the layers are cut along.
enum Measure : std::uint8_t { height, dryness, woods, dunes, road, measure_count };

// Keeps the side where a measure is above a level.
struct Cut {
    Measure measure{height};
    float level{-100};
};

struct Layer {
    std::array<Cut, 3> cuts{};
    Color dark{};  // It drifts between these two, as under thin cloud.
    Color light{};
    Color rim{};
    float shadow{};
};

constexpr Cut inland{height, Land::beach_below};
constexpr Cut in_desert{dryness, 0};

// From the bottom up. Where the footing changes, a layer ends exactly where Land::ground() does.
constexpr std::array layers{
    Layer{{}, rgb(0x0f1636), rgb(0x121b42), {}, 0},
    Layer{{{{height, -0.36F}}}, rgb(0x121d48), rgb(0x162554), rgb(0x223468), 0.2F},
    Layer{{{{height, -0.22F}}}, rgb(0x16285a), rgb(0x1b3168), rgb(0x2a447e), 0.2F},
    Layer{{{{height, Land::deep_below}}}, rgb(0x204682), rgb(0x275392), rgb(0x4c86c0), 0.32F},
    Layer{{{{height, -0.065F}}}, rgb(0x295996), rgb(0x3268a6), rgb(0x5596c8), 0.14F},
    Layer{{{{height, -0.02F}}}, rgb(0x3673ac), rgb(0x4184ba), rgb(0x96e2f0), 0.1F},
    Layer{{{{height, 0}}}, rgb(0x585c8c), rgb(0x6a6b99), rgb(0xd8cfcf), 0.3F},
    Layer{{{inland}}, rgb(0x122942), rgb(0x16324c), rgb(0x47808c), 0.4F},
    Layer{{{{height, 0.16F}}}, rgb(0x143048), rgb(0x193c54), rgb(0x386c7e), 0.34F},
    Layer{{{{height, 0.29F}}}, rgb(0x16374e), rgb(0x1c455b), rgb(0x3e7684), 0.34F},
    Layer{{{{height, 0.42F}}}, rgb(0x193e55), rgb(0x204e62), rgb(0x46808c), 0.34F},
    Layer{{{{height, 0.55F}}}, rgb(0x1d465c), rgb(0x26586b), rgb(0x528c94), 0.34F},
    Layer{{{{woods, 0.3F}, {height, 0.1F}}}, rgb(0x143448), rgb(0x194252), rgb(0x3c7c7c), 0.32F},
    Layer{{{{road, -36}, inland}}, rgb(0x38476f), rgb(0x44547e), rgb(0x7c88b0), 0.2F},
    Layer{{{in_desert, {height, 0.03F}}}, rgb(0x3c3a66), rgb(0x464272), rgb(0xa896a8), 0.34F},
    Layer{{{{dunes, -0.35F}, {dryness, 0.05F}, {height, 0.08F}}}, rgb(0x464170), rgb(0x524b7c), rgb(0xa590a6), 0.22F},
    Layer{{{{dunes, 0.05F}, {dryness, 0.1F}, {height, 0.12F}}}, rgb(0x524a7a), rgb(0x5f5586), rgb(0xbca0aa), 0.22F},
    Layer{{{{dunes, 0.42F}, {dryness, 0.15F}, {height, 0.16F}}}, rgb(0x615585), rgb(0x706190), rgb(0xd8b8b0), 0.22F},
    Layer{{{{road, -36}, in_desert, inland}}, rgb(0x6c648f), rgb(0x786e98), rgb(0xcdbcc0), 0.2F},
};

constexpr Vec2 towards_moon{0.6F, -0.8F};
constexpr float shadow_length = 6;
constexpr float shadow_blur = 7;
constexpr float rim_width = 1.7F;
constexpr float far_away = 40;

// A layer's edge as seen from one point, in pixels.
struct Edge {
    float inside{};  // Negative outside the layer.
    float slope{};   // How much further inside a pixel nearer to the moon is.

    float inside_at(float moonwards) const { return inside + slope * moonwards; }
};

Edge edge_between(Edge a, Edge b, float t) { return {mix(a.inside, b.inside, t), mix(a.slope, b.slope, t)}; }

using Measures = std::array<float, measure_count>;
using Edges = std::array<Edge, layers.size()>;

Measures measure_at(const Island& island, Vec2 point) {
    const Land land = island.at(point);
    const float wobble = island.noise()(point * Vec2{1.0F / 170, 1.0F / 120});
    const Vec2 along_wind{(point.x - 0.4F * point.y) / 620, (point.y + 0.3F * point.x) / 190};
    return {land.height, land.dryness, land.woods + 0.07F * wobble, island.noise()(along_wind) + 0.08F * wobble,
            9 * wobble + 5 * island.noise()(point / 52) - land.to_road};
}

// A measure divided by its steepness is the distance to its contour.
Edges edges_at(const Measures& here, const Measures& left, const Measures& right, const Measures& above,
               const Measures& below) {
    Measures pixels_per_unit{};
    Measures slopes{};
    for (std::size_t i = 0; i < measure_count; ++i) {
        const Vec2 rise = Vec2{right[i] - left[i], below[i] - above[i]} / (2 * sheet_step);
        pixels_per_unit[i] = 1 / (length(rise) + 1e-6F);
        slopes[i] = dot(rise, towards_moon) * pixels_per_unit[i];
    }
    Edges edges{};
    for (std::size_t i = 0; i < layers.size(); ++i) {
        Edge nearest{far_away, 0};
        for (const auto [measure, level] : layers[i].cuts) {
            const float inside = (here[measure] - level) * pixels_per_unit[measure];
            if (inside < nearest.inside) nearest = {std::max(inside, -far_away), slopes[measure]};
        }
        edges[i] = nearest;
    }
    return edges;
}

// The edges at the corners of one square of the survey: upper left, upper right, lower left, lower right.
using Corners = std::array<Edge, 4>;

bool covers(const Corners& corners) {
    return std::ranges::all_of(corners, [](Edge edge) { return edge.inside > rim_width + 1; });
}

bool touches(const Corners& corners) {
    return std::ranges::any_of(
        corners, [](Edge edge) { return std::max(edge.inside, edge.inside_at(shadow_length)) > -shadow_blur / 2; });
}

float share(float value) { return std::min(std::max(value, 0.0F), 1.0F); }

void lay_edge(Image& image, IVec2 at, const Layer& layer, Color face, const Corners& corners) {
    for (int y = 0; y < sheet_step; ++y) {
        const Edge left = edge_between(corners[0], corners[2], static_cast<float>(y) / sheet_step);
        const Edge right = edge_between(corners[1], corners[3], static_cast<float>(y) / sheet_step);
        Pixel* row = &image[at + IVec2{0, y}];
        for (int x = 0; x < sheet_step; ++x) {
            const Edge edge = edge_between(left, right, static_cast<float>(x) / sheet_step);
            const float cover = share(edge.inside + 0.5F);
            const float rim = std::max(cover - share(edge.inside_at(rim_width) + 0.5F), 0.0F);
            const float shade = layer.shadow * share(edge.inside_at(shadow_length) / shadow_blur + 0.5F);
            // Shadows at night are blue, so blue is darkened least.
            const auto channel = [&](float under, float darkening, float top, float lit) {
                return static_cast<std::uint8_t>(under * (1 - darkening) * (1 - cover) + top * (cover - rim) +
                                                 lit * rim);
            };
            row[x] = {channel(row[x].r, shade, face.r, layer.rim.r), channel(row[x].g, shade, face.g, layer.rim.g),
                      channel(row[x].b, 0.7F * shade, face.b, layer.rim.b), 255};
        }
    }
}

// Most squares lie well within one layer, and are a plain fill.
void lay_square(Image& image, IVec2 at, const Edges* upper, const Edges* lower, float moonlight) {
    const auto corners = [&](std::size_t i) { return Corners{upper[0][i], upper[1][i], lower[0][i], lower[1][i]}; };
    const auto face = [&](std::size_t i) { return mix(layers[i].dark, layers[i].light, moonlight); };
    std::size_t top = layers.size() - 1;
    while (top > 0 && !covers(corners(top))) --top;
    const Pixel fill = to_pixel(face(top));
    for (int y = 0; y < sheet_step; ++y) std::fill_n(&image[at + IVec2{0, y}], sheet_step, fill);
    for (std::size_t i = top + 1; i < layers.size(); ++i) {
        if (touches(corners(i))) lay_edge(image, at, layers[i], face(i), corners(i));
    }
}

}  // namespace

void lay_ground(const Island& island, Image& image, IVec2 origin) {
    DUNLIN_CHECK(
        image.size().x <= widest_picture && image.size().x % sheet_step == 0 && image.size().y % sheet_step == 0,
        "the ground cannot be painted at this size");
    constexpr int most_squares = widest_picture / sheet_step;
    const IVec2 squares{image.size().x / sheet_step, image.size().y / sheet_step};
    // The last three rows of measures, which reach one step beyond the picture, and the last two of edges.
    std::array<std::array<Measures, most_squares + 3>, 3> measures{};
    std::array<std::array<Edges, most_squares + 1>, 2> edges{};

    for (int row = 0; row < squares.y + 3; ++row) {
        auto& below = measures[row % 3];
        for (int x = 0; x < squares.x + 3; ++x)
            below[x] = measure_at(island, to_vec2(origin + IVec2{x - 1, row - 1} * sheet_step));
        if (row < 2) continue;

        const auto& here = measures[(row - 1) % 3];
        const auto& above = measures[(row - 2) % 3];
        for (int x = 0; x <= squares.x; ++x)
            edges[row % 2][x] = edges_at(here[x + 1], here[x], here[x + 2], above[x + 1], below[x + 1]);
        if (row < 3) continue;

        for (int x = 0; x < squares.x; ++x) {
            const IVec2 at = IVec2{x, row - 3} * sheet_step;
            const float moonlight = 0.5F + 0.5F * island.noise()(to_vec2(origin + at) / 380 + Vec2{17, 5});
            lay_square(image, at, &edges[(row - 1) % 2][x], &edges[row % 2][x], moonlight);
        }
    }
}

}  // namespace demo::field
