#include <SDL.h>
#include <gmock/gmock.h>

#include "app/scripted.hpp"
#include "support/allocations.hpp"
#include "support/files.hpp"

namespace dunlin::test {
namespace {

using namespace std::chrono_literals;

// In a real, unseen window, on a fake clock.
struct MainLoopTest : testing::Test {
    FakeClock clock;
    App app{{.size = small_screen}, &clock};

    void start(Hooks hooks, const Launch& launch = {.backend = BackendKind::cpu}) {
        app.open(launch);
        app.scenes().push<Scripted>(std::move(hooks));
    }
    /// Game seconds for each real second.
    double speed_over(Duration time) {
        const Duration start = clock.now();
        const std::int64_t ticks = app.stats().ticks;
        while (clock.now() - start < time) run_frames(app, 1);
        return static_cast<double>(app.stats().ticks - ticks) / 60 / to_seconds(clock.now() - start);
    }
};

TEST_F(MainLoopTest, TheCapChangesTheFrameRateButNotTheGamesSpeed) {
    start({});
    for (const int cap : {60, 30, 144, 10, 240}) {
        app.switches().set("frame-cap", format("{}", cap));
        speed_over(3s);
        const std::int64_t frames = app.stats().frames;
        EXPECT_NEAR(speed_over(2s), 1, 0.02) << cap;
        EXPECT_NEAR(static_cast<double>(app.stats().frames - frames), 2 * cap, 1);
    }
}

TEST_F(MainLoopTest, CatchingUpOrSkippingKeepsSlowDrawsFromSlowingTheGame) {
    start({.draw = [&](Canvas&) { clock.advance(30ms); }});
    const auto speed_with = [&](bool catch_up, bool skip) {
        app.switches().turn("catch-up", catch_up);
        app.switches().turn("frame-skip", skip);
        speed_over(3s);
        return speed_over(3s);
    };
    EXPECT_NEAR(speed_with(true, false), 1, 0.02);
    EXPECT_NEAR(speed_with(false, false), 16.67 / 30, 0.02);
    EXPECT_EQ(app.stats().skipped, 0);
    EXPECT_NEAR(speed_with(false, true), 1, 0.03);
    EXPECT_GT(app.stats().skipped, 100);
}

TEST_F(MainLoopTest, AGameMayBringItsOwnSkipPolicyAndChangeItsTitle) {
    struct AlwaysSkip final : SkipPolicy {
        bool should_skip(const FrameTiming& /*timing*/) override { return true; }
    };
    start({});
    app.set_skip_policy(std::make_unique<AlwaysSkip>());
    run_frames(app, 5);
    app.set_skip_policy(nullptr);
    run_frames(app, 5);
    EXPECT_EQ(app.stats().skipped, 5);
    app.window().set_title("Level 2");
    EXPECT_STREQ(SDL_GetWindowTitle(app.window().sdl()), "Level 2");
}

TEST_F(MainLoopTest, ASmoothValueMovesEvenlyBetweenTicks) {
    Smooth<float> x;
    std::vector<float> shown;
    app.switches().set("frame-cap", "240");
    start({.tick = [&](const Tick&) { x += 4; }, .draw = [&](Canvas& canvas) { shown.push_back(canvas.smooth(x)); }});
    run_frames(app, 200);
    for (std::size_t i = 100; i < shown.size(); ++i) EXPECT_NEAR(shown[i] - shown[i - 1], 1, 0.02);
}

TEST_F(MainLoopTest, PauseKeepsInputForTheNextStep) {
    int presses = 0;
    start({.tick = [&](const Tick& tick) { presses += tick.input.pressed(Key::a) ? 1 : 0; }});
    app.pacer().set_paused(true);
    for (const bool down : {true, false}) app.input_queue().push(InputEvent::key(Key::a, down));
    run_frames(app, 10);
    EXPECT_EQ(app.stats().ticks, 0);
    app.pacer().step();
    run_frames(app, 10);
    EXPECT_EQ(app.stats().ticks, 1);
    EXPECT_EQ(presses, 1);
}

TEST_F(MainLoopTest, AWindowThatCannotBeSeenIsNotDrawnAndSleepsEvenUncapped) {
    int draws = 0;
    app.switches().set("frame-cap", "0");
    start({.draw = [&](Canvas&) { ++draws; }});
    SDL_HideWindow(app.window().sdl());
    run_frames(app, 60);
    EXPECT_EQ(draws, 0);
    EXPECT_GT(clock.slept(), 900ms);
    EXPECT_NEAR(static_cast<double>(app.stats().ticks), 60, 1);
}

TEST_F(MainLoopTest, JobsKeepToTheirBudgetUnlessSplittingIsOff) {
    int done = 0;
    start({});
    app.jobs().for_each(100, [&](std::size_t) { clock.advance(1ms), ++done; });
    run_frames(app, 2);
    EXPECT_EQ(done, 6);
    app.switches().set("job-budget", "0");
    run_frames(app, 1);
    EXPECT_NEAR(done, 6 + 15, 1);
    app.switches().turn("frame-split", false);
    run_frames(app, 1);
    EXPECT_EQ(done, 100);
}

TEST_F(MainLoopTest, ALoadingSceneShowsProgressAndDoesNotTick) {
    start({.made = [&](App&) {
        app.scenes().wait_for(app.jobs().for_each(30, [&](std::size_t) { clock.advance(1ms); }));
    }});
    run_frames(app, 5);
    EXPECT_EQ(app.stats().ticks, 0);
    const Image picture = app.screenshot();
    EXPECT_GT((picture[{60, 45}].r), 2 * (picture[{100, 45}].r));
    run_frames(app, 10);
    EXPECT_GT(app.stats().ticks, 0);
}

TEST_F(MainLoopTest, MouseAndFingersArriveInLogicalCoordinatesUnderLetterbox) {
    std::vector<Vec2> presses;
    start({.tick =
               [&](const Tick& tick) {
                   for (const PointerEvent& event : tick.input.pointer_events()) {
                       if (event->kind == PointerData::Kind::down) presses.push_back(event->position);
                   }
               }},
          {.backend = BackendKind::cpu, .window_size = {320, 400}});
    SDL_Event mouse{};
    mouse.button = {.type = SDL_MOUSEBUTTONDOWN,
                    .timestamp = 0,
                    .windowID = 0,
                    .which = 0,
                    .button = SDL_BUTTON_LEFT,
                    .state = SDL_PRESSED,
                    .clicks = 1,
                    .padding1 = 0,
                    .x = 40,
                    .y = 130};
    SDL_Event finger{};
    finger.type = SDL_FINGERDOWN;
    finger.tfinger.touchId = 1;
    finger.tfinger.x = 0.5F;
    finger.tfinger.y = 0.5F;
    SDL_PushEvent(&mouse);
    SDL_PushEvent(&finger);
    run_frames(app, 2);
    ASSERT_EQ(presses.size(), 2);
    EXPECT_LT(distance(presses[0], {20, 10}), 0.5F);
    EXPECT_LT(distance(presses[1], {80, 45}), 0.5F);
}

TEST_F(MainLoopTest, AFloodOfMovesAllocatesNothing) {
    start({});
    const auto flood = [&] {
        SDL_Event move{};
        move.type = SDL_MOUSEMOTION;
        for (move.motion.x = 0; move.motion.x < 10000; ++move.motion.x) SDL_PushEvent(&move);
        run_frames(app, 1);
    };
    flood();
    const AllocationCount allocations;
    flood();
    flood();
    EXPECT_EQ(allocations.value(), 0);
    EXPECT_NEAR(app.input().pointer().x, 9999, 1);
}

TEST_F(MainLoopTest, PagesAreRebuiltAfterALostDevice) {
    const TempFolder folder;
    save_png(folder / "a.png", Image{{8, 8}, colors::red});
    Sprite loaded;
    Sprite baked;
    start({.draw =
               [&](Canvas& canvas) {
                   canvas.draw(loaded, {.position = {10, 10}});
                   canvas.draw(baked, {.position = {30, 10}});
                   canvas.text("Abc", {.position = {50, 10}});
               }},
          {.backend = BackendKind::sdl, .assets = folder.path()});
    loaded = app.assets().sprite("a.png");
    baked = app.assets().bake(Image{{8, 8}, colors::green});
    run_frames(app, 1);
    const Image before = app.screenshot();
    app.window().backend().upload({.writes = {{0, {}, Image{{256, 128}, colors::blue}}}});
    ASSERT_NE(app.screenshot(), before);
    SDL_Event lost{};
    lost.type = SDL_RENDER_DEVICE_RESET;
    SDL_PushEvent(&lost);
    run_frames(app, 1);
    EXPECT_EQ(app.screenshot(), before);
}

}  // namespace
}  // namespace dunlin::test
