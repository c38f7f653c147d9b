#include "demo.hpp"

#include <SDL.h>
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "support/allocations.hpp"

namespace demo {
namespace {

// A small window, since the pixels are not what these tests are about.
struct Session {
    FakeClock clock;
    Demo demo{&clock};
    App& app = demo.app();

    explicit Session(const std::vector<std::string>& flags, bool headless = true) {
        app.flags().parse(flags);
        app.open({.backend = BackendKind::cpu, .window_size = {160, 90}, .headless = headless, .seed = 1});
        demo.start();
    }
    void run(int frames) {
        for (int i = 0; i < frames && app.step(); ++i) app.wait();
    }
    void press(Key key) {
        for (const bool down : {true, false}) app.input_queue().push(InputEvent::key(key, down));
        run(2);
    }
    void touch(SDL_EventType type, Vec2 at) {
        SDL_Event event{};
        event.type = type;
        event.tfinger.touchId = 1;
        event.tfinger.x = at.x / screen.x;
        event.tfinger.y = at.y / screen.y;
        SDL_PushEvent(&event);
        run(1);
    }
    std::int64_t score() const { return std::get<std::int64_t>(app.report().at(0).second); }
    std::string outcome() const { return std::get<std::string>(app.report().at(1).second); }
    void run_to_results(int most_frames) {
        run(1);
        for (int i = 0; i < most_frames && app.scenes().size() < 3; ++i) run(1);
        EXPECT_EQ(app.scenes().size(), 3);
        EXPECT_EQ(app.stats().most.draw_calls, 1);
        EXPECT_EQ(app.stats().most.texture_switches, 0);
    }
};

TEST(Demo, TheBotPlaysBlocksToItsResultsInOneBatch) {
    Session session{{"--board", "6x8", "--autoplay"}};
    session.run_to_results(600);
    EXPECT_NE(session.outcome(), "playing");
    EXPECT_GT(session.score(), 0);
}

TEST(Demo, TheBotWinsBulletsInOneBatch) {
    Session session{{"--scene", "bullets", "--autoplay"}};
    session.run_to_results(12000);
    EXPECT_EQ(session.outcome(), "won");
}

TEST(Demo, AShipThatDoesNothingIsShotDown) {
    Session session{{"--scene", "bullets"}};
    session.run_to_results(6000);
    EXPECT_EQ(session.outcome(), "lost");
}

TEST(Demo, TheStressTestKeepsItsBulletsAlive) {
    Session session{{"--bullets", "20000"}};
    session.run(60);
    EXPECT_NEAR(static_cast<double>(session.app.stats().last.sprites), 20000, 2000);
    EXPECT_EQ(session.outcome(), "playing");
}

TEST(Demo, PausingFreezesTheGameAndLeadsBackToTheMenu) {
    Session session{{"--scene", "bullets"}};
    session.run(200);
    session.press(Key::escape);
    const std::uint64_t paused = session.app.state_hash();
    session.run(30);
    EXPECT_EQ(session.app.state_hash(), paused);
    session.press(Key::up);
    session.press(Key::enter);
    EXPECT_EQ(session.app.scenes().size(), 1);
}

TEST(Demo, OnTheLargeBoardATapClearsBlocksAndADragNeverDoes) {
    Session session{{"--board", "50x70"}, false};
    const auto along_a_row = [](int i) { return Vec2{450 + 9 * static_cast<float>(i), 600}; };
    for (int i = 0; i < 20; ++i) {
        session.touch(SDL_FINGERDOWN, along_a_row(i));
        session.touch(SDL_FINGERMOTION, along_a_row(i) + Vec2{40, 0});
        session.touch(SDL_FINGERMOTION, along_a_row(i));
        session.touch(SDL_FINGERUP, along_a_row(i));
    }
    EXPECT_EQ(session.score(), 0);
    session.run(120);
    for (int i = 0; i < 20; ++i) {
        session.touch(SDL_FINGERDOWN, along_a_row(i));
        session.touch(SDL_FINGERUP, along_a_row(i));
    }
    EXPECT_GT(session.score(), 0);
}

TEST(Demo, LeavingTheLargeBoardFreesItsFaces) {
    Session session{{"--board", "50x70"}};
    for (int game = 0; game < 4; ++game) {
        session.run(1);
        session.press(Key::escape);
        session.press(Key::down);
        session.press(Key::enter);
    }
    EXPECT_EQ(session.app.assets().pages().count(), 1);
}

TEST(Demo, ABoardOfAnySizeIsOneBatch) {
    for (const char* size : {"1x2", "30x3", "90x80"}) {
        Session session{{"--board", size}};
        session.app.switches().turn("frame-split", false);
        session.run(2);
        EXPECT_EQ(session.app.stats().most.draw_calls, 1) << size;
    }
}

TEST(Demo, WarmFramesAllocateNothing) {
    for (const auto& flags : std::vector<std::vector<std::string>>{
             {"--scene", "menu"}, {"--board", "50x70", "--autoplay"}, {"--scene", "bullets", "--autoplay"}}) {
        Session session{flags, false};
        session.run(150);
        const test::AllocationCount allocations;
        session.run(flags[1] == "bullets" ? 3800 : 500);
        EXPECT_EQ(allocations.value(), 0) << flags[1];
    }
}

TEST(Demo, EveryInstructionSetGivesTheSameGame) {
    std::optional<std::uint64_t> first;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        Session session{{"--bullets", "300", "--autoplay"}};
        session.run(300);
        if (!first) first = session.app.state_hash();
        EXPECT_EQ(session.app.state_hash(), first) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
}  // namespace demo
