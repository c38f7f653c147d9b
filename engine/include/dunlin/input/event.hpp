#pragma once

#include <cstdint>

#include "dunlin/core/vec2.hpp"
#include "dunlin/input/keys.hpp"

namespace dunlin {

/// One thing that a player did, as a replay stores it. Positions are logical. Bots and tests use the makers.
struct InputEvent {
    /// Replay files hold these numbers, so new kinds go at the end.
    enum class Kind : std::uint8_t {
        key,
        text,
        mouse_move,
        mouse_button,
        wheel,
        touch_down,
        touch_move,
        touch_up,
        touch_cancel,
        pad_button,
        pad_axis,
        pad_connected,
        focus_lost,
    };

    Kind kind{Kind::focus_lost};
    std::uint8_t player{};   ///< Whose controller.
    bool down{};             ///< Pressed, or connected.
    bool carried{};          ///< Held since before a restart, so it makes no press and no tap.
    std::uint32_t code{};    ///< The key, button, axis, finger or character.
    std::uint32_t window{};  ///< SDL's id of the window under a pointer, or 0.
    Vec2 position{};
    Vec2 amount{};  ///< The wheel's turn, or in x an axis's value.

    static constexpr InputEvent key(Key which, bool is_down) {
        return {.kind = Kind::key, .down = is_down, .code = static_cast<std::uint32_t>(which)};
    }
    /// One typed character.
    static constexpr InputEvent text(char32_t character) { return {.kind = Kind::text, .code = character}; }

    static constexpr InputEvent mouse_move(Vec2 to) { return {.kind = Kind::mouse_move, .position = to}; }
    static constexpr InputEvent mouse_button(MouseButton which, bool is_down, Vec2 at) {
        return {.kind = Kind::mouse_button, .down = is_down, .code = static_cast<std::uint32_t>(which), .position = at};
    }
    /// In clicks, which may be fractions. Away from the player is +y.
    static constexpr InputEvent wheel(Vec2 clicks, Vec2 at) {
        return {.kind = Kind::wheel, .position = at, .amount = clicks};
    }

    /// `finger` is any number from 0 that no other current touch has.
    static constexpr InputEvent touch_down(int finger, Vec2 at) { return touch(Kind::touch_down, finger, at); }
    static constexpr InputEvent touch_move(int finger, Vec2 to) { return touch(Kind::touch_move, finger, to); }
    static constexpr InputEvent touch_up(int finger, Vec2 at) { return touch(Kind::touch_up, finger, at); }
    /// Ends a touch where it last was, with no tap and no fling.
    static constexpr InputEvent touch_cancel(int finger) { return touch(Kind::touch_cancel, finger, {}); }

    static constexpr InputEvent pad_button(PadButton which, bool is_down, int slot = 0) {
        return pad(Kind::pad_button, slot, static_cast<std::uint32_t>(which), is_down, 0);
    }
    /// The raw value, before the dead zone.
    static constexpr InputEvent pad_axis(PadAxis which, float value, int slot = 0) {
        return pad(Kind::pad_axis, slot, static_cast<std::uint32_t>(which), false, value);
    }
    /// Disconnecting releases everything on that controller.
    static constexpr InputEvent pad_connected(bool connected, int slot = 0) {
        return pad(Kind::pad_connected, slot, 0, connected, 0);
    }

    /// Releases everything, and cancels touches and drags.
    static constexpr InputEvent focus_lost() { return {}; }

    /// Every field is in range, and positions are within ±10^7. Queues, Inputs and Replays skip other events.
    bool valid() const;

    friend constexpr bool operator==(const InputEvent&, const InputEvent&) = default;

private:
    static constexpr InputEvent touch(Kind phase, int finger, Vec2 at) {
        return {.kind = phase, .code = static_cast<std::uint32_t>(finger), .position = at};
    }
    static constexpr InputEvent pad(Kind what, int slot, std::uint32_t which, bool is_down, float value) {
        const auto checked = static_cast<std::uint8_t>(slot >= 0 && slot < max_players ? slot : max_players);
        return {.kind = what, .player = checked, .down = is_down, .code = which, .amount = {value, 0}};
    }
};

}  // namespace dunlin
