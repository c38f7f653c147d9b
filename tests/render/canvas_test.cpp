#include "render/rig.hpp"
#include "support/allocations.hpp"

namespace dunlin::test {
namespace {

Image placed(const Image& image, IVec2 at, IVec2 size = {64, 64}) {
    Image whole{size};
    whole.paste(image, at);
    return whole;
}

Image mirrored(const Image& image, bool across, bool down) {
    Image result{image.size()};
    for (int y = 0; y < image.size().y; ++y) {
        for (int x = 0; x < image.size().x; ++x)
            result[{x, y}] = image[{across ? image.size().x - 1 - x : x, down ? image.size().y - 1 - y : y}];
    }
    return result;
}

Image enlarged(const Image& image, IVec2 factor) {
    Image result{{image.size().x * factor.x, image.size().y * factor.y}};
    for (int y = 0; y < result.size().y; ++y) {
        for (int x = 0; x < result.size().x; ++x) result[{x, y}] = image[{x / factor.x, y / factor.y}];
    }
    return result;
}

class Drawing : public testing::TestWithParam<BackendKind> {
protected:
    Image picture_of(Sprite drawn, const Placement& placement) {
        return rig.picture([&] { canvas.draw(drawn, placement); });
    }

    Rig rig{{64, 64}, GetParam()};
    Canvas& canvas = rig.canvas;
    Image texels = noise({10, 6});
    Sprite sprite = rig.assets.bake(texels);
};
INSTANTIATE_TEST_SUITE_P(Render, Drawing, testing::ValuesIn(all_backends),
                         [](const auto& test) { return std::string{name_of(test.param)}; });

#define EXPECT_SAME(a, b) EXPECT_LE(largest_difference(a, b), GetParam() == BackendKind::cpu ? 0 : 1)

TEST_P(Drawing, PlacesScalesTurnsAndFlipsAboutThePivot) {
    EXPECT_SAME(picture_of(sprite, {.position = {20, 30}}), placed(texels, {15, 27}));
    EXPECT_SAME(picture_of(sprite, {.position = {20, 30}, .pivot = pivots::bottom}), placed(texels, {15, 24}));
    EXPECT_SAME(picture_of(sprite, {.position = {20, 30}, .rotation = degrees(-90), .pivot = pivots::top_left}),
                placed(texels.turned_left(), {20, 20}));
    EXPECT_SAME(picture_of(sprite, {.position = {20, 30}, .pivot = pivots::top_left, .flip_x = true}),
                placed(mirrored(texels, true, false), {20, 30}));
    const Sprite crisp = rig.assets.bake(texels, {.pivot = pivots::top_left, .filter = Filter::nearest});
    EXPECT_SAME(picture_of(crisp, {.position = {20, 30}, .scale = {3, 2}}), placed(enlarged(texels, {3, 2}), {20, 30}));
    EXPECT_SAME(picture_of(crisp, {.position = {20, 30}, .flip_y = true}),
                placed(mirrored(texels, false, true), {20, 24}));
    EXPECT_SAME(picture_of(crisp, {.position = {20, 30}, .scale = -1}), placed(mirrored(texels, true, true), {10, 24}));
    const Sprite dense = rig.assets.bake(texels, {.density = 2});
    EXPECT_SAME(picture_of(dense, {.position = {20, 30}, .scale = 2}), placed(texels, {15, 27}));
}

TEST_P(Drawing, ATrimmedSpriteLandsWhereTheWholeOneWould) {
    const SpriteOptions options{.pivot = {0.25F, 0.75F}};
    const Sprite whole = rig.assets.bake(placed(texels, {3, 9}, {20, 16}), options);
    const Sprite trimmed = rig.assets.pages().add(texels, {3, 9}, {20, 16}, options);
    for (int i = 0; i < 32; ++i) {
        const Placement placement{.position = {32, 32},
                                  .rotation = degrees(90) * static_cast<float>(i >> 3),
                                  .pivot = (i & 4) != 0 ? std::optional{pivots::right} : std::nullopt,
                                  .flip_x = (i & 1) != 0,
                                  .flip_y = (i & 2) != 0};
        EXPECT_SAME(picture_of(trimmed, placement), picture_of(whole, placement)) << i;
    }
}

TEST_P(Drawing, TintsFadesFlashesAndAdds) {
    rig.options.background = {40, 40, 40};
    const Sprite flat = rig.assets.bake(Image{{128, 128}, {200, 100, 0}});
    const Sprite faint = rig.assets.bake(Image{{128, 128}, {200, 100, 0, 128}});
    const auto shows = [&](Sprite drawn, const Placement& placement, Color color) {
        return largest_difference(picture_of(drawn, placement), Image{{64, 64}, color}) <= 1;
    };
    EXPECT_TRUE(shows(flat, {.tint = {128, 255, 255}}, {100, 100, 0}));
    EXPECT_TRUE(shows(flat, {.alpha = 0.5F}, {120, 70, 20}));
    EXPECT_TRUE(shows(flat, {.alpha = -3}, {40, 40, 40}));
    EXPECT_TRUE(shows(flat, {.flash = 1}, colors::white));
    EXPECT_TRUE(shows(flat, {.flash = 0.5F}, {228, 178, 128}));
    EXPECT_TRUE(shows(flat, {.alpha = 0.5F, .flash = 1}, {148, 148, 148}));
    EXPECT_TRUE(shows(faint, {.flash = 1}, {148, 148, 148}));
    EXPECT_TRUE(shows(flat, {.blend = Blend::additive}, {240, 140, 40}));
    EXPECT_TRUE(shows(faint, {.blend = Blend::additive}, {140, 90, 40}));
}

TEST_P(Drawing, SnappingKeepsASpriteSharpAndMovesItEvenly) {
    for (int step = -8; step < 24; ++step) {
        const float x = static_cast<float>(step) / 4;
        EXPECT_SAME(picture_of(sprite, {.position = {x, 20.3F}, .snap = true}),
                    placed(texels, {round_to_int(x) - 5, 17}))
            << x;
    }
}

TEST_P(Drawing, NeighboursOnAPageNeverLeakIn) {
    for (const Filter filter : {Filter::linear, Filter::nearest}) {
        std::vector<Sprite> sprites;
        sprites.reserve(301);
        for (int i = 0; i < 301; ++i)
            sprites.push_back(
                rig.assets.bake(Image{{2, 2}, i == 280 ? colors::green : colors::red}, {.filter = filter}));
        for (const float scale : {0.7F, 1.0F, 3.3F, 27.0F}) {
            const Image picture = rig.picture([&] {
                canvas.draw(sprites[280], {.position = {32.4F, 31.7F}, .scale = scale});
                canvas.draw(sprites[280], {.position = {12.4F, 11.7F}, .rotation = degrees(33), .scale = scale});
            });
            EXPECT_GT(ink(picture), 0);
            for (const Pixel pixel : picture.pixels())
                ASSERT_TRUE(pixel == Pixel{} || pixel == to_pixel(colors::green));
        }
    }
}

TEST_P(Drawing, TilesLeaveNoGapsAtAnyZoom) {
    const Color color = colors::white.faded(0.5F);
    const Sprite tile = rig.assets.bake(Image{{8, 8}, color});
    for (int step = 0; step < 40; ++step) {
        const float zoom = 0.7F + static_cast<float>(step) * 0.083F;
        const Image picture = rig.picture([&] {
            const auto world = canvas.through({.center = {61.3F, 58.9F}, .zoom = zoom});
            for (int i = 0; i < 256; ++i) canvas.draw_part(tile, {0, 0, 8, 8}, to_rect({i % 16 * 8, i / 16 * 8, 8, 8}));
        });
        EXPECT_SAME(picture, Image({64, 64}, color)) << zoom;
    }
}

TEST_P(Drawing, SpritesSideBySideLeaveNoGapsAtAnyZoom) {
    const Color color = colors::white.faded(0.5F);
    const Sprite tile = rig.assets.bake(Image{{8, 8}, color});
    for (int step = 0; step < 200; ++step) {
        const float zoom = 0.7F + static_cast<float>(step) * 0.01F;
        const Image picture = rig.picture([&] {
            const auto world = canvas.through({.center = {61, 59}, .zoom = zoom});
            for (int i = 0; i < 256; ++i) canvas.draw(tile, {.position = to_vec2({i % 16, i / 16}) * 8});
        });
        EXPECT_SAME(picture, Image({64, 64}, color)) << zoom;
    }
}

TEST_P(Drawing, ASpriteWithItsOwnTextureOutlastsTheFrameThatFreesIt) {
    const Image large = noise({600, 20});
    const Sprite alone = rig.assets.bake(large, {.pivot = pivots::top_left});
    const Image picture = rig.picture([&] {
        canvas.draw(alone, Placement{});
        rig.assets.free(alone);
    });
    EXPECT_SAME(picture, placed(large, {}));
    rig.draw([] {});
    EXPECT_EQ(rig.assets.pages().count(), 1);
}

TEST_P(Drawing, ANinePatchKeepsItsBordersAndDoesNotSmearThem) {
    Image frame{{9, 9}, colors::red};
    frame.paste(Image{{1, 3}, colors::blue}, {4, 3});
    const Sprite panel = rig.assets.bake(frame);
    Image expected = placed(Image{{50, 40}, colors::red}, {5, 7});
    expected.paste(Image{{42, 34}, colors::blue}, {9, 10});
    EXPECT_LE(
        largest_difference(rig.picture([&] { canvas.nine_patch(panel, {5, 7, 50, 40}, {4, 3, 4, 3}); }), expected), 1);
    EXPECT_SAME(rig.picture([&] { canvas.nine_patch(sprite, {5, 7, 10, 6}, Insets::all(2)); }), placed(texels, {5, 7}));
    EXPECT_EQ(rig.picture([&] { canvas.nine_patch(panel, {5, 7, 4, 4}, Insets::all(4)); }).visible_bounds(),
              (IRect{5, 7, 4, 4}));
}

TEST_P(Drawing, ClipsNestAndEnd) {
    const Image picture = rig.picture([&] {
        {
            const auto outer = canvas.clip({10, 5, 30, 30});
            const auto inner = canvas.clip({20, -50, 100, 70});
            canvas.circle({32, 32}, 100, {.fill = colors::red});
            const auto nothing = canvas.clip({0, 0, 5, 5});
            canvas.circle({32, 32}, 100, {.fill = colors::blue});
        }
        canvas.draw(sprite, {.position = {50, 50}});
    });
    Image expected = placed(Image{{20, 15}, colors::red}, {20, 5});
    expected.paste(texels, {45, 47});
    EXPECT_SAME(picture, expected);
}

TEST_P(Drawing, LetterboxAndWholeNumberScalingLeaveBlackBars) {
    const Sprite crisp = rig.assets.bake(texels, {.pivot = pivots::top_left, .filter = Filter::nearest});
    rig.options = {.viewport = Viewport::fit({10, 6}, {64, 64}, Scaling::whole_number), .background = colors::blue};
    Image expected{{64, 64}, colors::black};
    expected.paste(enlarged(texels, {6, 6}), {2, 14});
    const Image picture = rig.picture([&] {
        const auto top = canvas.layer(std::numeric_limits<int>::max());
        canvas.circle({5, 3}, 50, {.fill = colors::red});
        canvas.draw(crisp, Placement{});
    });
    EXPECT_SAME(picture, expected);
    EXPECT_EQ(Viewport::fit({10, 6}, {64, 64}).area, (IRect{0, 13, 64, 38}));
    EXPECT_EQ(Viewport::fit({100, 200}, {64, 64}, Scaling::whole_number).area, (IRect{16, 0, 32, 64}));
}

TEST_P(Drawing, WildNumbersNeitherCrashNorSpoilTheNextFrame) {
    Random random{3};
    const auto n = [&] { return random.pick(wild_numbers); };
    for (int round = 0; round < 300; ++round) {
        rig.options.culling = round % 2 == 0;
        rig.draw([&] {
            const auto world = canvas.through(round % 3 == 0 ? Camera{{n(), n()}, n(), turns(n())} : Camera{{32, 32}});
            const auto clipped = canvas.clip(round % 5 == 0 ? Rect{n(), n(), n(), n()} : Rect{0, 0, 64, 64});
            const ShapeStyle style{colors::red, colors::blue, n(), n()};
            canvas.draw(sprite,
                        {.position = {n(), n()}, .rotation = turns(n()), .scale = n(), .alpha = n(), .flash = n()});
            canvas.circle({n(), n()}, n(), style);
            canvas.rectangle({n(), n(), n(), n()}, style);
            canvas.line({n(), n()}, {n(), n()}, {.thickness = n()});
            canvas.polygon(std::array<Vec2, 5>{{{n(), n()}, {n(), n()}, {n(), 9}, {40, n()}, {5, 50}}}, style);
            canvas.nine_patch(sprite, {n(), n(), n(), n()}, {n(), 2, 2, n()});
            canvas.draw_part(sprite, {n(), 0, n(), 4}, {n(), 3, 20, n()});
            canvas.text("a b\nc", {.position = {n(), n()}, .size = n(), .wrap_width = n(), .line_spacing = n()});
        });
    }
    EXPECT_SAME(picture_of(sprite, {.position = {20, 30}}), placed(texels, {15, 27}));
}

class Frames : public testing::Test {
protected:
    void draw_medley(std::uint64_t seed) {
        Random random{seed};
        const Camera camera{random.point_in({-20, -20, 40, 40}), std::exp2(random.uniform(-2, 1)),
                            seed % 2 == 0 ? random.angle() : Angle{}};
        const auto world = canvas.through(camera);
        for (int i = 0; i < 60; ++i) {
            const auto layer = canvas.layer(random.between(-2, 2));
            const auto somewhere = [&] { return random.point_in(canvas.visible().grown(60)); };
            canvas.draw(sprite, {.position = somewhere(),
                                 .rotation = random.angle(),
                                 .scale = random.uniform(-9, 9),
                                 .pivot = Vec2{random.uniform(-1, 2), 0},
                                 .blend = i % 4 == 0 ? Blend::additive : Blend::normal});
            canvas.circle(somewhere(), random.uniform(0, 20),
                          {colors::red.faded(0.3F), colors::blue, random.uniform(0, 9)});
            canvas.rectangle(Rect::at(somewhere(), {30, 9}), {.outline = colors::green, .thickness = 8});
            canvas.line(somewhere(), somewhere());
            canvas.text("Wij 界", {.position = somewhere()});
        }
    }

