#pragma once

#include "game/session.hpp"

// Where the menus' controls are on the logical screen.
namespace demo::places {

inline constexpr Vec2 blocks_card{200, 450};
inline constexpr Vec2 bullets_card{476, 450};
inline constexpr Vec2 lab{146, 638};
inline constexpr Vec2 paths{344, 638};
inline constexpr Vec2 scores{566, 638};
inline constexpr Vec2 help{774, 638};
inline constexpr Vec2 settings{970, 638};
inline constexpr Vec2 quit{1138, 638};
inline constexpr Vec2 pause{1232, 48};

constexpr Vec2 settings_row(float row, float x = 640) { return {x, 149 + 67 * row}; }
inline constexpr Vec2 frame_cap = settings_row(4, 900);
inline constexpr Vec2 calm = settings_row(5);
inline constexpr Vec2 language = settings_row(6, 900);
inline constexpr Vec2 controls{480, 635};
inline constexpr Vec2 leave_settings{800, 635};

/// Rows are in the order of `bindings`. Columns 0 and 1 are the keyboard's, and 2 and 3 the controller's.
constexpr Vec2 control(float row, float column) { return {430 + 192 * column, 143 + 38 * row}; }
inline constexpr Vec2 reset_controls{490, 656};

}  // namespace demo::places
