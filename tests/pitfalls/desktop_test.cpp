#include "pitfalls/desktop.hpp"

#include <SDL.h>
#include <SDL_opengl.h>
#include <gmock/gmock.h>

#include <filesystem>

#include "app/scripted.hpp"
#include "support/files.hpp"

namespace dunlin::test {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;

// In a real, unseen window, on a fake clock.
struct OnADesktop : testing::Test {
    Desktop desktop;
    FakeClock clock;
    App app{{.size = small_screen}, &clock};

    void start(Hooks hooks, BackendKind backend = BackendKind::cpu) {
        app.open({.backend = backend});
        app.scenes().push<Scripted>(std::move(hooks));
    }

    static void push(SDL_Event event) { EXPECT_EQ(SDL_PushEvent(&event), 1); }
    Uint32 window_id() { return SDL_GetWindowID(app.window().sdl()); }

    void tell_window(SDL_WindowEventID what) {
        SDL_Event event{};
        event.type = SDL_WINDOWEVENT;
        event.window.windowID = window_id();
        event.window.event = static_cast<Uint8>(what);
        push(event);
    }
    static void key(Uint32 type, SDL_Scancode place) {
        SDL_Event event{};
        event.type = type;
        event.key.keysym.scancode = place;
        push(event);
    }
    void button(Uint32 type, IVec2 at) {
        push({.button = {type, 0, window_id(), 0, SDL_BUTTON_LEFT, 0, 1, 0, at.x, at.y}});
    }
    void move_mouse(IVec2 to, Uint32 mouse = 0) {
        push({.motion = {SDL_MOUSEMOTION, 0, window_id(), mouse, 0, to.x, to.y, 0, 0}});
    }
    void finger(Uint32 type, Vec2 fraction) {
        push({.tfinger = {type, 0, 1, 1, fraction.x, fraction.y, 0, 0, 1, window_id()}});
    }
};

struct OnEachDesktopBackend : OnADesktop, testing::WithParamInterface<BackendKind> {};
INSTANTIATE_TEST_SUITE_P(All, OnEachDesktopBackend,
                         testing::Values(BackendKind::cpu, BackendKind::gl, BackendKind::sdl),
                         [](const auto& test) { return std::string{name_of(test.param)}; });

TEST_P(OnEachDesktopBackend, PointersFollowAResizeAndAMoveToADenserDisplay) {
    std::vector<Vec2> presses;
    start({.tick =
               [&](const Tick& tick) {
                   for (const PointerEvent& event : tick.input.pointer_events()) {
                       if (event->kind == PointerData::Kind::down) presses.push_back(event->position);
                   }
               }},
          GetParam());
    const auto expect_at = [&](IVec2 units, Vec2 logical) {
        SCOPED_TRACE(format("{}, {}", units.x, units.y));
        presses.clear();
        for (const Uint32 type : {SDL_FINGERDOWN, SDL_FINGERUP})
            finger(type, to_vec2(units) / to_vec2(app.window().size()));
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) button(type, units);
        run_frames(app, 3);
        ASSERT_EQ(presses.size(), 2U);
        for (const Vec2 found : {presses[0], presses[1], app.input().pointer()})
            EXPECT_LT(distance(found, logical), 0.51F);
    };
    expect_at({30, 20}, {30, 20});

    SDL_SetWindowSize(app.window().sdl(), 320, 400);
    expect_at({40, 130}, {20, 10});

    desktop.pixels_per_unit = 2;
    tell_window(SDL_WINDOWEVENT_DISPLAY_CHANGED);
    ASSERT_EQ(app.window().size(), (IVec2{160, 200}));
    expect_at({100, 125}, {100, 70});
}

TEST_F(OnADesktop, TheCpuBackendFillsTheSurfaceThatAResizeBrings) {
    start({.draw = [](Canvas& canvas) { canvas.rectangle({150, 80, 10, 10}, {.fill = colors::red}); }});
    for (const int scale : {1, 3, 2}) {
        SDL_SetWindowSize(app.window().sdl(), scale * small_screen.x, scale * small_screen.y);
        run_frames(app, 1);
        const SDL_Surface& shown = *SDL_GetWindowSurface(app.window().sdl());
        ASSERT_EQ((IVec2{shown.w, shown.h}), small_screen * scale);
        const Uint32 last = static_cast<const Uint32*>(shown.pixels)[(shown.h - 1) * shown.pitch / 4 + shown.w - 1];
        EXPECT_EQ(last & 0xFFFFFFU, 0xFF0000U) << scale;
    }
    EXPECT_FALSE(SDL_GetHintBoolean(SDL_HINT_FRAMEBUFFER_ACCELERATION, SDL_TRUE))
        << "it goes through a hidden renderer";
}

