#include "dunlin/render/sprite_queue.hpp"

#include "render/pixel_grid.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/sprite_queue.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace dunlin::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t group = 16;

/// The six numbers of each record, with an array for each.
using Edges = std::array<std::array<float, SpriteQueue::capacity>, 6>;

/// Writes whole groups. Highway interleaves at most four vectors, so the eight fields are first joined in pairs.
HWY_INLINE void interleave(const Edges& edges, const SpriteQueue& queue, std::size_t count, Record* out) {
    constexpr hn::CappedTag<float, group> floats;
    constexpr hn::RebindToUnsigned<decltype(floats)> words;
    constexpr hn::CappedTag<std::uint64_t, group / 2> pairs;
    alignas(64) std::array<std::array<std::uint32_t, 2 * SpriteQueue::capacity>, 4> paired;
    for (std::size_t i = 0; i < count; i += hn::Lanes(words)) {
        const auto edge = [&](std::size_t field)
                              HWY_ATTR { return hn::BitCast(words, hn::LoadU(floats, &edges[field][i])); };
        hn::StoreInterleaved2(edge(0), edge(1), words, &paired[0][2 * i]);
        hn::StoreInterleaved2(edge(2), edge(3), words, &paired[1][2 * i]);
        hn::StoreInterleaved2(edge(4), edge(5), words, &paired[2][2 * i]);
        hn::StoreInterleaved2(hn::LoadU(words, &queue.tint[i]), hn::LoadU(words, &queue.source_and_flash[i]), words,
                              &paired[3][2 * i]);
    }
    for (std::size_t i = 0; i < count; i += hn::Lanes(pairs)) {
        const auto pair = [&](std::size_t which) HWY_ATTR {
            return hn::Load(pairs, reinterpret_cast<const std::uint64_t*>(&paired[which][2 * i]));
        };
        hn::StoreInterleaved4(pair(0), pair(1), pair(2), pair(3), pairs, reinterpret_cast<std::uint64_t*>(out + i));
    }
}

// A plain loop that the compiler vectorises for each instruction set, so that core's trigonometry is written once.
template <bool PixelArt, bool Turned>
HWY_INLINE Record* fill_records(const SpriteQueue& queue, const Transform& transform, const Cull& view, Record* out) {
    const Transform to_pixels = transform;
    const Cull cull = view;
    const std::size_t count = queue.size;
    alignas(64) Edges made;
    std::array<std::uint32_t, SpriteQueue::capacity> kept;
    // Whole groups, since a few spare lanes cost less than a scalar tail.
    const std::size_t padded = count < 3 ? count : std::max(count, (count + group - 1) / group * group);
    // In a loop of their own, since in a longer one the processor cannot overlap their chains of multiplications.
    alignas(64) std::array<float, SpriteQueue::capacity> cosines;
    alignas(64) std::array<float, SpriteQueue::capacity> sines;
    for (std::size_t i = 0; Turned && i < padded; ++i) {
        const Vec2 direction = queue.rotation[i].direction();
        cosines[i] = direction.x;
        sines[i] = direction.y;
    }
    for (std::size_t i = 0; i < padded; ++i) {
        const Vec2 direction = Turned ? Vec2{cosines[i], sines[i]} : Vec2{1, 0};
        const Vec2 x_axis = to_pixels.vector(direction);
        const Vec2 y_axis = to_pixels.vector(perpendicular(direction));
        const Vec2 exact = to_pixels.point({queue.x[i], queue.y[i]}) + x_axis * queue.left[i] + y_axis * queue.top[i];
        // A sum this large has no bits for a fraction. The nudge sends every half the same way, so motion is even.
        constexpr Vec2 whole{0x1.8p23F, 0x1.8p23F};
        const Vec2 snapped = (exact + Vec2{0x1p-9F, 0x1p-9F} + whole) - whole;
        Vec2 origin{queue.snap[i] != 0 ? snapped.x : exact.x, queue.snap[i] != 0 ? snapped.y : exact.y};
        if constexpr (PixelArt) {
            // A turning sprite would wobble about its pivot if its corner were rounded too.
            const Vec2 corner = x_axis * queue.left[i] + y_axis * queue.top[i];
            origin = to_pixels.origin + pixel_grid::whole(to_pixels.vector({queue.x[i], queue.y[i]})) +
                     (direction.x * direction.y == 0 ? pixel_grid::whole_offset(corner) : corner);
        }
        const Vec2 across = x_axis * queue.width[i];
        const Vec2 down = y_axis * queue.height[i];
        made[0][i] = origin.x;
        made[1][i] = origin.y;
        made[2][i] = across.x;
        made[3][i] = across.y;
        made[4][i] = down.x;
        made[5][i] = down.y;
        kept[i] = cull.keeps(origin, across, down) ? 1 : 0;
    }
    std::uint32_t all_kept = 1;
    for (std::size_t i = 0; i < count; ++i) all_kept &= kept[i];
    if (all_kept != 0 && count == SpriteQueue::capacity) {
        interleave(made, queue, SpriteQueue::capacity, out);
        return out + count;
    }
    alignas(64) std::array<Record, SpriteQueue::capacity> records;
    interleave(made, queue, count, records.data());
    for (std::size_t i = 0; i < count; out += kept[i++]) *out = records[i];
    return out;
}

HWY_INLINE bool any_turned(const SpriteQueue& queue) {
    std::uint32_t turned = 0;
    for (std::size_t i = 0; i < queue.size; ++i) turned |= queue.rotation[i] == Angle{} ? 0U : 1U;
    return turned != 0;
}

HWY_FLATTEN Record* make_records(const SpriteQueue& queue, const Transform& transform, const Cull& view, Record* out) {
    return any_turned(queue) ? fill_records<false, true>(queue, transform, view, out)
                             : fill_records<false, false>(queue, transform, view, out);
}

HWY_FLATTEN Record* make_snapped_records(const SpriteQueue& queue, const Transform& transform, const Cull& view,
                                         Record* out) {
    return any_turned(queue) ? fill_records<true, true>(queue, transform, view, out)
                             : fill_records<true, false>(queue, transform, view, out);
}

}  // namespace dunlin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dunlin {

HWY_EXPORT(make_records);
HWY_EXPORT(make_snapped_records);

Record* SpriteQueue::drain(const Transform& to_pixels, const Cull& cull, bool pixel_art, Record* out) {
    Record* end = pixel_art ? HWY_DYNAMIC_DISPATCH(make_snapped_records)(*this, to_pixels, cull, out)
                            : HWY_DYNAMIC_DISPATCH(make_records)(*this, to_pixels, cull, out);
    size = 0;
    return end;
}

}  // namespace dunlin
#endif
