#include <array>
#include <utility>

#include "ui/state.hpp"

namespace dunlin {
namespace {

// Counts round and round.
const Widget* control_at(const WidgetSet& widgets, int index) {
    const auto count = static_cast<int>(std::ranges::count_if(widgets.all, [](const Widget& w) { return w.id != 0; }));
    if (count == 0) return nullptr;
    int left = (index % count + count) % count;
    return &*std::ranges::find_if(widgets.all, [&](const Widget& widget) { return widget.id != 0 && left-- == 0; });
}

// The nearest control that way. Going up or down, the column's far end comes after its last control.
const Widget* neighbour(const WidgetSet& widgets, const Widget& from, Vec2 way) {
    constexpr float round_trip = 1e4F;
    const Widget* best = nullptr;
    float best_cost = std::numeric_limits<float>::infinity();
    for (const Widget& other : widgets.all) {
        if (other.id == 0 || other.id == from.id) continue;
        const Vec2 offset = other.area.center() - from.area.center();
        const Vec2 reach = (other.area.size() + from.area.size()) / 2;
        const float ahead = dot(offset, way);
        const float aside = std::abs(cross(offset, way));
        const bool in_line = aside < std::abs(cross(reach, way));
        const bool is_ahead = ahead > std::abs(dot(reach, way)) - 1;
        if (!is_ahead && (!in_line || way.y == 0)) continue;
        const float cost = ahead + aside / 16 + (is_ahead ? 0 : round_trip) + (in_line ? 0 : 2 * round_trip + aside);
        if (cost < best_cost) {
            best = &other;
            best_cost = cost;
        }
    }
    return best;
}

bool uses_arrow(const Widget& widget, IVec2 arrow) {
    if (widget.kind == Widget::Kind::slider || widget.kind == Widget::Kind::choice) return arrow.x != 0;
    if (widget.kind != Widget::Kind::list) return false;
    return arrow.y < 0 ? widget.selected > 0 : arrow.y > 0 && widget.selected < widget.count - 1;
}

IVec2 arrow_of(const Input& input) {
    const int down = int{input.repeated("down")} - int{input.repeated("up")};
    return down != 0 ? IVec2{0, down} : IVec2{int{input.repeated("right")} - int{input.repeated("left")}, 0};
}

// Not "confirm" and "back", since those may be bound to keys that type.
bool ends_typing(const Input& input) {
    constexpr std::array<Control, 6> enders{Key::enter, Key::keypad_enter, Key::escape,
                                            Key::tab,   PadButton::a,      PadButton::b};
    return std::ranges::any_of(enders, [&](Control control) { return input.pressed(control); });
}

}  // namespace

void UiState::move_focus(const Widget& to) {
    focus = to.id;
    focus_index = static_cast<int>(
        std::count_if(std::as_const(previous.all).data(), &to, [](const Widget& widget) { return widget.id != 0; }));
    focus_shown = true;
}

void UiState::restore_focus() {
    const Widget* widget = previous.find(focus);
    if (widget == nullptr) widget = control_at(previous, focus_index);
    if (widget != nullptr) {
        // A button whose label changes under the finger is still that button.
        if (press && press->widget != 0 && press->widget == focus && widget->area.contains(press->start))
            press->widget = widget->id;
        const bool was_shown = focus_shown;
        move_focus(*widget);
        focus_shown = was_shown;
    }
    if (widget == nullptr || editing != focus) editing = 0;
}

void UiState::read_keys(bool navigate) {
    const bool tabbed = input->repeated(Key::tab);
    if (editing != 0) {
        requests.keys_taken = true;
        if (ends_typing(*input)) editing = 0;
        if (!tabbed) return;
    }
    const Widget* from = previous.find(focus);
    if (!navigate || from == nullptr || press) return;
    const IVec2 arrow = arrow_of(*input);
    if (!focused(*from)) {
        focus_shown = tabbed || arrow != IVec2{};
        return;
    }
    if (tabbed) {
        const bool backwards = input->held(Key::left_shift) || input->held(Key::right_shift);
        move_focus(*control_at(previous, focus_index + (backwards ? -1 : 1)));
    } else if (uses_arrow(*from, arrow)) {
        requests.step = arrow;
    } else if (arrow != IVec2{}) {
        if (const Widget* to = neighbour(previous, *from, to_vec2(arrow))) move_focus(*to);
    }
    if (input->pressed("confirm")) requests.activated = focus;
}

}  // namespace dunlin
