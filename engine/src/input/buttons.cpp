#include "input/buttons.hpp"
#include "core/numbers.hpp"

namespace dunlin {
namespace {

using Kind = InputEvent::Kind;

// The gap between these keeps a trembling stick from pressing again and again.
constexpr float press_level = 0.5F;
constexpr float release_level = 0.35F;

// Rescaled to rise smoothly from 0 at the edge of the dead zone.
float past_dead_zone(float travel, float dead_zone) {
    const float rest = up_to(dead_zone, 0.99F);
    return std::clamp((travel - rest) / (1 - rest), 0.0F, 1.0F);
}

}  // namespace

void Buttons::begin_tick(std::int64_t tick) {
    tick_ = tick;
    captured_.reset();
}

const Button& Buttons::at(Control control, int player) const {
    static constexpr Button never_pressed;
    return exists(control) ? buttons_[slot_of(control, player)] : never_pressed;
}

void Buttons::apply(const InputEvent& event, const InputOptions& options) {
    if (const std::optional<Control> button = button_of(event)) {
        set(*button, event, event.down, event.down ? 1 : 0);
    } else if (event.kind == Kind::pad_axis) {
        move_axis(event, options);
    } else if (event.kind == Kind::pad_connected) {
        pads_[event.player].connected = event.down;
        if (!event.down) release_pad(event.player);
    } else if (event.kind == Kind::focus_lost) {
        for (Button& each : buttons_) release(each);
        for (Pad& pad : pads_) pad.raw_axes = {};
    }
}

void Buttons::set(Control control, const InputEvent& cause, bool down, float value) {
    Button& button = buttons_[slot_of(control, cause.player)];
    if (!down) {
        release(button);
    } else if (!button.held && !button.swallowed) {
        if (capturing_ && !cause.carried) {
            capturing_ = false;
            captured_ = control;
            button.swallowed = true;
        } else {
            button.held = true;
            if (!cause.carried) button.pressed_at = tick_;
        }
    }
    button.value = button.swallowed ? 0 : value;
}

void Buttons::move_axis(const InputEvent& event, const InputOptions& options) {
    const int axis = static_cast<int>(event.code);
    std::array<float, pad_axis_count>& raw = pads_[event.player].raw_axes;
    raw[axis] = event.amount.x;
    if (axis >= static_cast<int>(PadAxis::left_trigger)) {
        set_axis(axis, event, past_dead_zone(raw[axis], options.trigger_dead_zone));
        return;
    }
    // A round dead zone, since one for each axis would pull a stick towards the four main directions.
    const int x_axis = axis - axis % 2;
    const Vec2 tilt{raw[x_axis], raw[x_axis + 1]};
    const Vec2 stick = normalized(tilt) * past_dead_zone(length(tilt), options.dead_zone);
    set_axis(x_axis, event, stick.x);
    set_axis(x_axis + 1, event, stick.y);
}

void Buttons::set_axis(int axis, const InputEvent& cause, float value) {
    const auto set_half = [&](Control half, float amount) {
        const Button& button = at(half, cause.player);
        const float level = button.held || button.swallowed ? release_level : press_level;
        set(half, cause, amount >= level, amount > 0 ? amount : 0);
    };
    set_half(static_cast<PadAxis>(axis), value);
    set_half(Control::negative(static_cast<PadAxis>(axis)), -value);
}

void Buttons::release(Button& button) const {
    if (button.held) button.released_at = tick_;
    button.held = false;
    button.swallowed = false;
    button.value = 0;
}

void Buttons::release_pad(int player) {
    const int first = slot_of(PadButton::a, player);
    for (int slot = first; slot < first + slots_per_pad; ++slot) release(buttons_[slot]);
    pads_[player].raw_axes = {};
}

void Buttons::describe_held(std::vector<InputEvent>& events) const {
    for (int code = 0; code < key_count; ++code) {
        const auto key = static_cast<Key>(code);
        if (at(key, 0).held) events.push_back(InputEvent::key(key, true));
    }
    for (int player = 0; player < max_players; ++player) {
        if (has_pad(player)) events.push_back(InputEvent::pad_connected(true, player));
        for (int code = 0; code < pad_button_count; ++code) {
            const auto button = static_cast<PadButton>(code);
            if (at(button, player).held) events.push_back(InputEvent::pad_button(button, true, player));
        }
        for (int axis = 0; axis < pad_axis_count; ++axis) {
            const float raw = pads_[player].raw_axes[axis];
            if (raw != 0) events.push_back(InputEvent::pad_axis(static_cast<PadAxis>(axis), raw, player));
        }
    }
}

}  // namespace dunlin
