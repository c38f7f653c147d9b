#include "debug/path_editor.hpp"

namespace dunlin {
namespace {

constexpr float marker_reach = 20;
constexpr Terrain muddy{.cost = 4};

float zoom_to_fit(IVec2 cells, const Rect& view) {
    const Vec2 each = view.grown(-4).size() / to_vec2(cells);
    return std::min(each.x, each.y);
}

}  // namespace

PathEditor::PathEditor(NavGrid& grid, Vec2 screen_size, const Rect& view)
    : grid_{grid},
      screen_size_{screen_size},
      view_{view},
      fitting_zoom_{zoom_to_fit(grid.size(), view)},
      pan_zoom_{screen_size, {.min_zoom = fitting_zoom_ / 2, .max_zoom = std::max(fitting_zoom_, 64.0F)}} {
    fit();
}

void PathEditor::fit() {
    const Vec2 offset = (screen_size_ / 2 - view_.center()) / fitting_zoom_;
    pan_zoom_.look_at({.center = to_vec2(grid_.size()) / 2 + offset, .zoom = fitting_zoom_});
}

void PathEditor::update(const Input& input, Duration period, PathQuery& query) {
    bool gripped = grip_ != Grip::none;
    for (const Gesture& gesture : input.gestures()) {
        if (gesture.button != MouseButton::left) continue;
        if (gesture.kind == Gesture::Kind::drag_begin) grip_ = grip_at(gesture.position, query);
        gripped = gripped || grip_ != Grip::none;
        follow(gesture, query);
    }
    if (!input.pointer_down()) grip_ = Grip::none;
    if (gripped) return;
    pan_zoom_.advance(input, period);
    // The map cannot be lost off the screen.
    const Rect near_map = Rect::at({}, to_vec2(grid_.size())).grown(100 / camera().zoom);
    pan_zoom_.look_at({.center = near_map.clamp(camera().center), .zoom = camera().zoom});
}

PathEditor::Grip PathEditor::grip_at(Vec2 point, const PathQuery& query) const {
    const float to_start = distance(point, to_screen(query.start));
    const float to_goal = distance(point, to_screen(query.goal));
    if (std::min(to_start, to_goal) < std::max(marker_reach, camera().zoom / 2))
        return to_start < to_goal ? Grip::start : Grip::goal;
    return tool == Tool::pan ? Grip::none : Grip::brush;
}

void PathEditor::follow(const Gesture& gesture, PathQuery& query) {
    if (gesture.kind == Gesture::Kind::tap || gesture.kind == Gesture::Kind::long_press) {
        const bool on_end = cell_at(gesture.position) == query.start || cell_at(gesture.position) == query.goal;
        const bool taps = gesture.kind == Gesture::Kind::tap;
        if (tool != Tool::pan && (taps ? !on_end : grip_at(gesture.position, query) == Grip::brush))
            paint(gesture.position, gesture.position);
    } else if (gesture.kind == Gesture::Kind::drag_end) {
        grip_ = Grip::none;
    } else if (gesture.kind == Gesture::Kind::drag && grip_ == Grip::brush) {
        paint(gesture.position - gesture.delta, gesture.position);
    } else if (gesture.kind == Gesture::Kind::drag && grip_ != Grip::none) {
        const IVec2 cell = cell_at(view_.clamp(gesture.position));
        IVec2& end = grip_ == Grip::start ? query.start : query.goal;
        end = {std::clamp(cell.x, 0, grid_.size().x - 1), std::clamp(cell.y, 0, grid_.size().y - 1)};
    }
}

void PathEditor::paint(Vec2 from, Vec2 to) {
    if (!view_.contains(from) && !view_.contains(to)) return;
    const Terrain terrain = tool == Tool::wall ? Terrain::wall() : tool == Tool::mud ? muddy : Terrain{};
    const Vec2 first = middle_of(cell_at(view_.clamp(from)));
    const Vec2 last = middle_of(cell_at(view_.clamp(to)));
    const int dabs = std::max(round_to_int(std::max(std::abs(last.x - first.x), std::abs(last.y - first.y))), 1);
    for (int dab = 0; dab <= dabs; ++dab) {
        const IVec2 cell = floor_to_int(mix(first, last, static_cast<float>(dab) / static_cast<float>(dabs)));
        grid_.fill(Footprint{brush_side, brush_side}.at(cell), terrain);
    }
}

}  // namespace dunlin
