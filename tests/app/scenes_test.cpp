#include <gmock/gmock.h>

#include "app/scripted.hpp"
#include "support/files.hpp"

namespace dunlin::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

struct Scenes : testing::Test {
    TempFolder folder;
    App app{{.size = small_screen}};

    Scenes() { app.open({.backend = BackendKind::cpu, .headless = true, .assets = folder.path()}); }
};

TEST_F(Scenes, GetTheirArgumentsAndGiveBackAResult) {
    struct Doubler : Scene {
        App& app;
        int value;
        Doubler(App& opened, std::unique_ptr<int> given) : app{opened}, value{*given} {}
        void tick(const Tick& /*tick*/) override { app.scenes().pop(2 * value); }
    };
    int result = 0;
    app.scenes().push<Scripted>(Hooks{});
    app.scenes().push<Doubler>(std::make_unique<int>(21)).then<int>([&](int given) { result = given; });
    EXPECT_TRUE(app.step());
    EXPECT_EQ(result, 42);
    EXPECT_EQ(app.scenes().size(), 1);
}

TEST_F(Scenes, AReplacementInheritsTheReceiverAndTheLastPopEndsTheGame) {
    int result = 0;
    app.scenes().push<Scripted>(Hooks{}).then<int>([&](int given) { result = given; });
    app.scenes().replace<Scripted>(Hooks{.tick = [&](const Tick&) { app.scenes().pop(7); }});
    EXPECT_FALSE(app.step());
    EXPECT_EQ(result, 7);
}

TEST_F(Scenes, APauseScreenFreezesTheSceneBeneathAndCoversAllItsLayers) {
    int ticks = 0;
    float tweened = 0;
    app.scenes().push<Scripted>(Hooks{.tick = [&](const Tick&) { ++ticks; },
                                      .draw =
                                          [](Canvas& canvas) {
                                              const auto high = canvas.layer(1000);
                                              canvas.rectangle({0, 0, 20, 20}, {.fill = colors::red});
                                          }});
    run_frames(app, 3);
    app.scenes().top()->timeline().tween(tweened, 1, 1s);
    app.scenes().push<Scripted>(
        Hooks{.draw = [](Canvas& canvas) { canvas.rectangle({10, 0, 20, 20}, {.fill = colors::blue}); },
              .see_through = true});
    run_frames(app, 5);
    EXPECT_EQ(ticks, 3);
    EXPECT_EQ(tweened, 0);
    const Image picture = app.screenshot();
    EXPECT_EQ((picture[{5, 5}]), to_pixel(colors::red));
    EXPECT_EQ((picture[{15, 5}]), to_pixel(colors::blue));

    app.scenes().push<Scripted>(Hooks{});
    run_frames(app, 1);
    EXPECT_EQ((app.screenshot()[{5, 5}]), to_pixel(app.options().background));
}

TEST_F(Scenes, EndingOneCancelsItsJobsAndNoOthers) {
    std::vector<int> ran;
    const auto adds_job = [&](int name) {
        return Hooks{.made = [&, name](App&) { app.jobs().add([&, name] { ran.push_back(name); }); }};
    };
    app.scenes().push<Scripted>(adds_job(1));
    app.scenes().push<Scripted>(adds_job(2));
    app.scenes().pop();
    run_frames(app, 3);
    EXPECT_EQ(ran, std::vector{1});
}

TEST_F(Scenes, APressInOneIsNoTapInTheNext) {
    int taps = 0;
    app.scenes().push<Scripted>(Hooks{.tick = [&](const Tick& tick) {
        if (!tick.input.pressed(MouseButton::left)) return;
        app.scenes().push<Scripted>(
            Hooks{.tick = [&](const Tick& next) { taps += static_cast<int>(next.input.gestures().size()); }});
    }});
    for (const bool down : {true, false}) {
        app.input_queue().push(InputEvent::mouse_button(MouseButton::left, down, {5, 5}));
        run_frames(app, 1);
    }
    EXPECT_EQ(app.scenes().size(), 2);
    EXPECT_EQ(taps, 0);
}

TEST_F(Scenes, PreloadedFilesAreReadyBeforeTheFirstTick) {
    save_png(folder / "a.png", Image{{6, 4}, colors::red});
    std::vector<std::string> calls;
    app.scenes().push<Scripted>(Hooks{.tick = [&](const Tick&) { calls.emplace_back("tick"); },
                                      .made = [](App& opened) { opened.preload({"a.png"}); },
                                      .loaded =
                                          [&] {
                                              folder.write("a.png", "no longer a picture");
                                              calls.push_back(
                                                  format("{}", app.assets().size(app.assets().sprite("a.png")).x));
                                          }});
    run_frames(app, 1);
    EXPECT_THAT(calls, testing::ElementsAre("6", "tick"));
}

TEST_F(Scenes, AMissingAssetSaysWhereItLooked) {
    app.scenes().push<Scripted>(Hooks{.made = [](App& opened) { opened.assets().sprite("absent.png"); }});
    EXPECT_THAT(error_of([&] { app.step(); }), testing::AllOf(HasSubstr("absent.png"), HasSubstr(folder.path())));
    EXPECT_EQ(app.scenes().size(), 0);
}

int status_of(std::vector<const char*> arguments, const Hooks& hooks = {}) {
    arguments.insert(arguments.begin(), {"game", "--headless", "--frames", "2", "--log-level", "off"});
    App app{{.size = small_screen}};
    return app.run(static_cast<int>(arguments.size()), arguments.data(),
                   [&](App& opened) { opened.scenes().push<Scripted>(hooks); });
}

TEST(Flags, GiveTheRightExitStatus) {
    EXPECT_EQ(status_of({}), 0);
    EXPECT_EQ(status_of({"--off", "all", "--on", "simd,threads", "--set", "job-budget=5"}), 0);
    EXPECT_EQ(status_of({}, {.tick = [](const Tick&) { throw Error{"bad data"}; }}), 1);
    EXPECT_EQ(status_of({"--replay", "absent"}), 1);
    EXPECT_EQ(status_of({"--assets", "absent"}), 1);
    for (const auto& bad : std::vector<std::vector<const char*>>{{"--nonsense"},
                                                                 {"--fullscreen=false"},
                                                                 {"--size", "0x5"},
                                                                 {"--size", "12"},
                                                                 {"--backend", "vulkan"},
                                                                 {"--off", "batchng"},
                                                                 {"--fps", "-3"},
                                                                 {"--seed", "1.5"},
                                                                 {"--set", "vsync=2"}}) {
        EXPECT_EQ(status_of(bad), 2) << bad[0];
    }
}

TEST(Flags, TheSeedDecidesTheRandomStream) {
    const auto first_number = [](const char* seed) {
        std::uint64_t number = 0;
        status_of({"--seed", seed}, {.made = [&](App& app) { number = app.random().next(); }});
        return number;
    };
    EXPECT_EQ(first_number("18446744073709551615"), Random{~std::uint64_t{0}}.next());
    EXPECT_NE(first_number("1"), first_number("2"));
}

}  // namespace
}  // namespace dunlin::test
