#include "dunlin/input/control.hpp"

#include <SDL_keyboard.h>

#include <algorithm>
#include <vector>

#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

static_assert(key_count == SDL_NUM_SCANCODES && static_cast<int>(Key::menu) == SDL_SCANCODE_APPLICATION &&
              static_cast<int>(Key::right_gui) == SDL_SCANCODE_RGUI);

// In the order of the enums. SDL's own names differ between platforms, so saved files do not use them.
constexpr std::string_view key_names =
    "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0 "
    "enter escape backspace tab space minus equals left_bracket right_bracket backslash non_us_hash "
    "semicolon apostrophe grave comma period slash caps_lock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 "
    "print_screen scroll_lock pause insert home page_up delete end page_down right left down up "
    "num_lock keypad_divide keypad_multiply keypad_minus keypad_plus keypad_enter "
    "keypad_1 keypad_2 keypad_3 keypad_4 keypad_5 keypad_6 keypad_7 keypad_8 keypad_9 keypad_0 "
    "keypad_period non_us_backslash menu";
constexpr std::string_view modifier_names =
    "left_ctrl left_shift left_alt left_gui right_ctrl right_shift right_alt right_gui";
constexpr std::string_view mouse_names = "left middle right back forward";
constexpr std::string_view pad_names =
    "a b x y back guide start left_stick right_stick left_shoulder right_shoulder "
    "up down left right misc paddle_1 paddle_2 paddle_3 paddle_4 touchpad";
constexpr std::string_view positive_names = "left_x+ left_y+ right_x+ right_y+ left_trigger right_trigger";
constexpr std::string_view negative_names = "left_x- left_y- right_x- right_y- left_trigger- right_trigger-";
constexpr std::string_view positive_labels =
    "left_stick_right left_stick_down right_stick_right right_stick_down left_trigger right_trigger";
constexpr std::string_view negative_labels =
    "left_stick_left left_stick_up right_stick_left right_stick_up left_trigger right_trigger";

std::string_view word(std::string_view words, int index) {
    if (index < 0) return {};
    for (; index > 0 && !words.empty(); --index) take_until(words, ' ');
    return take_until(words, ' ');
}

std::string key_name(int code) {
    const int first_modifier = static_cast<int>(Key::left_ctrl);
    const std::string_view name = code < first_modifier ? word(key_names, code - static_cast<int>(Key::a))
                                                        : word(modifier_names, code - first_modifier);
    return name.empty() ? format("key:{}", code) : std::string{name};
}

std::string shared_name(Control control) {
    switch (control.kind()) {
        case Control::Kind::key: return key_name(control.code());
        case Control::Kind::mouse_button: return format("mouse:{}", word(mouse_names, control.code()));
        case Control::Kind::pad_button: return format("pad:{}", word(pad_names, control.code()));
        case Control::Kind::axis_positive: return format("pad:{}", word(positive_names, control.code()));
        case Control::Kind::axis_negative: break;
    }
    return format("pad:{}", word(negative_names, control.code()));
}

std::vector<Control> all_controls() {
    std::vector<Control> all;
    all.reserve(key_count + mouse_button_count + pad_button_count + 2 * pad_axis_count);
    for (int code = 0; code < key_count; ++code) all.emplace_back(static_cast<Key>(code));
    for (int code = 0; code < mouse_button_count; ++code) all.emplace_back(static_cast<MouseButton>(code));
    for (int code = 0; code < pad_button_count; ++code) all.emplace_back(static_cast<PadButton>(code));
    for (int code = 0; code < pad_axis_count; ++code) {
        all.emplace_back(static_cast<PadAxis>(code));
        all.push_back(Control::negative(static_cast<PadAxis>(code)));
    }
    return all;
}

Control find_control(std::string_view name) {
    const std::vector<Control> all = all_controls();
    const auto found = std::ranges::find(all, name, shared_name);
    if (found != all.end()) return *found;
    Suggestion suggestion{name};
    for (const Control control : all) suggestion.consider(shared_name(control));
    throw Error{format("no key or button is named '{}'{}", first_characters(name, 40), suggestion.text())};
}

// "pad:left_stick" becomes "Pad left stick", and "pad:a" becomes "Pad A".
std::string readable(std::string_view name) {
    std::string label{name};
    std::ranges::replace_if(label, [](char letter) { return letter == '_' || letter == ':'; }, ' ');
    const auto capitalize = [](char& letter) { letter = static_cast<char>(SDL_toupper(letter)); };
    if (!label.empty()) capitalize(label.front());
    if (label.size() > 2 && label[label.size() - 2] == ' ') capitalize(label.back());
    return label;
}

}  // namespace

std::string key_label(Key key) {
    const int code = static_cast<int>(key);
    const char* label = SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code % key_count)));
    return *label != '\0' ? label : readable(key_name(code));
}

std::string Control::name() const {
    return player() ? format("{}@{}", shared_name(*this), *player()) : shared_name(*this);
}

Control Control::named(std::string_view name) {
    const std::string lower = lowercase(name);
    std::string_view owner = lower;
    const Control control = find_control(trimmed(take_until(owner, '@')));
    if (lower.find('@') == std::string::npos) return control;
    owner = trimmed(owner);
    if (owner.size() != 1 || owner[0] < '0' || owner[0] >= '0' + max_players) {
        throw Error{format("the player after '@' must be from 0 to {}", max_players - 1)};
    }
    return control.for_player(owner[0] - '0');
}

std::string Control::label() const {
    switch (kind_) {
        case Kind::key: return key_label(static_cast<Key>(code_));
        case Kind::axis_positive: return readable(word(positive_labels, code_));
        case Kind::axis_negative: return readable(word(negative_labels, code_));
        default: return readable(shared_name(*this));
    }
}

}  // namespace dunlin
