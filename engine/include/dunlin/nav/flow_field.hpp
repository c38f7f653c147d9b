#pragma once

#include <memory>
#include <optional>

#include "dunlin/nav/path.hpp"
#include "dunlin/nav/path_options.hpp"

namespace dunlin {

struct FlowOptions {
    PathOptions rules{};  ///< Only diagonals, heavy_diagonals and cut_corners count.
    Footprint footprint{};
    float reach{};  ///< Cells that cost more than this to walk from are left out. 0 is no limit.
};

/// The cheapest way to one goal from every cell, for a crowd that shares it. It sees terrain only, as it was at
/// start(). The grid must outlive it.
class FlowField {
public:
    explicit FlowField(NavGrid& grid);
    FlowField(FlowField&&) noexcept;
    FlowField& operator=(FlowField&&) noexcept;
    ~FlowField();

    /// start(), and resume() to the end.
    void build(const PathGoal& goal, const FlowOptions& options = {});
    void start(const PathGoal& goal, const FlowOptions& options = {});
    /// Settles this many more cells, nearest first, which can be read at once. True when it has finished.
    bool resume(int steps);

    /// Nothing for a cell that has no way to the goal, or is not settled yet.
    std::optional<double> cost_from(IVec2 cell) const;
    /// The step to take, with x and y from -1 to 1. Zero on the goal, and where cost_from() gives nothing.
    IVec2 direction(IVec2 cell) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dunlin
