#include "nav/sight.hpp"

#include <cmath>

namespace dunlin::nav {
namespace {

double length_between(IVec2 from, IVec2 to) { return std::sqrt(static_cast<double>(squared(to - from))); }

double cost_between(const GridState& grid, IVec2 from, IVec2 to) {
    const int steps = longer_side(to - from);
    if (steps == 0) return 0;
    int halves = grid.terrain(from).cost + grid.terrain(to).cost;
    for (int step = 1; step < steps; ++step) halves += 2 * grid.terrain(cell_along(from, to, step)).cost;
    return length_between(from, to) * halves / (2 * steps);
}

/// A unit holds whole cells as it follows a line, so those steps must be clear as well as the line.
bool can_walk(const GridState& grid, IVec2 from, IVec2 to, const Mover& mover) {
    IVec2 cell = from;
    for (int step = 1; cell != to; ++step) {
        const IVec2 next = cell_along(from, to, step);
        if (!can_step(grid, cell, next, mover, false)) return false;
        cell = next;
    }
    return line_of_sight(grid, from, to, mover);
}

}  // namespace

IVec2 cell_along(IVec2 from, IVec2 to, int steps) {
    const IVec2 run = to - from;
    const int all = std::max(longer_side(run), 1);
    const auto share = [&](int side) { return (std::abs(side) * steps + all / 2) / all; };
    return from + IVec2{signs(run).x * share(run.x), signs(run).y * share(run.y)};
}

bool can_step(const GridState& grid, IVec2 from, IVec2 to, const Mover& mover, bool cut_corners) {
    if (!grid.fits(to, mover)) return false;
    if (from.x == to.x || from.y == to.y) return true;
    const bool one_side = grid.fits({to.x, from.y}, mover);
    return one_side == cut_corners ? one_side : grid.fits({from.x, to.y}, mover);
}

bool line_of_sight(const GridState& grid, IVec2 from, IVec2 to, const Mover& mover) {
    if (!grid.fits(from, mover) || !grid.fits(to, mover)) return false;
    const IVec2 way = signs(to - from);
    const IVec2 run{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    int lead = run.x - run.y;  // positive when the line meets a column's edge before a row's
    for (IVec2 cell = from; cell != to;) {
        const IVec2 crossed{lead >= 0 ? 1 : 0, lead <= 0 ? 1 : 0};
        const IVec2 next = cell + IVec2{way.x * crossed.x, way.y * crossed.y};
        if (!can_step(grid, cell, next, mover, false)) return false;
        lead += 2 * (run.x * crossed.y - run.y * crossed.x);
        cell = next;
    }
    return true;
}

int smooth(const GridState& grid, Path& path, const Mover& mover, std::size_t most_kept) {
    constexpr double rounding = 1e-9;
    constexpr int most_skipped = 32;  // keeps the time linear on a long staircase
    std::vector<IVec2>& points = path.waypoints;
    if (points.size() < 3) return 0;
    int tested = 0;
    int skipped = 0;
    std::size_t kept = 1;
    double cost_so_far = cost_between(grid, points[0], points[1]);
    for (std::size_t n = 1; n + 1 < points.size(); ++n) {
        const IVec2 anchor = points[kept - 1];
        const double onward = cost_between(grid, points[n], points[n + 1]);
        if (kept < most_kept && skipped < most_skipped) {
            tested += longer_side(points[n + 1] - anchor);
            const double direct = cost_between(grid, anchor, points[n + 1]);
            if (direct <= cost_so_far + onward + rounding && can_walk(grid, anchor, points[n + 1], mover)) {
                cost_so_far = direct;
                ++skipped;
                continue;
            }
        }
        points[kept++] = points[n];
        cost_so_far = onward;
        skipped = 0;
    }
    points[kept++] = points.back();
    points.resize(kept);
    path.length = path.cost = 0;
    for (std::size_t n = 1; n < kept; ++n) {
        path.length += length_between(points[n - 1], points[n]);
        path.cost += cost_between(grid, points[n - 1], points[n]);
    }
    return tested;
}

}  // namespace dunlin::nav
