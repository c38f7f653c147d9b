#include "dunlin/render/canvas.hpp"

#include <array>

#include "dunlin/asset/assets.hpp"
#include "dunlin/core/log.hpp"
#include "render/canvas_tools.hpp"

namespace dunlin {

void Canvas::use_page(PageId page) {
    if (page == list_.run().page) return;
    flush_sprites();
    ListBuilder::Run run = list_.run();
    run.page = page;
    list_.switch_to(run);
    ++stamp_;
}

std::uint32_t Canvas::add_source(const Source& source, std::string_view name) {
    if (tools_->tracing) tools_->source_names.emplace_back(name);
    return list_.add_source(source);
}

const Canvas::Ready* Canvas::make_ready(Sprite sprite, Vec2 scale) {
    const Region* region = assets_.pages().find(sprite);
    if (region == nullptr || region->texels.empty()) return nullptr;
    const bool has_mipmaps{region->halved};
    if (has_mipmaps) {
        const Transform& space = state_.to_pixels;
        const Vec2 pixels = region->trimmed.size() * max(scale, -scale) * space.scale();
        while (region->halved && 2 * pixels.x < to_rect(region->texels).width &&
               2 * pixels.y < to_rect(region->texels).height) {
            sprite = region->halved;
            region = assets_.pages().find(sprite);
        }
    }
    use_page(region->page);
    if (sprite.index >= ready_.size()) ready_.resize(2 * sprite.index + 1024);
    Ready& entry = ready_[sprite.index];
    if (entry.stamp < first_stamp_of_frame_ || entry.generation != sprite.generation) {
        const Rect texels = to_rect(region->texels);
        const Source source{texels.top_left(), {texels.width, 0}, {0, texels.height}, false,
                            region->page,      region->core};
        entry = {sprite.generation,
                 add_source(source, region->name),
                 0,
                 region->trimmed,
                 region->size,
                 region->trimmed.top_left() - region->pivot * region->size};
    }
    // A sprite with mipmaps is never taken as ready, so its copy is chosen here and other sprites pay nothing.
    entry.stamp = has_mipmaps ? first_stamp_of_frame_ : stamp_;
    return &entry;
}

void Canvas::draw_stale(Sprite sprite, Vec2 position) {
    if (!sprite || assets_.pages().find(sprite) != nullptr) return;
    if (!std::exchange(tools_->warned_of_stale, true))
        log::warn("a freed sprite was drawn, and shows as a magenta square");
    rectangle(Rect::around(position, {32, 32}), {.fill = rgb(0xff00ff)});
}

// Null if there is nothing more to draw.
const Region* Canvas::drawable(Sprite sprite, Vec2 position) {
    const Region* region = assets_.pages().find(sprite);
    if (region == nullptr) draw_stale(sprite, position);
    return region == nullptr || region->texels.empty() ? nullptr : region;
}

void Canvas::draw_multiplied(Sprite sprite, const Placement& placement) {
    draw_many(sprite, std::array{Vec2{}}, placement);
}

void Canvas::draw_many(Sprite sprite, std::span<const Vec2> positions, const Placement& placement) {
    const Ready* known = ready(sprite, placement.scale);
    if (known == nullptr) {
        for (const Vec2 position : positions) draw_stale(sprite, position + placement.position.at(time_));
        return;
    }
    SpriteQueue::Item item = item_of(*known, placement);
    const Vec2 offset = item.position;
    with_blend(placement.blend, [&] {
        for (const Vec2 position : positions) {
            item.position = position + offset;
            if (queue_.add(item)) flush_sprites();
        }
    });
}

void Canvas::flush_sprites() {
    if (queue_.size > 0) list_.commit(queue_.drain(state_.to_pixels, cull_, state_.snaps, list_.room_for(queue_.size)));
}

void Canvas::draw_part(Sprite sprite, const Rect& part, const Rect& target, Color tint) {
    const Region* region = drawable(sprite, target.center());
    if (region == nullptr || !has_area(part.size())) return;
    const Vec2 low = region->trimmed.clamp(part.top_left());
    const Vec2 high = region->trimmed.clamp(part.bottom_right());
    if (!has_area(high - low)) return;

    const Vec2 density = to_vec2(region->texels.size()) / region->trimmed.size();
    const Vec2 texels = (high - low) * density;
    const bool opaque = region->core.shape == OpaqueCore::Shape::whole;
    const Source source{to_vec2(region->texels.top_left()) + (low - region->trimmed.top_left()) * density,
                        {texels.x, 0},
                        {0, texels.y},
                        false,
                        region->page,
                        opaque ? region->core : OpaqueCore{}};
    const auto place = [&](Vec2 point) {
        return target.top_left() + (point - part.top_left()) / part.size() * target.size();
    };
    draw_texels(source, region->name, place(low), place(high), tint);
}

void Canvas::draw_page(PageId page, const Rect& target) {
    const Vec2 size = to_vec2(assets_.pages().size_of(page));
    if (!has_area(size)) return;
    draw_texels({.across = {size.x, 0}, .down = {0, size.y}, .page = page}, "page", target.top_left(),
                target.bottom_right(), colors::white);
}

void Canvas::draw_texels(const Source& source, std::string_view name, Vec2 from, Vec2 to, Color tint) {
    use_page(source.page);
    const Vec2 origin = on_grid(pixel_of(from));
    const Vec2 across = on_grid(pixel_of({to.x, from.y})) - origin;
    const Vec2 down = on_grid(pixel_of({from.x, to.y})) - origin;
    emit({origin.x, origin.y, across.x, across.y, down.x, down.y, paint_of(tint, 1, 0, Blend::normal).tint,
          add_source(source, name)});
}

void Canvas::nine_patch(Sprite sprite, const Rect& target, const Insets& borders, Color tint) {
    const Region* region = drawable(sprite, target.center());
    if (region == nullptr) return;
    const Vec2 whole = region->size;
    const Vec2 before{borders.left, borders.top};
    const Vec2 after{borders.right, borders.bottom};
    const Vec2 flips{target.width < 0 ? -1.0F : 1.0F, target.height < 0 ? -1.0F : 1.0F};
    const Vec2 fit = min(target.size() * flips / (before + after), {1, 1}) * flips;
    const std::array<Vec2, 4> from{{{}, before, whole - after, whole}};
    const std::array<Vec2, 4> to{target.top_left(), target.top_left() + before * fit,
                                 target.bottom_right() - after * fit, target.bottom_right()};
    const auto cell = [](const std::array<Vec2, 4>& cuts, int column, int row) {
        return Rect{cuts[column].x, cuts[row].y, cuts[column + 1].x - cuts[column].x, cuts[row + 1].y - cuts[row].y};
    };
    // Filtering blends the last half texel of a stretched cell with the border, and would draw that out into a smear.
    const Vec2 half_texel = region->trimmed.size() / to_vec2(region->texels.size()) * 0.499F;
    for (int i = 0; i < 9; ++i) {
        const Rect part = cell(from, i % 3, i / 3);
        const Rect place = cell(to, i % 3, i / 3);
        const auto margin = [](float length, float shown, float half) {
            return std::abs(shown) > length + 2 * half && length > 2 * half ? half : 0;
        };
        const Vec2 inset{margin(part.width, place.width, half_texel.x),
                         margin(part.height, place.height, half_texel.y)};
        draw_part(sprite, Rect::at(part.top_left() + inset, part.size() - inset * 2), place, tint);
    }
}

}  // namespace dunlin
