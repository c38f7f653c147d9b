#pragma once

#include <span>

#include "dunlin/world/spatial_index.hpp"

namespace dunlin::detail {

/// A block's tag for an actor is its id, with the depth of its level in the bits above.
inline constexpr unsigned depth_shift = 24;

/// An actor is wanted if it touches the box, and is no farther from the point than the root of `squared_reach`.
struct ActorQuery {
    Vec2 low{};
    Vec2 high{};
    Vec2 point{};
    float squared_reach{std::numeric_limits<float>::infinity()};
};

/// The buckets of a rectangle of cells. Those of one row are neighbours. It has no defaults, so an array of it costs
/// nothing.
struct BucketRows {
    std::uint64_t first_row;
    std::uint64_t first_column;
    std::uint32_t rows;
    std::uint32_t columns;
    std::uint32_t depth;
};

/// Multiples of the golden ratio keep their distance: any n rows in turn begin at least count / (2.62 n) apart.
/// `count` is a power of two.
inline std::uint32_t bucket_at(std::uint64_t row, std::uint64_t column, std::uint64_t count) {
    return static_cast<std::uint32_t>((((row * 0x9e3779b97f4a7c15U >> 32U) * count >> 32U) + column) & (count - 1));
}

/// Whether no two of these cells have the same bucket.
inline bool are_apart(const BucketRows& cells, std::uint64_t count) {
    return 8 * (cells.columns + std::uint64_t{1}) * cells.rows <= 3 * count;
}

/// Gives `take` the wanted actors of those buckets, or of every block if there are none, a few at a time.
void sift(std::span<const ActorBlock> blocks, std::uint32_t bucket_count, std::span<const BucketRows> areas,
          const ActorQuery& query, const ActorTaker& take);

}  // namespace dunlin::detail
