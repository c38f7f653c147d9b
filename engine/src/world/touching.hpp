#pragma once

#include "dunlin/core/rect.hpp"

namespace dunlin {

/// Unlike Rect::overlaps() it counts edges, so it also serves for points.
constexpr bool touching(const Rect& a, const Rect& b) {
    // One branch instead of four that cannot be predicted.
    return (static_cast<unsigned>(a.x <= b.right()) & static_cast<unsigned>(b.x <= a.right()) &
            static_cast<unsigned>(a.y <= b.bottom()) & static_cast<unsigned>(b.y <= a.bottom())) != 0;
}

}  // namespace dunlin
