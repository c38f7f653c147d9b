#pragma once

#include "dunlin/core/pool.hpp"
#include "dunlin/core/random.hpp"
#include "nav/search.hpp"
#include "nav/walker.hpp"

namespace dunlin::nav {

/// The rules behind Followers. A blocked walker first looks for a detour. If there is none and it is in a deadlock,
/// one of the two steps aside, and where neither can, they squeeze past each other.
class Crowd {
public:
    Crowd(GridState& grid, const FollowersOptions& chosen) : options{chosen}, grid_{grid}, search_{grid} {}
    Crowd(const Crowd&) = delete;
    Crowd& operator=(const Crowd&) = delete;
    ~Crowd();

    Follower add(IVec2 cell, const FollowerOptions& walker_options);
    void remove(Follower follower);
    void go_to(Walker& walker, const PathGoal& goal);
    void settle(Walker& walker, FollowerState state);
    void place(Walker& walker, IVec2 cell);
    int plan();
    void walk(Walker& walker, float seconds);

    FollowersOptions options;
    Pool<Walker> walkers;

private:
    void request(Walker& walker, Plan plan);
    void withdraw_request(Walker& walker);
    void start_search(Walker& walker);
    int take_result(Walker& walker);

    bool begin_step(Walker& walker);
    void end_route(Walker& walker);
    void meet_units(Walker& walker);
    void back_off(Walker& walker);
    Walker* blocker_of(const Walker& walker) const;
    bool break_deadlock(Walker& walker);
    bool step_aside(Walker& walker, const Walker& other);

    GridState& grid_;
    Search search_;
    Random random_;
    Walker* searching_{};
    bool goal_moved_{};  // during the search
    WalkerList<&Walker::in_queue> queue_;
    WalkerList<&Walker::in_stuck> stuck_;  // each has a next step, and a unit on it
};

}  // namespace dunlin::nav