TEST_F(OnADesktop, AFingerNeitherMovesTheMouseNorTurnsItsWheel) {
    std::size_t seen = 0;
    start({.tick = [&](const Tick& tick) { seen += tick.input.pointer_events().size(); }});
    for (const Uint32 mouse : {SDL_TOUCH_MOUSEID, 0U}) {
        move_mouse({30, 20}, mouse);
        push({.wheel = {SDL_MOUSEWHEEL, 0, window_id(), mouse, 0, 1, SDL_MOUSEWHEEL_NORMAL, 0, 1, 30, 20}});
        run_frames(app, 2);
        EXPECT_EQ(seen, mouse == SDL_TOUCH_MOUSEID ? 0U : 2U);
    }
}

TEST_F(OnADesktop, WhatIsLetGoDuringAPauseIsReleasedOnceAfterIt) {
    std::string seen;
    start({.tick = [&](const Tick& tick) {
        if (tick.input.released("left")) seen += "released ";
        for (const Gesture& gesture : tick.input.gestures()) {
            if (gesture.kind == Gesture::Kind::drag_end) seen += "dropped ";
        }
    }});
    for (const bool overlay : {false, true}) {
        for (const auto& [ups, focus_lost] : {std::pair{true, false}, {true, true}, {false, true}}) {
            SCOPED_TRACE(format("overlay {}, ups {}, focus lost {}", overlay, ups, focus_lost));
            key(SDL_KEYDOWN, SDL_SCANCODE_LEFT);
            button(SDL_MOUSEBUTTONDOWN, {10, 10});
            move_mouse({90, 10});
            run_frames(app, 3);
            ASSERT_TRUE(app.input().held("left") && app.input().pointer_down());

            app.pacer().set_paused(true);
            app.overlay().set_open(overlay);
            if (ups) key(SDL_KEYUP, SDL_SCANCODE_LEFT);
            if (ups) button(SDL_MOUSEBUTTONUP, {90, 10});
            if (focus_lost) tell_window(SDL_WINDOWEVENT_FOCUS_LOST);
            run_frames(app, 2);
            app.overlay().set_open(false);
            app.pacer().set_paused(false);
            run_frames(app, 3);
            EXPECT_FALSE(app.input().held("left") || app.input().pointer_down());
            EXPECT_EQ(std::exchange(seen, {}), "released dropped ");
        }
    }
}

TEST_F(OnADesktop, AKeyIsLabelledByTheLayoutAndSavedByItsPlace) {
    start({});
    EXPECT_EQ(Control{Key::w}.label(), "W");
    desktop.azerty = true;
    EXPECT_EQ(Control{Key::w}.label() + Control{Key::a}.label(), "ZQ");
    EXPECT_EQ(Control{Key::w}.name(), "w");
    EXPECT_EQ(Control::named("w"), Control{Key::w});
}

TEST_F(OnADesktop, ALongDragOfTheWindowBringsNoBurstOfTicksAndIsMostlyForgotten) {
    start({});
    run_frames(app, 30);
    const std::int64_t before = app.stats().ticks;
    clock.advance(20s);
    for (int frame = 0; frame < 300; ++frame) {
        run_frames(app, 1);
        ASSERT_LE(app.stats().last_frame.ticks_run, 2) << frame;
    }
    EXPECT_THAT(app.stats().ticks - before, AllOf(testing::Ge(300), testing::Le(335)));
}

// To a fake clock every present() returns at once, as it does for a covered window.
TEST_P(OnEachDesktopBackend, AVsyncThatDoesNotWaitStillGivesTheDisplaysRate) {
    app.switches().set("vsync", "on");
    start({}, GetParam());
    run_frames(app, 20);
    EXPECT_NEAR(to_seconds(clock.slept()) * app.window().refresh_rate(), 20, 1);
}

TEST_F(OnADesktop, AMinimisedWindowSleepsUndrawnUntilItIsRestored) {
    int draws = 0;
    app.switches().set("frame-cap", "0");
    start({.draw = [&](Canvas&) { ++draws; }});
    desktop.minimized = true;
    tell_window(SDL_WINDOWEVENT_MINIMIZED);
    run_frames(app, 60);
    EXPECT_EQ(draws, 0);
    EXPECT_GT(clock.slept(), 900ms);

    desktop.minimized = false;
    tell_window(SDL_WINDOWEVENT_RESTORED);
    run_frames(app, 1);
    EXPECT_EQ(draws, 1);
}

