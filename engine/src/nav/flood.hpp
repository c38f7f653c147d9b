#pragma once

#include <optional>
#include <vector>

#include "nav/open_list.hpp"

namespace dunlin::nav {

/// Dijkstra's method a cell at a time, over its own copy of the costs so that edits can't disturb it.
class Flood {
public:
    explicit Flood(const Lattice& lattice);

    /// Forgets every distance.
    void restart(const PathOptions& rules);
    void add_source(IVec2 cell);
    /// Settles a cell that is within one step of being the nearest left, and gives its index.
    std::optional<int> settle_next();

    bool settled(int index) const { return (marks_[index] & settled_mark) != 0; }
    Cost distance(int index) const { return distances_[index]; }
    /// The step from a settled cell towards its source.
    IVec2 way_back(int index) const;

    std::vector<std::uint8_t> costs;  ///< By lattice index. 0 is blocked.

private:
    // A mark is 0 until the cell is reached, then 1 + the direction that led to it.
    static constexpr std::uint8_t source_mark = 9;
    static constexpr std::uint8_t settled_mark = 16;

    Lattice lattice_;
    PathOptions rules_{};
    std::vector<std::uint8_t> marks_;
    std::vector<Cost> distances_;
    OpenList open_;
};

}  // namespace dunlin::nav
