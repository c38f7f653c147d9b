#pragma once

#include <memory>

#include "dunlin/core/handle.hpp"
#include "dunlin/core/hasher.hpp"
#include "dunlin/core/time.hpp"
#include "dunlin/nav/path.hpp"
#include "dunlin/nav/path_options.hpp"

namespace dunlin {

namespace nav {
struct Walker;
class Crowd;
}  // namespace nav

/// One unit among Followers. Once it is removed, calls that name it do nothing, and give idle or zero.
using Follower = Handle<nav::Walker>;

struct FollowerOptions {
    Footprint footprint{};
    float speed{4};  ///< Cells a second on terrain of cost 1. Dearer terrain divides it.
    bool smooth{};   ///< Walks at any angle where the way is clear.
    bool urgent{};   ///< Its searches go to the front of the queue, as the player's should.
};

struct FollowersOptions {
    PathOptions path{};                                 ///< `partial` is always on.
    int steps_per_tick{4000};                           ///< The search budget that all share.
    Duration patience{std::chrono::milliseconds{250}};  ///< A blocked unit's wait. Failures lengthen it.
    int detour_limit{8000};  ///< The most nodes to spend, beyond the route's own, on a way round other units.
};

enum class FollowerState {
    idle,      ///< It has no goal.
    planning,  ///< Waiting for its search.
    walking,
    blocked,  ///< Other units are in its way. It keeps trying.
    arrived,
    unreachable,  ///< It has come as near as the terrain allows.
};

/// Units that walk to goals, keep their footprints on the grid, and plan again when blocked. They share one search
/// and one budget, and only add() allocates, at a new peak. The grid must outlive them.
class Followers {
public:
    explicit Followers(NavGrid& grid, const FollowersOptions& options = {});
    Followers(Followers&&) noexcept;
    Followers& operator=(Followers&&) noexcept;
    ~Followers();

    /// Occupies its footprint, even over others; NavGrid::fits() tells whether there is room.
    Follower add(IVec2 cell, const FollowerOptions& options = {});
    void remove(Follower follower);
    bool contains(Follower follower) const;

    /// It keeps to its old route until its search has its turn. Repeating the goal that it is pursuing does nothing.
    void go_to(Follower follower, const PathGoal& goal);
    /// It finishes the step that it is taking.
    void stop(Follower follower);
    /// Puts it there at once, idle.
    void teleport(Follower follower, IVec2 cell);
    void set_speed(Follower follower, float speed);
    /// For the searches that start from now on.
    void set_path_options(const PathOptions& options);

    /// plan(), then walk() for all.
    void advance(Duration period);
    /// Spends one tick's budget on the waiting searches, in order. Returns the steps used.
    int plan();
    /// Moves one unit. Call plan() once a tick and this for those that are awake, and the rest cost nothing.
    void walk(Follower follower, Duration period);

    FollowerState state(Follower follower) const;
    /// In cells: (0.5, 0.5) is the middle of the first.
    Vec2 position(Follower follower) const;
    /// The cell that it stands on or is stepping onto.
    IVec2 cell(Follower follower) const;
    /// The cells that it occupies, for PathGoal::edge_of().
    IRect area(Follower follower) const;
    /// Replaces `waypoints` with the next ones ahead of it.
    void route(Follower follower, std::vector<IVec2>& waypoints) const;
    void hash(Hasher& hasher) const;

private:
    std::unique_ptr<nav::Crowd> crowd_;
};

}  // namespace dunlin
