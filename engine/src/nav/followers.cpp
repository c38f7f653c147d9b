#include "dunlin/nav/followers.hpp"

#include "dunlin/core/check.hpp"
#include "nav/crowd.hpp"

namespace dunlin {
namespace {

nav::Walker& walker_of(nav::Crowd& crowd, Follower follower) {
    nav::Walker* walker = crowd.walkers.find(follower);
    if (walker == nullptr) check_failed("Followers needs a follower that has not been removed", __FILE__, __LINE__);
    return *walker;
}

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

Follower Followers::add(IVec2 cell, const FollowerOptions& options) { return crowd_->add(cell, options); }
void Followers::remove(Follower follower) { crowd_->remove(follower); }
bool Followers::contains(Follower follower) const { return crowd_->walkers.find(follower) != nullptr; }

void Followers::go_to(Follower follower, const PathGoal& goal) { crowd_->go_to(walker_of(*crowd_, follower), goal); }
void Followers::stop(Follower follower) { crowd_->settle(walker_of(*crowd_, follower), FollowerState::idle); }
void Followers::set_speed(Follower follower, float speed) { walker_of(*crowd_, follower).options.speed = speed; }
void Followers::set_path_options(const PathOptions& options) { crowd_->options.path = options; }

void Followers::teleport(Follower follower, IVec2 cell) {
    stop(follower);
    nav::Walker& walker = walker_of(*crowd_, follower);
    crowd_->place(walker, cell);
    walker.step_to = to_vec2(cell);
    walker.step_left = 0;
}

void Followers::advance(Duration period) {
    plan();
    crowd_->walkers.for_each([&](Follower, nav::Walker& walker) { crowd_->walk(walker, to_float_seconds(period)); });
}

int Followers::plan() { return crowd_->plan(); }
void Followers::walk(Follower follower, Duration period) {
    crowd_->walk(walker_of(*crowd_, follower), to_float_seconds(period));
}

FollowerState Followers::state(Follower follower) const { return walker_of(*crowd_, follower).state; }
Vec2 Followers::position(Follower follower) const { return position_of(walker_of(*crowd_, follower)); }
IVec2 Followers::cell(Follower follower) const { return walker_of(*crowd_, follower).cell; }
IRect Followers::area(Follower follower) const { return walker_of(*crowd_, follower).area(); }

void Followers::route(Follower follower, std::vector<IVec2>& waypoints) const {
    const auto ahead = walker_of(*crowd_, follower).route.ahead();
    waypoints.assign(ahead.begin(), ahead.end());
}

void Followers::hash(Hasher& hasher) const {
    crowd_->walkers.for_each([&](Follower follower, const nav::Walker& walker) {
        hasher.add(follower.index, walker.state, walker.cell, position_of(walker));
    });
}

}  // namespace dunlin