TEST(RealDrawCalls, AreTheBatchesThatTheStatsCount) {
    for (const BackendKind backend : {BackendKind::gl, BackendKind::sdl}) {
        SCOPED_TRACE(name_of(backend));
        Desktop desktop;
        App app{{.size = small_screen}};
        app.open({.backend = backend, .headless = true});
        const std::array sprites{app.assets().bake(Image{{2, 2}, colors::red}),
                                 app.assets().bake(Image{{3, 1}, colors::blue})};
        int count = 0;
        app.scenes().push<Scripted>(Hooks{.draw = [&](Canvas& canvas) {
            for (int i = 0; i < count; ++i) canvas.draw(sprites[i % 2], {.position = to_vec2({i % 150, i / 150})});
            canvas.text("Score");
            canvas.circle({40, 40}, 5, {.fill = colors::green});
        }});
        const auto calls_for = [&](int drawn) {
            count = drawn;
            desktop.draw_calls = 0;
            run_frames(app, 1);
            return static_cast<std::size_t>(desktop.draw_calls);
        };
        EXPECT_EQ(calls_for(500), 1U);
        EXPECT_EQ(app.stats().last.draw_calls, 1U);
        // SDL is handed a long batch in pieces, which keeps its copying inside the cache.
        EXPECT_LE(calls_for(9000), backend == BackendKind::gl ? 1U : 10U);

        app.switches().turn("batching", false);
        const std::size_t unbatched = calls_for(50);
        EXPECT_GT(unbatched, 50U);
        EXPECT_EQ(app.stats().last.draw_calls, unbatched);
    }
}

/// The sdl backend, as it starts for a player who has set SDL_RENDER_DRIVER.
std::unique_ptr<Backend> open_with_driver(const char* name) {
    SDL_ResetHint(SDL_HINT_RENDER_BATCHING);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, name);
    auto backend = open_backend(BackendKind::sdl, {.size = {8, 8}});
    SDL_ResetHint(SDL_HINT_RENDER_DRIVER);
    return backend;
}

TEST(ANamedRenderDriver, StillQueuesItsCommands) {
    const auto backend = open_with_driver("opengl");
    SDL_Renderer* renderer = SDL_GetRenderer(backend->window());
    const auto red_that_reached_gl = [] {
        std::array<float, 4> color{};
        reinterpret_cast<decltype(&glGetFloatv)>(SDL_GL_GetProcAddress("glGetFloatv"))(GL_COLOR_CLEAR_VALUE,
                                                                                       color.data());
        return color[0];
    };
    const auto clear_to_red = [renderer](Uint8 red) {
        SDL_SetRenderDrawColor(renderer, red, 0, 0, 255);
        SDL_RenderClear(renderer);
    };
    clear_to_red(0);
    SDL_RenderFlush(renderer);
    clear_to_red(255);
    EXPECT_EQ(red_that_reached_gl(), 0);
    SDL_RenderFlush(renderer);
    EXPECT_EQ(red_that_reached_gl(), 1);
}

TEST(ANamedRenderDriver, ThatSdlPassesOverIsNotTheOneReported) {
    EXPECT_THAT(open_with_driver("absent")->description(), testing::StartsWith("opengl"));
}

TEST_F(OnADesktop, AssetsComeFromBesideTheProgramAndTheWorkingFolderIsLeftAlone) {
    namespace fs = std::filesystem;
    const TempFolder elsewhere;
    for (const char* name : {"decoy.txt", "assets/decoy.txt", "dunlin-fonts/default.otf"}) elsewhere.write(name, "x");
    const fs::path earlier = fs::current_path();
    const std::shared_ptr<void> go_back{nullptr, [&](void*) { fs::current_path(earlier); }};
    fs::current_path(elsewhere.path());

    start({.draw = [](Canvas& canvas) { canvas.text("Needs the real font"); }});
    run_frames(app, 1);
    const fs::path program = fs::read_symlink("/proc/self/exe");
    EXPECT_TRUE(fs::equivalent(app.assets().locate(program.filename().string()), program));
    EXPECT_THAT(error_of([&] { app.assets().locate("decoy.txt"); }),
                AllOf(HasSubstr("decoy.txt"), HasSubstr((program.parent_path() / "assets").string())));
    EXPECT_TRUE(fs::equivalent(fs::current_path(), elsewhere.path()));
}

TEST(SaveFolder, AnEmptyXdgDataHomeCountsAsUnset) {
    const auto set_for_now = [](const char* name, const std::string& value) {
        const std::string earlier = SDL_getenv(name) != nullptr ? SDL_getenv(name) : "";
        SDL_setenv(name, value.c_str(), 1);
        return std::shared_ptr<void>{nullptr, [=](void*) { SDL_setenv(name, earlier.c_str(), 1); }};
    };
    const TempFolder home;
    const auto own_home = set_for_now("HOME", home.path());
    const auto no_data_home = set_for_now("XDG_DATA_HOME", "");
    Store store{{.game = "game", .user_folder = true}};
    EXPECT_EQ(store.folder(), home / ".local/share/game");
}

}  // namespace
}  // namespace dunlin::test