    Rig rig;
    Canvas& canvas = rig.canvas;
    Image texels = noise({10, 6});
    Sprite sprite = rig.assets.bake(texels);
};

TEST_F(Frames, CullingAndBatchingChangeTheWorkButNotThePicture) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        rig.options.culling = rig.options.batching = true;
        const Image usual = rig.picture([&] { draw_medley(seed); });
        const std::size_t kept = rig.list.records.size();
        EXPECT_EQ(rig.list.batches.size(), 1U);
        rig.options.culling = false;
        EXPECT_EQ(largest_difference(rig.picture([&] { draw_medley(seed); }), usual), 0) << seed;
        EXPECT_GT(rig.list.records.size(), kept);
        rig.options.batching = false;
        EXPECT_EQ(largest_difference(rig.picture([&] { draw_medley(seed); }), usual), 0) << seed;
        EXPECT_EQ(rig.list.batches.size(), rig.list.records.size());
    }
}

TEST_F(Frames, AWarmFrameAllocatesNothing) {
    const std::function<void()> scene = [&] { draw_medley(1); };
    rig.draw(scene);
    const AllocationCount allocations;
    for (int frame = 0; frame < 3; ++frame) rig.draw(scene);
    EXPECT_EQ(allocations.value(), 0U);
}

TEST_F(Frames, ASpanDrawsWhatSingleCallsDo) {
    Random random{1};
    std::vector<Vec2> positions(300);
    for (Vec2& position : positions) position = random.point_in({-20, -20, 100, 100});
    const Placement placement{.position = {2, 3}, .rotation = degrees(20), .alpha = 0.5F};
    const Image singly = rig.picture([&] {
        for (const Vec2 at : positions)
            canvas.draw(sprite, {.position = at + Vec2{2, 3}, .rotation = degrees(20), .alpha = 0.5F});
    });
    EXPECT_EQ(rig.picture([&] { canvas.draw(sprite, positions, placement); }), singly);
}

