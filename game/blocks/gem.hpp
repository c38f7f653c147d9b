#pragma once

#include "common/art.hpp"

namespace demo {

/// Paints a lit gem. Its cut, tilt and shade come from the seed, so no two are quite alike.
Image paint_gem(int side, Color color, std::uint64_t seed);

}  // namespace demo
