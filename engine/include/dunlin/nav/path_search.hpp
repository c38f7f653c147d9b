#pragma once

#include <memory>

#include "dunlin/nav/path.hpp"
#include "dunlin/nav/path_options.hpp"

namespace dunlin {

namespace nav {
class Search;
}

/// What the latest search knows of a cell.
enum class CellVisit { unseen, open, closed };

/// Buffers for one search at a time: 16 bytes a cell, never cleared. Keep one and reuse it. The grid must outlive it.
class PathSearch {
public:
    explicit PathSearch(NavGrid& grid);
    PathSearch(PathSearch&&) noexcept;
    PathSearch& operator=(PathSearch&&) noexcept;
    ~PathSearch();

    /// Searches to the end. It prepares the grid by itself, once searches have spent about what that costs.
    const Path& find(IVec2 from, const PathGoal& goal, const PathOptions& options = {}, const Mover& mover = {});

    /// Begins a search for resume() to carry out, and drops any other. Neither builds regions or landmarks; only
    /// the first use of a footprint that was not prepared builds its eroded board.
    void start(IVec2 from, const PathGoal& goal, const PathOptions& options = {}, const Mover& mover = {});
    /// Works for about this many steps; 1 expands one node. It starts over if the terrain has changed meanwhile.
    PathStatus resume(int steps);

    /// Good until the next search starts.
    const Path& path() const;
    int nodes_expanded() const;
    /// The budget used since start(): one for a node, and more for long jumps.
    std::int64_t steps_taken() const;
    bool uses_jump_points() const;
    CellVisit visit(IVec2 cell) const;

private:
    std::unique_ptr<nav::Search> search_;
};

}  // namespace dunlin
