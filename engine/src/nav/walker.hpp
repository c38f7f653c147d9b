#pragma once

#include <span>

#include "dunlin/nav/followers.hpp"
#include "nav/sight.hpp"

namespace dunlin::nav {

/// The first waypoints of a path, held inline so that planning allocates nothing, and how far along them a unit is.
class Route {
public:
    static constexpr std::size_t capacity = 64;

    void assign(const std::vector<IVec2>& waypoints) {
        size_ = static_cast<int>(std::min(waypoints.size(), capacity));
        std::transform(waypoints.begin(), waypoints.begin() + size_, points_.begin(), PackedCell::of);
        leg_ = step_ = 0;
    }
    void clear() { size_ = leg_ = step_ = 0; }
    bool finished() const { return leg_ + 1 >= size_; }
    std::span<const PackedCell> ahead() const {
        return std::span{points_}.subspan(leg_ + 1, std::max(size_ - leg_ - 1, 0));
    }

    IVec2 next_cell() const { return cell_along(from(), to(), step_ + 1); }
    /// The point of the line itself that belongs to next_cell().
    Vec2 next_point() const {
        return to_vec2(from()) + to_vec2((to() - from()) * (step_ + 1)) / static_cast<float>(leg_steps());
    }
    void advance() {
        if (++step_ < leg_steps()) return;
        ++leg_;
        step_ = 0;
    }

private:
    IVec2 from() const { return points_[leg_]; }
    IVec2 to() const { return points_[leg_ + 1]; }
    int leg_steps() const { return longer_side(to() - from()); }

    int size_{};
    int leg_{};
    int step_{};
    std::array<PackedCell, capacity> points_{};
};

/// A route sees only terrain, since units far ahead will have moved. The other two go round the units.
enum class Plan { route, detour, step_aside };

/// What it means to reach the end of a route.
enum class Ending { nearest_possible, plan_onwards, crowded_out, wait_aside };

struct Links {
    Walker* before{};
    Walker* after{};
    bool listed{};
};

struct Walker {
    IRect area() const { return options.footprint.at(cell); }
    Mover mover(bool ignore_units) const { return {options.footprint, area(), ignore_units}; }
    bool travelling() const {
        return state == FollowerState::planning || state == FollowerState::walking || state == FollowerState::blocked;
    }

    FollowerOptions options{};
    FollowerState state{};
    IVec2 cell{};
    Vec2 step_from{};
    Vec2 step_to{};
    float step_cost{};
    float step_left{};  ///< Of step_cost.
    float wait{};       ///< Seconds until it tries something else.

    PathGoal goal{};
    PathGoal detour_goal{};  ///< The goal, or the nearest cell to it that the terrain allows.
    IVec2 refuge{};
    Plan plan{};
    Ending ending{};
    int route_nodes{};
    int failures{};
    int times_stepped_aside{};
    float refuge_seconds{};
    bool squeezing{};

    Links in_queue{};
    Links in_stuck{};
    Route route{};
};

/// A list threaded through the walkers themselves, so that joining and leaving it allocate nothing.
template <Links Walker::* Member>
class WalkerList {
public:
    Walker* first() const { return first_; }

    /// Does nothing for one that is listed already.
    void add(Walker& walker, bool at_front = false) {
        Links& links = walker.*Member;
        if (links.listed) return;
        links = at_front ? Links{nullptr, first_, true} : Links{last_, nullptr, true};
        after(links.before) = before(links.after) = &walker;
    }
    void remove(Walker& walker) {
        Links& links = walker.*Member;
        if (!links.listed) return;
        after(links.before) = links.after;
        before(links.after) = links.before;
        links = {};
    }

private:
    Walker*& after(Walker* walker) { return walker != nullptr ? (walker->*Member).after : first_; }
    Walker*& before(Walker* walker) { return walker != nullptr ? (walker->*Member).before : last_; }

    Walker* first_{};
    Walker* last_{};
};

}  // namespace dunlin::nav
