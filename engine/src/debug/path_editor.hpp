#pragma once

#include "debug/path_trial.hpp"
#include "dunlin/world/pan_zoom.hpp"

namespace dunlin {

constexpr Vec2 middle_of(IVec2 cell) { return to_vec2(cell) + Vec2{0.5F, 0.5F}; }

/// What the pointer does on the path debugger's map: paints, drags the two ends, pans and zooms.
class PathEditor {
public:
    enum class Tool : std::uint8_t { wall, mud, erase, pan };

    /// `view` is the part of the screen that shows the map.
    PathEditor(NavGrid& grid, Vec2 screen_size, const Rect& view);

    /// Call it in the ticks in which the pointer is the map's.
    void update(const Input& input, Duration period, PathQuery& query);
    /// Shows the whole map.
    void fit();

    bool painting() const { return grip_ == Grip::brush; }
    const Rect& view() const { return view_; }
    const Camera& camera() const { return pan_zoom_.camera(); }
    Vec2 to_screen(IVec2 cell) const { return camera().to_screen(middle_of(cell), screen_size_); }
    IVec2 cell_at(Vec2 point) const { return floor_to_int(pan_zoom_.to_world(point)); }

    Tool tool{};
    int brush_side{1};

private:
    enum class Grip : std::uint8_t { none, brush, start, goal };

    Grip grip_at(Vec2 point, const PathQuery& query) const;
    void follow(const Gesture& gesture, PathQuery& query);
    void paint(Vec2 from, Vec2 to);

    NavGrid& grid_;
    Vec2 screen_size_;
    Rect view_;
    float fitting_zoom_;
    PanZoom pan_zoom_;
    Grip grip_{};
};

}  // namespace dunlin
