#include <gtest/gtest.h>

#include <climits>
#include <numbers>

#include "dunlin/nav/flow_field.hpp"
#include "dunlin/nav/path_search.hpp"
#include "maps.hpp"
#include "support/allocations.hpp"
#include "support/files.hpp"

namespace dunlin::test {
namespace {

using Cells = std::vector<IVec2>;
constexpr double root2 = std::numbers::sqrt2;
constexpr PathOptions plain{.jump_points = false};

/// A wall down the middle, open only at the bottom.
NavGrid divided() {
    NavGrid grid{{64, 64}};
    grid.fill({32, 0, 1, 63}, Terrain::wall());
    return grid;
}

TEST(NavGrid, OverlappingFootprintsAndTheirTagsSurviveAnyOrderOfMoves) {
    NavGrid grid{{7, 5}};
    grid.set({2, 2}, {.cost = 3, .tag = 20});
    grid.occupy({1, 1, 2, 2});
    grid.occupy({2, 2, 9, 9});
    EXPECT_EQ(grid.occupants({2, 2}), 2);
    grid.vacate({1, 1, 2, 2});
    EXPECT_FALSE(grid.fits({2, 2}));
    EXPECT_TRUE(grid.fits({2, 2}, {.own = {2, 2, 9, 9}}));
    grid.vacate({2, 2, 9, 9});
    EXPECT_TRUE(grid.fits({2, 2}));
    EXPECT_EQ(grid.terrain({2, 2}), (Terrain{3, 20}));
}

TEST(NavGrid, RefusesImpossibleSizes) {
    EXPECT_THROW(NavGrid({0, 5}), Error);
    EXPECT_THROW(NavGrid({30'000, 30'000}), Error);
    EXPECT_THROW(NavGrid({4, 4}).prepare({0, 1}), Error);
}

TEST(PathSearch, RepeatsItsAnswerAndLeavesTheGridUntouched) {
    NavGrid grid = divided();
    const Mover mover{.footprint = {1, 1}, .own = {1, 1, 1, 1}};
    grid.occupy(mover.own);
    PathSearch search{grid};
    const double first = search.find({1, 1}, {60, 1}, {}, mover).length;
    EXPECT_GT(first, 120);
    for (int again = 0; again < 300; ++again) ASSERT_EQ(search.find({1, 1}, {60, 1}, {}, mover).length, first);
    EXPECT_EQ(grid.occupants({1, 1}), 1);
}

TEST(PathSearch, EveryMethodGivesTheSameFormOfPath) {
    NavGrid grid = drawn({"....", "###.", "...."});
    PathSearch search{grid};
    for (const PathOptions& options : {PathOptions::exact(), PathOptions::fast(), PathOptions::tuned(), plain}) {
        const Path& path = search.find({0, 0}, {2, 2}, options);
        EXPECT_EQ(path.waypoints, (Cells{{0, 0}, {3, 0}, {3, 2}, {2, 2}}));
        EXPECT_EQ(path.cells(), (Cells{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {3, 1}, {3, 2}, {2, 2}}));
    }
}

TEST(PathSearch, AStartOnTheGoalIsFoundWithNoLength) {
    NavGrid grid{{3, 3}};
    const Path path = PathSearch{grid}.find({1, 1}, {1, 1});
    EXPECT_TRUE(path.found());
    EXPECT_EQ(path.length, 0);
    EXPECT_EQ(path.cells(), (Cells{{1, 1}}));
}

TEST(PathSearch, EndsOffTheGridOrInAWallAreResults) {
    NavGrid grid = drawn({"..#"});
    PathSearch search{grid};
    for (const IVec2 bad : Cells{{2, 0}, {-1, 0}, {INT_MAX, INT_MAX}, {INT_MIN, 0}}) {
        EXPECT_EQ(search.find(bad, {0, 0}, {.partial = true}).status, PathStatus::unreachable);
        EXPECT_EQ(search.find({0, 0}, bad).status, PathStatus::unreachable);
        EXPECT_EQ(search.find({0, 0}, bad, {.partial = true}).status, PathStatus::partial);
        EXPECT_FALSE(line_of_sight(grid, {0, 0}, bad));
    }
}

TEST(PathSearch, JumpsOnlyWhileCostsAreUniform) {
    NavGrid grid = drawn({".9.", "..."});
    PathSearch search{grid};
    EXPECT_NEAR(search.find({0, 0}, {2, 0}).length, 2 * root2, 1e-9);
    EXPECT_FALSE(search.uses_jump_points());
    grid.set({1, 0}, {.tag = 20});
    EXPECT_EQ(search.find({0, 0}, {2, 0}).cost, 2);
    EXPECT_TRUE(search.uses_jump_points());
}

TEST(PathSearch, CutsCornersOnlyWhenAskedAndNeverSqueezes) {
    NavGrid grid = drawn({".#", ".."});
    PathSearch search{grid};
    EXPECT_EQ(search.find({0, 0}, {1, 1}).length, 2);
    EXPECT_EQ(search.find({0, 0}, {1, 1}, {.cut_corners = true}).length, root2);
    grid.set({0, 1}, Terrain::wall());
    EXPECT_FALSE(search.find({0, 0}, {1, 1}, {.cut_corners = true}).found());
}

TEST(PathSearch, AClickOnAWallOrAnIslandNeedsNoFlood) {
    NavGrid grid{{300, 300}};
    grid.fill({200, 200, 21, 21}, Terrain::wall());
    grid.set({210, 210}, {});
    grid.prepare();
    PathSearch search{grid};
    EXPECT_EQ(search.find({0, 0}, {210, 210}, plain).status, PathStatus::unreachable);
    EXPECT_EQ(search.nodes_expanded(), 0);
    EXPECT_EQ(search.find({0, 0}, {202, 210}, {.partial = true, .jump_points = false}).waypoints.back(),
              (IVec2{199, 210}));
    EXPECT_LT(search.steps_taken(), 1000);
}

TEST(PathSearch, ALargeUnitStopsAtATargetsEdge) {
    NavGrid grid{{20, 3}};
    grid.occupy({15, 0, 2, 3});
    const Path path = PathSearch{grid}.find({1, 1}, PathGoal::edge_of({15, 0, 2, 3}), {}, {.footprint = {3, 3}});
    EXPECT_TRUE(path.found());
    EXPECT_EQ(path.waypoints.back(), (IVec2{13, 1}));
}

TEST(PathSearch, StepsOneNodeAtATimeAndStopsAtItsLimit) {
    NavGrid grid = divided();
    PathSearch search{grid};
    search.start({5, 5}, {60, 5}, {.search_limit = 10, .partial = true, .jump_points = false});
    EXPECT_EQ(search.resume(1), PathStatus::out_of_budget);
    EXPECT_EQ(search.nodes_expanded(), 1);
    EXPECT_EQ(search.visit({5, 5}), CellVisit::closed);
    EXPECT_EQ(search.visit({6, 6}), CellVisit::open);
    EXPECT_EQ(search.visit({7, 5}), CellVisit::unseen);
    EXPECT_EQ(search.resume(100), PathStatus::over_limit);
    EXPECT_EQ(search.path().waypoints.back(), (IVec2{15, 5}));
}

TEST(PathSearch, ASuspendedSearchSeesADoorOpenAndOutlastsEndlessEdits) {
    NavGrid grid = divided();
    grid.prepare();
    PathSearch search{grid};
    search.start({5, 5}, {60, 5}, plain);
    search.resume(20);
    grid.set({32, 5}, {});
    for (int tick = 0; tick < 100 && search.resume(10) == PathStatus::out_of_budget; ++tick)
        grid.set({0, 60}, {static_cast<std::uint8_t>(tick % 2)});
    EXPECT_EQ(search.path().length, 55);
}

TEST(PathSearch, LandmarksOutliveADoorThatWasOpenAndMendGradually) {
    NavGrid grid = divided();
    PathSearch search{grid};
    const auto nodes = [&] {
        search.start({5, 5}, {60, 5}, plain);
        search.resume(INT_MAX);
        return search.nodes_expanded();
    };
    const int unprepared = nodes();
    grid.prepare();
    grid.set({32, 63}, Terrain::wall());
    grid.set({32, 63}, {});
    EXPECT_LT(nodes() * 5, unprepared);
    grid.set({32, 62}, {});
    EXPECT_GT(nodes() * 2, unprepared);
    const AllocationCount allocations;
    int calls = 1;
    while (!grid.prepare_gradually(1000)) ++calls;
    EXPECT_GT(calls, 10);
    EXPECT_LT(nodes() * 5, unprepared);
    EXPECT_EQ(allocations.value(), 0U);
}

TEST(PathSearch, TurnPenaltyStraightensAndTieBreakerKeepsToTheLine) {
    NavGrid grid = drawn({"...####", ".#...##", ".###..#", ".####..", "......."});
    PathSearch search{grid};
    EXPECT_EQ(search.find({0, 0}, {6, 3}).length, 9);
    EXPECT_EQ(search.find({0, 0}, {6, 3}, {.turn_penalty = 5}).waypoints.size(), 4U);
    NavGrid open{{41, 21}};
    const Path straight = PathSearch{open}.find({0, 0}, {40, 20}, {.tie_breaker = true, .jump_points = false});
    for (const IVec2 cell : straight.cells()) EXPECT_LE(std::abs(cell.x - 2 * cell.y), 2);
}

TEST(PathSearch, CallsACustomHeuristic) {
    NavGrid grid{{30, 30}};
    PathSearch search{grid};
    search.find({0, 0}, {29, 29}, {.heuristic = Heuristic::custom});
    EXPECT_EQ(search.nodes_expanded(), 29);
    search.find({0, 0}, {29, 29}, {.heuristic = Heuristic::custom, .custom_heuristic = [](int, int) { return 0.0F; }});
    EXPECT_EQ(search.nodes_expanded(), 899);
}

TEST(PathOptions, PrintAsCpp) {
    EXPECT_EQ(to_cpp(PathOptions::tuned()), "dunlin::PathOptions::tuned()");
    EXPECT_EQ(to_cpp({.diagonals = false, .heuristic = Heuristic::manhattan, .weight = 2.5F, .turn_penalty = 3}),
              "dunlin::PathOptions{.diagonals = false, .heuristic = dunlin::Heuristic::manhattan, .weight = 2.5F, "
              ".turn_penalty = 3}");
}

TEST(Sight, IsBlockedByCornersAndSmoothingAvoidsDearGround) {
    NavGrid grid = drawn({".#...", ".....", "....."});
    EXPECT_FALSE(line_of_sight(grid, {0, 0}, {2, 2}));
    EXPECT_TRUE(line_of_sight(grid, {0, 1}, {4, 2}));
    Path path = PathSearch{grid}.find({0, 1}, {4, 2});
    smooth_path(grid, path);
    EXPECT_EQ(path.waypoints, (Cells{{0, 1}, {4, 2}}));

    NavGrid lake = drawn({".999.", "....."});
    path = PathSearch{lake}.find({0, 0}, {4, 0});
    smooth_path(lake, path);
    EXPECT_NEAR(path.cost, path.length, 1e-9);
}

TEST(FlowField, StopsAtItsReachAndFollowsEdits) {
    NavGrid grid{{20, 1}};
    FlowField field{grid};
    field.build({0, 0}, {.reach = 5});
    EXPECT_EQ(field.cost_from({5, 0}), 5);
    EXPECT_FALSE(field.cost_from({6, 0}));
    grid.set({2, 0}, Terrain::wall());
    field.build({0, 0});
    EXPECT_EQ(field.direction({1, 0}), (IVec2{-1, 0}));
    EXPECT_FALSE(field.cost_from({5, 0}));
}

}  // namespace
}  // namespace dunlin::test
