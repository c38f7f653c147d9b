#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <queue>

#include "dunlin/nav/flow_field.hpp"
#include "dunlin/nav/path_search.hpp"
#include "maps.hpp"

namespace dunlin::test {
namespace {

constexpr double never = 1e30;
constexpr double tolerance = 1e-3;

/// The rules of movement, written from the manual and reading only terrain() and occupants().
struct Reference {
    const NavGrid& grid;
    PathOptions rules;
    Mover mover;

    bool fits(IVec2 cell, bool walls_only = false) const {
        const IRect area = mover.footprint.at(cell);
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                const int others = grid.occupants({x, y}) - (mover.own.contains(IVec2{x, y}) ? 1 : 0);
                if (grid.is_wall({x, y}) || (others > 0 && !walls_only && !mover.ignore_units)) return false;
            }
        }
        return true;
    }

    double step_cost(IVec2 from, IVec2 to) const {
        if (!fits(to)) return never;
        const double terrain = (grid.terrain(from).cost + grid.terrain(to).cost) / 2.0;
        if (from.x == to.x || from.y == to.y) return terrain;
        const int sides = (fits({from.x, to.y}) ? 1 : 0) + (fits({to.x, from.y}) ? 1 : 0);
        if (!rules.diagonals || sides < (rules.cut_corners ? 1 : 2)) return never;
        return terrain * (std::numbers::sqrt2 + (rules.heavy_diagonals ? 1 : 0));
    }

    int index(IVec2 cell) const { return cell.y * grid.size().x + cell.x; }
    IVec2 cell(int index) const { return {index % grid.size().x, index / grid.size().x}; }

    std::vector<double> dijkstra(IVec2 from) const {
        std::vector<double> costs(grid.size().x * grid.size().y, never);
        std::priority_queue<std::pair<double, int>> open;
        if (fits(from, true)) open.emplace(costs[index(from)] = 0, index(from));
        while (!open.empty()) {
            const auto [negated, at] = open.top();
            open.pop();
            for (int way = 0; way < 9 && -negated <= costs[at]; ++way) {
                const IVec2 next = cell(at) + IVec2{way % 3 - 1, way / 3 - 1};
                if (!grid.contains(next) || costs[index(next)] <= costs[at]) continue;
                const double cost = costs[at] + step_cost(cell(at), next);
                if (cost < costs[index(next)]) open.emplace(-(costs[index(next)] = cost), index(next));
            }
        }
        return costs;
    }

    double cost_of(const std::vector<IVec2>& cells) const {
        double cost = 0;
        for (std::size_t n = 1; n < cells.size(); ++n) cost += step_cost(cells[n - 1], cells[n]);
        return cost;
    }
};

int squared_gap(IVec2 cell, const IRect& area) {
    const int dx = cell.x - std::clamp(cell.x, area.x, area.right() - 1);
    const int dy = cell.y - std::clamp(cell.y, area.y, area.bottom() - 1);
    return dx * dx + dy * dy;
}

/// A random grid that keeps changing. Long thin ones make jumps cross from word to word.
struct World {
    explicit World(int seed)
        : random{static_cast<std::uint64_t>(seed)},
          ground{static_cast<std::uint8_t>(random.between(1, 2))},
          weighted{random.chance(0.3F)},
          grid{seed % 4 == 0   ? IVec2{random.between(60, 135), random.between(1, 7)}
               : seed % 4 == 1 ? IVec2{random.between(1, 7), random.between(60, 135)}
                               : IVec2{random.between(1, 28), random.between(1, 28)},
               ground} {
        for (int edits = random.below(grid.size().x * grid.size().y / 6 + 1); edits > 0; --edits) edit();
        if (random.chance(0.5F)) footprint = {random.between(1, 3), random.between(1, 3)};
    }

    IRect any_area() { return IRect::at(any_cell(random, grid), {random.between(1, 2), random.between(1, 2)}); }

