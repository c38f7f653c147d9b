#pragma once

#include <array>
#include <dunlin/input/input.hpp>

#include "common/phrase.hpp"

namespace demo {

enum class Device : std::uint8_t { keys, pad };

/// An action that the player can rebind. Two may share a control only if no screen uses both.
struct Binding {
    enum Use : std::uint8_t { in_menus = 1, in_blocks = 2, in_action = 4, everywhere = 7 };

    std::string_view action{};
    std::string_view label{};
    unsigned uses{};
};

inline constexpr std::array<Binding, 12> bindings{{
    {"up", phrase("Up"), Binding::everywhere},
    {"down", phrase("Down"), Binding::everywhere},
    {"left", phrase("Left"), Binding::everywhere},
    {"right", phrase("Right"), Binding::everywhere},
    {"fire", phrase("Fire"), Binding::in_action},
    {"slow", phrase("Focus"), Binding::in_action},
    {"bomb", phrase("Bomb"), Binding::in_action},
    {"undo", phrase("Undo"), Binding::in_blocks},
    {"hint", phrase("Hint"), Binding::in_blocks},
    {"pause", phrase("Pause"), Binding::everywhere},
    {"confirm", phrase("Confirm"), Binding::in_menus | Binding::in_blocks},
    {"back", phrase("Back"), Binding::everywhere},
}};

/// One place in the table of controls: an action's first or second control on a device.
struct Slot {
    const Binding* binding{};
    Device device{};
    int index{};
};

struct Rebound {
    bool refused{};          ///< It would have left `rival` with nothing on this device, so nothing changed.
    const Binding* rival{};  ///< An action that had the control.
    bool swapped{};          ///< The rival now has the slot's old control.
};

void bind_defaults(dunlin::Actions& actions);
std::optional<dunlin::Control> control_in(const dunlin::Actions& actions, const Slot& slot);
/// Puts a control in a slot, and takes it from any action that would clash.
Rebound rebind(dunlin::Actions& actions, const Slot& slot, dunlin::Control control);

/// The device of a key, button, trigger or stick that went down in this tick.
std::optional<Device> device_pressed(const dunlin::Input& input);
/// -1, 0 or 1. A control that the player has bound to one of the `taken` actions does not zoom as well.
float zoom_direction(const dunlin::Input& input, std::initializer_list<dunlin::Action> taken);
/// Whether the player did anything at all in this tick.
bool is_active(const dunlin::Input& input);

}  // namespace demo