TEST_F(Frames, LayersThenCallsThenScenesDecideWhatIsOnTop) {
    const Sprite green = rig.assets.bake(Image{{128, 128}, colors::green}, {.filter = Filter::nearest});
    const auto fill = [&](int layer, Color color) {
        const auto scope = canvas.layer(layer);
        color == colors::green ? canvas.draw(green, Placement{}) : canvas.rectangle({0, 0, 64, 64}, {.fill = color});
    };
    const auto top = [&](const std::function<void()>& scene) { return to_color(rig.picture(scene)[{9, 9}]); };
    EXPECT_EQ(top([&] { fill(1, colors::green), fill(0, colors::red), fill(-1, colors::blue); }), colors::green);
    EXPECT_EQ(top([&] { fill(1, colors::green), fill(0, colors::red), fill(1, colors::blue); }), colors::blue);
    EXPECT_EQ(top([&] { fill(9999, colors::red), canvas.begin_scene({}), fill(-9999, colors::green); }), colors::green);
}

TEST_F(Frames, SpritesFromSeveralPagesKeepTheirOrder) {
    const Image large = noise({600, 20}, 2);
    const Sprite alone = rig.assets.bake(large, {.pivot = pivots::top_left});
    Image expected = placed(texels, {15, 15});
    expected.paste(large, {0, 0});
    expected.paste(Image{{4, 4}, colors::red}, {0, 0});
    expected.paste(texels, {35, 15});
    EXPECT_EQ(expected, rig.picture([&] {
        canvas.draw(sprite, {.position = {20, 18}});
        canvas.draw(alone, Placement{});
        canvas.rectangle({0, 0, 4, 4}, {.fill = colors::red});
        canvas.draw(sprite, {.position = {40, 18}});
    }));
    EXPECT_EQ(rig.list.batches.size(), 3U);
}

