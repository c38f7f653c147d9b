#include "ui/state.hpp"

namespace dunlin {
namespace {

constexpr float tap_slop = 10;

int pointer_of(const PointerData& event) { return event.changed.empty() ? Touch::mouse : event.changed.front().id; }

void begin_press(UiState& state, const PointerData& event) {
    const Widget* under = state.previous.at(event.position);
    if (under == nullptr || under->id != state.editing) state.editing = 0;
    if (under == nullptr) {
        state.pressed_elsewhere = true;
        return;
    }
    const Widget::Id id = event.button == MouseButton::left ? under->id : 0;
    state.press = Press{pointer_of(event), event.button, id, event.position, event.position};
    if (id == 0) return;
    state.move_focus(*under);
}

void follow_press(UiState& state, const PointerData& event) {
    Press& press = *state.press;
    const auto mine = std::ranges::find(event.changed, press.pointer, &Touch::id);
    if (mine == event.changed.end()) return;
    press.strayed = press.strayed || distance(press.start, mine->position) > tap_slop;
    if (press.strayed) state.requests.dragged_down += mine->position.y - press.position.y;
    press.position = mine->position;

    const bool lifted = event.kind == PointerData::Kind::up;
    if ((!lifted && event.kind != PointerData::Kind::cancel) || event.button != press.button) return;
    const Widget* under = state.previous.at(press.position);
    if (lifted && under != nullptr && under->id == press.widget) state.requests.activated = press.widget;
    state.requests.held = press;
    state.requests.released = true;
    state.press.reset();
    // A finger leaves no cursor behind to explain a lit widget.
    if (event.is_touch) state.focus_shown = false;
}

void hover(UiState& state, Vec2 position) {
    const Widget* under = state.previous.at(position);
    state.focus_shown = false;
    if (under != nullptr && under->id != 0) state.move_focus(*under);
}

}  // namespace

void UiState::read_pointer() {
    for (const PointerEvent& event : input->pointer_events()) {
        if (event->kind == PointerData::Kind::wheel) {
            const Widget* under = previous.at(event->position);
            requests.wheeled = under != nullptr ? under->id : 0;
            requests.wheel += event->wheel.y;
        } else if (press) {
            follow_press(*this, *event);
        } else if (event->kind == PointerData::Kind::down) {
            begin_press(*this, *event);
        } else if (event->kind == PointerData::Kind::move && !pressed_elsewhere && editing == 0) {
            hover(*this, event->position);
        }
    }
    // The release may have come while another scene was on top.
    if (!input->pointer_down()) press.reset();
    if (press && !requests.held) requests.held = press;
    requests.pointer_taken = requests.held || (!pressed_elsewhere && previous.at(input->pointer()) != nullptr);
    pressed_elsewhere = pressed_elsewhere && input->pointer_down();
}

}  // namespace dunlin
