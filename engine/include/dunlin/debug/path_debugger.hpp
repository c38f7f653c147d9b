#pragma once

#include <memory>
#include <optional>

#include "dunlin/core/time.hpp"
#include "dunlin/nav/path_search.hpp"
#include "dunlin/ui/ui.hpp"

namespace dunlin {

struct PathDebuggerOptions {
    PathOptions path{};
    /// By default, cells near opposite corners with a way between them.
    std::optional<IVec2> start{};
    std::optional<IVec2> goal{};
    Theme theme{.text_size = 16};
};

/// A screen for trying out searches: paint the map, move the ends, change the options and watch.
class PathDebugger {
public:
    /// The player's painting changes the grid, which must outlive the debugger. It fills `screen`, the logical size,
    /// and needs at least 1280x720.
    PathDebugger(NavGrid& grid, Vec2 screen, const PathDebuggerOptions& options = {});
    PathDebugger(PathDebugger&& other) noexcept;
    PathDebugger& operator=(PathDebugger&& other) noexcept;
    ~PathDebugger();

    void tick(const Input& input, Duration period);
    void draw(Canvas& canvas);

    const PathOptions& options() const;
    IVec2 start() const;
    IVec2 goal() const;
    /// The whole search's answer, even while it is being watched.
    const Path& path() const;
    /// The search on show, as far as it has been watched.
    const PathSearch& search() const;
    /// The middle of a cell, on the screen.
    Vec2 to_screen(IVec2 cell) const;
    /// Leaves out the measured time.
    void hash(Hasher& hasher) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dunlin
