#include <gtest/gtest.h>

#include <dunlin/app/store.hpp>

#include "bullets/bullets_scene.hpp"
#include "game/session.hpp"
#include "support/allocations.hpp"
#include "support/files.hpp"

namespace demo::bullets {
namespace {

// Bullets alone, from any checkpoint, which the demo's flags do not offer.
struct Sortie : Session {
    // Without --frames, a headless game would quit at its results.
    explicit Sortie(const std::string& saves = {})
        : Session{{"--frames", "1000000"}, Launch{.window_size = {96, 54}, .headless = true, .saves = saves}} {}

    const Battle& start(const BulletsSetup& setup) { return start_alone<BulletsScene>(setup).battle(); }
    const Battle& watch() {
        watch_best_run(shell());
        run(1);
        return top<BulletsScene>()->battle();
    }
    void hold(Key key) { app.input_queue().push(InputEvent::key(key, true)); }
    bool is_flying() const { return top<BulletsScene>() != nullptr; }
    void fly_to_the_end(int most_frames) {
        for (int i = 0; i < most_frames && is_flying(); ++i) run(1);
        EXPECT_FALSE(is_flying());
    }
};

TEST(BulletsScene, TheBotFliesThroughTheInputToTheResultsInOneBatch) {
    Sortie sortie;
    const Battle& battle = sortie.start({.autoplay = true, .start = {2, 3}});
    sortie.fly_to_the_end(3400);
    sortie.run(40);
    EXPECT_EQ(battle.outcome(), Outcome::won);
    EXPECT_EQ(sortie.app.stats().most.draw_calls, 1);
    EXPECT_EQ(sortie.app.stats().most.texture_switches, 0);
    EXPECT_FALSE(has_best_run(sortie.shell()));
}

TEST(BulletsScene, WarmFramesAllocateNothing) {
    Sortie sortie;
    // The first flight loads the music and reaches each peak.
    const BulletsSetup setup{.autoplay = true, .start = {0, 2}};
    const auto allocations_of_a_flight = [&] {
        sortie.app.random() = Random{1};
        sortie.app.effects_random() = Random{1};
        const Battle& battle = sortie.start(setup);
        sortie.run(2);
        const test::AllocationCount allocations;
        while (battle.act() != Act::cleared && battle.outcome() == Outcome::playing) sortie.run(1);
        return allocations.value();
    };
    allocations_of_a_flight();
    EXPECT_EQ(allocations_of_a_flight(), 0);
}

TEST(BulletsScene, TheBestRunOutlastsTheGameAndPlaysBackAcrossAPause) {
    const test::TempFolder saves;
    Tally played;
    {
        Sortie sortie{saves.path()};
        const Battle& battle = sortie.start({.difficulty = Difficulty::hard});
        sortie.hold(Key::z);
        sortie.run(230);
        sortie.press(Key::escape);
        ASSERT_FALSE(sortie.is_flying());
        sortie.press(Key::escape);
        sortie.press(Key::left);
        sortie.fly_to_the_end(4000);
        played = battle.tally();
        ASSERT_GT(played.score, 0);
    }
    Sortie sortie{saves.path()};
    ASSERT_TRUE(has_best_run(sortie.shell()));
    const Battle& battle = sortie.watch();
    sortie.hold(Key::z);
    sortie.hold(Key::right);
    sortie.fly_to_the_end(1100);
    EXPECT_EQ(battle.outcome(), Outcome::lost);
    EXPECT_EQ(battle.tally().score, played.score);
    EXPECT_EQ(battle.tally().grazes, played.grazes);

    SaveData kept = sortie.app.store().load("bullets-best-run");
    sortie.app.store().save("bullets-best-run", kept.set("rules", 1));
    const Battle& refused = sortie.watch();
    sortie.fly_to_the_end(90);
    EXPECT_EQ(refused.act_ticks(), 0);
}

TEST(BulletsScene, TheStressTestDrawsItsBulletsAsSpritesOrAsLiveShapes) {
    Session session{{"--bullets", "25000"}};
    session.run(10);
    EXPECT_NEAR(static_cast<double>(session.app.stats().last.sprites), 25'000, 2500);
    session.app.switches().turn("cached-shapes", false);
    session.run(2);
    EXPECT_GT(session.app.stats().last.sprites, 50'000);
}

TEST(BulletsScene, EveryStageBossAndPhaseIsNamedInChineseAndJapanese) {
    Sortie sortie;
    for (const char* language : {"zh", "ja"}) {
        Settings settings = sortie.shell().settings();
        settings.language = language;
        sortie.shell().change(settings);
        for (int index = 0; index < stage_count; ++index) {
            const Stage& stage = stage_at(index);
            for (const Phase& phase : stage.phases) {
                for (const char* name : {stage.name, stage.boss, phase.name}) EXPECT_NE(sortie.shell().say(name), name);
            }
        }
    }
}

TEST(BulletsScene, NeitherSwitchesNorSettingsChangeTheGame) {
    std::optional<std::uint64_t> first;
    for (const bool is_plain : {true, false}) {
        Sortie sortie;
        Settings settings = sortie.shell().settings();
        settings.calm = !is_plain;
        sortie.shell().change(settings);
        for (const char* name : {"cached-shapes", "culling", "batching"}) sortie.app.switches().turn(name, is_plain);
        sortie.start({.autoplay = true, .start = {0, 0}});
        sortie.run(180);
        if (!first) first = sortie.app.state_hash();
        EXPECT_EQ(sortie.app.state_hash(), first);
    }
}

}  // namespace
}  // namespace demo::bullets
