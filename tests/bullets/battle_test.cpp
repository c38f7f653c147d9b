#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <set>

#include "bullets/flying.hpp"
#include "support/allocations.hpp"

namespace demo::bullets {
namespace {

using namespace dunlin;

struct BulletsRules : testing::Test {
    const PatternBook book = load_book();
};

void repeat(Battle& battle, int ticks, const Helm& helm = {}) {
    for (int tick = 0; tick < ticks; ++tick) battle.step(helm);
}

std::ptrdiff_t motes_in(const Battle& battle) {
    return std::ranges::count(battle.pickups(), Prize::mote, &Pickup::prize);
}

TEST_F(BulletsRules, TheBotBeatsTheFirstStageOnEasyWithOrdinaryLives) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Battle battle{book, {.seed = seed}};
        ASSERT_EQ(battle.ship().lives, 3);
        dodge_until(battle, [&] { return battle.stage_index() == 1; });
        EXPECT_EQ(battle.stage_index(), 1) << seed;
        EXPECT_GT(battle.ship().level(), 1) << seed;
    }
}

TEST_F(BulletsRules, TheWholeJourneyCanBeWonAndAllocatesNothingOnceStarted) {
    Battle battle{book, {.difficulty = Difficulty::hard, .seed = 1}};
    const test::AllocationCount allocations;
    while (battle.outcome() == Outcome::playing) battle.step(choose_maneuver(battle).helm());
    EXPECT_EQ(allocations.value(), 0);
    EXPECT_EQ(battle.outcome(), Outcome::won);
    EXPECT_GT(battle.tally().most_bullets, 2500);
}

struct EveryPhase : BulletsRules, testing::WithParamInterface<Difficulty> {};

