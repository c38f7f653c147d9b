#include "bullets/steering.hpp"

namespace demo::bullets {
namespace {

using namespace dunlin;

constexpr float drag_gain = 1.3F;

bool on_bomb_button(Vec2 point) {
    return std::ranges::any_of(Steering::bomb_buttons, [point](const Rect& button) { return button.contains(point); });
}

bool flies(const Touch& touch) { return !on_bomb_button(touch.start); }

}  // namespace

Helm Steering::read(const Input& input, Vec2 ship) {
    Helm helm{.firing = input.held("fire") || input.pressed("fire"),
              .focused = input.held("slow"),
              .bombing = input.pressed("bomb")};
    for (const PointerEvent& event : input.pointer_events()) {
        if (event->is_touch) {
            follow_finger(*event, ship, helm);
        } else {
            follow_mouse(*event, helm);
        }
    }
    if (input.direction() != Vec2{}) {
        device_ = Device::buttons;
        used_buttons_ = true;
        let_go();
    }

    if (device_ == Device::buttons) {
        helm.push(input.direction());
        return helm;
    }
    helm.firing = true;
    helm.focused = helm.focused || (device_ == Device::mouse ? input.held(MouseButton::left)
                                                             : std::ranges::count_if(input.touches(), flies) > 1);
    if (goal_) helm.move_by(*goal_ - ship);
    return helm;
}

void Steering::let_go() { goal_.reset(); }

// Once keys have been used it takes a click, so that a nudge of the desk does not throw the ship across the sky.
void Steering::follow_mouse(const PointerData& event, Helm& helm) {
    const bool is_click = event.kind == PointerData::Kind::down;
    const bool is_move = event.kind == PointerData::Kind::move && event.delta != Vec2{};
    if (airspace.contains(event.position) && (is_click || (is_move && !used_buttons_))) device_ = Device::mouse;
    if (device_ != Device::mouse) return;
    goal_ = Ship::range.clamp(event.position);
    if (is_click && event.button == MouseButton::right) helm.bombing = true;
}

// The ship copies the finger's motion, from wherever it is, so the finger need never hide it.
void Steering::follow_finger(const PointerData& event, Vec2 ship, Helm& helm) {
    if (std::exchange(device_, Device::touch) != Device::touch) let_go();
    if (event.kind == PointerData::Kind::down && on_bomb_button(event.position)) helm.bombing = true;
    const auto leader = std::ranges::find_if(event.touches, flies);
    if (event.kind != PointerData::Kind::move || leader == event.touches.end()) return;
    if (std::ranges::find(event.changed, leader->id, &Touch::id) == event.changed.end()) return;
    // What the ship cannot keep up with is dropped, or it would drift on after the finger had stopped.
    constexpr float most_lag_ticks = 10;
    const Vec2 lag = goal_.value_or(ship) + event.delta * drag_gain - ship;
    const float speed = std::ranges::count_if(event.touches, flies) > 1 ? Ship::focused_speed : Ship::pointer_speed;
    goal_ = Ship::range.clamp(ship + limited(lag, most_lag_ticks * speed));
}

}  // namespace demo::bullets
