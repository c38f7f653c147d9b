#include <gmock/gmock.h>

#include "app/scripted.hpp"
#include "render/rig.hpp"
#include "support/allocations.hpp"

namespace dunlin::test {
namespace {

using namespace std::chrono_literals;
using Kind = Transition::Kind;

// Six ticks each way.
Transition brief(Kind kind = Kind::fade) {
    return {.kind = kind, .color = colors::blue, .cover = 100ms, .reveal = 100ms};
}

struct Transitions : testing::Test {
    App app{{.title = "Curtains", .size = small_screen}};
    std::string ticked{};

    Transitions() { app.open({.backend = BackendKind::cpu, .headless = true}); }

    Hooks scene(char name, Color color = colors::red) {
        return {.tick = [this, name](const Tick&) { ticked += name; },
                .draw = [color](Canvas& canvas) { canvas.rectangle({-5, -5, 200, 200}, {.fill = color}); }};
    }
    void start() {
        app.scenes().push<Scripted>(scene('a'));
        run_frames(app, 1);
    }
    Pixel pixel(int x, int y) { return app.screenshot().pixels()[y * small_screen.x + x]; }
    bool all_of_color(Color color) {
        Image image = app.screenshot();
        return std::ranges::all_of(image.pixels(), [color](Pixel each) { return each == to_pixel(color); });
    }
};

TEST_F(Transitions, TheOldSceneStandsStillAndTheNewOnePlaysWhileItIsRevealed) {
    start();
    app.scenes().replace<Scripted>(scene('b', colors::green)).with(brief());
    run_frames(app, 3);
    EXPECT_NEAR(pixel(80, 45).r, 128, 2);
    EXPECT_NEAR(pixel(80, 45).b, 128, 2);
    run_frames(app, 3);
    EXPECT_EQ(ticked, "a");
    EXPECT_TRUE(all_of_color(colors::blue));
    run_frames(app, 7);
    EXPECT_EQ(ticked, "abbbbbbb");
    EXPECT_TRUE(all_of_color(colors::green));
    EXPECT_FALSE(app.scenes().in_transition());
}

TEST_F(Transitions, AWipeSweepsOneWayAndAnIrisClosesOnItsCenter) {
    start();
    app.scenes().replace<Scripted>(scene('b')).with(brief(Kind::wipe));
    run_frames(app, 3);
    EXPECT_EQ(pixel(0, 0), to_pixel(colors::blue));
    EXPECT_EQ(pixel(100, 89), to_pixel(colors::red));
    run_frames(app, 6);
    EXPECT_EQ(pixel(0, 0), to_pixel(colors::red));
    EXPECT_EQ(pixel(100, 89), to_pixel(colors::blue));
    run_frames(app, 4);

    Transition iris = brief(Kind::iris);
    iris.center = Vec2{30, 30};
    app.scenes().replace<Scripted>(scene('c')).with(std::move(iris));
    run_frames(app, 5);
    Image image = app.screenshot();
    for (int y = 0; y < small_screen.y; ++y) {
        for (int x = 0; x < small_screen.x; ++x) {
            const float away = distance(to_vec2({x, y}), {30, 30});
            if (away > 8 && away < 14) continue;
            ASSERT_EQ(image.pixels()[y * small_screen.x + x], to_pixel(away <= 8 ? colors::red : colors::blue));
        }
    }
}

TEST_F(Transitions, AGameDrawsItsOwn) {
    start();
    std::vector<float> seen;
    const auto note = [&](Canvas&, float covered, bool revealing) { seen.push_back(revealing ? -covered : covered); };
    app.scenes().reset<Scripted>(scene('b')).with({.cover = 33ms, .reveal = 33ms, .draw = note});
    run_frames(app, 8);
    EXPECT_THAT(seen, testing::ElementsAre(0.5F, -1, -0.5F, 0));
}

TEST_F(Transitions, InputWhileCoveringReachesNeitherScene) {
    int noticed = 0;
    const Hooks listener{.tick = [&](const Tick& tick) {
        if (tick.input.pressed("confirm") || tick.input.consume("confirm", 30)) ++noticed;
        noticed += static_cast<int>(tick.input.gestures().size());
    }};
    app.scenes().push<Scripted>(listener);
    run_frames(app, 1);
    app.scenes().replace<Scripted>(listener).with(brief());
    run_frames(app, 5);
    app.input_queue().push(InputEvent::key(Key::enter, true));
    app.input_queue().push(InputEvent::mouse_button(MouseButton::left, true, {9, 9}));
    run_frames(app, 1);
    app.input_queue().push(InputEvent::key(Key::enter, false));
    app.input_queue().push(InputEvent::mouse_button(MouseButton::left, false, {9, 9}));
    run_frames(app, 2);
    EXPECT_EQ(noticed, 0);
    app.input_queue().push(InputEvent::key(Key::enter, true));
    run_frames(app, 1);
    EXPECT_EQ(noticed, 1);
}

TEST_F(Transitions, ChangesAskedForWhileCoveringAreMadeInOrderUnderTheSameCover) {
    start();
    app.scenes().replace<Scripted>(scene('b')).with(brief());
    run_frames(app, 2);
    app.scenes().push<Scripted>(scene('c')).with({.cover = 10s});
    run_frames(app, 5);
    EXPECT_EQ(ticked, "ac");
    EXPECT_EQ(app.scenes().size(), 2U);
}

TEST_F(Transitions, OneAskedForWhileRevealingGoesOnFromThereAndTakesItsFullTime) {
    start();
    int result = 0;
    app.scenes().push<Scripted>(scene('b')).with(brief()).then<int>([&](int value) { result = value; });
    run_frames(app, 9);
    app.scenes().pop(7).with(brief());
    run_frames(app, 1);
    EXPECT_GT(pixel(80, 45).b, 128);
    run_frames(app, 4);
    EXPECT_EQ(result, 0);
    run_frames(app, 2);
    EXPECT_EQ(result, 7);
    EXPECT_EQ(ticked, "abbba");
}

TEST_F(Transitions, TheFirstSceneIsOnlyRevealedAndTheLastIsCoveredBeforeTheGameEnds) {
    app.scenes().push<Scripted>(scene('a')).with(brief());
    run_frames(app, 1);
    EXPECT_EQ(ticked, "a");
    app.scenes().pop().with(brief());
    int frames = 1;
    while (app.step() && frames < 99) ++frames;
    EXPECT_EQ(frames, 6);
}

TEST_F(Transitions, ARecordingBeginsWithTheNewSceneSoAnyTransitionCanLeadToItsPlayback) {
    std::uint64_t state = 0;
    const Hooks game{.tick = [&](const Tick& tick) { state += tick.random.next() + (tick.input.held(Key::w) ? 1 : 0); },
                     .hash = [&](Hasher& hasher) { hasher.add(state); },
                     .made = [&](App& own) { state = own.random().next(); }};
    start();
    app.replays().record(5);
    app.scenes().replace<Scripted>(game).with(brief());
    run_frames(app, 3);
    app.input_queue().push(InputEvent::key(Key::w, true));
    run_frames(app, 13);
    const Replay replay = app.replays().stop_recording().value_or(Replay{});
    EXPECT_EQ(replay.ticks(), 10);

    for (const Duration cover : {0ms, 50ms, 300ms}) {
        ReplayEnd end{.cause = ReplayEnd::Cause::stopped};
        app.replays().play(replay, {.on_end = [&](const ReplayEnd& ended) { end = ended; }});
        app.scenes().reset<Scripted>(game).with({.cover = cover});
        run_frames(app, 30);
        EXPECT_EQ(end.cause, ReplayEnd::Cause::finished);
        EXPECT_EQ(end.tick, 10);
    }
}

TEST_F(Transitions, WildValuesAreHarmless) {
    start();
    for (const float wild : wild_numbers) {
        for (const Kind kind : {Kind::wipe, Kind::iris}) {
            app.scenes()
                .replace<Scripted>(scene('b'))
                .with({.kind = kind,
                       .cover = 50ms,
                       .reveal = Duration::min(),
                       .direction = turns(wild),
                       .center = Vec2{wild, 1}});
            run_frames(app, 4);
            EXPECT_FALSE(app.scenes().in_transition());
        }
    }
}

TEST_F(Transitions, TheirFramesAllocateNothing) {
    start();
    ticked.reserve(99);
    app.scenes().replace<Scripted>(scene('b')).with(brief(Kind::iris));
    run_frames(app, 14);
    app.scenes().replace<Scripted>(scene('c')).with(brief(Kind::iris));
    run_frames(app, 1);
    const AllocationCount allocations;
    run_frames(app, 4);
    EXPECT_EQ(allocations.value(), 0U);
}

}  // namespace
}  // namespace dunlin::test
