#include "nav/crowd.hpp"

#include "nav/give_way.hpp"

namespace dunlin::nav {
namespace {

/// Failures double a walker's wait and the size of its next detour, this many times.
constexpr int max_doublings = 3;

}  // namespace

Crowd::~Crowd() {
    walkers.for_each([&](Follower, const Walker& walker) { grid_.move_occupant(walker.area(), {}); });
}

Follower Crowd::add(IVec2 cell, const FollowerOptions& walker_options) {
    grid_.clearance(walker_options.footprint);
    const Follower follower = walkers.add(Walker{.options = walker_options, .cell = cell});
    Walker& walker = *walkers.find(follower);
    walker.step_to = to_vec2(cell);
    grid_.move_occupant({}, walker.area());
    return follower;
}

void Crowd::remove(Follower follower) {
    Walker* walker = walkers.find(follower);
    if (walker == nullptr) return;
    settle(*walker, FollowerState::idle);
    grid_.move_occupant(walker->area(), {});
    walkers.remove(follower);
}

void Crowd::go_to(Walker& walker, const PathGoal& goal) {
    if (walker.travelling() && goal == walker.goal) return;
    walker.goal = goal;
    walker.failures = walker.times_stepped_aside = 0;
    if (!walker.travelling()) walker.state = FollowerState::planning;
    // Starting again for a goal that moves every tick would never finish.
    if (searching_ == &walker) {
        goal_moved_ = true;
    } else {
        request(walker, Plan::route);
    }
}

void Crowd::settle(Walker& walker, FollowerState state) {
    withdraw_request(walker);
    stuck_.remove(walker);
    walker.route.clear();
    walker.squeezing = false;
    walker.wait = 0;
    walker.state = state;
}

void Crowd::place(Walker& walker, IVec2 cell) {
    grid_.move_occupant(walker.area(), walker.options.footprint.at(cell));
    walker.cell = cell;
}

void Crowd::request(Walker& walker, Plan plan) {
    walker.plan = plan;
    queue_.add(walker, walker.options.urgent);
}

void Crowd::withdraw_request(Walker& walker) {
    queue_.remove(walker);
    if (searching_ == &walker) searching_ = nullptr;
}

int Crowd::plan() {
    constexpr int steps_to_start = 4;
    std::int64_t used = 0;
    while (used < options.steps_per_tick) {
        if (searching_ == nullptr) {
            if (queue_.first() == nullptr) break;
            start_search(*queue_.first());
            used += steps_to_start;
        }
        const std::int64_t before = search_.steps_taken();
        const PathStatus status = search_.resume(std::max<std::int64_t>(options.steps_per_tick - used, 1));
        used += search_.steps_taken() - before;
        if (status != PathStatus::out_of_budget) used += take_result(*std::exchange(searching_, nullptr));
    }
    return static_cast<int>(used);
}

void Crowd::start_search(Walker& walker) {
    queue_.remove(walker);
    searching_ = &walker;
    goal_moved_ = false;
    PathOptions rules = options.path;
    rules.partial = true;
    if (walker.plan == Plan::route) return search_.start(walker.cell, walker.goal, rules, walker.mover(true));

    const PathGoal goal = walker.plan == Plan::detour ? walker.detour_goal : walker.refuge;
    // Only a goal with no room left is worth getting near: otherwise the nearest cell may be a dead end.
    const Board& board = grid_.clearance(walker.options.footprint).with_units;
    for_each_cell(goal.cells_for(walker.options.footprint).clipped(grid_.lattice().bounds()),
                  [&](IVec2 cell) { rules.partial = rules.partial && !board.open(cell); });
    const int doublings_left = max_doublings - std::min(walker.failures, max_doublings);
    rules.search_limit = 1 + 2 * walker.route_nodes + (std::clamp(options.detour_limit, 0, 1 << 28) >> doublings_left);
    search_.start(walker.cell, goal, rules, walker.mover(false));
}

/// Returns the steps that smoothing took.
int Crowd::take_result(Walker& walker) {
    constexpr int cells_per_step = 2;
    Path& path = search_.path();
    const Plan plan = walker.plan;
    const bool leads_on = path.waypoints.size() > 1;
    if (goal_moved_) request(walker, Plan::route);
    if (plan != Plan::route && (!leads_on || path.status == PathStatus::over_limit)) {
        back_off(walker);
        return 0;
    }
    const int tested =
        walker.options.smooth ? smooth(grid_, path, walker.mover(plan == Plan::route), Route::capacity) : 0;
    stuck_.remove(walker);
    walker.route.assign(path.waypoints);
    walker.wait = 0;
    const bool cut_short = path.waypoints.size() > Route::capacity || path.status == PathStatus::over_limit;
    if (plan == Plan::route) {
        walker.route_nodes = search_.nodes_expanded();
        walker.detour_goal = path.found() || !leads_on ? walker.goal : path.waypoints.back();
        walker.ending = leads_on && (cut_short || path.found()) ? Ending::plan_onwards : Ending::nearest_possible;
    } else if (plan == Plan::step_aside) {
        walker.ending = Ending::wait_aside;
    } else {
        walker.ending = cut_short || path.found() ? Ending::plan_onwards : Ending::crowded_out;
    }
    return tested / cells_per_step;
}

void Crowd::walk(Walker& walker, float seconds) {
    if (walker.step_left == 0 && !walker.travelling()) return;
    seconds = std::max(seconds, 0.0F);
    walker.wait -= seconds;
    auto stride = static_cast<float>(bounded(walker.options.speed * seconds, 1e9));
    while (stride >= walker.step_left) {
        stride -= std::exchange(walker.step_left, 0.0F);
        if (!walker.travelling() || !begin_step(walker)) return;
    }
    walker.step_left -= stride;
}

bool Crowd::begin_step(Walker& walker) {
    if (walker.goal.cells_for(walker.options.footprint).contains(walker.cell)) {
        settle(walker, FollowerState::arrived);
        return false;
    }
    if (searching_ == &walker) return false;
    if (walker.route.finished()) {
        end_route(walker);
        return false;
    }
    const IVec2 next = walker.route.next_cell();
    if (!can_step(grid_, walker.cell, next, walker.mover(false), options.path.cut_corners)) {
        if (!can_step(grid_, walker.cell, next, walker.mover(true), options.path.cut_corners)) {
            settle(walker, FollowerState::planning);
            request(walker, Plan::route);
            return false;
        }
        // One that overlaps another must be free to walk out.
        if (!walker.squeezing && grid_.fits(walker.cell, walker.mover(false))) {
            meet_units(walker);
            return false;
        }
    }
    if (walker.in_stuck.listed) {
        stuck_.remove(walker);
        if (walker.plan == Plan::detour) queue_.remove(walker);
    }
    walker.squeezing = false;
    walker.state = FollowerState::walking;
    walker.step_from = std::exchange(walker.step_to, walker.route.next_point());
    const int halves = grid_.terrain(walker.cell).cost + grid_.terrain(next).cost;
    walker.step_left = walker.step_cost = distance(walker.step_from, walker.step_to) * static_cast<float>(halves) / 2;
    walker.route.advance();
    walker.failures = walker.ending == Ending::crowded_out ? walker.failures : 0;
    walker.wait = 0;
    place(walker, next);
    return true;
}

void Crowd::end_route(Walker& walker) {
    if (walker.in_queue.listed) {
        if (walker.state == FollowerState::walking) walker.state = FollowerState::planning;
        return;
    }
    switch (std::exchange(walker.ending, Ending::plan_onwards)) {
        case Ending::nearest_possible: return settle(walker, FollowerState::unreachable);
        case Ending::crowded_out: back_off(walker); break;
        case Ending::wait_aside: walker.wait = walker.refuge_seconds; break;
        case Ending::plan_onwards: break;
    }
    if (walker.wait > 0) {
        walker.state = FollowerState::blocked;
    } else {
        request(walker, Plan::route);
    }
}

void Crowd::meet_units(Walker& walker) {
    walker.state = FollowerState::blocked;
    if (!walker.in_stuck.listed) {
        stuck_.add(walker);
        // Uneven waits keep two who meet from dodging the same way at once, again and again.
        walker.wait = walker.options.urgent ? 0 : to_float_seconds(options.patience) * random_.fraction();
    }
    if (walker.wait > 0 || walker.in_queue.listed) return;
    if (walker.failures > 0 && break_deadlock(walker)) return;
    request(walker, walker.ending == Ending::wait_aside ? Plan::route : Plan::detour);
}

void Crowd::back_off(Walker& walker) {
    const auto factor = static_cast<float>(1 << std::min(walker.failures, max_doublings));
    walker.wait = to_float_seconds(options.patience) * factor * random_.uniform(0.75F, 1.25F);
    walker.failures = std::min(walker.failures + 1, max_doublings);
}

Walker* Crowd::blocker_of(const Walker& walker) const {
    for (Walker* other = stuck_.first(); other != nullptr; other = other->in_stuck.after) {
        const bool near = longer_side(other->cell - walker.cell) <= Footprint::max_side + 1;
        if (near && other != &walker && in_the_way(*other, walker)) return other;
    }
    return nullptr;
}

bool Crowd::break_deadlock(Walker& walker) {
    constexpr int longest_ring = 8;
    Walker* const blocker = blocker_of(walker);
    const Walker* link = blocker;
    for (int length = 1; length < longest_ring && link != nullptr && link != &walker; ++length)
        link = blocker_of(*link);
    if (link != &walker) return false;
    if (!step_aside(walker, *blocker) && !step_aside(*blocker, walker)) {
        walker.squeezing = true;
        blocker->squeezing = in_the_way(walker, *blocker);
    }
    walker.wait = to_float_seconds(options.patience);
    return true;
}

bool Crowd::step_aside(Walker& walker, const Walker& other) {
    constexpr int most_times = 3;  // for one goal, so that two can't be polite for ever
    constexpr double longest_wait = 10;
    if (walker.times_stepped_aside >= most_times) return false;
    const std::optional<IVec2> refuge = find_refuge(grid_, walker, other);
    if (!refuge) return false;
    // It waits for the other to catch up and pass.
    const auto cost = static_cast<float>(grid_.terrain(other.cell).cost);
    const auto pace = [&](const Walker& unit) {
        return bounded(cost / std::max(unit.options.speed, 0.01F), longest_wait);
    };
    const double lag = longer_side(*refuge - walker.cell) * std::max(pace(other) - pace(walker), 0.0);
    const int passing = longer_side(other.area().size() + walker.area().size()) + 1;
    settle(walker, FollowerState::blocked);
    walker.refuge_seconds =
        static_cast<float>(bounded(lag + passing * pace(other), longest_wait)) + to_float_seconds(options.patience);
    walker.refuge = *refuge;
    walker.ending = Ending::plan_onwards;
    ++walker.times_stepped_aside;
    request(walker, Plan::step_aside);
    return true;
}

}  // namespace dunlin::nav
