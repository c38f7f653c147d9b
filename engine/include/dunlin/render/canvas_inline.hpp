#pragma once

#include "dunlin/render/canvas.hpp"

// The path that every sprite takes. Inlined, the options that a call leaves at their defaults cost nothing.
#if defined(__GNUC__)
#define DUNLIN_ALWAYS_INLINE [[gnu::always_inline]] inline
#elif defined(_MSC_VER)
#define DUNLIN_ALWAYS_INLINE __forceinline
#else
#define DUNLIN_ALWAYS_INLINE inline
#endif

namespace dunlin {

DUNLIN_ALWAYS_INLINE Canvas::Paint Canvas::paint_of(Color tint, float alpha, float flash, Blend blend) {
    if (alpha != 1) tint = tint.faded(alpha);
    auto bits = std::bit_cast<std::uint32_t>(tint);
    std::uint32_t white = 0;
    if (tint.a != 255 || flash > 0) {
        white = multiply_bytes(tint.a, to_byte(flash));
        Pixel pixel = to_pixel({tint.r, tint.g, tint.b, static_cast<std::uint8_t>(tint.a - white)});
        pixel.a = tint.a;
        bits = std::bit_cast<std::uint32_t>(pixel);
    }
    return {blend == Blend::additive ? bits & 0x00FFFFFFU : bits, white << Record::source_bits};
}

DUNLIN_ALWAYS_INLINE const Canvas::Ready* Canvas::ready(Sprite sprite) {
    if (sprite.index < ready_.size()) [[likely]] {
        const Ready& known = ready_[sprite.index];
        if (known.stamp == stamp_ && known.generation == sprite.generation) [[likely]]
            return &known;
    }
    return make_ready(sprite);
}

DUNLIN_ALWAYS_INLINE Record Canvas::record_of(const Ready& sprite, const Placement& placement) const {
    const Vec2 flips{placement.flip_x ? -1.0F : 1.0F, placement.flip_y ? -1.0F : 1.0F};
    Vec2 pivot = sprite.pivot;
    if (placement.pivot) {
        const Vec2 shown = *placement.pivot;
        pivot = Vec2{placement.flip_x ? 1 - shown.x : shown.x, placement.flip_y ? 1 - shown.y : shown.y} * sprite.size;
    }
    Transform axes = state_.to_pixels;
    if (const Angle rotation = placement.rotation.at(time_); rotation != Angle{}) {
        const Vec2 direction = rotation.direction();
        axes = {axes.vector(direction), axes.vector(perpendicular(direction))};
    }
    axes.x_axis *= placement.scale.x * flips.x;
    axes.y_axis *= placement.scale.y * flips.y;
    const Vec2 origin =
        state_.to_pixels.point(placement.position.at(time_)) + axes.vector(sprite.trimmed.top_left() - pivot);
    const Vec2 across = axes.x_axis * sprite.trimmed.width;
    const Vec2 down = axes.y_axis * sprite.trimmed.height;
    const Paint paint = paint_of(placement.tint, placement.alpha, placement.flash, placement.blend);
    return {origin.x, origin.y, across.x, across.y, down.x, down.y, paint.tint, sprite.source | paint.flash_bits};
}

// The comparisons are false for NaN, so a record that is not a number never reaches a backend.
DUNLIN_ALWAYS_INLINE void Canvas::emit(Record record, bool snap) {
    if (snap) {
        // The sum has no bits for a fraction. The nudge sends every half the same way, so that motion is even.
        constexpr float whole = 0x1.8p23F;
        record.x = (record.x + 0x1p-9F + whole) - whole;
        record.y = (record.y + 0x1p-9F + whole) - whole;
    }
    const Vec2 twice_offset = (record.origin() - view_center_) * 2 + record.across() + record.down();
    if (std::abs(twice_offset.x) - std::abs(record.across_x) - std::abs(record.down_x) < view_reach_.x &&
        std::abs(twice_offset.y) - std::abs(record.across_y) - std::abs(record.down_y) < view_reach_.y) {
        list_.add(record);
    }
}

DUNLIN_ALWAYS_INLINE void Canvas::draw(Sprite sprite, const Placement& placement) {
    if (const Ready* known = ready(sprite)) [[likely]] {
        emit(record_of(*known, placement), placement.snap);
    } else {
        draw_stale(sprite, placement.position.at(time_));
    }
}

}  // namespace dunlin
