#include "dunlin/nav/followers.hpp"

#include <gtest/gtest.h>

#include "maps.hpp"
#include "support/allocations.hpp"

namespace dunlin::test {
namespace {

constexpr float tick_seconds = 1.0F / 60;
constexpr Duration tick_period = seconds(tick_seconds);

struct Rig {
    explicit Rig(NavGrid map, const FollowersOptions& options = {}) : grid{std::move(map)}, followers{grid, options} {}

    Follower send(IVec2 from, const PathGoal& goal, const FollowerOptions& options = {}) {
        units.push_back(followers.add(from, options));
        followers.go_to(units.back(), goal);
        return units.back();
    }
    /// Runs until all have arrived, or for this long. True if they did.
    bool run(float seconds) {
        for (ticks = 1; static_cast<float>(ticks) * tick_seconds < seconds; ++ticks) {
            followers.advance(tick_period);
            bool all_arrived = true;
            for (const Follower unit : units) {
                overlapped = overlapped || !grid.fits(followers.cell(unit), {.own = followers.area(unit)});
                all_arrived = all_arrived && followers.state(unit) == FollowerState::arrived;
            }
            if (all_arrived) return true;
        }
        return false;
    }

    NavGrid grid;
    Followers followers;
    std::vector<Follower> units{};
    int ticks{};
    bool overlapped{};
};

TEST(Followers, WalkAtTheirSpeedOverTheTerrainsCostAndCarryTheirFootprint) {
    Rig rig{drawn({"..33.."})};
    const Follower unit = rig.send({0, 0}, {5, 0}, {.speed = 3});
    EXPECT_TRUE(rig.run(5));
    EXPECT_NEAR(rig.ticks, 180, 1);
    EXPECT_EQ(rig.followers.position(unit), (Vec2{5.5F, 0.5F}));
    EXPECT_EQ(rig.grid.occupants({0, 0}), 0);
    EXPECT_EQ(rig.grid.occupants({5, 0}), 1);
    rig.followers.teleport(unit, {1, 0});
    EXPECT_EQ(rig.grid.occupants({5, 0}), 0);
    rig.followers.remove(unit);
    EXPECT_EQ(rig.grid.occupants({1, 0}), 0);
    EXPECT_FALSE(rig.followers.contains(unit));
}

TEST(Followers, SmoothOnesKeepToTheStraightLine) {
    Rig rig{NavGrid{{31, 11}}};
    const Follower unit = rig.send({0, 0}, {30, 10}, {.smooth = true});
    while (!rig.run(0.1F)) {
        const Vec2 moved = rig.followers.position(unit) - Vec2{0.5F, 0.5F};
        ASSERT_NEAR(moved.x, moved.y * 3, 1e-3);
    }
}

TEST(Followers, PlanAgainForANewWallOrAUnit) {
    Rig rig{NavGrid{{20, 9}}};
    rig.send({0, 4}, {19, 4});
    EXPECT_FALSE(rig.run(0.5F));
    rig.grid.fill({8, 0, 1, 8}, Terrain::wall());
    rig.grid.occupy({13, 1, 2, 8});
    EXPECT_TRUE(rig.run(20));
    EXPECT_FALSE(rig.overlapped);
}

TEST(Followers, StopAsNearAsTheTerrainAllows) {
    Rig rig{drawn({"....#.."})};
    const Follower unit = rig.send({0, 0}, {6, 0});
    EXPECT_FALSE(rig.run(3));
    EXPECT_EQ(rig.followers.state(unit), FollowerState::unreachable);
    EXPECT_EQ(rig.followers.cell(unit), (IVec2{3, 0}));
}

TEST(Followers, WaitBehindAnIdleUnitUntilItGoes) {
    Rig rig{drawn({"......."})};
    const Follower idle = rig.followers.add({3, 0});
    const Follower unit = rig.send({0, 0}, {6, 0});
    EXPECT_FALSE(rig.run(20));
    EXPECT_EQ(rig.followers.state(unit), FollowerState::blocked);
    rig.followers.remove(idle);
    EXPECT_TRUE(rig.run(2));
    EXPECT_FALSE(rig.overlapped);
}

TEST(Followers, TwoInACorridorUseAPassingPlace) {
    for (int bay = 1; bay < 14; ++bay) {
        Rig rig{drawn({"...............", "###############"})};
        rig.grid.set({bay, 1}, {});
        rig.send({0, 0}, {14, 0});
        rig.send({14, 0}, {0, 0}, {.speed = 3});
        EXPECT_TRUE(rig.run(30)) << bay;
        EXPECT_FALSE(rig.overlapped) << bay;
    }
}

TEST(Followers, WithNoPassingPlaceTheySqueezePast) {
    for (const int side : {1, 2, 3}) {
        Rig rig{NavGrid{{30, side}}};
        const int y = (side - 1) / 2;
        rig.send({1, y}, {24, y}, {.footprint = {side, side}});
        rig.send({5, y}, {28, y}, {.footprint = {side, side}});
        rig.send({28, y}, {5, y}, {.footprint = {side, side}});
        rig.send({24, y}, {1, y}, {.footprint = {side, side}});
        // One that has arrived would fill the corridor, so it leaves.
        for (int tick = 0; tick < 3600; ++tick) {
            rig.followers.advance(tick_period);
            std::erase_if(rig.units, [&](Follower unit) {
                if (rig.followers.state(unit) == FollowerState::arrived) rig.followers.remove(unit);
                return !rig.followers.contains(unit);
            });
        }
        EXPECT_TRUE(rig.units.empty()) << side;
    }
}

TEST(Followers, TwoCrowdsCrossThroughOneDoor) {
    Rig rig{NavGrid{{31, 21}}};
    rig.grid.fill({14, 0, 3, 21}, Terrain::wall());
    rig.grid.fill({14, 10, 3, 1}, {});
    for (int y = 0; y < 21; y += 2) {
        rig.send({3, y}, {30, y});
        rig.send({27, y}, {0, y});
    }
    EXPECT_TRUE(rig.run(240));
}

TEST(Followers, CatchATargetThatMovesEveryTick) {
    Rig rig{NavGrid{{60, 20}}, {.path = {.jump_points = false}, .steps_per_tick = 10}};
    const Follower prey = rig.followers.add({20, 10}, {.speed = 2});
    rig.followers.go_to(prey, {59, 10});
    const Follower hunter = rig.send({1, 1}, {2, 2}, {.footprint = {3, 3}, .speed = 8});
    for (int tick = 0; tick < 600 && rig.followers.state(hunter) != FollowerState::arrived; ++tick) {
        rig.followers.go_to(hunter, PathGoal::edge_of(rig.followers.area(prey)));
        rig.followers.advance(tick_period);
    }
    EXPECT_FALSE(rig.followers.area(hunter).grown(1).clipped(rig.followers.area(prey)).empty());
}

TEST(Followers, AnUrgentOneJumpsTheQueue) {
    Rig rig{NavGrid{{60, 20}}, {.path = {.jump_points = false}, .steps_per_tick = 80}};
    for (int y = 0; y < 19; ++y) rig.send({0, y}, {59, y});
    const Follower hero = rig.send({0, 19}, {59, 19}, {.urgent = true});
    rig.followers.advance(tick_period);
    EXPECT_EQ(rig.followers.state(hero), FollowerState::walking);
    EXPECT_EQ(rig.followers.state(rig.units[0]), FollowerState::planning);
}

std::uint64_t wander() {
    constexpr int budget = 500;
    Random random{7};
    Rig rig{NavGrid{{96, 96}}, {.steps_per_tick = budget}};
    for (int patch = 0; patch < 90; ++patch)
        rig.grid.fill(IRect::at(any_cell(random, rig.grid), {4, 3}), {static_cast<std::uint8_t>(patch % 3)});
    rig.grid.prepare({2, 2});
    for (int count = 0; count < 300; ++count) {
        const Footprint size{1 + count % 2, 1 + count % 2};
        rig.units.push_back(rig.followers.add(free_cell(random, rig.grid, {size}), {size, 6, count % 3 == 0}));
    }
    const AllocationCount allocations;
    int arrivals = 0;
    for (int tick = 0; tick < 600; ++tick) {
        EXPECT_LE(rig.followers.plan(), budget + 100);
        for (const Follower unit : rig.units) {
            rig.followers.walk(unit, tick_period);
            const FollowerState state = rig.followers.state(unit);
            arrivals += state == FollowerState::arrived ? 1 : 0;
            if (state == FollowerState::idle || state >= FollowerState::arrived)
                rig.followers.go_to(unit,
                                    rig.followers.cell(unit) + IVec2{random.between(-9, 9), random.between(-9, 9)});
        }
    }
    EXPECT_EQ(allocations.value(), 0U);
    EXPECT_GT(arrivals, 300);
    Hasher hasher;
    rig.followers.hash(hasher);
    for (const Follower unit : rig.units) rig.followers.remove(unit);
    for (int index = 0; index < 96 * 96; ++index) EXPECT_EQ(rig.grid.occupants({index % 96, index / 96}), 0);
    return hasher.value();
}

TEST(Followers, ACrowdKeepsToItsBudgetAllocatesNothingAndRepeats) { EXPECT_EQ(wander(), wander()); }

}  // namespace
}  // namespace dunlin::test
