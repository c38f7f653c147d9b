#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "dunlin/core/callback.hpp"
#include "dunlin/world/collision.hpp"

namespace dunlin {

/// The game's own number for an actor, such as its place in an array. Memory follows the largest in use.
using ActorId = std::uint32_t;
/// The highest ActorId that a SpatialIndex takes.
inline constexpr ActorId max_actor_id = (1U << 24U) - 1;

/// Says which actors a search may give. An empty one accepts all.
using ActorFilter = Callback<bool(ActorId)>;

struct NearestOptions {
    float reach{std::numeric_limits<float>::infinity()};  ///< Nothing farther is found.
    ActorFilter accept{};
};

/// The first actor on a ray.
struct ActorHit : Hit {
    ActorId actor{};
};

/// Finds actors by place, in a world with no edges. A search costs what is near it, whatever is elsewhere.
/// The order of results depends only on the calls made, so rules may rely on it.
class SpatialIndex {
public:
    /// Fastest when a cell is about as wide as a usual search. Actors of any size may share an index.
    explicit SpatialIndex(float cell_size = 64);

    /// Adds an actor or moves it. It allocates only for a new highest id.
    void place(ActorId actor, const Rect& bounds);
    void place(ActorId actor, Vec2 point) { place(actor, Rect::at(point, {})); }
    /// Does nothing for an actor that is not here.
    void remove(ActorId actor);

    bool contains(ActorId actor) const { return actor < nodes_.size() && nodes_[actor].cell != absent; }
    /// The actor must be here.
    const Rect& bounds(ActorId actor) const {
        DUNLIN_CHECK(contains(actor), "this actor is not in the index");
        return nodes_[actor].bounds;
    }
    std::size_t size() const { return size_; }

    /// Replaces `found` with the actors that overlap or touch the area. Reuse the vector, and nothing is allocated.
    void find(const Rect& area, std::vector<ActorId>& found) const;
    void find(const Circle& area, std::vector<ActorId>& found) const;
    /// Replaces `found` with every actor, in order of id.
    void find_all(std::vector<ActorId>& found) const;

    /// By distance to the actors' bounds. Of equals, the lowest id.
    std::optional<ActorId> nearest(Vec2 point, const NearestOptions& options = {}) const;
    /// Replaces `found` with up to `count` actors, nearest first.
    void nearest(Vec2 point, std::size_t count, std::vector<ActorId>& found, const NearestOptions& options = {}) const;
    /// The first bounds that the ray enters. Of equals, the lowest id.
    std::optional<ActorHit> cast(const Ray& ray, const ActorFilter& accept = {}) const;

private:
    static constexpr std::uint64_t absent = ~std::uint64_t{};
    static constexpr ActorId none = ~ActorId{};

    struct Node {
        Rect bounds{};
        std::uint64_t cell{absent};
        ActorId next{none};
        ActorId previous{none};
    };
    /// A grid for the actors that are no larger than its cells. Each is filed under its top left corner.
    struct Level {
        float cells_per_unit{};
        Vec2 largest{};
        std::size_t actors{};
    };

    std::size_t bucket_of(std::uint64_t cell) const;
    void link(ActorId actor);
    void grow(ActorId actor);
    template <typename Visitor>
    bool visit_near(const Rect& area, Visitor visit) const;
    template <typename Visitor>
    void visit_all(Visitor visit) const;

    float cell_size_;
    std::array<Level, 15> levels_{};
    std::size_t levels_used_{};
    std::vector<Node> nodes_;
    std::vector<ActorId> buckets_;
    std::size_t size_{};
};

}  // namespace dunlin
