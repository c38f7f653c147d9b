#include "dunlin/asset/assets.hpp"
#include "render/canvas_tools.hpp"

namespace dunlin {

Vec2 Canvas::measure(std::string_view text, const TextStyle& style) {
    tools_->layout.lay_out(assets_.fonts(), text, style);
    return tools_->layout.box();
}

void Canvas::text(std::string_view text, const TextStyle& style) {
    const Vec2 box = measure(text, style);
    const TextLayout& layout = tools_->layout;
    const Transform axes = state_.to_pixels;
    const float pixels_per_em = layout.em() * axes.scale();
    const bool level = axes.x_axis.y == 0 && axes.y_axis.x == 0 && axes.x_axis.x == axes.y_axis.y && axes.x_axis.x > 0;
    Vec2 corner = axes.point(style.position.at(time_) - box * style.pivot.value_or(Vec2{share_of(style.align), 0}));
    // The whole text moves by whole pixels, so that its letters keep their spacing and their baked glyphs.
    if (level) corner = to_vec2(round_to_int(corner));
    const Rect near_the_view = to_rect(state_.clip).grown(2 * pixels_per_em);
    const Paint paint = paint_of(style.color, 1, 0, Blend::normal);

    for (const TextLayout::Glyph& glyph : layout.glyphs()) {
        Vec2 pen = corner + axes.vector(glyph.pen);
        if (!std::isfinite(pen.x + pen.y)) continue;
        if (options_.culling && glyph.face->scalable() && !near_the_view.contains(pen)) continue;
        // Advances are kept in ems, so a sum that should be whole may fall just short.
        constexpr float shortfall = 1.0F / 32;
        const Vec2 whole_pen = to_vec2({floor_to_int(pen.x + shortfall), round_to_int(pen.y)});
        const float shift = level ? std::clamp(pen.x - whole_pen.x, 0.0F, 0.99F) : 0;
        const Typeface::Picture picture = glyph.face->picture(glyph.id, pixels_per_em, shift);
        const Ready* sprite = ready(picture.sprite);
        if (sprite == nullptr) continue;
        const float mismatch = std::abs(picture.texels_per_em - pixels_per_em);
        const bool unscaled = level && mismatch <= (glyph.face->scalable() ? 0.5F : 0.01F);
        const float units = layout.em() / picture.texels_per_em;
        const Transform texels =
            unscaled ? Transform{.origin = whole_pen}
                     : Transform{axes.x_axis * units, axes.y_axis * units, level ? Vec2{pen.x, whole_pen.y} : pen};
        const Vec2 origin = texels.point(sprite->trimmed.top_left());
        const Vec2 across = texels.x_axis * sprite->trimmed.width;
        const Vec2 down = texels.y_axis * sprite->trimmed.height;
        emit({origin.x, origin.y, across.x, across.y, down.x, down.y, paint.tint, sprite->source});
    }
}

}  // namespace dunlin
