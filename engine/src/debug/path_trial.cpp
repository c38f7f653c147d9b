#include "debug/path_trial.hpp"

namespace dunlin {
namespace {

IVec2 open_cell_nearest(const NavGrid& grid, IVec2 wanted) {
    IVec2 best = wanted;
    int least = std::numeric_limits<int>::max();
    for (int y = 0; y < grid.size().y && least > 0; ++y) {
        for (int x = 0; x < grid.size().x; ++x) {
            const int away = std::abs(x - wanted.x) + std::abs(y - wanted.y);
            if (away >= least || !grid.fits({x, y})) continue;
            best = {x, y};
            least = away;
        }
    }
    return best;
}

}  // namespace

PathQuery query_across(NavGrid& grid) {
    const IVec2 size = grid.size();
    const IVec2 margin{size.x / 16, size.y / 16};
    const IVec2 middle = open_cell_nearest(grid, {size.x / 2, size.y / 2});
    PathSearch search{grid};
    const auto towards = [&](IVec2 corner) {
        const Path& path = search.find(middle, corner, {.partial = true});
        return path.waypoints.empty() ? corner : path.waypoints.back();
    };
    return {.start = towards(margin), .goal = towards(size - margin - IVec2{1, 1})};
}

void PathTrial::update(const PathQuery& query, bool painting) {
    const bool repainted = terrain_version_ != grid_.terrain_version();
    if (repainted || query.unit_side != query_.unit_side) prepared_ = false;
    const bool prepares = !prepared_ && !painting;
    if (!repainted && !prepares && query == query_) return;
    query_ = query;
    terrain_version_ = grid_.terrain_version();
    if (prepares) {
        grid_.prepare(query.mover().footprint);
        prepared_ = true;
    }
    solve();
}

void PathTrial::solve() {
    const PathOptions& options = query_.options;
    const PathOptions cheapest{
        .diagonals = options.diagonals, .heavy_diagonals = options.heavy_diagonals, .cut_corners = options.cut_corners};
    // This also warms the caches, alike for every setting.
    run(cheapest);
    const double least_cost = search_.path().cost;

    const auto began = std::chrono::steady_clock::now();
    run(options);
    result_.time = std::chrono::steady_clock::now() - began;

    result_.path = search_.path();
    result_.nodes = search_.nodes_expanded();
    result_.jump_points = search_.uses_jump_points();
    result_.excess.reset();
    if (result_.path.found()) result_.excess = least_cost > 0 ? std::max(result_.path.cost / least_cost - 1, 0.0) : 0;
    if (query_.smooth) smooth_path(grid_, result_.path, query_.mover());
}

// Not find(), which may stop to prepare the grid, and that would be timed too.
void PathTrial::run(const PathOptions& options) {
    search_.start(query_.start, query_.goal, options, query_.mover());
    unfinished_ = true;
    finish();
}

void PathTrial::rewind() {
    search_.start(query_.start, query_.goal, query_.options, query_.mover());
    unfinished_ = true;
    ++revision_;
}

void PathTrial::advance(int nodes) {
    for (; nodes > 0 && unfinished_; --nodes) {
        unfinished_ = search_.resume(1) == PathStatus::out_of_budget;
        ++revision_;
    }
}

void PathTrial::finish() {
    while (unfinished_) unfinished_ = search_.resume(1 << 24) == PathStatus::out_of_budget;
    ++revision_;
}

}  // namespace dunlin
