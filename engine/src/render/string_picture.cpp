#include "render/string_picture.hpp"

namespace dunlin {
namespace {

struct Stamp {
    Image image;
    IRect area;
    Pixel tint;
};

// The area differs from the image's size only for a fallback font of another size.
void blend_onto(Typeface::Drawing& whole, const Stamp& stamp) {
    const IVec2 from = stamp.image.size();
    const IVec2 corner = stamp.area.top_left() - whole.offset;
    for (int y = 0; y < stamp.area.height; ++y) {
        for (int x = 0; x < stamp.area.width; ++x) {
            const Pixel texel = stamp.image[{x * from.x / stamp.area.width, y * from.y / stamp.area.height}];
            if (texel == Pixel{}) continue;
            Pixel& under = whole.image[corner + IVec2{x, y}];
            const auto kept = static_cast<std::uint8_t>(255 - multiply_bytes(texel.a, stamp.tint.a));
            for (const auto channel : {&Pixel::r, &Pixel::g, &Pixel::b, &Pixel::a}) {
                const int sum =
                    multiply_bytes(texel.*channel, stamp.tint.*channel) + multiply_bytes(under.*channel, kept);
                under.*channel = static_cast<std::uint8_t>(std::min(sum, 255));
            }
        }
    }
}

Stamp stamp_of(const TextLayout::Glyph& glyph, const TextCoat& coat, float texels_per_em, float texels_per_unit) {
    const float size = glyph.face->size_for(texels_per_em);
    const float stretch = std::abs(size - texels_per_em) <= 0.5F ? 1 : texels_per_em / size;
    const Pen pen{glyph.pen * texels_per_unit + to_vec2(round_to_int(coat.offset * texels_per_unit))};
    const Strike strike{*glyph.face, size, 0};
    Typeface::Drawing drawn = glyph.face->draw(glyph.id, size, strike.shift_of(strike.step_for(pen.shift)));
    if (coat.spread > 0) drawn = spread_out(drawn, coat.spread * texels_per_unit / stretch);
    const IRect area = IRect::at(round_to_int(pen.whole + to_vec2(drawn.offset) * stretch),
                                 round_to_int(to_vec2(drawn.image.size()) * stretch));
    return {std::move(drawn.image), area, to_pixel(coat.color)};
}

}  // namespace

std::array<TextCoat, 3> coats_of(const TextStyle& style) {
    const float spread = style.outline.a > 0 && style.outline_thickness > 0 ? style.outline_thickness : 0;
    return {{{style.shadow, spread, style.shadow_offset},
             {spread > 0 ? style.outline : colors::clear, spread, {}},
             {{style.color.r, style.color.g, style.color.b}, 0, {}}}};
}

std::optional<Typeface::Drawing> draw_string(const TextLayout& layout, const TextStyle& style, float texels_per_em,
                                             const Pages& pages) {
    const float texels_per_unit = texels_per_em / layout.em();
    const auto fits = [&pages](Vec2 size) {
        return std::isfinite(size.x + size.y) && pages.fits_device(round_to_int(size)) &&
               !image_size_fault(round_to_int(size));
    };
    const Vec2 reach = layout.box() + max(style.shadow_offset, -style.shadow_offset);
    if (!fits(reach * texels_per_unit)) return std::nullopt;

    std::vector<Stamp> stamps;
    Rect ink;
    for (const TextCoat& coat : coats_of(style)) {
        if (coat.color.a == 0) continue;
        for (const TextLayout::Glyph& glyph : layout.glyphs()) {
            Stamp stamp = stamp_of(glyph, coat, texels_per_em, texels_per_unit);
            if (stamp.area.empty()) continue;
            ink = stamps.empty() ? to_rect(stamp.area) : ink.united(to_rect(stamp.area));
            stamps.push_back(std::move(stamp));
        }
    }
    if (!fits(ink.size())) return std::nullopt;
    Typeface::Drawing whole{Image{round_to_int(ink.size())}, round_to_int(ink.top_left())};
    for (const Stamp& stamp : stamps) blend_onto(whole, stamp);
    return whole;
}

}  // namespace dunlin
