#include "dunlin/asset/assets.hpp"
#include "render/canvas_tools.hpp"

namespace dunlin {

bool Canvas::snaps_in(const Transform& space) const { return options_.pixel_art && pixel_grid::fits(space); }

Vec2 Canvas::pixel_of(Vec2 position) const {
    const Transform& space = state_.to_pixels;
    return state_.snaps ? space.origin + pixel_grid::whole(space.vector(position)) : space.point(position);
}

Vec2 Canvas::snapped(Vec2 position) const {
    if (!state_.snaps) return position;
    const Transform& space = state_.to_pixels;
    return space.inverse().vector(pixel_grid::whole(space.vector(position)));
}

Canvas::Scope Canvas::in_space(const Transform& to_pixels) {
    State state = state_;
    state.to_pixels = to_pixels;
    state.snaps = snaps_in(to_pixels);
    if (state.snaps) state.to_pixels.origin = pixel_grid::whole(to_pixels.origin);
    return {*this, state};
}

Canvas::Scope Canvas::through(const Camera& camera) {
    Transform world = state_.to_pixels * camera.world_to_screen(size());
    if (snaps_in(world)) world.origin = pixel_of(size() / 2) - pixel_grid::whole(world.vector(camera.center));
    return in_space(world);
}

Canvas::Scope Canvas::transformed(const Transform& transform) {
    const Transform& space = state_.to_pixels;
    return in_space({space.vector(transform.x_axis), space.vector(transform.y_axis), pixel_of(transform.origin)});
}

Canvas::Scope Canvas::placed_by(const Placement& placement) {
    const Vec2 flips{placement.flip_x ? -1.0F : 1.0F, placement.flip_y ? -1.0F : 1.0F};
    const Transform local = Transform::place({}, placement.rotation.at(time_), placement.scale * flips);
    State state = state_;
    state.to_pixels = state_.to_pixels * local;
    state.to_pixels.origin = pixel_of(placement.position.at(time_));
    // What is placed keeps its own shape: only its origin snaps.
    state.snaps = false;
    return {*this, state};
}

Canvas::Scope Canvas::clip(const Rect& rect) {
    const Rect bounds = state_.to_pixels.bounds(rect);
    const Rect limit = to_rect(state_.clip);
    const IVec2 low = round_to_int(limit.clamp(bounds.top_left()));
    const IVec2 high = round_to_int(limit.clamp(bounds.bottom_right()));
    State state = state_;
    state.clip = IRect::at(low, high - low);
    return {*this, state};
}

Canvas::Scope Canvas::layer(int layer, const LayerOptions& options) {
    State state = state_;
    state.layer = layer;
    state.reorder = options.reorder && options_.texture_sort;
    return {*this, state};
}

Canvas::Scope Canvas::into(RenderTarget& target, const TargetOptions& options) {
    const Region* region = assets_.pages().find(target.sprite());
    if (region == nullptr || region->texels.empty()) return clip({});
    return {*this, start_of(open_pass(target, options.clear))};
}

}  // namespace dunlin
