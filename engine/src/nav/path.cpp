#include "dunlin/nav/path.hpp"

#include "nav/sight.hpp"

namespace dunlin {

IRect PathGoal::cells_for(Footprint footprint) const {
    const IRect cells = nav::tamed(area);
    return touch && !cells.empty() ? nav::covering(cells, footprint).grown(1) : cells;
}

std::vector<IVec2> Path::cells() const {
    std::vector<IVec2> all;
    for (const IVec2 waypoint : waypoints) {
        if (all.empty()) all.push_back(waypoint);
        const IVec2 from = all.back();
        for (int step = 1; all.back() != waypoint; ++step) all.push_back(nav::cell_along(from, waypoint, step));
    }
    return all;
}

bool line_of_sight(const NavGrid& grid, IVec2 from, IVec2 to, const Mover& mover) {
    return nav::line_of_sight(grid.state(), from, to, mover);
}

void smooth_path(const NavGrid& grid, Path& path, const Mover& mover) {
    nav::smooth(grid.state(), path, mover, path.waypoints.size());
}

}  // namespace dunlin
