#pragma once

#include <dunlin/asset/image.hpp>

#include "field/island.hpp"

namespace demo::field {

/// Sheets are surveyed this many pixels apart.
inline constexpr int sheet_step = 8;
inline constexpr int widest_picture = 256;

/// Covers `image` with the ground from `origin` on, as a stack of cut paper: each layer has a sharp edge, which the
/// moon lights on one side and which casts a shadow on the other. `origin` and the size are multiples of `sheet_step`.
void lay_ground(const Island& island, Image& image, IVec2 origin);

}  // namespace demo::field
