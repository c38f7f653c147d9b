#include "dunlin/nav/nav_grid.hpp"

#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "nav/grid_state.hpp"

namespace dunlin {

NavGrid::NavGrid(IVec2 size, Terrain terrain) {
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > max_side || size.x * size.y > max_cells) {
        throw Error{format("a grid of {}x{} cells: each side must be from 1 to {}, with at most {} cells in all",
                           size.x, size.y, max_side, max_cells)};
    }
    state_ = std::make_unique<nav::GridState>(size, terrain);
}

NavGrid::NavGrid(NavGrid&&) noexcept = default;
NavGrid& NavGrid::operator=(NavGrid&&) noexcept = default;
NavGrid::~NavGrid() = default;

IVec2 NavGrid::size() const { return state_->lattice().size; }
Terrain NavGrid::terrain(IVec2 cell) const { return state_->terrain(cell); }
void NavGrid::fill(const IRect& area, Terrain terrain) { state_->fill(area, terrain); }
std::uint64_t NavGrid::terrain_version() const { return state_->version(); }

void NavGrid::occupy(const IRect& area) { move({}, area); }
void NavGrid::vacate(const IRect& area) { move(area, {}); }
void NavGrid::move(const IRect& from, const IRect& to) { state_->move_occupant(from, to); }
int NavGrid::occupants(IVec2 cell) const { return state_->occupants(cell); }
bool NavGrid::fits(IVec2 cell, const Mover& mover) const { return state_->fits(cell, mover); }

void NavGrid::prepare(Footprint footprint) {
    state_->label_regions(footprint);
    state_->refresh_landmarks();
}

bool NavGrid::prepare_gradually(int steps) { return state_->mend_landmarks(steps); }

}  // namespace dunlin
