#include <SDL.h>

#include "dunlin/core/error.hpp"
#include "render/rig.hpp"
#include "support/allocations.hpp"

namespace dunlin::test {
namespace {

constexpr IVec2 screen{48, 40};

Image on_screen(const Image& image, IVec2 at, Color ground = colors::clear) {
    Image whole{screen, ground};
    whole.paste(image, at);
    return whole;
}

class OnEachBackend : public testing::TestWithParam<BackendKind> {
public:
    Rig rig{screen, GetParam()};
    Canvas& canvas = rig.canvas;
    Image texels = noise({12, 10});
    Sprite sprite = rig.assets.bake(texels, from_corner);
};
INSTANTIATE_TEST_SUITE_P(Render, OnEachBackend, testing::ValuesIn(all_backends),
                         [](const auto& test) { return std::string{name_of(test.param)}; });

TEST_P(OnEachBackend, ATargetShowsInTheSameFrameAndKeepsItsContents) {
    RenderTarget target{rig.assets, {20, 16}, from_corner};
    const auto show = [&] { canvas.draw(target, {.position = {5, 6}}); };
    EXPECT_TRUE(target.lost());
    EXPECT_EQ(ink(rig.picture(show)), 0);

    Image expected{{20, 16}, colors::blue};
    expected.paste(texels.cropped({0, 0, 12, 4}), {1, 2});
    EXPECT_EQ(on_screen(expected, {5, 6}), rig.picture([&] {
        {
            const auto elsewhere = canvas.through({.center = {900, 900}, .zoom = 3});
            const auto inside = canvas.into(target, {.clear = colors::blue});
            EXPECT_EQ(canvas.size(), (Vec2{20, 16}));
            const auto clipped = canvas.clip({0, 0, 20, 6});
            canvas.draw(sprite, {.position = {1, 2}});
        }
        show();
    }));
    EXPECT_FALSE(target.lost());

    expected.paste(Image{{3, 3}, colors::red}, {17, 13});
    const std::function<void()> add = [&] {
        const auto inside = canvas.into(target);
        canvas.rectangle({17, 13, 9, 9}, {.fill = colors::red});
        canvas.draw(target, {.position = {2, 2}});
    };
    rig.draw(add);
    EXPECT_EQ(rig.picture(show), on_screen(expected, {5, 6}));
    if (GetParam() != BackendKind::cpu) return;
    const AllocationCount allocations;
    rig.draw(add);
    EXPECT_EQ(allocations.value(), 0U);
}

TEST_P(OnEachBackend, DrawingThroughNestedTargetsLooksLikeDrawingDirectly) {
    rig.options.background = rgb(0x406080);
    const auto scene = [&] {
        canvas.circle({20, 20}, 15, {.fill = colors::red.faded(0.5F)});
        canvas.draw(sprite, {.position = {24, 8}, .alpha = 0.7F, .flash = 0.5F});
        canvas.draw(sprite, {.position = {4, 24}, .alpha = 0.3F, .blend = Blend::additive});
    };
    const Image direct = rig.picture(scene);
    const int textures = rig.assets.pages().count();
    EXPECT_GE(3, largest_difference(direct, rig.picture([&] {
                  RenderTarget outer{rig.assets, screen, from_corner};
                  RenderTarget inner{rig.assets, screen, from_corner};
                  {
                      const auto in_outer = canvas.into(outer);
                      {
                          const auto in_inner = canvas.into(inner);
                          scene();
                      }
                      canvas.draw(inner, {});
                  }
                  canvas.draw(outer, {});
              })));
    EXPECT_EQ(rig.assets.pages().count(), textures);
}

TEST_P(OnEachBackend, AStretchedTargetDoesNotWrapOrFadeAtItsEdges) {
    RenderTarget target{rig.assets, {8, 8}, {.pivot = pivots::top_left, .density = 0.5F}};
    const Image picture = rig.picture([&] {
        canvas.draw(target, {.scale = {6, 5}});
        const auto inside = canvas.into(target, {.clear = colors::red});
        canvas.rectangle({4, 4, 4, 4}, {.fill = colors::blue});
    });
    EXPECT_EQ(to_color(picture[{0, 0}]), colors::red);
    EXPECT_EQ(to_color(picture[{47, 0}]), colors::red);
    EXPECT_EQ(to_color(picture[{47, 39}]), colors::blue);
}

TEST_P(OnEachBackend, MultiplyingDarkensByColourAndAlpha) {
    rig.options.background = Color{200, 100, 50};
    const Sprite grey = rig.assets.bake(Image{{8, 8}, {128, 255, 0}}, from_corner);
    const Image picture = rig.picture([&] {
        canvas.draw(grey, {.flash = 1, .blend = Blend::multiply});
        canvas.draw(grey, {.position = {10, 0}, .alpha = 0.5F, .blend = Blend::multiply});
        canvas.circle({30, 4}, 4, {.fill = {128, 255, 0}, .blend = Blend::multiply});
        canvas.draw(grey, {.position = {40, 0}});
    });
    EXPECT_EQ(rig.list.batches.size(), 2U);
    for (const auto& [x, color] : {std::pair{4, Color{100, 100, 0}},
                                   {14, {150, 100, 25}},
                                   {22, {200, 100, 50}},
                                   {30, {100, 100, 0}},
                                   {44, {128, 255, 0}}}) {
        EXPECT_LE(largest_difference(picture.cropped({x, 4, 1, 1}), Image{{1, 1}, color}), 1) << x;
    }
}

TEST_P(OnEachBackend, AMeshShowsItsSpriteEvenIfThatWasTrimmed) {
    rig.assets.bake(Image{{30, 12}, colors::red});
    const Sprite trimmed = rig.assets.pages().add(texels, {3, 4}, {20, 16}, from_corner);
    const std::array<MeshVertex, 4> corners{
        {{{0, 0}, {0, 0}}, {{20, 0}, {1, 0}}, {{0, 16}, {0, 1}}, {{20, 16}, {1, 1}}}};
    const Image picture =
        rig.picture([&] { canvas.mesh(trimmed, corners, std::array{0, 1, 2, 2, 1, 3}, {.position = {7, 5}}); });
    EXPECT_LE(largest_difference(picture, on_screen(texels, {10, 9})), 3);
}

TEST_P(OnEachBackend, AWarpedMeshCoversEachPixelOnce) {
    const Color veil = colors::white.faded(0.5F);
    const Sprite plain = rig.assets.bake(Image{{8, 8}, veil});
    constexpr int side = 9;
    std::vector<int> indices;
    for (int i = 0; i < side * (side - 1); ++i) {
        if (i % side < side - 1) indices.insert(indices.end(), {i, i + 1, i + side, i + 1, i + side, i + side + 1});
    }
    Random random{1};
    for (int round = 0; round < 12; ++round) {
        std::vector<MeshVertex> vertices;
        for (int i = 0; i < side * side; ++i) {
            const Vec2 uv = to_vec2({i % side, i / side}) / (side - 1);
            // The first rounds put corners and edges exactly on pixels' centres.
            const Vec2 shift = round < 2 ? Vec2{0.5F, 0.5F} : random.point_in({-2, -2, 4, 4});
            vertices.push_back({uv * 80 - Vec2{40, 40} + shift, uv});
        }
        const Placement placement{
            .position = {24, 20}, .rotation = round < 2 ? Angle{} : random.angle(), .flip_x = round % 2 == 1};
        EXPECT_EQ(largest_difference(rig.picture([&] { canvas.mesh(plain, vertices, indices, placement); }),
                                     Image{screen, veil}),
                  0)
            << round;
    }
}

TEST_P(OnEachBackend, ASecondCanvasDrawsOverTheFirstWithoutDisturbingIt) {
    Canvas overlay{rig.assets};
    const Viewport viewport = Viewport::fit({48, 30}, screen);
    canvas.begin({.viewport = viewport, .background = colors::blue});
    canvas.draw(sprite, {});
    rig.assets.free(sprite);
    const DrawList below = canvas.finish();
    overlay.begin({.viewport = viewport, .background = std::nullopt});
    overlay.draw(rig.assets.bake(noise({12, 10}, 5), from_corner), {.position = {20, 25}});
    const DrawList above = overlay.finish();
    rig.backend->upload(rig.assets.pages().take_uploads());
    rig.backend->draw(below);
    rig.backend->draw(above);

    Image expected = on_screen(Image{{48, 30}, colors::blue}, {0, 5}, colors::black);
    expected.paste(texels, {0, 5});
    expected.paste(noise({12, 10}, 5).cropped({0, 0, 12, 5}), {20, 30});
    EXPECT_EQ(rig.backend->read(), expected);
}

TEST_P(OnEachBackend, AnyOtherBackendCanTakeOverItsWindowAndPages) {
    RenderTarget cached{rig.assets, {6, 6}, from_corner};
    int redraws = 0;
    const auto opaque_picture = [&] {
        Image picture = rig.picture([&] {
            if (cached.lost()) {
                const auto inside = canvas.into(cached, {.clear = colors::green});
                ++redraws;
            }
            canvas.draw(cached, {.position = {30, 2}});
            canvas.draw(sprite, {});
            canvas.text("Ag", {.position = {2, 12}});
        });
        rig.backend->present();
        for (Pixel& pixel : picture.pixels()) pixel.a = 255;
        return picture;
    };
    const Image first = opaque_picture();
    // A bare X server restarts when its last client leaves, so the display stays open between the windows.
    ASSERT_EQ(SDL_InitSubSystem(SDL_INIT_VIDEO), 0);
    for (const BackendKind other : all_backends) {
        for (const BackendKind kind : {GetParam(), other}) {
            rig.backend.reset();
            rig.backend = open_backend(kind, {.size = screen, .position = IVec2{30, 50}});
            rig.assets.rebuild_pages();
            EXPECT_LE(largest_difference(opaque_picture(), first), 2) << name_of(kind);
            EXPECT_LE(largest_difference(opaque_picture(), first), 2) << name_of(kind);
            IVec2 position;
            SDL_GetWindowPosition(rig.backend->window(), &position.x, &position.y);
            EXPECT_EQ(position, (IVec2{30, 50}));
        }
    }
    EXPECT_EQ(redraws, 7);
    rig.backend.reset();
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    EXPECT_EQ(SDL_WasInit(SDL_INIT_VIDEO), 0U);
}

TEST_P(OnEachBackend, PixelArtIsTheSmallFrameScaledByAWholeNumber) {
    const auto scene = [&] {
        canvas.draw(sprite, {.position = {1.3F, 0.8F}});
        canvas.draw(sprite, {.position = {9, 2}, .rotation = degrees(30), .scale = 0.7F});
        canvas.text("a", {.size = 9});
    };
    rig.options = {.viewport = Viewport::fit({14, 12}, screen), .background = colors::blue, .pixel_art = true};
    const Image picture = rig.picture(scene);
    Image expected{screen, colors::black};
    for (int y = 0; y < 36; ++y) {
        for (int x = 0; x < 42; ++x) expected[{3 + x, 2 + y}] = picture[{3 + x / 3 * 3, 2 + y / 3 * 3}];
    }
    EXPECT_EQ(picture, expected);
    EXPECT_EQ(to_color(picture[{3, 2}]), colors::blue);
    EXPECT_EQ((picture[{3 + 3, 2 + 30}]), (texels[{0, 9}]));
}

TEST(RenderTargets, TooLargeOrEmptyOnesAreHarmless) {
    Rig rig;
    EXPECT_THROW((RenderTarget{rig.assets, {20000, 4}}), Error);
    EXPECT_THROW((RenderTarget{rig.assets, {-1, 4}}), Error);
    std::array<RenderTarget, 2> targets{RenderTarget{}, RenderTarget{rig.assets, {0, 4}}};
    for (RenderTarget& target : targets) {
        EXPECT_EQ(0, ink(rig.picture([&] {
                      rig.canvas.draw(target, {});
                      const auto inside = rig.canvas.into(target, {.clear = colors::red});
                      rig.canvas.circle({}, 30, {.fill = colors::red});
                  })));
    }
}

// Positions come from the list, in the small frame's pixels.
TEST(PixelArt, AFollowedPlayerStandsStillAndTheBackgroundMovesAsOne) {
    Rig rig;
    Canvas& canvas = rig.canvas;
    rig.options = {.viewport = Viewport::fit({63, 32}, {64, 64}), .culling = false, .pixel_art = true};
    const Sprite odd = rig.assets.bake(noise({7, 5}));
    const Sprite even = rig.assets.bake(noise({8, 6}));
    for (const float zoom : {1.0F, 2.0F, 3.0F}) {
        for (const float speed : {0.05F, 0.25F, 1 / 3.0F, 0.5F, 0.77F, 1.0F, 1.5F, 2.35F, -0.5F, -7.9F}) {
            std::vector<Vec2> first;
            float last_scroll = 0;
            for (int frame = 0; frame < 90; ++frame) {
                const Vec2 player = Vec2{4000.2F, -300} + Vec2{1, 0.5F} * (speed * static_cast<float>(frame));
                canvas.begin(rig.options);
                {
                    const auto world = canvas.through({.center = player, .zoom = zoom});
                    canvas.draw(odd, {.position = player, .flip_x = true});
                    canvas.draw(even, {.position = player});
                    canvas.text("p", {.position = player, .size = 7, .pivot = pivots::center});
                    for (const float x : {4000.0F, 4010.3F, 4020.5F}) canvas.draw(odd, {.position = {x, x - 4300}});
                    canvas.draw_part(even, {0, 0, 4, 4}, {4003.4F, -290.7F, 4, 4});
                }
                const DrawList list = canvas.finish();
                std::vector<Vec2> places;
                for (std::size_t i = 0; i < 7; ++i) {
                    const Vec2 origin = list.records[i].origin();
                    ASSERT_EQ(origin, to_vec2(round_to_int(origin)));
                    places.push_back(i < 3 ? origin : origin - list.records[3].origin());
                }
                const float scroll = list.records[3].x;
                if (frame == 0) first = places;
                ASSERT_EQ(places, first) << "zoom " << zoom << ", speed " << speed << ", frame " << frame;
                const float step = std::exchange(last_scroll, scroll) - scroll;
                ASSERT_TRUE(frame == 0 || std::abs(step - speed * zoom) < 1) << speed << " at frame " << frame;
            }
        }
    }
}

TEST(PixelArt, TilesOfAnySizeStayOnTheirGridAtAnyZoom) {
    Rig rig;
    rig.options.pixel_art = true;
    const Color veil = colors::white.faded(0.5F);
    const Sprite tile = rig.assets.bake(Image{{7, 7}, veil});
    for (const float zoom : {1.0F, 1.3F, 2.0F, 3.0F}) {
        EXPECT_EQ(Image({64, 64}, veil), rig.picture([&] {
            const auto world = rig.canvas.through({.center = {42.3F, 41.8F}, .zoom = zoom});
            for (int i = 0; i < 144; ++i)
                rig.canvas.draw(tile,
                                {.position = to_vec2({i % 12, i / 12}) * 7 + Vec2{3.5F, 3.5F}, .flip_x = i % 5 == 0});
        })) << zoom;
    }
    const Image alone = rig.picture([&] { rig.canvas.draw(tile, {.position = {10.5F, 3.5F}}); });
    EXPECT_EQ(alone.visible_bounds(), (IRect{7, 0, 7, 7}));
}

}  // namespace
}  // namespace dunlin::test
