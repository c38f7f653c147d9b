#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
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

namespace detail {

/// A few actors of one bucket, side by side for vector instructions. An empty place has NaN for its left edge.
struct alignas(64) ActorBlock {
    static constexpr std::uint32_t capacity = 8;
    static constexpr std::uint32_t none = ~std::uint32_t{};

    ActorBlock() { left.fill(std::numeric_limits<float>::quiet_NaN()); }

    std::array<float, capacity> left{};
    std::array<float, capacity> top{};
    std::array<float, capacity> right{};
    std::array<float, capacity> bottom{};
    std::array<std::uint32_t, capacity> tags{};
    std::uint32_t next{none};  ///< Of a bucket's further blocks, only the first may have room.
    std::uint32_t actors_in_bucket{};
};

struct ActorQuery;
using ActorTaker = Callback<void(std::span<const ActorId>)>;

}  // namespace detail

/// Finds actors by place, in a world with no edges. A search costs what is near it, whatever is elsewhere.
/// The order of results depends only on the calls made, so rules may rely on it.
class SpatialIndex {
public:
    /// Fastest when a cell is about as wide as a usual search. Actors of any size may share an index.
    /// Throws Error unless `cell_size` is from a millionth to a billion.
    explicit SpatialIndex(float cell_size = 64);

    /// Adds an actor or moves it. A negative side counts as zero. It allocates only for a new highest id.
    void place(ActorId actor, const Rect& bounds);
    void place(ActorId actor, Vec2 point) { place(actor, Rect::at(point, {})); }
    /// Does nothing for an actor that is not here.
    void remove(ActorId actor);

    bool contains(ActorId actor) const { return actor < nodes_.size() && nodes_[actor].cell != absent; }
    /// An empty box for an actor that is not here.
    Rect bounds(ActorId actor) const { return contains(actor) ? nodes_[actor].bounds : Rect{}; }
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

    struct Node {
        Rect bounds{};
        std::uint64_t cell{absent};
        std::uint32_t slot{};  // its block and its place there
    };
    /// A grid for the actors that are no larger than its cells. Each is filed under its top left corner.
    struct Level {
        float cells_per_unit{};
        Vec2 largest{};
        std::size_t actors{};
    };

    detail::ActorBlock& bucket_of(std::uint64_t cell);
    void write(ActorId actor);
    void file(ActorId actor);
    void unfile(ActorId actor);
    void make_room_for(ActorId actor);
    void add_buckets();
    bool search(const detail::ActorQuery& query, const detail::ActorTaker& take) const;
    bool gather(const detail::ActorQuery& query, std::vector<ActorId>& found) const;

    float cell_size_;
    std::array<Level, 15> levels_{};
    std::size_t levels_used_{};
    std::vector<Node> nodes_;
    std::vector<detail::ActorBlock> blocks_;  // the first of each bucket, and then the further ones
    std::uint32_t bucket_count_{1};
    std::uint32_t free_block_{detail::ActorBlock::none};
    std::size_t size_{};
};

}  // namespace dunlin