TEST_P(EveryPhase, CanBeBeatenWithNoHitAndNoBomb) {
    for (int stage = 0; stage < stage_count; ++stage) {
        for (int phase = 0; phase < std::ssize(stage_at(stage).phases); ++phase) {
            Battle battle{book, {.difficulty = GetParam(), .seed = 1, .start = {stage, phase}}};
            const char* name = battle.phase().name;
            repeat(battle, Battle::rest_ticks);
            dodge_until(battle, [&] { return battle.act() != Act::phase; });
            EXPECT_EQ(battle.tally().flawless_phases, 1) << name;
            EXPECT_GT(battle.tally().most_bullets, 200) << name;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(BulletsRules, EveryPhase,
                         testing::Values(Difficulty::easy, Difficulty::normal, Difficulty::hard));

TEST_F(BulletsRules, NoPhaseLetsAShipSitStill) {
    for (int stage = 0; stage < stage_count; ++stage) {
        for (int phase = 0; phase < std::ssize(stage_at(stage).phases); ++phase) {
            Battle battle{book, {.seed = 1, .start = {stage, phase}}};
            repeat(battle, Battle::rest_ticks);
            const char* name = battle.phase().name;
            while (battle.act() == Act::phase && battle.tally().lives_lost == 0) battle.step({});
            EXPECT_EQ(battle.tally().lives_lost, 1) << name;
        }
    }
}

TEST_F(BulletsRules, NoBulletAppearsOnTopOfTheShip) {
    // The snowflake's branches grow through the place where the ship waits.
    Battle battle{book, {.difficulty = Difficulty::hard, .start = {2, 1}}};
    repeat(battle, 60, {.down = -50});
    std::set<std::uint32_t> seen;
    float nearest = 1000;
    for (int tick = 0; tick < 500; ++tick) {
        battle.step({.right = static_cast<std::int8_t>(tick % 80 < 40 ? 30 : -30)});
        for (std::size_t i = 0; i < battle.bullets().size(); ++i) {
            if (!seen.insert(battle.bullets().id(i)).second) continue;
            nearest = std::min(nearest, distance(battle.bullets().position(i), battle.ship().position.value()));
        }
    }
    EXPECT_GE(nearest, Battle::safe_radius);
    EXPECT_LT(nearest, Battle::safe_radius + 5);
}

TEST_F(BulletsRules, FocusSlowsTheShipAndItStaysInTheAirspace) {
    Battle battle{book, {}};
    const Vec2 start = battle.ship().position.value();
    battle.step({.right = 100, .focused = true});
    EXPECT_NEAR(battle.ship().position->x - start.x, Ship::focused_speed, 0.001);
    repeat(battle, 100, {.right = 127, .down = 127});
    EXPECT_EQ(battle.ship().position.value(), Ship::range.bottom_right());
}

TEST_F(BulletsRules, ABombTurnsBulletsIntoScoreAndForfeitsTheBonus) {
    Battle battle{book, {.start = {0, 1}}};
    dodge_until(battle, [&] { return battle.bullets().size() > 400; });
    const std::int64_t score = battle.tally().score;
    const int health = battle.boss()->health;
    repeat(battle, 45, {.bombing = true});
    EXPECT_EQ(battle.ship().bombs, Ship::starting_bombs - 1);
    EXPECT_LT(battle.bullets().size(), 20);
    EXPECT_GT(motes_in(battle), 300);
    EXPECT_LT(battle.boss()->health, health - 80);
    repeat(battle, 110);
    EXPECT_GT(battle.tally().score, score + 4000);
    dodge_until(battle, [&] { return battle.act() != Act::phase; });
    EXPECT_EQ(battle.tally().flawless_phases, 0);
}

TEST_F(BulletsRules, TheEndOfAPhaseTurnsItsBulletsIntoScore) {
    Battle battle{book, {.start = {0, 1}}};
    dodge_until(battle, [&] { return battle.boss()->phase == 2; });
    const auto bullets = static_cast<std::ptrdiff_t>(battle.bullets().size());
    repeat(battle, 40);
    EXPECT_GT(motes_in(battle), bullets * 3 / 4);
    repeat(battle, Battle::rest_ticks - 41);
    EXPECT_EQ(battle.bullets().size(), 0);
    repeat(battle, 60);
    EXPECT_EQ(battle.ship().bombs, Ship::starting_bombs + 1);
}

TEST_F(BulletsRules, EachBulletIsGrazedOnceAndRaisesTheValueOfStars) {
    Battle battle{book, {.start = {0, 2}}};
    const std::int64_t plain_value = battle.star_value();
    std::set<std::uint32_t> near;
    dodge_until(battle, [&] {
        for (std::size_t i = 0; i < battle.bullets().size(); ++i) {
            const Bullet bullet = battle.bullets()[i];
            if (distance(bullet.position, battle.ship().position.value()) < Ship::graze_radius + bullet.radius) {
                near.insert(battle.bullets().id(i));
            }
        }
        return near.size() >= 20;
    });
    EXPECT_EQ(battle.tally().grazes, near.size());
    EXPECT_EQ(battle.star_value(), plain_value + 10 * battle.tally().grazes);
}

TEST_F(BulletsRules, AShipThatDoesNothingLosesALifeAtATimeAndThenItsScoreStands) {
    Battle battle{book, {}};
    int last_loss = -1000;
    for (int tick = 0; battle.outcome() == Outcome::playing; ++tick) {
        const int lives = battle.ship().lives;
        battle.step({});
        if (battle.ship().lives < lives) {
            EXPECT_GE(tick - std::exchange(last_loss, tick), 200);
        }
    }
    EXPECT_EQ(battle.outcome(), Outcome::lost);
    EXPECT_EQ(battle.tally().lives_lost, Ship::starting_lives);
    const std::int64_t score = battle.tally().score;
    repeat(battle, 200, {.firing = true, .bombing = true});
    EXPECT_EQ(battle.tally().score, score);
}

TEST_F(BulletsRules, TheStressTestKeepsItsBulletsAndItsShipForEver) {
    Battle battle{book, {.stress_bullets = 3000}};
    for (int second = 0; second < 100; ++second) {
        repeat(battle, 60, {.bombing = true});
        ASSERT_NEAR(static_cast<double>(battle.bullets().size()), 3000, 150);
    }
    EXPECT_EQ(battle.tally().lives_lost, 0);
    EXPECT_EQ(battle.act(), Act::waves);
}

TEST_F(BulletsRules, EveryInstructionSetGivesTheSameGame) {
    std::optional<std::uint64_t> first;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        Battle battle{book, {.difficulty = Difficulty::hard, .start = {1, 3}}};
        dodge_until(battle, [&] { return battle.act() == Act::boss_falling && battle.act_ticks() == 20; });
        if (!first) first = hash_of(battle);
        EXPECT_EQ(hash_of(battle), first) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
}  // namespace demo::bullets
