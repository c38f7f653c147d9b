#include "dunlin/nav/flow_field.hpp"

#include "nav/flood.hpp"
#include "nav/grid_state.hpp"

namespace dunlin {

struct FlowField::State {
    explicit State(nav::GridState& of) : grid{&of}, lattice{of.lattice()}, flood{lattice} {}

    bool within_reach(int index, double margin = 0) const {
        return !(reach > 0) || nav::in_cells(flood.distance(index)) <= reach + margin;
    }
    bool knows(IVec2 cell) const {
        if (!lattice.bounds().contains(cell)) return false;
        return flood.settled(lattice.index(cell)) && within_reach(lattice.index(cell));
    }

    /// A field that follows a moving goal copies the terrain only when it has changed.
    void copy_terrain(const nav::Clearance& clearance) {
        if (copied == &clearance && copied_version == grid->version()) return;
        copied = &clearance;
        copied_version = grid->version();
        flood.costs = grid->costs();
        if (clearance.footprint == Footprint{}) return;
        for (int index = 0; index < lattice.count(); ++index) {
            if (!clearance.terrain.rows.open(index)) flood.costs[index] = 0;
        }
    }

    nav::GridState* grid;
    nav::Lattice lattice;
    nav::Flood flood;
    const nav::Clearance* copied{};
    std::uint64_t copied_version{};
    float reach{};
    bool finished{true};
};

FlowField::FlowField(NavGrid& grid) : state_{std::make_unique<State>(grid.state())} {}
FlowField::FlowField(FlowField&&) noexcept = default;
FlowField& FlowField::operator=(FlowField&&) noexcept = default;
FlowField::~FlowField() = default;

void FlowField::build(const PathGoal& goal, const FlowOptions& options) {
    start(goal, options);
    resume(std::numeric_limits<int>::max());
}

void FlowField::start(const PathGoal& goal, const FlowOptions& options) {
    State& state = *state_;
    state.copy_terrain(state.grid->clearance(options.footprint));
    state.reach = options.reach;
    state.finished = false;
    state.flood.restart(options.rules);
    nav::for_each_cell(goal.cells_for(options.footprint).clipped(state.lattice.bounds()), [&](IVec2 cell) {
        if (state.flood.costs[state.lattice.index(cell)] != 0) state.flood.add_source(cell);
    });
}

bool FlowField::resume(int steps) {
    for (; steps > 0 && !state_->finished; --steps) {
        const std::optional<int> index = state_->flood.settle_next();
        state_->finished = !index || !state_->within_reach(*index, 1);
    }
    return state_->finished;
}

std::optional<double> FlowField::cost_from(IVec2 cell) const {
    if (!state_->knows(cell)) return std::nullopt;
    return nav::in_cells(state_->flood.distance(state_->lattice.index(cell)));
}

IVec2 FlowField::direction(IVec2 cell) const {
    return state_->knows(cell) ? state_->flood.way_back(state_->lattice.index(cell)) : IVec2{};
}

}  // namespace dunlin
