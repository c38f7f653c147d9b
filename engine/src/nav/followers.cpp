#include "dunlin/nav/followers.hpp"

#include "nav/crowd.hpp"

namespace dunlin {
namespace {

// Far outside any grid, and near enough that a footprint's edges can't overflow.
IVec2 within_reach(IVec2 cell) { return nav::tamed(IRect::at(cell, {1, 1})).top_left(); }

Vec2 position_of(const nav::Walker& walker) {
    const float share_left = walker.step_left > 0 ? walker.step_left / walker.step_cost : 0;
    return mix(walker.step_to, walker.step_from, share_left) + Vec2{0.5F, 0.5F};
}

}  // namespace

Followers::Followers(NavGrid& grid, const FollowersOptions& options)
    : crowd_{std::make_unique<nav::Crowd>(grid.state(), options)} {}
Followers::Followers(Followers&&) noexcept = default;
Followers& Followers::operator=(Followers&&) noexcept = default;
Followers::~Followers() = default;

Follower Followers::add(IVec2 cell, const FollowerOptions& options) { return crowd_->add(within_reach(cell), options); }
void Followers::remove(Follower follower) { crowd_->remove(follower); }
bool Followers::contains(Follower follower) const { return crowd_->walkers.find(follower) != nullptr; }

void Followers::go_to(Follower follower, const PathGoal& goal) {
    if (nav::Walker* walker = crowd_->walkers.find(follower)) crowd_->go_to(*walker, goal);
}

void Followers::stop(Follower follower) {
    if (nav::Walker* walker = crowd_->walkers.find(follower)) crowd_->settle(*walker, FollowerState::idle);
}

void Followers::set_speed(Follower follower, float speed) {
    if (nav::Walker* walker = crowd_->walkers.find(follower)) walker->options.speed = speed;
}

void Followers::set_path_options(const PathOptions& options) { crowd_->options.path = options; }

void Followers::teleport(Follower follower, IVec2 cell) {
    nav::Walker* walker = crowd_->walkers.find(follower);
    if (walker == nullptr) return;
    crowd_->settle(*walker, FollowerState::idle);
    crowd_->place(*walker, within_reach(cell));
    walker->step_to = to_vec2(walker->cell);
    walker->step_left = 0;
}

void Followers::advance(Duration period) {
    plan();
    crowd_->walkers.for_each([&](Follower, nav::Walker& walker) { crowd_->walk(walker, to_float_seconds(period)); });
}

int Followers::plan() { return crowd_->plan(); }

void Followers::walk(Follower follower, Duration period) {
    if (nav::Walker* walker = crowd_->walkers.find(follower)) crowd_->walk(*walker, to_float_seconds(period));
}

FollowerState Followers::state(Follower follower) const {
    const nav::Walker* walker = crowd_->walkers.find(follower);
    return walker != nullptr ? walker->state : FollowerState::idle;
}

Vec2 Followers::position(Follower follower) const {
    const nav::Walker* walker = crowd_->walkers.find(follower);
    return walker != nullptr ? position_of(*walker) : Vec2{};
}

IVec2 Followers::cell(Follower follower) const {
    const nav::Walker* walker = crowd_->walkers.find(follower);
    return walker != nullptr ? walker->cell : IVec2{};
}

IRect Followers::area(Follower follower) const {
    const nav::Walker* walker = crowd_->walkers.find(follower);
    return walker != nullptr ? walker->area() : IRect{};
}

void Followers::route(Follower follower, std::vector<IVec2>& waypoints) const {
    waypoints.clear();
    if (const nav::Walker* walker = crowd_->walkers.find(follower)) {
        const auto ahead = walker->route.ahead();
        waypoints.assign(ahead.begin(), ahead.end());
    }
}

void Followers::hash(Hasher& hasher) const {
    crowd_->walkers.for_each([&](Follower follower, const nav::Walker& walker) {
        hasher.add(follower.index, walker.state, walker.cell, position_of(walker));
    });
}

}  // namespace dunlin
