#include "field/landfall.hpp"

#include "common/motion.hpp"
#include "field/noise.hpp"

namespace demo::field {
namespace {

constexpr Vec2 shore{screen.x / 2, 410};

void draw_island(Canvas& canvas, const Art& art, float opacity) {
    const auto sheet = [&](Vec2 offset, float width, Color color) {
        const auto flattened = canvas.transformed(Transform::place(shore + offset, {}, {1, 0.2F}));
        canvas.circle({}, width / 2, {.fill = color.faded(opacity)});
    };
    sheet({0, 16}, 720, rgb(0x141c40));
    sheet({0, 12}, 590, rgb(0x1b3168));
    sheet({0, 8}, 490, rgb(0x3268a6));
    sheet({0, 2}, 440, rgb(0x7b7aa6));
    sheet({-4, -5}, 390, rgb(0x1b4054));
    sheet({14, -12}, 270, rgb(0x225464));

    const auto stand = [&](std::string_view name, Vec2 foot, float scale) {
        canvas.draw(art.atlas[name],
                    {.position = shore + foot, .scale = scale, .pivot = pivots::bottom, .alpha = opacity});
    };
    canvas.draw(art.atlas["field/pool"],
                {.position = shore + Vec2{20, -4}, .scale = {2, 0.42F}, .alpha = 0.7F * opacity});
    stand("pine", {-70, -20}, 0.95F);
    stand("pine", {150, -8}, 0.7F);
    stand("field/maple", {104, -14}, 0.9F);
    stand("oak", {-128, 4}, 0.85F);
    stand("field/rock", {128, 20}, 0.7F);
    stand("beacon", {20, 0}, 1.2F);
    art.glow(canvas, shore + Vec2{20, -144}, {280, 280}, rgb(0xff9a3c).faded(0.65F * opacity));
    stand("field/fire", {20, -115}, 1.1F);
    stand("ranger1", {-44, 22}, 1);
    stand("field/lantern", {-27, 15}, 1);
}

}  // namespace

void draw_landfall(Canvas& canvas, const Shell& shell, float opacity) {
    const Art& art = shell.art;
    canvas.rectangle(Rect::at({}, screen), {.fill = palette::night.faded(opacity)});
    // The picture goes before the dark does, so that it never shows through the game.
    opacity = ramp(0.6F, 1, opacity);
    if (opacity <= 0) return;

    Random sky;
    for (int star = 0; star < 40; ++star) {
        canvas.draw(art.atlas["shell/spark"], {.position = sky.point_in({40, 30, screen.x - 80, 280}),
                                               .scale = sky.uniform(0.2F, 0.55F),
                                               .tint = palette::mist,
                                               .alpha = opacity * sky.uniform(0.3F, 1)});
    }
    constexpr Vec2 moon{940, 150};
    art.glow(canvas, moon, {340, 340}, palette::mist.faded(0.4F * opacity));
    canvas.draw(art.atlas["shell/moon"], {.position = moon, .scale = 0.4F, .alpha = opacity});
    draw_island(canvas, art, opacity);
    art.text(canvas, shell.say("Charting the island"),
             {.position = shore + Vec2{0, 140},
              .size = 28,
              .color = palette::paper.faded(opacity),
              .pivot = pivots::center});
}

}  // namespace demo::field
