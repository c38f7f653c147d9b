#include "lab/scenery.hpp"

namespace demo::lab {
namespace {

constexpr float horizon = 552;
constexpr Vec2 moon_center{730, 120};

constexpr int shade_count = 2048;
using Shades = std::array<Pixel, shade_count>;

// Sheets of paper, one on another. Each throws a shadow on the one below, and has a pale cut edge.
Color color_at(float height) {
    struct Sheet {
        float from;
        Color color;
    };
    constexpr std::array<Sheet, 6> sheets{{{-2, rgb(0x121833)},
                                           {-0.42F, rgb(0x172246)},
                                           {-0.17F, rgb(0x1e3059)},
                                           {0, rgb(0x414b78)},
                                           {0.13F, rgb(0x284a60)},
                                           {0.36F, rgb(0x2f5d68)}}};
    const auto clamped = [](float share) { return std::clamp(share, 0.0F, 1.0F); };
    Color color = sheets[0].color;
    for (const Sheet& sheet : sheets) {
        const float above = height - sheet.from;
        color = mix(color, palette::night, 0.3F * clamped(1 + above / 0.06F));
        const float edge = (sheet.from == 0 ? 0.4F : 0.08F) * clamped(1 - above / 0.016F);
        color = mix(color, mix(sheet.color, palette::mist, edge), clamped(1 + above / 0.005F));
    }
    return color;
}

// Heights are worked out on a coarse grid, and blended between its points.
Image paint_section(const Shades& shades, IVec2 section, float density) {
    constexpr int step = 4;
    constexpr int points = section_side / step + 1;
    std::array<std::array<float, points>, points> grid{};
    for (int y = 0; y < points; ++y) {
        for (int x = 0; x < points; ++x) {
            const float height = height_at(to_vec2(section * section_side + IVec2{x, y} * step) / density);
            grid[y][x] = std::clamp(height + 1, 0.0F, 1.99F) * shade_count / 2;
        }
    }
    Image image{{section_side, section_side}};
    for (int y = 0; y < section_side; ++y) {
        const auto column = [&, row = y / step, down = static_cast<float>(y % step) / step](int x) {
            return mix(grid[row][x], grid[row + 1][x], down);
        };
        for (int x = 0; x < points - 1; ++x) {
            const float left = column(x);
            const float right = column(x + 1);
            for (int i = 0; i < step; ++i)
                image[{x * step + i, y}] = shades[static_cast<int>(mix(left, right, static_cast<float>(i) / step))];
        }
    }
    return image;
}

void draw_hills(Canvas& canvas, const Sprites& sprites, const Rect& area, Color color) {
    canvas.draw_part(sprites.hills, {0, 0, 320, 48}, area, color);
}

}  // namespace

void draw_glow(Canvas& canvas, const Sprites& sprites, Vec2 center, float size, Color color) {
    canvas.draw(sprites.glow, {.position = center, .scale = size / 48, .tint = color, .blend = Blend::additive});
}

void draw_deep(Canvas& canvas, const Sprites& sprites, float seconds) {
    canvas.draw_part(sprites.deep, {0, 0, 4, 180}, Rect::at({}, screen));
    draw_hills(canvas, sprites, {0, 630, 1280, 93}, rgb(0x1a2246));
    draw_hills(canvas, sprites, {-520, 672, 1800, 51}, rgb(0x10152b));
    Random random{8};
    for (int i = 0; i < 60; ++i) {
        const Vec2 start = random.point_in({0, 0, 1, 1});
        const float size = random.uniform(0.4F, 0.9F);
        const float risen = cycle(start.y + seconds * size / 60);
        canvas.draw(sprites.mote, {.position = screen * Vec2{start.x, 1 - risen},
                                   .scale = size,
                                   .tint = palette::sky,
                                   .alpha = 0.4F * wave(risen / 2)});
    }
}

void draw_sands(Canvas& canvas, const Sprites& sprites, float seconds) {
    draw_deep(canvas, sprites, seconds);
    for (int i = 0; i < 5; ++i) {
        const auto bank = static_cast<float>(i);
        const float width = 1280 + 900 * cycle(bank * 0.62F);
        const Rect area{(screen.x - width) * static_cast<float>(i % 2), 20 + bank * 118, width, 232};
        const Color color = mix(rgb(0x434a80), rgb(0x2e3666), bank / 4);
        draw_hills(canvas, sprites, area, color);
        // Its foot reaches down to the dips of the next.
        canvas.draw_part(sprites.hills, {0, 47, 320, 1}, {area.x, area.bottom() - 2, width, 66}, color);
    }
}

void draw_sky(Canvas& canvas, const Sprites& sprites, float seconds) {
    canvas.draw_part(sprites.sky, {0, 0, 4, 180}, Rect::at({}, screen));
    Random random{5};
    for (int i = 0; i < 70; ++i) {
        canvas.draw(sprites.mote, {.position = random.point_in({0, 0, screen.x, 400}),
                                   .scale = random.uniform(0.35F, 0.8F),
                                   .tint = palette::paper,
                                   .alpha = 0.5F + 0.3F * wave(seconds / 4 + random.fraction())});
    }
    draw_glow(canvas, sprites, moon_center, 300, palette::amber.faded(0.3F));
    canvas.draw(sprites.moon, {.position = moon_center, .scale = 1.3F});
    draw_hills(canvas, sprites, {0, horizon - 90, 1280, 93}, rgb(0x3f4480));
    draw_hills(canvas, sprites, {-520, horizon - 52, 1800, 55}, rgb(0x262d5a));
    for (int i = 0; i < 12; ++i) {
        const auto row = static_cast<float>(i);
        canvas.draw(sprites.glow, {.position = {moon_center.x + (4 + row * 2) * wave(seconds / 5 + row * 0.37F),
                                                horizon + 12 + row * 12},
                                   .scale = {1.4F + row * 0.2F, 0.14F},
                                   .tint = palette::amber,
                                   .alpha = 0.55F - row * 0.04F,
                                   .blend = Blend::additive});
    }
}

float height_at(Vec2 point) {
    const Vec2 p = point / 1000;
    const Vec2 q = p + Vec2{wave(p.y * 0.83F + 0.2F), wave(p.x * 0.71F)} * 0.17F;
    return 0.4F * wave(q.x * 0.9F + q.y * 0.31F) * wave(q.y * 1.07F - q.x * 0.23F) +
           0.25F * wave(q.x * 0.47F - q.y * 0.61F + 0.4F) + 0.17F * wave(q.x * 2.3F + 0.1F) * wave(q.y * 2.1F + q.x) +
           0.04F * wave(q.x * 3.7F + q.y * 4.3F) - 0.04F;
}

Vec2 point_between(Random& random, const Rect& area, float lowest, float highest) {
    for (;;) {
        const Vec2 point = random.point_in(area);
        if (const float height = height_at(point); height >= lowest && height <= highest) return point;
    }
}

Camera flight(float seconds) { return {Vec2{1500, 1500} + turns(seconds / 50).direction() * Vec2{800, 1000}}; }

MapSections paint_estuary(App& app, Vec2 size, float density, float tide) {
    auto shades = std::make_unique<Shades>();
    for (int i = 0; i < shade_count; ++i)
        (*shades)[i] = to_pixel(color_at(static_cast<float>(2 * i) / shade_count - 1 - tide));
    return {app.assets(),
            app.jobs(),
            [shades = std::move(shades), density](IVec2 section) { return paint_section(*shades, section, density); },
            {.size = round_to_int(size * density),
             .section_size = {section_side, section_side},
             .density = density,
             .look_ahead = 128,
             .wait_for_view = true}};
}

}  // namespace demo::lab
