#pragma once

#include "dunlin/core/random.hpp"
#include "dunlin/core/smooth.hpp"
#include "dunlin/core/time.hpp"
#include "dunlin/render/camera.hpp"

namespace dunlin {

class Canvas;

struct FollowCameraOptions {
    Rect bounds{-1e6F, -1e6F, 2e6F, 2e6F};  ///< What may be seen, but for a shake. If it is too small, it is centred.
    Vec2 dead_zone{};  ///< The size, on screen, of the box in the middle where the target moves freely.
    Duration lag{};    ///< How far behind a steadily moving target it trails. Zero keeps up exactly.
    float zoom{1};
    bool snap{};  ///< Scrolls by whole pixels of the window, for pixel art.
};

/// A camera that keeps a target in view. It moves in ticks, so rules may use it, and is shown between them.
class FollowCamera {
public:
    /// Starts centred on the target. `screen` is the logical size: App::screen().
    explicit FollowCamera(Vec2 screen, const FollowCameraOptions& options = {}, Vec2 target = {});

    /// Call it once a tick, after the target has moved.
    void follow(Vec2 target, Duration period);
    /// Call it instead of follow() while something else steers, such as a PanZoom. Rotation is ignored.
    void look_at(const Camera& camera, Duration period);
    /// Centres on the target without sliding there, as after a teleport.
    void jump_to(Vec2 target);
    /// Zooms about the middle of the screen.
    void set_zoom(float zoom);
    /// Shakes what is shown by up to `strength` on screen, fading out. A stronger shake under way goes on instead.
    void shake(float strength, Duration length = std::chrono::milliseconds{300});

    /// The rules' camera, which does not shake.
    Camera camera() const { return {center_.value(), zoom_.value()}; }
    /// What the rules' camera sees of the world.
    Rect view() const { return Rect::around(center_.value(), screen_ / zoom_.value()); }
    /// Where a pointer's position is in the world.
    Vec2 to_world(Vec2 point) const { return camera().to_world(point, screen_); }

    /// The camera for this frame: `canvas.through(follower.shown(canvas))`.
    Camera shown(const Canvas& canvas) const;
    /// With `snap`, the target's place in this frame on a whole pixel. Drawn there, a sprite of any size holds still.
    Vec2 shown_target(const Canvas& canvas) const;

private:
    Vec2 bounded(Vec2 center) const;
    float shake_strength() const;
    void advance_shake(Duration period);

    Vec2 screen_;
    FollowCameraOptions options_;
    Smooth<Vec2> center_;
    Smooth<Vec2> target_;
    Smooth<float> zoom_;
    Smooth<Vec2> jolt_;
    float shake_peak_{};
    Duration shake_length_{};
    Duration shake_left_{};
    Angle shake_direction_;
    Random random_;
};

}  // namespace dunlin
