#include "common/bindings.hpp"

#include <algorithm>

namespace demo {
namespace {

using namespace dunlin;

bool is_on(Control control, Device device) { return control.on_pad() == (device == Device::pad); }

std::vector<Control> controls_of(const Actions& actions, const Binding& binding) {
    const std::span<const Control> controls = actions.controls(binding.action);
    return {controls.begin(), controls.end()};
}

bool clashes(const Actions& actions, const Binding& user, const Binding& other, Control control) {
    return (user.uses & other.uses) != 0 && std::ranges::count(actions.controls(other.action), control) > 0;
}

bool is_free_for(const Actions& actions, const Binding& user, Control control) {
    return std::ranges::none_of(bindings, [&](const Binding& other) { return clashes(actions, user, other, control); });
}

// Where the action has the control already, its two slots change places.
void place(Actions& actions, const Binding& binding, std::optional<Control> old, Control control) {
    std::vector<Control> controls = controls_of(actions, binding);
    const auto held = std::ranges::find(controls, control);
    const auto replaced = old ? std::ranges::find(controls, *old) : controls.end();
    if (replaced == controls.end()) {
        if (held == controls.end()) controls.push_back(control);
    } else if (held == controls.end()) {
        *replaced = control;
    } else {
        std::iter_swap(held, replaced);
    }
    actions.rebind(binding.action, std::move(controls));
}

}  // namespace

void bind_defaults(Actions& actions) {
    actions.bind("fire", {Key::z, Key::space, PadButton::a, PadAxis::right_trigger});
    actions.bind("slow", {Key::left_shift, Key::right_shift, PadButton::left_shoulder});
    actions.bind("bomb", {Key::x, PadButton::x});
    actions.bind("undo", {Key::u, Key::backspace, PadButton::x});
    actions.bind("hint", {Key::h, PadButton::y});
    actions.bind("pause", {Key::p, PadButton::start});
}

std::optional<Control> control_in(const Actions& actions, const Slot& slot) {
    int left = slot.index;
    for (const Control control : actions.controls(slot.binding->action)) {
        if (is_on(control, slot.device) && left-- == 0) return control;
    }
    return std::nullopt;
}

Rebound rebind(Actions& actions, const Slot& slot, Control control) {
    const std::optional<Control> old = control_in(actions, slot);
    Actions changed = actions;
    place(changed, *slot.binding, old, control);
    Rebound result;
    for (const Binding& rival : bindings) {
        if (&rival == slot.binding || !clashes(changed, *slot.binding, rival, control)) continue;
        result = {.rival = &rival, .swapped = old && is_free_for(changed, rival, *old)};
        std::vector<Control> kept = controls_of(changed, rival);
        if (old && result.swapped) std::ranges::replace(kept, control, *old);
        std::erase(kept, control);
        changed.rebind(rival.action, std::move(kept));
        if (!control_in(changed, {&rival, slot.device})) return {.refused = true, .rival = &rival};
    }
    actions = std::move(changed);
    return result;
}

std::optional<Device> device_pressed(const Input& input) {
    for (int code = 0; code < key_count; ++code) {
        if (input.pressed(static_cast<Key>(code))) return Device::keys;
    }
    for (int code = 0; code < pad_button_count; ++code) {
        if (input.pressed(static_cast<PadButton>(code))) return Device::pad;
    }
    for (int code = 0; code < pad_axis_count; ++code) {
        const auto axis = static_cast<PadAxis>(code);
        if (input.pressed(axis) || input.pressed(Control::negative(axis))) return Device::pad;
    }
    return std::nullopt;
}

float zoom_direction(const Input& input, std::initializer_list<Action> taken) {
    const auto zooms = [&](Control control) {
        const auto uses_it = [&](Action action) {
            return std::ranges::count(input.actions().controls(action), control) > 0;
        };
        return input.value(control) > 0 && std::ranges::none_of(taken, uses_it);
    };
    const auto holds = [&](std::initializer_list<Control> controls) {
        return std::ranges::any_of(controls, zooms) ? 1.0F : 0.0F;
    };
    return holds({Key::equals, Key::keypad_plus, PadButton::right_shoulder}) -
           holds({Key::minus, Key::keypad_minus, PadButton::left_shoulder});
}

bool is_active(const Input& input) { return !input.pointer_events().empty() || device_pressed(input); }

}  // namespace demo
