#include "dunlin/world/spatial_index.hpp"

#include <bit>

#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "world/actor_sieve.hpp"

namespace dunlin {
namespace {

using detail::ActorBlock;
using detail::ActorQuery;

constexpr int coordinate_bits = 30;
constexpr float level_ratio = 4;
constexpr std::size_t actors_per_bucket = 4;

// Counted from far up and to the left, so that a plain conversion rounds down. NaN gives the first.
inline IVec2 cell_at(Vec2 point, float cells_per_unit) {
    const auto along = [cells_per_unit](float place) {
        constexpr double last = (1 << coordinate_bits) - 1;
        const double cell = double{place * cells_per_unit} + (1 << (coordinate_bits - 1));
        return static_cast<int>(std::min(std::max(0.0, cell), last));
    };
    return {along(point.x), along(point.y)};
}

std::uint64_t key_of(std::uint64_t level, IVec2 cell) {
    return (level << coordinate_bits | static_cast<std::uint32_t>(cell.y)) << coordinate_bits |
           static_cast<std::uint32_t>(cell.x);
}

std::uint32_t level_of(std::uint64_t key) { return static_cast<std::uint32_t>(key >> (2 * coordinate_bits)); }

void set_edges(std::vector<ActorBlock>& blocks, std::uint32_t slot, Rect box) {
    ActorBlock& block = blocks[slot / ActorBlock::capacity];
    const std::uint32_t place = slot % ActorBlock::capacity;
    block.left[place] = box.x;
    block.top[place] = box.y;
    block.right[place] = box.right();
    block.bottom[place] = box.bottom();
}

bool accepted(const ActorFilter& accept, ActorId actor) { return !accept || accept(actor); }

// So that rounding never leaves out a point on the rim of a search.
float slack_at(Vec2 point, float radius) { return (radius + std::abs(point.x) + std::abs(point.y)) * 0x1p-20F; }

float widened(float radius, bool saw_all, float reach) { return saw_all ? reach : std::min(2 * radius, reach); }

ActorQuery query_of(const Rect& area) { return {area.top_left(), area.bottom_right()}; }

ActorQuery query_of(const Circle& area) {
    const float reach = area.radius + slack_at(area.center, area.radius);
    return {area.center - Vec2{reach, reach}, area.center + Vec2{reach, reach}, area.center,
            area.radius >= 0 ? area.radius * area.radius : -1};
}

}  // namespace

SpatialIndex::SpatialIndex(float cell_size) : cell_size_{cell_size}, blocks_(1) {
    const bool in_range = cell_size >= 1e-6F && cell_size <= 1e9F;
    if (!in_range) throw Error{"a spatial index's cell size must be from a millionth to a billion"};
    for (Level& level : levels_) {
        level.cells_per_unit = 1 / cell_size;
        cell_size *= level_ratio;
    }
}

ActorBlock& SpatialIndex::bucket_of(std::uint64_t cell) {
    return blocks_[detail::bucket_at(cell >> coordinate_bits, cell, bucket_count_)];
}

void SpatialIndex::write(ActorId actor) {
    const Node& node = nodes_[actor];
    set_edges(blocks_, node.slot, node.bounds);
    blocks_[node.slot / ActorBlock::capacity].tags[node.slot % ActorBlock::capacity] =
        level_of(node.cell) << detail::depth_shift | actor;
}

void SpatialIndex::file(ActorId actor) {
    if (free_block_ == ActorBlock::none) {
        free_block_ = static_cast<std::uint32_t>(blocks_.size());
        blocks_.emplace_back();
    }
    ActorBlock& bucket = bucket_of(nodes_[actor].cell);
    const std::uint32_t before = bucket.actors_in_bucket++;
    if (before > 0 && before % ActorBlock::capacity == 0)
        free_block_ = std::exchange(blocks_[free_block_].next, std::exchange(bucket.next, free_block_));
    const auto block =
        before < ActorBlock::capacity ? static_cast<std::uint32_t>(&bucket - blocks_.data()) : bucket.next;
    nodes_[actor].slot = block * ActorBlock::capacity + before % ActorBlock::capacity;
    write(actor);
}

// The bucket's last actor takes its place.
void SpatialIndex::unfile(ActorId actor) {
    ActorBlock& bucket = bucket_of(nodes_[actor].cell);
    const std::uint32_t left = --bucket.actors_in_bucket;
    ActorBlock& last_block = left < ActorBlock::capacity ? bucket : blocks_[bucket.next];
    const ActorId last = last_block.tags[left % ActorBlock::capacity] & max_actor_id;
    nodes_[last].slot = nodes_[actor].slot;
    write(last);
    last_block.left[left % ActorBlock::capacity] = std::numeric_limits<float>::quiet_NaN();
    if (left > 0 && left % ActorBlock::capacity == 0)
        free_block_ = std::exchange(bucket.next, std::exchange(last_block.next, free_block_));
}

void SpatialIndex::make_room_for(ActorId actor) {
    if (actor > max_actor_id) throw Error{format("the actor id {} is above the limit of {}", actor, max_actor_id)};
    nodes_.resize(actor + std::size_t{1});
    // Enough for an actor with every id, wherever they go. What is not used is never touched.
    const std::size_t most_actors = std::bit_ceil(nodes_.size());
    blocks_.reserve(most_actors / actors_per_bucket + most_actors / ActorBlock::capacity + 2);
}

void SpatialIndex::add_buckets() {
    bucket_count_ *= 2;
    blocks_.assign(bucket_count_, {});
    free_block_ = ActorBlock::none;
    for (ActorId actor = 0; actor < nodes_.size(); ++actor) {
        if (contains(actor)) file(actor);
    }
}

void SpatialIndex::place(ActorId actor, const Rect& bounds) {
    const Rect box = Rect::at(bounds.top_left(), max({}, bounds.size()));
    if (actor >= nodes_.size()) make_room_for(actor);
    std::size_t depth = 0;
    const float side = std::max(box.width, box.height);
    while (depth + 1 < levels_.size() && side * levels_[depth].cells_per_unit > 1) ++depth;
    Level& level = levels_[depth];
    const std::uint64_t cell = key_of(depth, cell_at(box.top_left(), level.cells_per_unit));

    Node& node = nodes_[actor];
    node.bounds = box;
    level.largest = max(box.size(), level.largest);
    if (cell == node.cell) return set_edges(blocks_, node.slot, box);
    remove(actor);
    if (++size_ > actors_per_bucket * bucket_count_) add_buckets();
    node.cell = cell;
    file(actor);
    ++level.actors;
    levels_used_ = std::max(levels_used_, depth + 1);
}

void SpatialIndex::remove(ActorId actor) {
    if (!contains(actor)) return;
    unfile(actor);
    --levels_[level_of(nodes_[actor].cell)].actors;
    --size_;
    nodes_[actor].cell = absent;
}

// Gives `take` each wanted actor once. True if that meant looking at them all.
bool SpatialIndex::search(const ActorQuery& query, const detail::ActorTaker& take) const {
    std::array<detail::BucketRows, std::tuple_size_v<decltype(levels_)>> areas;
    std::size_t count = 0;
    for (std::uint32_t depth = 0; depth < levels_used_; ++depth) {
        const Level& level = levels_[depth];
        if (level.actors == 0) continue;
        const Vec2 corner = query.low - level.largest;
        const float slack = slack_at(corner, 0);
        const IVec2 first = cell_at(corner - Vec2{slack, slack}, level.cells_per_unit);
        const IVec2 span = cell_at(query.high, level.cells_per_unit) - first + IVec2{1, 1};
        const std::uint64_t key = key_of(depth, first);
        areas[count] = {key >> coordinate_bits, key, static_cast<std::uint32_t>(std::max(span.y, 0)),
                        static_cast<std::uint32_t>(std::max(span.x, 0)), depth};
        if (!are_apart(areas[count++], bucket_count_)) {
            count = 0;
            break;
        }
    }
    sift(blocks_, bucket_count_, {areas.data(), count}, query, take);
    return count == 0;
}

bool SpatialIndex::gather(const ActorQuery& query, std::vector<ActorId>& found) const {
    found.clear();
    return search(query,
                  [&found](std::span<const ActorId> more) { found.insert(found.end(), more.begin(), more.end()); });
}

void SpatialIndex::find(const Rect& area, std::vector<ActorId>& found) const { gather(query_of(area), found); }

void SpatialIndex::find(const Circle& area, std::vector<ActorId>& found) const { gather(query_of(area), found); }

void SpatialIndex::find_all(std::vector<ActorId>& found) const {
    found.clear();
    for (ActorId actor = 0; actor < nodes_.size(); ++actor) {
        if (contains(actor)) found.push_back(actor);
    }
}

// Both kinds of nearest() search a circle, and double it until it holds enough.
std::optional<ActorId> SpatialIndex::nearest(Vec2 point, const NearestOptions& options) const {
    // The bits of a squared distance order as it does, so with the id below them one comparison decides.
    constexpr std::uint64_t nobody = ~std::uint64_t{};
    std::uint64_t best = nobody;
    const detail::ActorTaker compare = [&](std::span<const ActorId> actors) {
        for (const ActorId actor : actors) {
            const std::uint64_t gap = std::bit_cast<std::uint32_t>(squared_distance(point, nodes_[actor].bounds));
            const std::uint64_t better = std::min(best, gap << 32U | actor);
            if (!options.accept || (better < best && options.accept(actor))) best = better;
        }
    };
    for (float radius = std::min(options.reach, cell_size_ / 2);;) {
        const bool saw_all = search(query_of(Circle{point, radius}), compare);
        if (best != nobody) return static_cast<ActorId>(best);
        if (!(radius < options.reach)) return std::nullopt;
        radius = widened(radius, saw_all, options.reach);
    }
}

void SpatialIndex::nearest(Vec2 point, std::size_t count, std::vector<ActorId>& found,
                           const NearestOptions& options) const {
    for (float radius = std::min(options.reach, cell_size_);;) {
        const bool saw_all = gather(query_of(Circle{point, radius}), found);
        std::erase_if(found, [&](ActorId actor) { return !accepted(options.accept, actor); });
        if (found.size() >= count || !(radius < options.reach)) break;
        radius = widened(radius, saw_all, options.reach);
    }
    count = std::min(count, found.size());
    std::ranges::partial_sort(found, found.begin() + static_cast<std::ptrdiff_t>(count), {}, [&](ActorId actor) {
        return std::pair{squared_distance(point, nodes_[actor].bounds), actor};
    });
    found.resize(count);
}

std::optional<ActorHit> SpatialIndex::cast(const Ray& ray, const ActorFilter& accept) const {
    std::optional<ActorHit> first;
    const detail::ActorTaker test = [&](std::span<const ActorId> actors) {
        for (const ActorId actor : actors) {
            const std::optional<Hit> hit = dunlin::cast(ray, nodes_[actor].bounds);
            if (!hit || (first && std::pair{first->fraction, first->actor} <= std::pair{hit->fraction, actor}))
                continue;
            if (accepted(accept, actor)) first = ActorHit{*hit, actor};
        }
    };
    const auto search_between = [&](Vec2 from, Vec2 to) {
        const Vec2 margin = Vec2{cell_size_, cell_size_} / 64;
        return search({min(from, to) - margin, max(from, to) + margin}, test);
    };
    const int pieces = std::max(1, ceil_to_int(distance(ray.from, ray.to) / (2 * cell_size_)));
    bool piecemeal = static_cast<std::uint32_t>(pieces) < bucket_count_;
    for (int piece = 0; piecemeal && piece < pieces; ++piece) {
        const float end = static_cast<float>(piece + 1) / static_cast<float>(pieces);
        piecemeal = !search_between(ray.at(static_cast<float>(piece) / static_cast<float>(pieces)), ray.at(end));
        if (first && first->fraction < end) return first;
    }
    if (!piecemeal) search_between(ray.from, ray.to);
    return first;
}

}  // namespace dunlin