    void edit() {
        const int kind = random.below(10);
        if (kind < 4) grid.fill(any_area(), Terrain::wall());
        if (kind == 4) grid.fill(any_area().grown(1), ground);
        if (kind == 5 && weighted) grid.fill(any_area().grown(1), {static_cast<std::uint8_t>(random.between(1, 9))});
        if (kind == 6) grid.occupy(units.emplace_back(any_area()));
        if (kind == 7 && !units.empty()) {
            IRect& unit = random.pick(units);
            const IRect before = std::exchange(unit, any_area());
            grid.move(before, unit);
        }
    }

    PathOptions any_rules() {
        if (random.chance(0.5F)) return {};
        return {.diagonals = random.chance(0.7F),
                .heavy_diagonals = random.chance(0.3F),
                .cut_corners = random.chance(0.3F),
                .heuristic = random.pick(admissible),
                .weight = random.chance(0.8F) ? 1 : random.fraction(),
                .tie_breaker = random.chance(0.5F),
                .jump_points = random.chance(0.7F),
                .landmarks = random.chance(0.8F)};
    }

    PathGoal any_goal() {
        const int kind = random.below(8);
        if (kind == 0) return PathGoal::edge_of(any_area());
        if (kind == 1) return PathGoal::inside(any_area().grown(random.below(3)));
        if (kind == 2) return any_cell(random, grid) * 2 - IVec2{5, 5};
        return free_cell(random, grid, {footprint});
    }

    static constexpr std::array admissible{Heuristic::diagonal_shortcut, Heuristic::diagonal_shortcut,
                                           Heuristic::max_axis, Heuristic::euclidean};
    Random random;
    Terrain ground;
    bool weighted;
    NavGrid grid;
    Footprint footprint{};
    std::vector<IRect> units{};
};

/// `slack` is how many times dearer than the best the path may be.
void check(const Path& path, const Reference& reference, IVec2 from, const PathGoal& goal, double slack) {
    const std::vector<double> costs = reference.dijkstra(from);
    const IRect wanted = goal.cells_for(reference.mover.footprint);
    std::pair nearest{1 << 30, never};
    for (int index = 0; index < std::ssize(costs); ++index) {
        if (costs[index] < never)
            nearest = std::min(nearest, {squared_gap(reference.cell(index), wanted), costs[index]});
    }
    if (nearest.second == never || (nearest.first > 0 && !reference.rules.partial)) {
        ASSERT_EQ(path.status, PathStatus::unreachable);
        ASSERT_TRUE(path.waypoints.empty());
        return;
    }
    ASSERT_EQ(path.status, nearest.first == 0 ? PathStatus::found : PathStatus::partial);
    ASSERT_EQ(path.waypoints.front(), from);
    ASSERT_EQ(squared_gap(path.waypoints.back(), wanted), nearest.first);
    ASSERT_NEAR(path.cost, reference.cost_of(path.cells()), tolerance);
    const double best = path.found() ? nearest.second : costs[reference.index(path.waypoints.back())];
    ASSERT_LE(path.cost, best * slack + tolerance);
}

/// Runs `trial` on many worlds, editing and preparing them between calls.
template <typename Trial>
void on_changing_worlds(int first_seed, int count, Trial trial) {
    for (int seed = first_seed; seed < first_seed + count && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        World world{seed};
        PathSearch search{world.grid};
        for (int round = 0; round < 6; ++round) {
            if (world.random.chance(0.4F)) world.grid.prepare(world.footprint);
            if (world.random.chance(0.3F)) world.grid.prepare_gradually(world.random.below(9000));
            for (int edits = world.random.below(5); edits > 0; --edits) world.edit();
            const IVec2 from = free_cell(world.random, world.grid, {world.footprint});
            Mover mover{.footprint = world.footprint, .ignore_units = world.random.chance(0.2F)};
            if (world.random.chance(0.5F)) world.grid.occupy(mover.own = world.footprint.at(from));
            trial(world, search, from, mover);
            world.grid.vacate(mover.own);
        }
    }
}

