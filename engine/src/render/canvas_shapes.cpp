#include <array>

#include "dunlin/asset/assets.hpp"
#include "render/canvas_tools.hpp"

namespace dunlin {
namespace {

// The sources of shapes are those of Tessellator::Kind, in its order, and then this one.
constexpr std::uint32_t solid_box = 3;

}  // namespace

void Canvas::line(MaybeSmooth<Vec2> from, MaybeSmooth<Vec2> to, const LineStyle& style) {
    draw_line(snapped(from.at(time_)), snapped(to.at(time_)), style, {});
}

void Canvas::rectangle(const Rect& rect, const ShapeStyle& style) {
    draw_rectangle(Rect::at(snapped(rect.top_left()), rect.size()), style, {});
}

void Canvas::circle(MaybeSmooth<Vec2> center, float radius, const ShapeStyle& style) {
    ShapeStyle round = style;
    round.corner_radius = radius;
    draw_rectangle(Rect::around(snapped(center.at(time_)), Vec2{2, 2} * radius), round, {});
}

void Canvas::polygon(std::span<const Vec2> points, const ShapeStyle& style) {
    if (!state_.snaps || points.empty()) {
        draw_polygon(points, style, {});
        return;
    }
    // It moves as a whole, and so keeps its shape.
    Transform moved = state_.to_pixels;
    moved.origin += moved.vector(snapped(points[0]) - points[0]);
    tools_->tessellator.set_polygon(points, moved);
    draw_outline(style, {});
}

void Canvas::draw(const CachedFigure& figure, const Placement& placement) {
    options_.cached_shapes ? draw(figure.sprite(), placement) : draw(figure.figure(), placement);
}

void Canvas::draw_many(const CachedFigure& figure, std::span<const Vec2> positions, const Placement& placement) {
    if (options_.cached_shapes) {
        draw_many(figure.sprite(), positions, placement);
        return;
    }
    const Vec2 offset = placement.position.at(time_);
    Placement each = placement;
    for (const Vec2 position : positions) {
        each.position = position + offset;
        draw(figure.figure(), each);
    }
}

void Canvas::draw(const Figure& figure, const Placement& placement) {
    const Scope placed = placed_by(placement);
    for (const Figure::Part& part : figure.parts_) {
        if (part.is_line) {
            draw_line(part.points[0], part.points[1], {part.style.outline, part.style.thickness, part.style.blend},
                      placement);
        } else if (part.points.empty()) {
            draw_rectangle(part.rect, part.style, placement);
        } else {
            draw_polygon(part.points, part.style, placement);
        }
    }
}

// Anything thinner than a pixel is drawn a pixel thick, and fainter.
void Canvas::draw_line(Vec2 from, Vec2 to, const LineStyle& style, const Placement& look) {
    const float pixel = 1 / state_.to_pixels.scale();
    const Vec2 side = perpendicular(normalized(to - from)) * (std::max(style.thickness, pixel) / 2);
    draw_polygon(std::array{from + side, to + side, to - side, from - side},
                 {.fill = style.color.faded(style.thickness / pixel), .blend = style.blend}, look);
}

void Canvas::draw_rectangle(const Rect& rect, const ShapeStyle& style, const Placement& look) {
    const Transform& axes = state_.to_pixels;
    const Rect bounds = axes.bounds(rect);
    if (!has_area(rect.size())) return;
    if (options_.culling && !axes.bounds(rect.grown(style.thickness)).grown(2).overlaps(to_rect(state_.clip))) return;

    const Rect limit = to_rect(state_.clip);
    const Rect shown =
        Rect::between(on_grid(limit.clamp(bounds.top_left())), on_grid(limit.clamp(bounds.bottom_right())));
    const IRect pixels = IRect::at(round_to_int(shown.top_left()), round_to_int(shown.size()));
    const bool level = axes.x_axis.y == 0 && axes.y_axis.x == 0;
    if (level && style.corner_radius <= 0 && style.outline.a == 0 && to_rect(pixels) == shown) {
        const Blend blend = std::max(style.blend, look.blend);
        with_blend(blend,
                   [&] { fill_pixels(pixels, paint_of(style.fill * look.tint, look.alpha, look.flash, blend)); });
        return;
    }
    const float pixel = 1 / axes.scale();
    const Vec2 size = max(rect.size(), {pixel, pixel});
    ShapeStyle thin = style;
    thin.fill = style.fill.faded(rect.width * rect.height / (size.x * size.y));
    tools_->tessellator.set_rounded(size == rect.size() ? rect : Rect::around(rect.center(), size), style.corner_radius,
                                    style.outline.a > 0 ? std::max(style.thickness, 0.0F) / 2 : 0, axes);
    draw_outline(thin, look);
}

void Canvas::draw_polygon(std::span<const Vec2> points, const ShapeStyle& style, const Placement& look) {
    tools_->tessellator.set_polygon(points, state_.to_pixels);
    draw_outline(style, look);
}

void Canvas::draw_outline(const ShapeStyle& style, const Placement& look) {
    const std::uint32_t sources = shape_sources();
    const Blend blend = std::max(style.blend, look.blend);
    const auto draw_triangles = [&](std::span<const Tessellator::Triangle> triangles, Color color) {
        const Paint paint = paint_of(color * look.tint, look.alpha, look.flash, blend);
        with_blend(blend, [&] {
            for (const auto& [a, b, c, kind] : triangles) {
                if (cross(b - a, c - a) == 0) continue;
                const std::uint32_t source = sources + static_cast<std::uint32_t>(kind);
                emit({a.x, a.y, b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y, paint.tint, source | paint.flash_bits});
            }
        });
    };
    if (style.fill.a > 0) {
        const std::span<const Tessellator::Triangle> triangles = tools_->tessellator.fill();
        draw_triangles(triangles, style.fill.faded(tools_->tessellator.fill_opacity()));
    }
    const float thickness = style.thickness * state_.to_pixels.scale();
    if (style.outline.a > 0 && thickness > 0)
        draw_triangles(tools_->tessellator.stroke(thickness), style.outline.faded(thickness));
}

void Canvas::fill_pixels(const IRect& area, Paint paint) {
    const Rect box = to_rect(area);
    const std::uint32_t source = shape_sources() + solid_box;
    if (!area.empty()) emit({box.x, box.y, box.width, 0, 0, box.height, paint.tint, source | paint.flash_bits});
}

// Shapes use the ramp of whichever page is in use, so they never break a batch.
std::uint32_t Canvas::shape_sources() {
    const PageId page = assets_.pages().page_with_ramp(list_.run().page);
    use_page(page);
    if (!tools_->shape_sources || tools_->shape_sources->first != page) {
        const Vec2 clear = to_vec2(Pages::ramp.top_left()) + Vec2{0.5F, 0.5F};
        const Vec2 rise{Pages::ramp.width - 1, 0};
        const OpaqueCore opaque{.shape = OpaqueCore::Shape::whole};
        tools_->shape_sources = {page, add_source({clear + rise, {}, {}, true, page, opaque}, "shape")};
        add_source({clear + rise, {}, -rise, true, page, {}}, "shape");
        add_source({clear, {}, rise, true, page, {}}, "shape");
        add_source({clear + rise, {}, {}, false, page, opaque}, "shape");
    }
    return tools_->shape_sources->second;
}

}  // namespace dunlin
