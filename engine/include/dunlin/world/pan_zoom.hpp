#pragma once

#include "dunlin/input/input.hpp"
#include "dunlin/render/camera.hpp"

namespace dunlin {

struct PanZoomOptions {
    Rect bounds{-1e6F, -1e6F, 2e6F, 2e6F};  ///< What may be seen. If it is too small, it is centred.
    float min_zoom{0.25F};
    float max_zoom{4};
    Duration glide{std::chrono::milliseconds{300}};  ///< A fling goes as far as it would in this time at full speed.
};

/// Moves a camera by drag, fling, pinch and wheel. The world stays under the fingers or the cursor.
class PanZoom {
public:
    /// Starts zoomed out, on the middle of the bounds. `screen` is the logical size: App::screen().
    explicit PanZoom(Vec2 screen, const PanZoomOptions& options = {});

    /// Call it once a tick.
    void advance(const Input& input, Duration period);

    /// For moving it by keys or by code. Distances and points are on the screen.
    void pan(Vec2 distance);
    void zoom(float factor, Vec2 about);
    void look_at(const Camera& camera);

    const Camera& camera() const { return camera_; }
    Vec2 to_world(Vec2 point) const { return camera_.to_world(point, screen_); }
    bool gliding() const { return velocity_ != Vec2{}; }

private:
    Vec2 screen_;
    PanZoomOptions options_;
    Camera camera_;
    Vec2 velocity_;
};

}  // namespace dunlin