TEST(PathProperties, ExactOptionsAgreeWithDijkstra) {
    on_changing_worlds(0, 300, [](World& world, PathSearch& search, IVec2 from, const Mover& mover) {
        PathOptions rules = world.any_rules();
        rules.partial = world.random.chance(0.5F);
        const PathGoal goal = world.any_goal();
        check(search.find(from, goal, rules, mover), {world.grid, rules, mover}, from, goal, 1);

        search.start(from, goal, rules, mover);
        if (search.resume(2) == PathStatus::out_of_budget && world.random.chance(0.3F)) world.grid.prepare();
        while (search.resume(world.random.between(1, 5)) == PathStatus::out_of_budget) {
        }
        check(search.path(), {world.grid, rules, mover}, from, goal, 1);
    });
}

TEST(PathProperties, InexactOptionsStillFindALegalPath) {
    on_changing_worlds(1000, 150, [](World& world, PathSearch& search, IVec2 from, const Mover& mover) {
        PathOptions rules = world.any_rules();
        rules.partial = world.random.chance(0.5F);
        rules.weight = world.random.chance(0.3F) ? 100 : world.random.uniform(1, 2);
        double slack = rules.weight;
        if (world.random.chance(0.5F)) {
            rules.heuristic = static_cast<Heuristic>(world.random.below(heuristic_names.size()));
            rules.turn_penalty = static_cast<float>(world.random.below(3));
            slack = 1e6;
        }
        const PathGoal goal = world.any_goal();
        check(search.find(from, goal, rules, mover), {world.grid, rules, mover}, from, goal, slack);
    });
}

TEST(PathProperties, SmoothingKeepsTheEndsAndTheWayClearAndNeverCostsMore) {
    on_changing_worlds(2000, 100, [](World& world, PathSearch& search, IVec2 from, const Mover& mover) {
        const Path rough = search.find(from, world.any_goal(), {.partial = true}, mover);
        if (rough.waypoints.empty() || !world.grid.fits(from, mover)) return;
        Path smooth = rough;
        smooth_path(world.grid, smooth, mover);
        EXPECT_EQ(smooth.waypoints.front(), from);
        EXPECT_EQ(smooth.waypoints.back(), rough.waypoints.back());
        EXPECT_LE(smooth.cost, rough.cost + tolerance);
        EXPECT_LT((Reference{world.grid, {}, mover}.cost_of(smooth.cells())), never);
        for (std::size_t n = 1; n < smooth.waypoints.size(); ++n)
            EXPECT_TRUE(line_of_sight(world.grid, smooth.waypoints[n], smooth.waypoints[n - 1], mover));
    });
}

TEST(PathProperties, FlowFieldsAgreeWithDijkstra) {
    on_changing_worlds(3000, 30, [](World& world, PathSearch&, IVec2 goal, const Mover&) {
        const Reference reference{world.grid, world.any_rules(), {.footprint = world.footprint, .ignore_units = true}};
        FlowField field{world.grid};
        field.start(goal, {.rules = reference.rules, .footprint = world.footprint});
        while (!field.resume(50)) {
        }
        const std::vector<double> costs = reference.dijkstra(goal);
        for (int index = 0; index < std::ssize(costs); ++index) {
            const IVec2 cell = reference.cell(index);
            ASSERT_NEAR(field.cost_from(cell).value_or(never), costs[index], tolerance);
            const IVec2 next = cell + field.direction(cell);
            ASSERT_EQ(next == cell, cell == goal || costs[index] == never);
            if (next == cell) continue;
            ASSERT_NEAR(costs[reference.index(next)] + reference.step_cost(cell, next), costs[index], tolerance);
        }
    });
}

}  // namespace
}  // namespace dunlin::test
