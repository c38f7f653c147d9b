#include <SDL.h>
#include <gtest/gtest.h>

#include "app/scripted.hpp"

namespace dunlin::test {
namespace {

struct StillFrames : testing::TestWithParam<bool> {
    FakeClock clock;
    App app{{.size = small_screen, .pixel_art = GetParam()}, &clock};
    std::function<void(Canvas&)> more{[](Canvas&) {}};
    Sprite dot;
    Color last_tint{colors::white};

    void start(BackendKind backend = BackendKind::cpu) {
        app.open({.backend = backend, .window_size = small_screen});
        dot = app.assets().bake(Image{{2, 2}, colors::red});
        app.scenes().push<Scripted>(Hooks{.draw = [this](Canvas& canvas) {
            for (int i = 0; i < 1000; ++i)
                canvas.draw(dot,
                            {.position = to_vec2({i % 150, i / 150}), .tint = i < 999 ? colors::white : last_tint});
            more(canvas);
        }});
        settle();
    }
    void settle() { run_frames(app, 5); }
    /// Runs a frame, and tells whether that wiped out a mark on the window.
    bool paints() {
        constexpr std::uint32_t mark = 0x123456;
        std::uint32_t& pixel = *static_cast<std::uint32_t*>(SDL_GetWindowSurface(app.window().sdl())->pixels);
        pixel = mark;
        run_frames(app, 1);
        return pixel != mark;
    }
};
INSTANTIATE_TEST_SUITE_P(PixelArt, StillFrames, testing::Bool());

TEST_P(StillFrames, AreLeftAloneUntilAnythingChanges) {
    start();
    const std::array<std::function<void()>, 7> changes{
        [&] { last_tint = colors::blue; },
        [&] { app.assets().pages().repaint(dot, Image{{2, 2}, colors::green}); },
        [&] { more = [&](Canvas& canvas) { canvas.draw_part(dot, {0, 0, 1, 1}, {9, 9, 9, 9}); }; },
        [&] { more = [&](Canvas& canvas) { canvas.draw_part(dot, {1, 1, 1, 1}, {9, 9, 9, 9}); }; },
        [&] {
            more = [&](Canvas& canvas) {
                const auto clipped = canvas.clip({0, 0, 12, 12});
                canvas.draw_part(dot, {1, 1, 1, 1}, {9, 9, 9, 9});
            };
        },
        [&] { app.switches().turn("simd", false); },
        [] {
            SDL_Event exposed{};
            exposed.window.type = SDL_WINDOWEVENT;
            exposed.window.event = SDL_WINDOWEVENT_EXPOSED;
            SDL_PushEvent(&exposed);
        }};
    for (std::size_t i = 0; i < changes.size(); ++i) {
        EXPECT_FALSE(paints()) << i;
        changes[i]();
        EXPECT_TRUE(paints()) << i;
        settle();
    }
    app.switches().turn("still-frames", false);
    settle();
    EXPECT_TRUE(paints());
}

TEST_P(StillFrames, ArePaintedWhenTargetsBuildOnTheLastFrame) {
    start();
    RenderTarget first{app.assets(), {8, 8}};
    RenderTarget second{app.assets(), {8, 8}};
    const auto paints_with = [&](std::optional<Color> clear, bool feeds_back) {
        more = [&, clear, feeds_back](Canvas& canvas) {
            {
                const auto inside = canvas.into(first, {.clear = clear});
                canvas.draw(feeds_back ? second.sprite() : dot, {.alpha = 0.1F});
            }
            const auto inside = canvas.into(second, {.clear = colors::clear});
            canvas.draw(first, {});
        };
        settle();
        return paints();
    };
    EXPECT_FALSE(paints_with(colors::clear, false));
    EXPECT_TRUE(paints_with(std::nullopt, false));
    EXPECT_TRUE(paints_with(colors::clear, true));
}

TEST_P(StillFrames, WaitForTheDisplayAsPresentingWould) {
    app.switches().set("frame-cap", "0");
    app.switches().set("vsync", "on");
    start(BackendKind::gl);
    const Duration before = clock.now();
    run_frames(app, 60);
    EXPECT_NEAR(to_seconds(clock.now() - before), 60.0 / app.window().refresh_rate(), 0.05);
}

}  // namespace
}  // namespace dunlin::test
