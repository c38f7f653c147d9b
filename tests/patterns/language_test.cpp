#include "dunlin/core/random.hpp"
#include "patterns/range.hpp"

namespace dunlin::test {
namespace {

using testing::ElementsAre;

float value_of(std::string_view expression) {
    return Range{top(fire(direction("90") + speed(expression))), {.rank = 0.25}}.run().pool[0].velocity.x;
}

/// What a bullet's direction or speed is on each of the first ticks of its script.
std::vector<float> course(const std::string& commands, float (Range::*measure)(std::size_t) const, int ticks) {
    Range range{top(fire(direction("180") + speed("2"), action(commands)))};
    range.run();
    std::vector<float> values(ticks);
    for (float& value : values) value = (range.run().*measure)(0);
    return values;
}

TEST(Expressions, FollowTheUsualRules) {
    EXPECT_EQ(value_of("1 + 2 * 3"), 7);
    EXPECT_EQ(value_of("(1 + 2) * 3"), 9);
    EXPECT_EQ(value_of("8 - 2 - 1"), 5);
    EXPECT_EQ(value_of("7 / 2"), 3.5);
    EXPECT_EQ(value_of("7.5 % 2"), 1.5);
    EXPECT_EQ(value_of("1e300 % 7"), 0);
    EXPECT_EQ(value_of("-(-5)"), 5);
    EXPECT_EQ(value_of("2 * -$rank + 1e1 + .5"), 10);
    EXPECT_EQ(value_of("9 % ($rank * 8) - 1 / $rank"), -3);
    EXPECT_EQ(value_of("1 <!-- and -->+ <![CDATA[2]]>"), 3);
    EXPECT_EQ(value_of("$3"), 1);
    EXPECT_EQ(value_of("1 / ($rank - 0.25)"), 0);
}

TEST(Expressions, DrawRandomNumbersSpeedFirstAndFireBeforeBullet) {
    const std::string both = direction("$rand * 100") + speed("$rand");
    Range range{top(fire(both) + fire(both, both) + call("a", "<param>$rand</param>") + fire(both), action("", "a")),
                {.seed = 7}};
    Random random{7};
    std::vector<float> draws(9);
    for (float& draw : draws) draw = random.fraction();
    EXPECT_THAT(range.run().speeds(), near({draws[0], draws[4], draws[7]}));
    EXPECT_THAT(range.directions(), near({draws[1] * 100, draws[5] * 100, draws[8] * 100}));
}

TEST(Fire, TakesEachTypeOfDirection) {
    Range range{top(fire(direction("50", "sequence")) + fire(direction("10", "sequence")) + fire(direction("5", "")) +
                    fire(direction("-30")) + fire(direction("20", "relative")) + fire() +
                    fire(direction("725", "sequence")))};
    range.target = {100, 0};
    EXPECT_THAT(range.run().directions(), near({90, 100, 95, 330, 200, 90, 95}));
}

TEST(Fire, TakesEachTypeOfSpeed) {
    const std::string shots = fire(speed("5", "sequence")) + fire(speed("2", "sequence")) +
                              fire(speed("3", "relative")) + fire(speed("6", "aim")) + fire() +
                              fire(speed("1", "sequence"));
    EXPECT_THAT(Range{top(fire(speed("4"), action(shots)))}.run(2).speeds(), near({4, 1, 3, 7, 6, 1, 2}));
}

TEST(Fire, LetsTheBulletWinAndBuildOnTheFiresValues) {
    Range range{top(fire(direction("40") + speed("2"), direction("5", "sequence") + speed("1", "sequence")))};
    EXPECT_THAT(range.run().directions(), near({45}));
    EXPECT_THAT(range.speeds(), near({3}));
}

TEST(Fire, LeavesANewBulletStillForItsFirstTick) {
    Range range{top(fire(speed("3")))};
    EXPECT_EQ(range.run().pool.position(0), Vec2{});
    EXPECT_EQ(range.run().pool.position(0), (Vec2{0, 3}));
}

TEST(Flow, CutsWaitsAndCountsTowardsZero) {
    Range range{top(wait("0.9") + fire() + wait("-4") + wait("1.9") + repeat("2.9", fire() + wait("2.9")) + fire())};
    EXPECT_THAT(range.firing_ticks(9), ElementsAre(0, 1, 3, 5));
}

TEST(Flow, RepeatsAtLeastOnce) {
    EXPECT_EQ(Range{top(repeat("0", fire()) + repeat("-3", fire()))}.run().pool.size(), 2);
    EXPECT_EQ(Range{top(repeat("3", repeat("4", fire()) + fire()))}.run().pool.size(), 15);
}

TEST(Flow, CarriesOnAfterVanishUpToTheNextWait) {
    Range range{top(fire("", action("<vanish/>" + fire(speed("5")) + wait("1") + fire())))};
    EXPECT_THAT(range.run(5).speeds(), near({5}));
}

TEST(Flow, RunsABulletsActionsInTurnOnAClockThatFallsBehind) {
    EXPECT_THAT(Range{top(fire("", action(fire()) + action(fire() + wait("5") + fire())))}.firing_ticks(9),
                ElementsAre(0, 1, 2, 6));
    EXPECT_THAT(Range{top(fire("", action(wait("3")) + action(fire())))}.firing_ticks(9), ElementsAre(0, 4));
}

TEST(Flow, RunsTopsInDocumentOrderEachWithItsOwnPrevious) {
    Range range{top(fire(direction("10")), action(fire(direction("5", "sequence")), "top1") + action(fire(), "stop"))};
    EXPECT_THAT(range.run().directions(), near({10, 180}));
}

TEST(Changes, StartOnTheNextTickAndOutliveTheScript) {
    EXPECT_THAT(course(change("changeSpeed", speed("6"), "4.9"), &Range::speed, 6), near({2, 3, 4, 5, 6, 6}));
    EXPECT_THAT(course(change("changeSpeed", speed("6"), "0"), &Range::speed, 3), near({2, 6, 6}));
    EXPECT_THAT(course(change("changeSpeed", speed("2", "relative"), "2"), &Range::speed, 4), near({2, 3, 4, 4}));
    EXPECT_THAT(course(change("changeSpeed", speed("2", "sequence"), "2"), &Range::speed, 4), near({2, 4, 6, 6}));
}

TEST(Changes, StayLinearThroughLongTermsThatOverlap) {
    const std::string commands = change("changeDirection", direction("7", "sequence"), "250") + wait("30") +
                                 change("changeSpeed", speed("12"), "100");
    const std::vector<float> directions = course(commands, &Range::direction, 300);
    const std::vector<float> speeds = course(commands, &Range::speed, 300);
    for (int tick = 0; tick < 300; ++tick) {
        EXPECT_NEAR(std::remainder(directions[tick] - 180.0 - 7 * std::min(tick, 250), 360), 0, 1e-3) << tick;
        EXPECT_NEAR(speeds[tick], 2 + 0.1 * std::clamp(tick - 30, 0, 100), 1e-4) << tick;
    }
}

TEST(Fire, AimsTrueAllTheWayRound) {
    Range range{top(fire()), {}, {.repeat = true}};
    for (int step = 0; step < 720; ++step) {
        const Vec2 heading = degrees(static_cast<float>(step) / 2).direction();
        range.target = heading * 300;
        EXPECT_LT(distance(range.run().pool[step].velocity, heading), 2e-6) << step;
    }
}

TEST(Changes, ReplaceARunningOneOfTheSameKind) {
    const std::string commands =
        change("changeSpeed", speed("12"), "10") + wait("2") + change("changeSpeed", speed("3"), "2");
    EXPECT_THAT(course(commands, &Range::speed, 6), near({2, 3, 4, 3.5, 3, 3}));
}

TEST(Changes, TurnTheShorterWayUnlessInSequence) {
    const auto turning = [](const std::string& goal) {
        return course(change("changeDirection", goal, "2"), &Range::direction, 2);
    };
    EXPECT_THAT(turning(direction("0")), near({180, 270}));
    EXPECT_THAT(turning(direction("360")), near({180, 90}));
    EXPECT_THAT(turning(direction("300", "relative")), near({180, 150}));
    EXPECT_THAT(turning(direction("150", "sequence")), near({180, 330}));
}

TEST(Changes, FixTheirAimAtTheStart) {
    Range range{top(fire(direction("10"), action(change("changeDirection", direction("0", "aim"), "5"))))};
    range.target = {100, 0};
    range.run(2).target = {-100, 0};
    EXPECT_THAT(range.run(9).directions(), near({90}));
}

TEST(Changes, OverwriteThePreviousValuesUnlessInSequence) {
    const std::string first = fire(direction("10") + speed("1"));
    const std::string next = fire(direction("1", "sequence") + speed("1", "sequence"));
    const auto changes = [](std::string_view type) {
        return change("changeDirection", direction("50", type), "9") + change("changeSpeed", speed("5", type), "9");
    };
    Range range{top(first + changes("sequence") + next + changes("absolute") + next)};
    EXPECT_THAT(range.run().directions(), near({10, 11, 51}));
    EXPECT_THAT(range.speeds(), near({1, 2, 6}));
}

TEST(Changes, AccelerateASeparateVelocityThatStays) {
    const std::string commands = change("accel", element("horizontal", "4") + element("vertical", "2"), "2") +
                                 wait("3") + change("accel", element("horizontal", "1", "relative"), "1") + wait("1") +
                                 change("accel", element("vertical", "3", "sequence"), "2");
    Range range{top(fire("", action(commands)))};
    EXPECT_EQ(range.run(3).pool[0].velocity, (Vec2{2, 2}));
    EXPECT_EQ(range.run(2).pool[0].velocity, (Vec2{4, 3}));
    EXPECT_EQ(range.run(1).pool[0].velocity, (Vec2{5, 3}));
    EXPECT_EQ(range.run(9).pool[0].velocity, (Vec2{5, 9}));
}

TEST(Horizontal, TurnsAbsoluteDirectionsAndSwapsAxes) {
    const std::string accel = change("accel", element("horizontal", "$rank * 8") + element("vertical", "2"), "1");
    const std::string shots =
        fire(speed("0"), action(accel)) + fire(direction("180")) + fire(direction("$rank * 20")) + fire();
    Range range{top(shots, "", "horizontal")};
    EXPECT_EQ(range.run(3).pool[0].velocity, (Vec2{2, -4}));
    range.pool.remove(0);
    EXPECT_THAT(range.run().directions(), near({90, 280, 180}));
}

TEST(References, ReplaceTheParametersAndRestoreThem) {
    const std::string show = fire(speed("$1 * 10 + $2"));
    const std::string outer =
        show + call("inner", "<param>$2</param>") + call("inner") + action(show, "named") + action(show);
    Range range{top(call("outer", "<param>2</param><param>3</param>") + call("named"),
                    action(outer, "outer") + action(show, "inner"))};
    EXPECT_THAT(range.run().speeds(), near({23, 31, 11, 23, 23, 11}));
}

TEST(References, HandParametersToABulletsScript) {
    const std::string others =
        "<fire label='a'><bulletRef label='a'><param>$1 + 1</param></bulletRef></fire>"
        "<bullet label='a'>" +
        speed("$1") + action(wait("2") + fire(speed("$1 * 2"))) + "</bullet>";
    EXPECT_THAT((Range{top("<fireRef label='a'><param>3</param></fireRef>", others)}.run(5).speeds()), near({4, 8}));
}

TEST(References, TakeTheLastDefinitionOfALabel) {
    EXPECT_THAT((Range{top(call("a"), action(fire(speed("2")), "a") + action(fire(speed("3")), "a"))}.run().speeds()),
                near({3}));
}

TEST(References, MayLoopForEverIfTheyWait) {
    const std::string ping = repeat("2", wait("1") + call("pong", "<param>$1 + 1</param>"));
    const std::string pong = fire(speed("$1")) + call("ping", "<param>$1</param>") + fire();
    Range range{top(call("ping", "<param>0</param>"), action(ping, "ping") + action(pong, "pong"))};
    ASSERT_EQ(range.run(10001).pool.size(), 10000);
    EXPECT_EQ(range.speed(9999), 10000);
}

TEST(References, LetABulletFireItsOwnKind) {
    const std::string shot = "<fire><bulletRef label='a'/></fire>";
    EXPECT_EQ(
        (Range{top(shot, "<bullet label='a'>" + action(shot + shot + "<vanish/>") + "</bullet>")}.run(6).pool.size()),
        32);
}

}  // namespace
}  // namespace dunlin::test
