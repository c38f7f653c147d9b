#include "dunlin/input/event.hpp"

#include <limits>

namespace dunlin {
namespace {

// Small enough that squared distances and velocities stay finite. NaN fails the comparison.
bool in_reach(Vec2 v) { return std::abs(v.x) <= 1e7F && std::abs(v.y) <= 1e7F; }

bool is_character(std::uint32_t code) { return code > 0 && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF); }

}  // namespace

bool InputEvent::valid() const {
    if (player >= max_players || !in_reach(position) || !in_reach(amount)) return false;
    switch (kind) {
        case Kind::key: return code < key_count;
        case Kind::text: return is_character(code);
        case Kind::mouse_button: return code < mouse_button_count;
        case Kind::touch_down:
        case Kind::touch_move:
        case Kind::touch_up:
        case Kind::touch_cancel: return code <= static_cast<std::uint32_t>(std::numeric_limits<int>::max());
        case Kind::pad_button: return code < pad_button_count;
        case Kind::pad_axis: return code < pad_axis_count && std::abs(amount.x) <= 1;
        case Kind::mouse_move:
        case Kind::wheel:
        case Kind::pad_connected:
        case Kind::focus_lost: return code == 0;
    }
    return false;
}

}  // namespace dunlin
