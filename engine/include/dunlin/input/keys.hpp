#pragma once

#include <cstdint>
#include <string>

namespace dunlin {

// clang-format off
/// A place on the keyboard, named as on a US one: Key::w is above Key::s in every layout. Values are SDL scancodes.
enum class Key : std::uint16_t {
    a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9, digit_0,
    enter, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash, non_us_hash,
    semicolon, apostrophe, grave, comma, period, slash, caps_lock,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    print_screen, scroll_lock, pause, insert, home, page_up, del, end, page_down, right, left, down, up,
    num_lock, keypad_divide, keypad_multiply, keypad_minus, keypad_plus, keypad_enter,
    keypad_1, keypad_2, keypad_3, keypad_4, keypad_5, keypad_6, keypad_7, keypad_8, keypad_9, keypad_0,
    keypad_period, non_us_backslash, menu,
    left_ctrl = 224, left_shift, left_alt, left_gui, right_ctrl, right_shift, right_alt, right_gui,
};

/// Named by position on an Xbox controller: `a` is the lowest of the four face buttons.
enum class PadButton : std::uint8_t {
    a, b, x, y, back, guide, start, left_stick, right_stick, left_shoulder, right_shoulder,
    up, down, left, right, misc, paddle_1, paddle_2, paddle_3, paddle_4, touchpad,
};
// clang-format on

/// `back` and `forward` are the side buttons.
enum class MouseButton : std::uint8_t { left, middle, right, back, forward };

/// Sticks run from -1 to 1, with y downwards as on screen. Triggers run from 0 to 1.
enum class PadAxis : std::uint8_t { left_x, left_y, right_x, right_y, left_trigger, right_trigger };

/// Every value of each enum is below its count. A scancode without a name is still a valid Key.
inline constexpr int key_count = 512;
inline constexpr int mouse_button_count = 5;
inline constexpr int pad_button_count = 21;
inline constexpr int pad_axis_count = 6;

/// Players count from 0. Further controllers wait for a free slot.
inline constexpr int max_players = 8;
/// Further fingers are ignored.
inline constexpr int max_touches = 10;

/// What is printed on the key in the player's layout: "Z" for Key::w on AZERTY. For display, never for rules.
std::string key_label(Key key);

}  // namespace dunlin
