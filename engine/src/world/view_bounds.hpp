#pragma once

#include "core/numbers.hpp"

namespace dunlin {

/// Throws Error unless a camera can work with these options.
inline void check_view(Vec2 screen_size, const Rect& bounds) {
    if (!well_formed(Rect::at({}, screen_size)) || !well_formed(bounds))
        throw Error{"a camera's screen size and bounds must be finite, with no negative side"};
}

/// Zooms are kept from here to its reciprocal, where views and distances stay finite.
inline constexpr float closest_zoom = 1e6F;

/// The nearest centre at which a view of this size stays inside `bounds`. Bounds that are too small are centred.
constexpr Vec2 center_within(const Rect& bounds, Vec2 view_size, Vec2 center) {
    const Vec2 inset = min(view_size, bounds.size()) / 2;
    return min(max(center, bounds.top_left() + inset), bounds.bottom_right() - inset);
}

}  // namespace dunlin
