#include "dunlin/asset/assets.hpp"
#include "dunlin/core/hasher.hpp"
#include "render/batch_trace.hpp"
#include "render/canvas_tools.hpp"
#include "render/string_picture.hpp"

namespace dunlin {
namespace {

bool is_level(const Transform& axes) {
    return axes.x_axis.y == 0 && axes.y_axis.x == 0 && axes.x_axis.x == axes.y_axis.y && axes.x_axis.x > 0;
}

bool shows_unscaled(const Typeface& face, float size, float pixels_per_em) {
    return std::abs(size - pixels_per_em) <= (face.scalable() ? 0.5F : 0.01F);
}

std::uint64_t key_of(std::string_view text, const TextStyle& style, float texels_per_em) {
    Hasher key;
    key.add(text, style.font.index, style.font.generation, style.size, style.align, style.wrap_width,
            style.line_spacing, texels_per_em);
    for (const TextCoat& coat : coats_of(style)) {
        if (coat.color.a > 0) key.add(std::bit_cast<std::uint32_t>(coat.color), coat.spread, coat.offset);
    }
    return key.value();
}

}  // namespace

DUNLIN_ALWAYS_INLINE void Canvas::emit_text(const Ready& sprite, const Transform& texels, std::uint32_t tint) {
    // Texts share their glyphs' sources, so one that is to be named needs a copy.
    const std::uint32_t source =
        tools_->tracing ? add_source(list_.source(sprite.source), tools_->text_name) : sprite.source;
    const Vec2 origin = texels.point(sprite.trimmed.top_left());
    const Vec2 across = texels.x_axis * sprite.trimmed.width;
    const Vec2 down = texels.y_axis * sprite.trimmed.height;
    emit({origin.x, origin.y, across.x, across.y, down.x, down.y, tint, source});
}

Vec2 Canvas::measure(std::string_view text, const TextStyle& style) {
    tools_->layout.lay_out(assets_.fonts(), text, style);
    return tools_->layout.box();
}

void Canvas::text(std::string_view text, const TextStyle& style) {
    if (tools_->tracing) tools_->text_name = name_of_text(text);
    if (!options_.bitmap_font && draw_as_one_texture(text, style)) return;
    const Vec2 corner = corner_of_text(measure(text, style), style);
    for (const TextCoat& coat : coats_of(style)) {
        if (coat.color.a == 0) continue;
        const Vec2 offset = state_.to_pixels.vector(coat.offset);
        draw_glyphs(corner + (is_level(state_.to_pixels) ? to_vec2(round_to_int(offset)) : offset),
                    coat.color * Color{255, 255, 255, style.color.a}, coat.spread);
    }
}

// The whole text moves by whole pixels, so that its letters keep their spacing and their baked glyphs.
Vec2 Canvas::corner_of_text(Vec2 box, const TextStyle& style) const {
    const Vec2 corner = pixel_of(style.position.at(time_)) -
                        state_.to_pixels.vector(box * style.pivot.value_or(Vec2{share_of(style.align), 0}));
    return is_level(state_.to_pixels) ? to_vec2(round_to_int(corner)) : corner;
}

void Canvas::draw_glyphs(Vec2 corner, Color color, float spread) {
    const TextLayout& layout = tools_->layout;
    const Transform axes = state_.to_pixels;
    const float pixels_per_em = layout.em() * axes.scale();
    const bool level = is_level(axes);
    const Rect near_the_view = to_rect(state_.clip).grown(2 * pixels_per_em + spread * axes.scale());
    const std::uint32_t tint = paint_of(color, 1, 0, Blend::normal).tint;
    GlyphCache& cache = assets_.fonts().cache();

    Strike strike;
    float units = 0;
    bool culled = false;
    bool unscaled = false;
    for (const TextLayout::Glyph& glyph : layout.glyphs()) {
        if (glyph.face != strike.face) {
            const float size = glyph.face->size_for(pixels_per_em);
            units = layout.em() / size;
            strike = {*glyph.face, size, spread / units};
            culled = options_.culling && glyph.face->scalable();
            unscaled = level && shows_unscaled(*glyph.face, size, pixels_per_em);
        }
        Vec2 exact = corner + axes.vector(glyph.pen);
        if (!std::isfinite(exact.x + exact.y) || (culled && !near_the_view.contains(exact))) continue;
        if (state_.snaps) exact = corner + pixel_grid::whole(axes.vector(glyph.pen));
        const Pen pen{exact};
        const Ready* sprite = ready(cache.get(strike, glyph.id, level ? pen.shift : 0));
        if (sprite == nullptr) continue;
        const Transform texels =
            unscaled ? Transform{.origin = pen.whole}
                     : Transform{axes.x_axis * units, axes.y_axis * units, level ? Vec2{exact.x, pen.whole.y} : exact};
        emit_text(*sprite, texels, tint);
    }
}

// False for a text too large for any texture.
bool Canvas::draw_as_one_texture(std::string_view text, const TextStyle& style) {
    Fonts& fonts = assets_.fonts();
    const Typeface& face = fonts.face(style.font);
    const Transform axes = state_.to_pixels;
    const float em = em_of(face, style);
    const float pixels_per_em = em * axes.scale();
    const float size = face.size_for(pixels_per_em);
    const bool unscaled = is_level(axes) && shows_unscaled(face, size, pixels_per_em);
    const float texels_per_em = unscaled ? pixels_per_em : size;

    const std::uint64_t key = key_of(text, style, texels_per_em);
    const StringTextures::Field* field = fonts.strings().find(key);
    if (field == nullptr) {
        const Vec2 box = measure(text, style);
        const auto drawing = draw_string(tools_->layout, style, texels_per_em, assets_.pages());
        if (!drawing) return false;
        field = &fonts.strings().add(key, *drawing, box);
    }
    if (const Ready* sprite = ready(field->sprite)) {
        const float units = em / texels_per_em;
        Transform texels = unscaled ? Transform{} : Transform{axes.x_axis * units, axes.y_axis * units, {}};
        texels.origin = corner_of_text(field->box, style) + texels.vector(to_vec2(field->offset));
        emit_text(*sprite, texels, paint_of({255, 255, 255, style.color.a}, 1, 0, Blend::normal).tint);
    }
    return true;
}

}  // namespace dunlin
