#pragma once

#include "common/art.hpp"

namespace demo {

/// A shell, a drop, a star, a leaf and a moon.
inline constexpr std::array glass_colors{palette::rose, palette::sky, palette::amber, palette::mint, palette::violet};

/// Paints a piece of sea glass, in the shape that goes with the nearest of `glass_colors`.
/// Its tilt, shade, fracture and bubbles come from the seed, so no two are quite alike.
Image paint_gem(int side, Color color, std::uint64_t seed);

}  // namespace demo
