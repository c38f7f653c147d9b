#include "blocks/scenery.hpp"

#include "common/motion.hpp"

namespace demo::blocks {
namespace {

constexpr Vec2 moon{1176, 164};
constexpr float horizon = 433;
constexpr Color phosphor = rgb(0x7fe9e0);

struct Rock {
    std::string_view name{};
    Vec2 size{};
};
constexpr std::array<Rock, 3> rocks{
    {{"blocks/rock1", {180, 150}}, {"blocks/rock2", {200, 112}}, {"blocks/rock3", {150, 190}}}};

// Even a very small or very flat board gets a pool that looks like one.
Rect water_around(Vec2 board) {
    const Vec2 size = max(board + Vec2{110, 50}, {360, 320});
    return Rect::at({screen.x / 2 - size.x / 2, Layout::floor + 24 - size.y}, size);
}

}  // namespace

// Scattered things take their places from a stream that starts afresh in each frame, so nothing is stored.
void Scenery::draw_distance(Canvas& canvas, float time) const {
    const Sprite glow = atlas_["blocks/glow"];
    const Sprite spark = atlas_["blocks/spark"];
    const Sprite glint = atlas_["blocks/glint"];
    const Sprite hills = atlas_["blocks/hills"];
    canvas.draw_part(atlas_["blocks/sky"], {1, 0, 2, 240}, Rect::at({}, screen));
    Random places{4};
    for (int i = 0; i < 70; ++i) {
        const Vec2 at = places.point_in({0, 0, screen.x, 340});
        const float size = places.uniform(0.35F, 0.75F);
        const float twinkle = 0.6F + 0.3F * wave(time, places.uniform(3, 7), at.x);
        canvas.draw(spark, {.position = at, .scale = size * size, .tint = palette::paper, .alpha = twinkle * size});
    }
    canvas.draw(glow, {.position = moon, .scale = 5.5F, .tint = rgb(0xc9c4e0), .alpha = 0.4F});
    canvas.draw(atlas_["blocks/moon"], {.position = moon});
    for (const Vec2 cloud : {Vec2{1190, 200}, {1040, 120}, {300, 120}, {120, 330}}) {
        canvas.draw(atlas_["blocks/cloud"],
                    {.position = cloud + Vec2{30 * wave(time, 70, cloud.y / 100), 0}, .alpha = 0.16F});
    }
    canvas.draw(hills, {.position = {0, horizon}, .pivot = Vec2{0, 1}});
    canvas.draw(hills, {.position = {screen.x, horizon}, .scale = {-0.3F, 0.3F}, .pivot = Vec2{0, 1}});
    for (int i = 0; i < 30; ++i) {
        const float depth = static_cast<float>(i) / 30;
        const float shimmer = wave(time, places.uniform(3, 6), places.fraction());
        const Vec2 at{moon.x + places.uniform(-1, 1) * (14 + 70 * depth) + 5 * shimmer,
                      horizon + 5 + 215 * depth * depth};
        canvas.draw(glint, {.position = at,
                            .scale = {0.5F + depth + 0.15F * shimmer, 0.3F + 0.4F * depth},
                            .tint = rgb(0xf4e9cf),
                            .alpha = (0.4F + 0.15F * shimmer) * (1 - 0.7F * depth)});
        canvas.draw(glint, {.position = {places.uniform(0, 1000) + 8 * shimmer, at.y},
                            .scale = {0.6F + 1.4F * depth, 0.4F},
                            .tint = palette::mist,
                            .alpha = 0.13F});
    }
}

void Scenery::draw_pool(Canvas& canvas, Vec2 board, float time) const {
    const Rect water = water_around(board);
    const Sprite glint = atlas_["blocks/glint"];
    const Sprite bubble = atlas_["blocks/bubble"];
    canvas.draw_part(atlas_["blocks/water"], {1, 0, 2, 160}, water);
    Random places{7};
    for (const float share : {0.52F, 0.7F, 0.86F}) {
        canvas.draw(atlas_["blocks/ray"], {.position = {water.x + water.width * share, water.y + 4},
                                           .rotation = degrees(14 + 2 * wave(time, 9, 3 * share)),
                                           .scale = {3, water.height / 190},
                                           .pivot = pivots::top,
                                           .tint = palette::sky,
                                           .alpha = 0.1F + 0.03F * wave(time, 6, 5 * share)});
    }
    for (const float share : {0.1F, 0.17F, 0.42F, 0.68F, 0.82F, 0.9F}) {
        canvas.draw(atlas_["blocks/weed"], {.position = {water.x + water.width * share, water.bottom()},
                                            .rotation = degrees(5 * wave(time, 6, 2 * share)),
                                            .scale = places.uniform(0.8F, 1.6F),
                                            .pivot = pivots::bottom,
                                            .flip_x = places.chance(0.5F),
                                            .alpha = 0.36F});
    }
    for (int i = 0; i < 12; ++i) {
        const float risen = cycle(time / places.uniform(9, 18) + static_cast<float>(i) * 0.37F);
        const float x = places.uniform(water.x + 50, water.right() - 50) + 6 * wave(time, 3, risen);
        canvas.draw(bubble, {.position = {x, mix(water.bottom(), water.y + 8, risen)},
                             .scale = places.uniform(0.3F, 0.8F),
                             .tint = palette::sky,
                             .alpha = 0.3F * std::min(1.0F, 8 * (1 - risen))});
    }
    for (int i = 0; i < 14; ++i) {
        const float share = (static_cast<float>(i) + 1) / 15;
        const float swell = wave(time, 4, 2.3F * share);
        canvas.draw(glint, {.position = {water.x + water.width * share + 8 * swell, water.y + 1.5F * swell},
                            .scale = {water.width / 420, 0.7F},
                            .tint = phosphor,
                            .alpha = 0.2F + 0.25F * share + 0.1F * swell});
    }
}

// `side` is -1 for the left wall. The rocks are never mirrored, since the moon lights them all from the right.
void Scenery::draw_wall(Canvas& canvas, const Rect& water, float side, float time) const {
    const float edge = water.center().x + side * water.width / 2;
    Random places{side < 0 ? 11U : 23U};
    const auto put = [&](const Rock& rock, float out, float y, float scale, Color tint) {
        canvas.draw(atlas_[rock.name], {.position = {edge + side * (out + rock.size.x * scale / 2), y},
                                        .rotation = degrees(places.uniform(-7, 7)),
                                        .scale = scale,
                                        .tint = tint});
    };
    // Paler and further off, a shoulder that widens towards its foot.
    for (int row = 0; row < 4; ++row) {
        const auto down = static_cast<float>(row);
        put(rocks[(row + (side < 0 ? 2 : 0)) % 3], -4 + 9 * down * down,
            water.bottom() - water.height * (0.56F - 0.17F * down), 1.05F, rgb(0xc4cbee));
    }
    // The dark between the rocks, which also hides the straight side of the water.
    const float core = edge + side * 34;
    canvas.rectangle(Rect::between({core - 42, water.y + 10}, {core + 42, water.bottom()}), {.fill = rgb(0x11172f)});
    const std::array order = side < 0 ? std::array{0, 1, 2, 1, 0, 1} : std::array{2, 1, 0, 2, 1, 1};
    for (std::size_t row = 0; row < order.size(); ++row) {
        // The same six rocks at any height, so that the wall changes smoothly between boards.
        const float up = static_cast<float>(row) / (order.size() - 1);
        put(rocks[order[row]], places.uniform(-38, -26),
            mix(water.bottom() - 52, water.y + 26, up * (1.14F - 0.14F * up)), mix(1.16F, 0.8F, up), colors::white);
    }
    for (int i = 0; i < 9; ++i) {
        const Vec2 at{edge + side * places.uniform(-24, 30), places.uniform(water.y + 90, water.bottom())};
        const float glimmer = 0.5F + 0.4F * wave(time, places.uniform(3, 6), at.y);
        canvas.draw(atlas_["blocks/glow"],
                    {.position = at, .scale = 0.22F, .tint = phosphor, .alpha = glimmer, .blend = Blend::additive});
    }
}

void Scenery::draw_shore(Canvas& canvas, Vec2 board, float time) const {
    const Rect water = water_around(board);
    const Sprite reeds = atlas_["blocks/reeds"];
    for (const float side : {-1.0F, 1.0F}) draw_wall(canvas, water, side, time);
    Random places{3};
    for (const float x : {14.0F, 58.0F, 112.0F, 170.0F, 1196.0F, 1232.0F, 1270.0F}) {
        canvas.draw(reeds, {.position = {x, 700},
                            .rotation = degrees(places.uniform(-5, 5) + 2 * wave(time, 5, x / 300)),
                            .scale = 0.35F + 0.62F * std::abs(x / 640 - 1) * places.uniform(0.8F, 1.1F),
                            .pivot = pivots::bottom,
                            .flip_x = places.chance(0.4F)});
    }
    // It reaches past both sides and the bottom, so that a shake shows no gap.
    for (const float x : {-300.0F, 19.0F, 338.0F, 657.0F, 976.0F}) {
        canvas.draw(atlas_["blocks/bank"], {.position = {x, Layout::floor - 1}, .pivot = pivots::top_left});
    }
    const float peck = std::max(0.0F, 6 * wave(time, 7, 0) - 5);
    canvas.draw(atlas_["blocks/bird"], {.position = {1128, Layout::floor + 12},
                                        .rotation = degrees(-24 * peck),
                                        .pivot = pivots::bottom,
                                        .flip_x = true,
                                        .tint = rgb(0xdadcf0)});
    for (int i = 0; i < 14; ++i) {
        canvas.draw(atlas_["blocks/pearl"], {.position = places.point_in({i % 2 == 0 ? 0.0F : 980, 694, 300, 22}),
                                             .scale = Vec2{1, 0.55F} * places.uniform(0.4F, 1.1F),
                                             .tint = palette::slate});
    }
    for (int i = 0; i < 10; ++i) {
        const Vec2 home = places.point_in({i % 2 == 0 ? 20.0F : 1080.0F, 520, 180, 130});
        const Vec2 drift{22 * wave(time, places.uniform(7, 12), home.x), 14 * wave(time, 6.5F, home.y)};
        canvas.draw(atlas_["blocks/glow"], {.position = home + drift,
                                            .scale = 0.28F,
                                            .tint = palette::amber,
                                            .alpha = 0.55F + 0.45F * wave(time, 3.3F, home.x / 7),
                                            .blend = Blend::additive});
    }
}

}  // namespace demo::blocks
