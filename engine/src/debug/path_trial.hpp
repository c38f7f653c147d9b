#pragma once

#include <optional>

#include "dunlin/core/time.hpp"
#include "dunlin/nav/path_search.hpp"

namespace dunlin {

/// What the path debugger asks of the grid.
struct PathQuery {
    IVec2 start{};
    IVec2 goal{};
    PathOptions options{};
    int unit_side{1};
    bool smooth{};

    Mover mover() const { return {.footprint = {unit_side, unit_side}}; }
    friend bool operator==(const PathQuery&, const PathQuery&) = default;
};

/// One query, solved and measured, which can then be run again a node at a time.
class PathTrial {
public:
    struct Result {
        Path path{};
        std::optional<double> excess{};  ///< The share by which the path found costs more than the cheapest.
        int nodes{};
        bool jump_points{};
        Duration time{};  ///< Real time, so only for showing.
    };

    explicit PathTrial(NavGrid& grid) : grid_{grid}, search_{grid} {}

    /// Solves it again if it or the terrain has changed. While `painting`, the slow preparing of the grid waits.
    void update(const PathQuery& query, bool painting);
    /// Goes back to before the first node.
    void rewind();
    void advance(int nodes);
    void finish();

    /// Rewound, and not yet at the end.
    bool unfinished() const { return unfinished_; }
    const Result& result() const { return result_; }
    const PathSearch& search() const { return search_; }
    /// Changes whenever the cells may look different.
    std::uint64_t revision() const { return revision_; }

private:
    void solve();
    void run(const PathOptions& options);

    NavGrid& grid_;
    PathSearch search_;
    PathQuery query_;
    Result result_;
    std::optional<std::uint64_t> terrain_version_;
    bool prepared_{};
    bool unfinished_{};
    std::uint64_t revision_{};
};

/// Open cells near opposite corners, with a way between them if the grid has room for one.
PathQuery query_across(NavGrid& grid);

}  // namespace dunlin
