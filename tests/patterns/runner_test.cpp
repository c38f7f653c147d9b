#include <hwy/targets.h>

#include "patterns/range.hpp"
#include "support/allocations.hpp"

namespace dunlin::test {
namespace {

using testing::ElementsAre;

TEST(Emitters, EndWhenEveryTopHas) {
    Range range{top(fire(), action(wait("3"), "top2"))};
    EXPECT_TRUE(range.run(3).runner.active(range.emitter));
    EXPECT_FALSE(range.run().runner.active(range.emitter));
    range.runner.move(range.emitter, {1, 1});
    range.runner.stop(range.emitter);
    EXPECT_EQ(range.runner.position(range.emitter), std::nullopt);
}

TEST(Emitters, RepeatWithThePeriodOfTheirWaits) {
    const auto ticks = [](const std::string& commands) {
        return Range{top(commands), {}, {.repeat = true}}.firing_ticks(7);
    };
    EXPECT_THAT(ticks(fire() + wait("3")), ElementsAre(0, 3, 6));
    EXPECT_THAT(ticks(wait("3") + fire()), ElementsAre(3, 6));
    EXPECT_THAT(ticks(fire()), ElementsAre(0, 1, 2, 3, 4, 5, 6));
    EXPECT_THAT(ticks(fire() + wait("1") + "<vanish/>"), ElementsAre(0));
}

TEST(Emitters, FireFromWhereTheyAreMovedUntilStopped) {
    Range range{top(fire(speed("0")) + wait("1")), {}, {.position = {5, 6}, .repeat = true}};
    range.run().runner.move(range.emitter, {7, 8});
    range.run().runner.stop(range.emitter);
    ASSERT_EQ(range.run(3).pool.size(), 2);
    EXPECT_EQ(range.pool.position(0), (Vec2{5, 6}));
    EXPECT_EQ(range.pool.position(1), (Vec2{7, 8}));
}

TEST(Emitters, MoveTheWayTheyFaceWhenTheirScriptSaysSo) {
    Range range{top(change("changeSpeed", speed("2"), "1") + wait("9")), {.speed_scale = 3}, {.facing = degrees(0)}};
    EXPECT_EQ(range.run(3).runner.position(range.emitter), (Vec2{12, 0}));
}

TEST(Runner, GivesBulletsTheLookOfTheirLabelOrEmitter) {
    const Pattern pattern =
        top("<fire><bullet label='seed'>" + action("<fire><bullet label='other'/></fire>") + "</bullet></fire>");
    Range range{pattern, {.radius = 3, .labels = {{"seed", 5, 12}}}, {.kind = 2, .tag = 9}};
    range.run(2).runner.start(pattern, {.radius = 7});
    ASSERT_EQ(range.run(2).pool.size(), 4);
    EXPECT_THAT(range.pool[0], testing::FieldsAre(testing::_, testing::_, 12, 5, 9));
    EXPECT_THAT(range.pool[1], testing::FieldsAre(testing::_, testing::_, 3, 2, 9));
    EXPECT_THAT(range.pool[3], testing::FieldsAre(testing::_, testing::_, 7, 0, 0));
}

TEST(Runner, ReadsTheRankEachTime) {
    Range range{top(repeat("2", fire(speed("$rank")) + wait("1"))), {.rank = 0.25, .speed_scale = 4}};
    range.run().runner.set_rank(0.75);
    EXPECT_THAT(range.run().speeds(), near({1, 3}));
}

TEST(Runner, DropsTheScriptsOfBulletsThatAreRemovedOrLeave) {
    const std::string script = action(wait("5") + fire(speed("$1")));
    const auto shot = [](int mark, int pace) {
        return call("shot", format("<param>{}</param><param>{}</param>", mark, pace));
    };
    Range range{top(shot(2, 0) + shot(3, 50) + shot(4, 0) + shot(5, 0) + shot(6, 0),
                    action(fire(speed("$2"), script), "shot"))};
    range.bounds = Rect::around({}, {100, 100});
    range.pool.add({.velocity = {1, 0}});
    range.run().pool.remove(1);
    range.run(5).pool.remove(2);  // Just before its script wakes.
    EXPECT_THAT(range.run().speeds(), near({1, 0, 0, 4, 6}));
}

TEST(Runner, KeepsOldScriptsOffBulletsAddedAfterAClear) {
    Range range{top(fire("", action(repeat("99", change("changeSpeed", speed("9"), "1") + fire() + wait("1")))))};
    range.run(3).pool.clear();
    range.pool.add({.velocity = {2, 0}});
    EXPECT_THAT(range.run(3).speeds(), near({2}));
}

TEST(Runner, AllocatesNothingOnceWarmThoughBulletsLeaveAsleep) {
    const Pattern pattern =
        top(repeat("20", fire(direction("7", "sequence") + speed("5"), action(repeat("2", wait("99999"))))));
    Range range{pattern, {}, {.repeat = true}};
    range.bounds = Rect::around({}, {200, 200});
    const auto play = [&](int ticks) {
        for (int tick = 0; tick < ticks; ++tick) range.run().runner.start(pattern);
    };
    play(600);
    const AllocationCount allocations;
    play(2000);
    EXPECT_EQ(allocations.value(), 0);
    EXPECT_GT(range.pool.size(), 500);
}

TEST(Runner, HashesTheSeedAndSleepingScripts) {
    const auto hash = [](std::uint64_t seed) {
        return Range{top(wait("9 + $rand * 999")), {.seed = seed}}.run(3).hash();
    };
    EXPECT_EQ(hash(1), hash(1));
    EXPECT_NE(hash(1), hash(2));
    const auto asleep = [](std::string_view ticks) { return Range{top(fire("", action(wait(ticks))))}.run(3).hash(); };
    EXPECT_NE(asleep("8"), asleep("9"));
}

TEST(Runner, GivesTheSameBitsOnEveryPlatform) {
    const std::string chase = change("changeDirection", direction("$rand * 40", "aim"), "7") + wait("9");
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        Range range{top(repeat("50", fire(direction("$rand * 360") + speed("1 + $rand"), action(repeat("9", chase))))),
                    {.seed = 3}};
        EXPECT_EQ(Hasher{}.add(range.run(100).pool).value(), 2857575726043998932U) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
}  // namespace dunlin::test
