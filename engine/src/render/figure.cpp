#include "dunlin/render/figure.hpp"

#include "dunlin/asset/assets.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/render/canvas.hpp"
#include "render/raster/rasteriser.hpp"

namespace dunlin {

Figure& Figure::circle(Vec2 center, float radius, const ShapeStyle& style) {
    ShapeStyle round = style;
    round.corner_radius = radius;
    return rectangle(Rect::around(center, Vec2{2, 2} * radius), round);
}

Figure& Figure::rectangle(const Rect& rect, const ShapeStyle& style) { return add({.rect = rect, .style = style}); }

Figure& Figure::polygon(std::span<const Vec2> points, const ShapeStyle& style) {
    return points.empty() ? *this : add({.points = {points.begin(), points.end()}, .style = style});
}

Figure& Figure::line(Vec2 from, Vec2 to, const LineStyle& style) {
    return add({.points = {from, to},
                .style = {.outline = style.color, .thickness = style.thickness, .blend = style.blend},
                .is_line = true});
}

Figure& Figure::add(Part part) {
    if (!part.points.empty()) part.rect = Rect::at(part.points[0], {});
    for (const Vec2 point : part.points) part.rect = part.rect.united(Rect::at(point, {}));
    // A sharp corner's outline reaches out by up to twice its thickness.
    const float reach = part.style.outline.a == 0 ? 0 : part.style.thickness * (part.points.empty() ? 0.5F : 2);
    bounds_ = parts_.empty() ? part.rect.grown(reach) : bounds_.united(part.rect.grown(reach));
    parts_.push_back(std::move(part));
    return *this;
}

Sprite Figure::bake(Assets& assets, float density) const {
    for (const float edge : {bounds_.x, bounds_.y, bounds_.right(), bounds_.bottom()}) {
        if (!(std::abs(edge * density) < 1e6F))
            throw Error{"a figure cannot be baked unless it lies within a million pixels of its origin"};
    }
    const IVec2 low = floor_to_int(bounds_.top_left() * density) - IVec2{1, 1};
    const IVec2 high =
        IVec2{ceil_to_int(bounds_.right() * density), ceil_to_int(bounds_.bottom() * density)} + IVec2{1, 1};
    Image image{high - low};

    Assets only_the_ramp{{.pages = {.page_size = {32, 32}}}};
    Canvas canvas{only_the_ramp};
    canvas.begin({.viewport = Viewport::fit(image.size(), image.size()), .background = colors::clear});
    canvas.draw(*this, {.position = -to_vec2(low), .scale = density});
    const DrawList list = canvas.finish();
    raster::Rasteriser rasteriser{0};
    rasteriser.upload(only_the_ramp.pages().take_uploads());
    std::vector<std::uint32_t> painted(image.pixels().size());
    rasteriser.draw(list, painted.data(), image.size().x);

    std::ranges::transform(painted, image.pixels().begin(),
                           [](std::uint32_t pixel) { return std::bit_cast<Pixel>(raster::swap_red_and_blue(pixel)); });
    return assets.bake(std::move(image),
                       {.pivot = -to_vec2(low) / to_vec2(high - low), .density = density, .name = "baked figure"});
}

CachedFigure::CachedFigure(Assets& assets, Figure figure, float density)
    : assets_{&assets}, figure_{std::move(figure)}, sprite_{figure_.bake(assets, density)} {}

CachedFigure::~CachedFigure() {
    if (assets_ != nullptr) assets_->free(sprite_);
}

void CachedFigure::swap(CachedFigure& other) noexcept {
    std::swap(assets_, other.assets_);
    std::swap(figure_, other.figure_);
    std::swap(sprite_, other.sprite_);
}

}  // namespace dunlin
