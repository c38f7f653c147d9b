#include "nav/grid_state.hpp"

#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin::nav {
namespace {

bool is_possible(Footprint footprint) {
    return std::min(footprint.width, footprint.height) >= 1 &&
           std::max(footprint.width, footprint.height) <= Footprint::max_side;
}

auto room_on(const Board& single_cells, Footprint footprint) {
    return [&single_cells, footprint](IVec2 cell) { return single_cells.all_open(footprint.at(cell)); };
}

auto tell_regions(Clearance& clearance) {
    return [&clearance](IVec2 cell, bool open) { clearance.regions.cell_changed(clearance.terrain, cell, open); };
}

}  // namespace

GridState::GridState(IVec2 size, Terrain terrain)
    : lattice_{size},
      costs_(lattice_.count()),
      tags_(lattice_.count()),
      occupants_(lattice_.count()),
      single_{size, {}} {
    cells_by_cost_[0] = size.x * size.y;
    fill(lattice_.bounds(), terrain);
}

Terrain GridState::terrain(IVec2 cell) const {
    if (!lattice_.bounds().contains(cell)) return Terrain::wall();
    return {costs_[lattice_.index(cell)], tags_[lattice_.index(cell)]};
}

int GridState::occupants(IVec2 cell) const {
    return lattice_.bounds().contains(cell) ? occupants_[lattice_.index(cell)] : 0;
}

bool GridState::fits(IVec2 cell, const Mover& mover) const {
    if (!lattice_.bounds().contains(cell) || !is_possible(mover.footprint)) return false;
    const IRect area = mover.footprint.at(cell);
    if (!single_.terrain.all_open(area)) return false;
    if (mover.ignore_units) return true;
    const IRect own = tamed(mover.own);
    bool free = true;
    for_each_cell(area, [&](IVec2 under) {
        if (occupants_[lattice_.index(under)] > (own.contains(under) ? 1 : 0)) free = false;
    });
    return free;
}

void GridState::fill(const IRect& area, Terrain terrain) {
    const IRect cells = inside(area);
    bool changed = false;
    bool kinds_changed = false;
    for_each_cell(cells, [&](IVec2 cell) {
        const int index = lattice_.index(cell);
        tags_[index] = terrain.tag;
        if (costs_[index] == terrain.cost) return;
        if (landmarks_) landmarks_->cost_changed(index, costs_[index], terrain.cost);
        if (--cells_by_cost_[costs_[index]] == 0) kinds_changed = true;
        if (++cells_by_cost_[terrain.cost] == 1) kinds_changed = true;
        costs_[index] = terrain.cost;
        changed = true;
    });
    if (!changed) return;
    ++version_;
    if (kinds_changed) count_costs();
    update_terrain(cells);
    update_units(cells);
}

void GridState::count_costs() {
    distinct_costs_ = 0;
    for (int cost = 255; cost > 0; --cost) {
        if (cells_by_cost_[cost] == 0) continue;
        lowest_cost_ = cost;
        ++distinct_costs_;
    }
}

void GridState::move_occupant(const IRect& from, const IRect& to) {
    const IRect left = inside(from);
    const IRect entered = inside(to);
    for_each_cell(left, [&](IVec2 cell) {
        std::uint16_t& count = occupants_[lattice_.index(cell)];
        if (count > 0) --count;
    });
    for_each_cell(entered, [&](IVec2 cell) { ++occupants_[lattice_.index(cell)]; });
    update_units(left);
    update_units(entered);
}

bool GridState::all_occupied(const IRect& area) const {
    bool all = true;
    for_each_cell(inside(area), [&](IVec2 cell) { all = all && occupants_[lattice_.index(cell)] > 0; });
    return all;
}

IRect GridState::affected(const IRect& area, Footprint footprint) const {
    return covering(area, footprint).clipped(lattice_.bounds());
}

void GridState::update_terrain(const IRect& area) {
    const auto is_ground = [&](IVec2 cell) { return costs_[lattice_.index(cell)] != 0; };
    if (!single_.terrain.update(area, is_ground, tell_regions(single_))) return;
    for (const auto& large : larger_) {
        large->terrain.update(affected(area, large->footprint), room_on(single_.terrain, large->footprint),
                              tell_regions(*large));
    }
}

void GridState::update_units(const IRect& area) {
    const auto is_free = [&](IVec2 cell) {
        return costs_[lattice_.index(cell)] != 0 && occupants_[lattice_.index(cell)] == 0;
    };
    if (!single_.with_units.update(area, is_free)) return;
    for (const auto& large : larger_)
        large->with_units.update(affected(area, large->footprint), room_on(single_.with_units, large->footprint));
}

Clearance& GridState::clearance(Footprint footprint) {
    if (footprint == Footprint{}) return single_;
    for (const auto& large : larger_) {
        if (large->footprint == footprint) return *large;
    }
    if (!is_possible(footprint)) {
        throw Error{format("a footprint of {}x{} cells: each side must be from 1 to {}", footprint.width,
                           footprint.height, Footprint::max_side)};
    }
    Clearance& large = *larger_.emplace_back(std::make_unique<Clearance>(lattice_.size, footprint));
    large.terrain.update(lattice_.bounds(), room_on(single_.terrain, footprint));
    large.with_units.update(lattice_.bounds(), room_on(single_.with_units, footprint));
    return large;
}

void GridState::label_regions(Footprint footprint) {
    Clearance& boards = clearance(footprint);
    if (!boards.regions.exact()) boards.regions.label(boards.terrain);
}

void GridState::begin_landmarks() {
    if (!landmarks_) {
        label_regions({});
        landmarks_.emplace(lattice_);
    }
    if (landmarks_->usable()) ++landmarks_replaced_;
    landmarks_->begin(costs_, single_.regions.cell_of_largest());
}

void GridState::refresh_landmarks() {
    if (landmarks_ && landmarks_->fresh()) return;
    label_regions({});
    begin_landmarks();
    landmarks_->measure(std::numeric_limits<std::int64_t>::max());
}

bool GridState::mend_landmarks(std::int64_t steps) {
    if (!landmarks_ || landmarks_->spoilt()) begin_landmarks();
    return landmarks_->measure(steps);
}

}  // namespace dunlin::nav
