#include "dunlin/asset/assets.hpp"
#include "render/batch_trace.hpp"
#include "render/canvas_tools.hpp"

namespace dunlin {
namespace {

std::optional<Pixel> to_pixel(std::optional<Color> color) {
    return color ? std::optional{dunlin::to_pixel(*color)} : std::nullopt;
}

}  // namespace

Canvas::Canvas(Assets& assets) : assets_{assets}, tools_{std::make_unique<Tools>()} {}

Canvas::~Canvas() = default;

void Canvas::begin(const CanvasOptions& options) {
    flush_sprites();
    options_ = options;
    list_.clear();
    state_ = {};
    first_stamp_of_frame_ = stamp_ + 1;
    stamp_ += 2;
    scene_order_ = 0;
    tools_->shape_sources.reset();
    tools_->tracing = std::exchange(tools_->trace_wanted, false);
    tools_->source_names.clear();
    assets_.pages().hold_space(true);

    const IVec2 logical = options.viewport.logical_size;
    if (options.pixel_art)
        options_.viewport = Viewport::fit(logical, options.viewport.window_size, Scaling::whole_number);
    tools_->viewports.assign(1, viewport_ = options_.viewport);
    RenderTarget& small_frame = tools_->small_frame;
    if (!options.pixel_art) {
        small_frame = {};
    } else if (small_frame.size() != logical) {
        small_frame = {
            assets_, logical, {.pivot = pivots::top_left, .filter = Filter::nearest, .name = "pixel-art frame"}};
    }
    tools_->scene_pass = options.pixel_art ? open_pass(small_frame, options.background.value_or(colors::clear)) : 0;
    begin_scene({});
}

void Canvas::begin_scene(FrameTime time) {
    time_ = time;
    scene_order_ += std::int64_t{1} << 32U;
    set_state(start_of(tools_->scene_pass));
}

DrawList Canvas::finish() {
    const IRect& area = options_.viewport.area;
    const IVec2 window = options_.viewport.window_size;
    begin_scene({});
    set_state({.clip = IRect::at({}, window)});
    if (options_.pixel_art) {
        // Known to be opaque, it lets the cpu backend skip clearing what it covers.
        assets_.pages().set_opaque(tools_->small_frame, options_.background.value_or(colors::clear).a == 255);
        draw_part(tools_->small_frame, Rect::at({}, size()), to_rect(area));
    }
    // Clipping to the viewport would be a batch of its own for a game that clips nothing, so bars go over it.
    for (const IRect& bar : {IRect{0, 0, window.x, area.y}, IRect::from_edges(0, area.bottom(), window.x, window.y),
                             IRect{0, 0, area.x, window.y}, IRect::from_edges(area.right(), 0, window.x, window.y)}) {
        // A frame that is drawn over another finds its bars there.
        if (!bar.empty() && options_.background) fill_pixels(bar, paint_of(colors::black, 1, 0, Blend::normal));
    }
    const DrawList list = list_.finish(window, to_pixel(options_.background), options_.batching);
    if (tools_->tracing) tools_->breaks = find_batch_breaks(list, tools_->source_names);
    return list;
}

void Canvas::trace_next_frame() { tools_->trace_wanted = true; }

std::span<const BatchBreak> Canvas::batch_breaks() const { return tools_->breaks; }

std::uint32_t Canvas::open_pass(RenderTarget& target, std::optional<Color> clear) {
    const Region& region = *assets_.pages().find(target.sprite());
    target.drawn_since_ = assets_.pages().recreations();
    tools_->viewports.push_back({target.size(), region.texels.size(), region.texels, target.density_});
    return list_.open_pass(region.page, region.texels.size(), to_pixel(clear));
}

Canvas::State Canvas::start_of(std::uint32_t pass) const {
    const Viewport& viewport = tools_->viewports[pass];
    const Transform to_pixels = viewport.logical_to_pixels();
    return {.to_pixels = to_pixels, .clip = viewport.area, .pass = pass, .snaps = snaps_in(to_pixels)};
}

void Canvas::set_state(const State& state) {
    flush_sprites();
    if (state.pass != state_.pass) {
        // Passes nest, and an inner one has the higher number.
        if (state.pass < state_.pass) list_.close_pass(state_.pass);
        viewport_ = tools_->viewports[state.pass];
    }
    state_ = state;
    constexpr float everywhere = 1e9F;
    cull_ = {to_rect(state.clip).center(),
             options_.culling ? to_vec2(state.clip.size()) : Vec2{everywhere, everywhere}};
    if (state.clip.empty()) cull_.size.x = -std::numeric_limits<float>::infinity();
    // With no bars of its own to cover what spills, a frame is clipped after all.
    const bool unclipped = state.clip == viewport_.area && options_.background;
    list_.switch_to({.order = scene_order_ + state.layer,
                     .page = list_.run().page,
                     .pass = state.pass,
                     .clip = unclipped ? IRect::at({}, viewport_.window_size) : state.clip,
                     .multiply = state.multiply,
                     .reorder = state.reorder});
}

}  // namespace dunlin
