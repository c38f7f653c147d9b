#include "dunlin/world/pan_zoom.hpp"

#include "world/view_bounds.hpp"

namespace dunlin {
namespace {

constexpr float slowest_glide = 10;

// About a fifth a notch. A ratio, since the C library's pow() differs between platforms; opposite notches cancel.
float wheel_factor(float notches) {
    const float step = std::clamp(notches * 0.09F, -0.6F, 0.6F);
    return (1 + step) / (1 - step);
}

}  // namespace

PanZoom::PanZoom(Vec2 screen, const PanZoomOptions& options) : screen_{screen}, options_{options} {
    check_view(screen, options.bounds);
    const bool in_order = options.min_zoom > 0 && options.min_zoom <= options.max_zoom;
    if (!in_order) throw Error{"a camera's zoom limits must be positive and in order"};
    for (float* zoom : {&options_.min_zoom, &options_.max_zoom})
        *zoom = std::clamp(*zoom, 1 / closest_zoom, closest_zoom);
    look_at({.center = options.bounds.center(), .zoom = options_.min_zoom});
}

void PanZoom::advance(const Input& input, Duration period) {
    if (input.pointer_down() || length(velocity_) < slowest_glide) velocity_ = {};
    const auto elapsed = to_float_seconds(bounded(period));
    pan(velocity_ * elapsed);
    velocity_ *= std::max(0.0F, 1 - elapsed / to_float_seconds(bounded(options_.glide)));

    for (const Gesture& gesture : input.gestures()) {
        if (gesture.kind == Gesture::Kind::drag || gesture.kind == Gesture::Kind::pinch) pan(gesture.delta);
        if (gesture.kind == Gesture::Kind::pinch) zoom(gesture.scale, gesture.position);
        if (gesture.kind == Gesture::Kind::fling) velocity_ = gesture.velocity;
    }
    if (input.wheel().y != 0) zoom(wheel_factor(input.wheel().y), input.pointer());
}

void PanZoom::pan(Vec2 distance) {
    look_at({camera_.center - rotated(distance / camera_.zoom, camera_.rotation), camera_.zoom, camera_.rotation});
}

void PanZoom::zoom(float factor, Vec2 about) {
    Camera next = camera_;
    next.zoom = std::clamp(camera_.zoom * factor, options_.min_zoom, options_.max_zoom);
    next.center += to_world(about) - next.to_world(about, screen_);
    look_at(next);
}

void PanZoom::look_at(const Camera& camera) {
    if (!std::isfinite(camera.center.x + camera.center.y + camera.zoom + camera.rotation.turns())) return;
    const float scale = std::clamp(camera.zoom, options_.min_zoom, options_.max_zoom);
    camera_ = {center_within(options_.bounds, screen_ / scale, camera.center), scale, camera.rotation};
}

}  // namespace dunlin
