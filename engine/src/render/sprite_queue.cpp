#include "dunlin/render/sprite_queue.hpp"

#include <bit>
#include <cstring>

#include "render/pixel_grid.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/sprite_queue.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace dunlin::HWY_NAMESPACE {

// A plain loop that the compiler vectorises for each instruction set, so that core's trigonometry is written once.
template <bool PixelArt, bool Turned>
HWY_INLINE Record* fill_records(const SpriteQueue& queue, const Transform& transform, const Cull& view, Record* out) {
    constexpr std::size_t group = 16;
    const Transform to_pixels = transform;
    const Cull cull = view;
    const std::size_t count = queue.size;
    std::array<std::array<float, SpriteQueue::capacity>, 6> made;
    std::array<std::uint32_t, SpriteQueue::capacity> kept;
    // Whole groups, since a few spare lanes cost less than a scalar tail.
    const std::size_t padded = count < 3 ? count : std::max(count, (count + group - 1) / group * group);
    for (std::size_t i = 0; i < padded; ++i) {
        const Vec2 direction = Turned ? queue.rotation[i].direction() : Vec2{1, 0};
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
    // As plain words, which is the only form in which compilers interleave eight arrays with vector shuffles.
    const auto interleave = [&](void* HWY_RESTRICT records, std::size_t how_many) HWY_ATTR {
        const auto put = [records](std::size_t word, auto value) {
            std::memcpy(static_cast<char*>(records) + 4 * word, &value, 4);
        };
        for (std::size_t i = 0; i < how_many; ++i) {
            for (std::size_t field = 0; field < 6; ++field)
                put(8 * i + field, std::bit_cast<std::uint32_t>(made[field][i]));
            put(8 * i + 6, queue.tint[i]);
            put(8 * i + 7, queue.source_and_flash[i]);
        }
    };
    if (all_kept != 0 && count == SpriteQueue::capacity) {
        interleave(out, SpriteQueue::capacity);
        return out + count;
    }
    std::array<Record, SpriteQueue::capacity> records;
    interleave(records.data(), padded);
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
