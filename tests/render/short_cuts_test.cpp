// What the cpu backend does only for crowds and maps must give the picture that it would give without.
#include <hwy/targets.h>

#include "render/rig.hpp"

namespace dunlin::test {
namespace {

Image with_holes(Image image) {
    for (std::size_t i = 0; i < image.pixels().size(); i += 3)
        image.pixels()[i] = i % 2 == 0 ? Pixel{} : to_pixel(colors::red.faded(0.5F));
    return image;
}

void on_each_instruction_set(const std::function<void()>& check) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        SCOPED_TRACE(hwy::TargetName(target));
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

/// Draws `count` things, each in a frame of its own over the last, which leaves no room for a short cut.
Image one_at_a_time(Rig& rig, int count, const std::function<void(int)>& draw_one) {
    const std::optional<Color> background = rig.options.background;
    for (int i = 0; i < count; ++i) {
        rig.draw([&] { draw_one(i); });
        rig.options.background.reset();
    }
    rig.options.background = background;
    return rig.backend->read();
}

TEST(ShortCuts, ACrowdAtOneScaleLooksAsItDoesDrawnSingly) {
    for (const Vec2 scale : {Vec2{0.5F, 0.5F}, {3, 5}, {0.25F, 1}, {1.5F, 0.125F}}) {
        Rig rig{{150, 100}};
        std::vector<Sprite> sprites;
        for (const Filter filter : {Filter::nearest, Filter::linear}) {
            sprites.push_back(rig.assets.bake(noise({12, 16}), {.filter = filter}));
            sprites.push_back(rig.assets.bake(with_holes(noise({20, 8})), {.filter = filter}));
        }
        constexpr int count = 500;
        const auto draw_one = [&](int i) {
            Random random{static_cast<std::uint64_t>(i)};
            rig.canvas.draw(sprites[i / 125], {.position = random.point_in({-9, -9, 170, 120}),
                                               .scale = random.chance(0.9F) ? scale : Vec2{1, 1},
                                               .flip_x = random.chance(0.3F),
                                               .flip_y = random.chance(0.05F),
                                               .tint = random.chance(0.2F) ? colors::green : colors::white,
                                               .alpha = random.chance(0.5F) ? 0.3F : 1,
                                               .snap = random.chance(0.9F)});
        };
        const Image expected = one_at_a_time(rig, count, draw_one);
        on_each_instruction_set([&] {
            const Image crowd = rig.picture([&] {
                for (int i = 0; i < count; ++i) draw_one(i);
            });
            EXPECT_EQ(largest_difference(crowd, expected), 0) << scale.x << " by " << scale.y;
        });
    }
}

TEST(ShortCuts, AFlippedSpriteBetweenPixelsLooksAsItsMirrorImageDoes) {
    Rig rig{{70, 70}};
    const Image image = with_holes(noise({37, 21}));
    const Sprite sprite = rig.assets.bake(image);
    const Sprite mirror = rig.assets.bake(image.flipped(true, false));
    on_each_instruction_set([&] {
        Random random{1};
        for (int i = 0; i < 20; ++i) {
            const Vec2 at = random.point_in({0, 0, 70, 70});
            const Image flipped = rig.picture([&] { rig.canvas.draw(sprite, {.position = at, .flip_x = true}); });
            EXPECT_LE(largest_difference(flipped, rig.picture([&] { rig.canvas.draw(mirror, {.position = at}); })), 1);
        }
    });
}

TEST(ShortCuts, ACrowdShowsItsPictureAsItIsNow) {
    Rig rig{{64, 64}};
    const Sprite loaded = rig.assets.bake(Image{{4, 4}, colors::red}, {.pivot = pivots::top_left});
    RenderTarget target{rig.assets, {4, 4}, {.pivot = pivots::top_left}};
    for (const Color color : {colors::green, colors::blue}) {
        rig.assets.pages().repaint(loaded, Image{{4, 4}, color});
        const Image picture = rig.picture([&] {
            {
                const auto cleared = rig.canvas.into(target, {.clear = color});
            }
            for (int i = 0; i < 32 * 32; ++i)
                rig.canvas.draw(i < 512 ? loaded : target.sprite(),
                                {.position = to_vec2({i % 32, i / 32}) * 2, .scale = 0.5F});
        });
        EXPECT_EQ(picture, Image({64, 64}, color));
    }
}

TEST(ShortCuts, TheBackgroundShowsThroughAnyGapInAFloorOfTiles) {
    constexpr IVec2 cells{7, 9};
    Rig rig{{60, 75}};
    const Sprite tile = rig.assets.bake(noise({10, 10}), {.pivot = pivots::top_left});
    const std::array<Placement, 5> oddities{{{.alpha = 0.5F},
                                             {.scale = {0.8F, 1}},
                                             {.scale = {1, 0.8F}},
                                             {.position = {0, 1}},
                                             {.blend = Blend::multiply}}};
    Random random{1};
    for (int odd_one = -1; odd_one < cells.x * cells.y; ++odd_one) {
        const Placement odd = random.pick(oddities);
        const auto picture = [&](bool occlusion) {
            rig.backend->set_options({.occlusion = occlusion});
            rig.draw([&] { rig.canvas.rectangle({0, 0, 60, 75}, {.fill = colors::red}); });
            return rig.picture([&] {
                for (int i = 0; i < cells.x * cells.y; ++i) {
                    Placement placement = i == odd_one ? odd : Placement{};
                    placement.position =
                        placement.position.at({}) + to_vec2({i % cells.x, i / cells.x}) * 10 - Vec2{3, 7};
                    rig.canvas.draw(tile, placement);
                }
            });
        };
        EXPECT_EQ(largest_difference(picture(true), picture(false)), 0) << odd_one;
    }
}

}  // namespace
}  // namespace dunlin::test
