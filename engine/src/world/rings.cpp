#include "dunlin/world/rings.hpp"

#include <iterator>

#include "core/numbers.hpp"
#include "world/touching.hpp"

namespace dunlin {

Rings::Rings(const SpatialIndex& index, RingsOptions options) : index_{&index}, options_{std::move(options)} {
    // Not infinity, which would leave a ring without a far edge.
    for (float* margin : {&options_.wake_margin, &options_.spawn_margin, &options_.hysteresis})
        *margin = up_to(*margin, 1e30F);
    options_.spawn_margin = std::max(options_.spawn_margin, options_.wake_margin);
}

void Rings::advance(const Rect& view) {
    admit_newcomers(view);
    for (const ActorId actor : spawned_) {
        if (!index_->contains(actor)) continue;
        const Presence goal = due(actor, view);
        // Two steps reach any goal. A callback may remove the actor between them.
        for (int step = 0; step < 2 && presence_[actor] != goal && index_->contains(actor); ++step) {
            step_towards(goal, actor);
        }
    }
    awake_.clear();
    for (const ActorId actor : spawned_) {
        if (!index_->contains(actor)) forget(actor);
        if (presence_[actor] == Presence::awake) awake_.push_back(actor);
    }
    std::erase_if(spawned_, [this](ActorId actor) { return presence_[actor] == Presence::gone; });
}

void Rings::forget(ActorId actor) {
    if (actor < presence_.size()) presence_[actor] = Presence::gone;
}

void Rings::admit_newcomers(const Rect& view) {
    if (sleeping_) {
        index_->find(view.grown(options_.spawn_margin), found_);
    } else {
        index_->find_all(found_);
    }
    std::erase_if(found_, [this](ActorId actor) { return presence(actor) != Presence::gone; });
    if (found_.empty()) return;
    std::ranges::sort(found_);
    if (found_.back() >= presence_.size()) presence_.resize(found_.back() + std::size_t{1});
    merged_.clear();
    std::ranges::set_union(spawned_, found_, std::back_inserter(merged_));
    spawned_ = merged_;
}

Presence Rings::due(ActorId actor, const Rect& view) const {
    if (!sleeping_) return Presence::awake;
    const auto inside = [&](float margin, Presence level) {
        return touching(view.grown(presence_[actor] >= level ? margin + options_.hysteresis : margin),
                        index_->bounds(actor));
    };
    if (inside(options_.wake_margin, Presence::awake)) return Presence::awake;
    return inside(options_.spawn_margin, Presence::asleep) ? Presence::asleep : Presence::gone;
}

void Rings::step_towards(Presence goal, ActorId actor) {
    const auto become = [&](Presence next, const Callback<void(ActorId)>& tell) {
        presence_[actor] = next;
        if (tell) tell(actor);
    };
    if (presence_[actor] == Presence::asleep) {
        become(goal, goal == Presence::awake ? options_.on_wake : options_.on_despawn);
    } else {
        become(Presence::asleep, presence_[actor] == Presence::gone ? options_.on_spawn : options_.on_sleep);
    }
}

}  // namespace dunlin
