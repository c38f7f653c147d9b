#include "dunlin/render/canvas.hpp"

#include <array>

#include "dunlin/asset/assets.hpp"
#include "dunlin/core/log.hpp"
#include "render/canvas_tools.hpp"

namespace dunlin {

Canvas::Canvas(Assets& assets) : assets_{assets}, tools_{std::make_unique<Tools>()} {}

Canvas::~Canvas() { assets_.pages().hold_space(false); }

void Canvas::begin(const CanvasOptions& options) {
    options_ = options;
    flush_sprites();
    list_.clear();
    first_stamp_of_frame_ = ++stamp_;
    scene_order_ = 0;
    tools_->shape_sources.reset();
    // The last frame's list may name whatever was freed since it began, and only now is it certainly drawn.
    assets_.pages().hold_space(false);
    assets_.pages().hold_space(true);
    begin_scene({});
}

// Clipping to the viewport would be a batch of its own for a game that clips nothing, so bars are drawn over instead.
void Canvas::begin_scene(FrameTime time) {
    time_ = time;
    scene_order_ += std::int64_t{1} << 32U;
    set_state({options_.viewport.logical_to_pixels(), options_.viewport.area, 0});
}

DrawList Canvas::finish() {
    const IRect& area = options_.viewport.area;
    const IVec2 window = options_.viewport.window_size;
    begin_scene({});
    set_state({{}, IRect::at({}, window), 0});
    for (const IRect& bar : {IRect{0, 0, window.x, area.y}, IRect::from_edges(0, area.bottom(), window.x, window.y),
                             IRect{0, 0, area.x, window.y}, IRect::from_edges(area.right(), 0, window.x, window.y)}) {
        if (!bar.empty()) fill_pixels(bar, paint_of(colors::black, 1, 0, Blend::normal));
    }
    return list_.finish(window, to_pixel(options_.background), options_.batching);
}

void Canvas::set_state(const State& state) {
    flush_sprites();
    state_ = state;
    constexpr float everywhere = 1e9F;
    cull_ = {to_rect(state.clip).center(),
             options_.culling ? to_vec2(state.clip.size()) : Vec2{everywhere, everywhere}};
    if (state.clip.empty()) cull_.size.x = -std::numeric_limits<float>::infinity();
    const bool unclipped = state.clip == options_.viewport.area;
    list_.switch_to({scene_order_ + state.layer, list_.run().page,
                     unclipped ? IRect::at({}, options_.viewport.window_size) : state.clip});
}

Canvas::Scope Canvas::through(const Camera& camera) { return transformed(camera.world_to_screen(size())); }

Canvas::Scope Canvas::transformed(const Transform& transform) {
    return {*this, {state_.to_pixels * transform, state_.clip, state_.layer}};
}

Canvas::Scope Canvas::clip(const Rect& rect) {
    const Rect bounds = state_.to_pixels.bounds(rect);
    const Rect limit = to_rect(state_.clip);
    const IVec2 low = round_to_int(limit.clamp(bounds.top_left()));
    const IVec2 high = round_to_int(limit.clamp(bounds.bottom_right()));
    return {*this, {state_.to_pixels, IRect::at(low, high - low), state_.layer}};
}

Canvas::Scope Canvas::layer(int layer) { return {*this, {state_.to_pixels, state_.clip, layer}}; }

void Canvas::use_page(PageId page) {
    if (page == list_.run().page) return;
    flush_sprites();
    list_.switch_to({list_.run().order, page, list_.run().clip});
    ++stamp_;
}

const Canvas::Ready* Canvas::make_ready(Sprite sprite) {
    const Region* region = assets_.pages().find(sprite);
    if (region == nullptr || region->texels.empty()) return nullptr;
    use_page(region->page);
    if (sprite.index >= ready_.size()) ready_.resize(2 * sprite.index + 1024);
    Ready& entry = ready_[sprite.index];
    if (entry.stamp < first_stamp_of_frame_ || entry.generation != sprite.generation) {
        const Rect texels = to_rect(region->texels);
        const Source source{texels.top_left(), {texels.width, 0}, {0, texels.height}, false,
                            region->page,      region->core};
        entry = {sprite.generation, list_.add_source(source),    0, region->trimmed,
                 region->size,      region->pivot * region->size};
    }
    entry.stamp = stamp_;
    return &entry;
}

void Canvas::draw_stale(Sprite sprite, Vec2 position) {
    if (!sprite || assets_.pages().find(sprite) != nullptr) return;
    if (!std::exchange(tools_->warned_of_stale, true))
        log::warn("a freed sprite was drawn, and shows as a magenta square");
    rectangle(Rect::around(position, {32, 32}), {.fill = rgb(0xff00ff)});
}

void Canvas::draw(Sprite sprite, std::span<const Vec2> positions, const Placement& placement) {
    const Ready* known = ready(sprite);
    if (known == nullptr) {
        for (const Vec2 position : positions) draw_stale(sprite, position + placement.position.at(time_));
        return;
    }
    SpriteQueue::Item item = item_of(*known, placement);
    const Vec2 offset = item.position;
    for (const Vec2 position : positions) {
        item.position = position + offset;
        if (queue_.add(item)) flush_sprites();
    }
}

void Canvas::flush_sprites() {
    if (queue_.size > 0) list_.commit(queue_.drain(state_.to_pixels, cull_, list_.room_for(queue_.size)));
}

void Canvas::emit(const Record& record) {
    flush_sprites();
    Record* next = list_.room_for(1);
    *next = record;
    list_.commit(cull_.keeps(record.origin(), record.across(), record.down()) ? next + 1 : next);
}

void Canvas::draw_part(Sprite sprite, const Rect& part, const Rect& target, Color tint) {
    const Region* region = assets_.pages().find(sprite);
    if (region == nullptr) draw_stale(sprite, target.center());
    if (region == nullptr || region->texels.empty() || !has_area(part.size())) return;
    const Vec2 low = region->trimmed.clamp(part.top_left());
    const Vec2 high = region->trimmed.clamp(part.bottom_right());
    if (!has_area(high - low)) return;

    const Vec2 density = to_vec2(region->texels.size()) / region->trimmed.size();
    const Vec2 texels = (high - low) * density;
    const bool opaque = region->core.shape == OpaqueCore::Shape::whole;
    use_page(region->page);
    const std::uint32_t source =
        list_.add_source({to_vec2(region->texels.top_left()) + (low - region->trimmed.top_left()) * density,
                          {texels.x, 0},
                          {0, texels.y},
                          false,
                          region->page,
                          opaque ? region->core : OpaqueCore{}});
    const auto corner = [&](Vec2 point) {
        return on_grid(
            state_.to_pixels.point(target.top_left() + (point - part.top_left()) / part.size() * target.size()));
    };
    const Vec2 origin = corner(low);
    const Vec2 across = corner({high.x, low.y}) - origin;
    const Vec2 down = corner({low.x, high.y}) - origin;
    emit({origin.x, origin.y, across.x, across.y, down.x, down.y, paint_of(tint, 1, 0, Blend::normal).tint, source});
}

void Canvas::nine_patch(Sprite sprite, const Rect& target, const Insets& borders, Color tint) {
    const Region* region = assets_.pages().find(sprite);
    if (region == nullptr) draw_stale(sprite, target.center());
    if (region == nullptr || region->texels.empty()) return;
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
