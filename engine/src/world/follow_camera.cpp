#include "dunlin/world/follow_camera.hpp"

#include "dunlin/render/canvas.hpp"
#include "world/view_bounds.hpp"

#include "render/pixel_grid.hpp"

namespace dunlin {
namespace {

// In logical units. Nearer than this the camera arrives, instead of creeping on for ever.
constexpr float arrival = 1.0F / 64;
constexpr float strongest_shake = 1e4F;

using pixel_grid::whole;

Vec2 last_step(const Smooth<Vec2>& value, FrameTime time) { return value.value() - value.at({time.ticks, 0}); }

float share_of(float part, float all) { return all == 0 ? 0 : std::clamp(part / all, 0.0F, 1.0F); }

float window_scale(const Canvas& canvas) { return canvas.viewport().scale; }

}  // namespace

FollowCamera::FollowCamera(Vec2 screen, const FollowCameraOptions& options, Vec2 target)
    : screen_{screen}, options_{options}, zoom_{1} {
    check_view(screen, options.bounds);
    options_.dead_zone = {up_to(options.dead_zone.x, 1e9F), up_to(options.dead_zone.y, 1e9F)};
    set_zoom(options.zoom);
    jump_to(target);
}

Vec2 FollowCamera::bounded(Vec2 center) const { return center_within(options_.bounds, view().size(), center); }

void FollowCamera::follow(Vec2 target, Duration period) {
    advance_shake(period);
    if (!is_finite(target)) return;
    target_ = target;
    const Vec2 slack = options_.dead_zone / (2 * zoom_.value());
    const Vec2 goal = bounded(min(max(center_.value(), target - slack), target + slack));
    const double lag = to_seconds(options_.lag);
    const Vec2 behind =
        (center_.value() - goal) * static_cast<float>(lag > 0 ? lag / (lag + to_seconds(dunlin::bounded(period))) : 0);
    center_ = length(behind) * zoom_.value() < arrival ? goal : goal + behind;
}

void FollowCamera::look_at(const Camera& camera, Duration period) {
    advance_shake(period);
    set_zoom(camera.zoom);
    if (is_finite(camera.center)) center_ = bounded(camera.center);
}

void FollowCamera::jump_to(Vec2 target) {
    if (!is_finite(target)) return;
    target_.jump_to(target);
    center_.jump_to(bounded(target));
}

void FollowCamera::set_zoom(float zoom) {
    if (zoom > 0) zoom_ = std::clamp(zoom, 1 / closest_zoom, closest_zoom);
    center_ = bounded(center_.value());
}

void FollowCamera::shake(float strength, Duration length) {
    if (!(strength >= shake_strength()) || length <= Duration{}) return;
    shake_peak_ = std::min(strength, strongest_shake);
    shake_length_ = shake_left_ = length;
}

float FollowCamera::shake_strength() const {
    if (shake_left_ <= Duration{}) return 0;
    return shake_peak_ * static_cast<float>(to_seconds(shake_left_) / to_seconds(shake_length_));
}

// Each jolt goes roughly back across the last one, so that the picture trembles and does not wander.
void FollowCamera::advance_shake(Duration period) {
    const float strength = shake_strength();
    if (strength > 0) {
        shake_direction_ = (shake_direction_ + turns(random_.uniform(0.3F, 0.7F))).wrapped();
        shake_left_ -= dunlin::bounded(period);
    }
    jolt_ = shake_direction_.direction() * strength;
}

Camera FollowCamera::shown(const Canvas& canvas) const {
    const float zoom = canvas.smooth(zoom_);
    const Vec2 center = center_within(options_.bounds, screen_ / zoom, canvas.smooth(center_));
    const Vec2 jolt = canvas.smooth(jolt_) / zoom;
    if (!options_.snap) return {center + jolt, zoom};

    // Rounding the camera and the target apart makes their distance flicker by a pixel. So the camera takes on
    // the target's rounding, as far as it shares the target's motion, and the two step in the same frames.
    const float scale = zoom * window_scale(canvas);
    const Vec2 middle = canvas.size() / 2 * window_scale(canvas);
    const Vec2 corner = (center + jolt) * scale - middle;
    const Vec2 target = canvas.smooth(target_) * scale;
    const Vec2 step = last_step(center_, canvas.time());
    const Vec2 target_step = last_step(target_, canvas.time());
    const Vec2 shared{share_of(step.x, target_step.x), share_of(step.y, target_step.y)};
    const Vec2 snapped = whole(corner + (whole(target) - target) * shared);
    return {(snapped + middle) / scale, zoom};
}

Vec2 FollowCamera::shown_target(const Canvas& canvas) const {
    const float scale = canvas.smooth(zoom_) * window_scale(canvas);
    return options_.snap ? whole(canvas.smooth(target_) * scale) / scale : canvas.smooth(target_);
}

}  // namespace dunlin
