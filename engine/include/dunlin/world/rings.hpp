#pragma once

#include <span>

#include "dunlin/world/spatial_index.hpp"

namespace dunlin {

/// How much of an actor the game keeps going.
enum class Presence : std::uint8_t { gone, asleep, awake };

/// Margins are measured out from the view, in the world's units. Every actor starts as `gone`.
struct RingsOptions {
    float wake_margin{256};
    float spawn_margin{1024};              ///< Taken as `wake_margin` if it is less.
    float hysteresis{128};                 ///< How far past a ring an actor must be to fall asleep or despawn.
    Callback<void(ActorId)> on_spawn{};    ///< From gone to asleep.
    Callback<void(ActorId)> on_wake{};     ///< From asleep to awake.
    Callback<void(ActorId)> on_sleep{};    ///< From awake to asleep.
    Callback<void(ActorId)> on_despawn{};  ///< From asleep to gone. Left in the index, the actor can spawn again.
};

/// Wakes the actors near the view, puts farther ones to sleep, and despawns the farthest.
class Rings {
public:
    /// The index must outlive the rings.
    explicit Rings(const SpatialIndex& index, RingsOptions options = {});

    /// Call it each tick, or every few. It costs what is inside the outer ring. Callbacks come in order of id, and
    /// may change the index. An actor that has left the index is forgotten, with no callback.
    void advance(const Rect& view);
    /// The `sleep` switch. While it is off, advance() spawns and wakes every actor.
    void set_sleeping(bool sleeping) { sleeping_ = sleeping; }
    /// Makes an actor `gone` with no callback. Needed only to reuse its id before the next advance().
    void forget(ActorId actor);

    /// The actors to tick, in order of id, as of the last advance().
    std::span<const ActorId> awake() const { return awake_; }
    /// Those that are awake or asleep, likewise.
    std::span<const ActorId> spawned() const { return spawned_; }
    Presence presence(ActorId actor) const { return actor < presence_.size() ? presence_[actor] : Presence::gone; }

private:
    void admit_newcomers(const Rect& view);
    Presence due(ActorId actor, const Rect& view) const;
    void step_towards(Presence goal, ActorId actor);

    const SpatialIndex* index_;
    RingsOptions options_;
    bool sleeping_{true};
    std::vector<Presence> presence_;
    std::vector<ActorId> spawned_;
    std::vector<ActorId> awake_;
    std::vector<ActorId> found_;
    std::vector<ActorId> merged_;
};

}  // namespace dunlin
