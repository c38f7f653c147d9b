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
        white = multiply_bytes(tint.a, blend == Blend::multiply ? 0 : to_byte(flash));
        Pixel pixel = to_pixel({tint.r, tint.g, tint.b, static_cast<std::uint8_t>(tint.a - white)});
        pixel.a = tint.a;
        bits = std::bit_cast<std::uint32_t>(pixel);
    }
    return {blend == Blend::additive ? bits & 0x00FFFFFFU : bits, white << Record::source_bits};
}

DUNLIN_ALWAYS_INLINE const Canvas::Ready* Canvas::ready(Sprite sprite, Vec2 scale) {
    if (sprite.index < ready_.size()) [[likely]] {
        const Ready& known = ready_[sprite.index];
        if (known.stamp == stamp_ && known.generation == sprite.generation) [[likely]]
            return &known;
    }
    return make_ready(sprite, scale);
}

DUNLIN_ALWAYS_INLINE SpriteQueue::Item Canvas::item_of(const Ready& sprite, const Placement& placement) const {
    Vec2 corner = sprite.corner;
    if (placement.pivot) {
        const Vec2 shown = *placement.pivot;
        const Vec2 pivot{placement.flip_x ? 1 - shown.x : shown.x, placement.flip_y ? 1 - shown.y : shown.y};
        corner = sprite.trimmed.top_left() - pivot * sprite.size;
    }
    const Vec2 scale = placement.scale * Vec2{placement.flip_x ? -1.0F : 1.0F, placement.flip_y ? -1.0F : 1.0F};
    const Paint paint = paint_of(placement.tint, placement.alpha, placement.flash, placement.blend);
    return {placement.position.at(time_),
            placement.rotation.at(time_),
            Rect::at(corner * scale, sprite.trimmed.size() * scale),
            placement.snap,
            paint.tint,
            sprite.source | paint.flash_bits};
}

DUNLIN_ALWAYS_INLINE void Canvas::draw(Sprite sprite, const Placement& placement) {
    if (placement.blend == Blend::multiply) [[unlikely]] {
        // A copy, so that only this branch needs the placement in memory.
        draw_multiplied(sprite, Placement{placement});
    } else if (const Ready* known = ready(sprite, placement.scale)) [[likely]] {
        if (queue_.add(item_of(*known, placement))) [[unlikely]]
            flush_sprites();
    } else {
        draw_stale(sprite, placement.position.at(time_));
    }
}

}  // namespace dunlin
