#pragma once

#include "dunlin/core/rect.hpp"

namespace dunlin {

/// The nearest centre at which a view of this size stays inside `bounds`. Bounds that are too small are centred.
constexpr Vec2 center_within(const Rect& bounds, Vec2 view_size, Vec2 center) {
    const Vec2 inset = min(view_size, bounds.size()) / 2;
    return min(max(center, bounds.top_left() + inset), bounds.bottom_right() - inset);
}

}  // namespace dunlin