TEST_F(Frames, TheCameraShowsItsCentreInTheMiddle) {
    const Camera camera{{1000, -500}, 2, degrees(90)};
    const Image picture = rig.picture([&] {
        const auto world = canvas.through(camera);
        EXPECT_EQ(canvas.visible(), Rect::around(camera.center, {32, 32}));
        canvas.rectangle({1000, -500, 10, 4}, {.fill = colors::red});
    });
    EXPECT_EQ(picture, placed(Image{{8, 20}, colors::red}, {32, 12}));
    EXPECT_EQ(camera.to_screen({1010, -496}, {64, 64}), (Vec2{40, 12}));
    EXPECT_EQ(camera.to_world({40, 12}, {64, 64}), (Vec2{1010, -496}));
}

TEST_F(Frames, AFreedSpriteShowsAsMagentaButNotInTheFrameThatDrewIt) {
    const Image last = rig.picture([&] {
        canvas.draw(sprite, {.position = {20, 30}});
        rig.assets.free(sprite);
        rig.assets.bake(noise({10, 6}, 9));
    });
    EXPECT_EQ(last, placed(texels, {15, 27}));
    EXPECT_EQ(rig.picture([&] { canvas.draw(sprite, {.position = {20, 30}}); }),
              placed(Image{{32, 32}, rgb(0xff00ff)}, {4, 14}));
    EXPECT_EQ(ink(rig.picture([&] { canvas.draw(Sprite{}, {.position = {20, 30}}); })), 0);
}

}  // namespace
}  // namespace dunlin::test
