#include <gmock/gmock.h>

#include "app/scripted.hpp"
#include "support/files.hpp"

namespace dunlin::test {
namespace {

// A game whose state depends on input, bindings, randomness, a switch and its starting data.
struct Walker {
    App app{{.title = "Walker", .size = small_screen}};
    const Switch& boots = app.switches().add({.name = "boots", .affects_rules = true});
    float x{};
    std::int64_t changed_from_tick{-1};
    std::optional<ReplayEnd> end{};

    Walker() {
        app.open({.backend = BackendKind::cpu, .headless = true});
        app.input().actions().bind("walk", {Key::w});
        app.scenes().push<Scripted>(Hooks{});
        run_frames(app, 2);
    }

    void enter(const std::string& save) {
        app.scenes().push<Scripted>(Hooks{
            .tick =
                [this](const Tick& tick) {
                    x += tick.input.value("walk") * tick.random.uniform(1, 2) * (boots.on() ? 2.0F : 1.0F);
                    if (tick.count == changed_from_tick) x += 1;
                },
            .hash = [this](Hasher& hasher) { hasher.add(x); },
            .made = [this, save](App&) { x = static_cast<float>(*parse_number(app.replays().starting_data(save))); }});
    }

    Replay record() {
        app.input().actions().rebind("walk", {Key::k});
        app.input_queue().push(InputEvent::key(Key::k, true));
        run_frames(app, 2);
        app.replays().record(99);
        enter("100");
        run_frames(app, 20);
        app.switches().turn("boots", false);
        run_frames(app, 20);
        app.input_queue().push(InputEvent::key(Key::k, false));
        run_frames(app, 20);
        return *app.replays().stop_recording();
    }

    void play(Replay replay, bool interruptible = false) {
        app.replays().play(std::move(replay), {interruptible, [this](const ReplayEnd& ended) { end = ended; }});
        enter("0");
    }
};

TEST(Replays, ARunRecordedMidGamePlaysBackExactlyAndLeavesThePlayersSettingsAlone) {
    Walker recorded;
    const Replay replay = recorded.record();
    EXPECT_GT(recorded.x, 160);

    Walker played;
    played.play(replay);
    played.app.input_queue().push(InputEvent::key(Key::k, false));
    run_frames(played.app, 60);
    ASSERT_TRUE(played.end);
    EXPECT_EQ(played.end->cause, ReplayEnd::Cause::finished);
    EXPECT_EQ(played.app.state_hash(), recorded.app.state_hash());
    EXPECT_TRUE(played.boots.on());
    EXPECT_EQ(played.app.input().actions().controls("walk")[0], Control{Key::w});
}

TEST(Replays, ControllersAreStillThereAfterAPlayback) {
    Walker played;
    played.app.input_queue().push(InputEvent::pad_connected(true, 1));
    run_frames(played.app, 1);
    played.play(Walker{}.record());
    run_frames(played.app, 30);
    EXPECT_FALSE(played.app.input().player(1).has_pad());
    run_frames(played.app, 40);
    EXPECT_TRUE(played.app.input().player(1).has_pad());
}

TEST(Replays, ThePlayersSceneStillSavesWhenAPlaybackEndsIt) {
    Walker played;
    const auto save = [&played](void* /*nothing*/) { played.app.store().save("left", 7); };
    played.app.scenes().push<Scripted>(Hooks{.loaded = [last_act = std::shared_ptr<void>{nullptr, save}] {}});
    run_frames(played.app, 1);
    played.app.scenes().pop();
    played.play(Walker{}.record());
    run_frames(played.app, 70);
    EXPECT_EQ(played.app.store().load("left").as(0), 7);
}

TEST(Replays, FastForwardRunsManyTicksInOneFrame) {
    Walker played;
    played.play(Walker{}.record());
    played.app.replays().fast_forward(49);
    run_frames(played.app, 1);
    EXPECT_EQ(played.app.replays().position(), 50);
    EXPECT_FALSE(played.end);
}

TEST(Replays, AChangedGameIsToldTheTickWhereItDiverged) {
    Walker played;
    played.changed_from_tick = 33;
    played.play(Walker{}.record());
    run_frames(played.app, 60);
    ASSERT_TRUE(played.end);
    EXPECT_EQ(played.end->cause, ReplayEnd::Cause::diverged);
    EXPECT_EQ(played.end->tick, 33);
}

TEST(Replays, ARealPressStopsAnInterruptiblePlayback) {
    Walker played;
    played.play(Walker{}.record(), true);
    run_frames(played.app, 5);
    played.app.input_queue().push(InputEvent::key(Key::escape, true));
    run_frames(played.app, 1);
    ASSERT_TRUE(played.end);
    EXPECT_EQ(played.end->cause, ReplayEnd::Cause::stopped);
}

TEST(Replays, OneFromAnotherGameIsRefused) {
    Walker played;
    Replay replay = Walker{}.record();
    replay.header.game = "Runner";
    EXPECT_THAT(error_of([&] { played.play(replay); }), testing::HasSubstr("'Runner'"));
}

}  // namespace
}  // namespace dunlin::test
