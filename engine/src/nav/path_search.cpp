#include "dunlin/nav/path_search.hpp"

#include "nav/search.hpp"

namespace dunlin {

PathSearch::PathSearch(NavGrid& grid) : search_{std::make_unique<nav::Search>(grid.state())} {}
PathSearch::PathSearch(PathSearch&&) noexcept = default;
PathSearch& PathSearch::operator=(PathSearch&&) noexcept = default;
PathSearch::~PathSearch() = default;

const Path& PathSearch::find(IVec2 from, const PathGoal& goal, const PathOptions& options, const Mover& mover) {
    search_->start(from, goal, options, mover);
    search_->prepare_if_it_pays();
    search_->resume(std::numeric_limits<std::int64_t>::max());
    return path();
}

void PathSearch::start(IVec2 from, const PathGoal& goal, const PathOptions& options, const Mover& mover) {
    search_->start(from, goal, options, mover);
}

PathStatus PathSearch::resume(int steps) { return search_->resume(steps); }
const Path& PathSearch::path() const { return search_->path(); }
int PathSearch::nodes_expanded() const { return search_->nodes_expanded(); }
std::int64_t PathSearch::steps_taken() const { return search_->steps_taken(); }
bool PathSearch::uses_jump_points() const { return search_->jumping(); }
CellVisit PathSearch::visit(IVec2 cell) const { return search_->visit(cell); }

}  // namespace dunlin
