#pragma once

#include <array>
#include <optional>

#include "dunlin/input/control.hpp"
#include "dunlin/input/event.hpp"

// One numbering of everything that can be pressed: the keys, the mouse, then each player's controller.
namespace dunlin {

inline constexpr int first_pad_slot = key_count + mouse_button_count;
inline constexpr int slots_per_pad = pad_button_count + 2 * pad_axis_count;
inline constexpr int slot_count = first_pad_slot + max_players * slots_per_pad;

/// False for a number that was cast to a Key, a button or an axis, and is none.
constexpr bool exists(Control control) {
    constexpr std::array counts{key_count, mouse_button_count, pad_button_count, pad_axis_count, pad_axis_count};
    return control.code() < counts[static_cast<std::size_t>(control.kind())];
}

constexpr int slot_of(Control control, int player) {
    const int pad = first_pad_slot + player * slots_per_pad;
    switch (control.kind()) {
        case Control::Kind::key: return control.code();
        case Control::Kind::mouse_button: return key_count + control.code();
        case Control::Kind::pad_button: return pad + control.code();
        case Control::Kind::axis_positive: return pad + pad_button_count + control.code();
        case Control::Kind::axis_negative: break;
    }
    return pad + pad_button_count + pad_axis_count + control.code();
}

/// The key or button that an event presses or releases.
constexpr std::optional<Control> button_of(const InputEvent& event) {
    switch (event.kind) {
        case InputEvent::Kind::key: return static_cast<Key>(event.code);
        case InputEvent::Kind::mouse_button: return static_cast<MouseButton>(event.code);
        case InputEvent::Kind::pad_button: return static_cast<PadButton>(event.code);
        default: return std::nullopt;
    }
}

}  // namespace dunlin
