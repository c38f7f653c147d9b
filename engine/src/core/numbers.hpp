#pragma once

#include <algorithm>
#include <cmath>

#include "dunlin/core/error.hpp"
#include "dunlin/core/rect.hpp"
#include "dunlin/core/time.hpp"

// What is done to a game's numbers where they enter the engine.
namespace dunlin {

/// From 0 to `limit`. Unlike std::clamp, it turns NaN into zero.
template <std::floating_point T>
constexpr T up_to(T value, std::type_identity_t<T> limit) {
    return value > 0 ? std::min(value, limit) : 0;
}

/// From zero to about thirty years, so that a few can be added without overflow.
constexpr Duration bounded(Duration time) { return std::clamp(time, Duration{}, seconds(1e9)); }

/// False for NaN.
inline bool is_whole_between(double value, int lowest, int highest) {
    return value >= lowest && value <= highest && value == std::floor(value);
}

inline bool is_finite(Vec2 v) { return std::isfinite(v.x + v.y); }

/// Finite, and with no negative side.
inline bool well_formed(const Rect& r) { return is_finite(r.bottom_right()) && r.width >= 0 && r.height >= 0; }

inline Duration checked_tick_period(Duration period) {
    if (period <= Duration{}) throw Error{"a tick period must be positive"};
    return bounded(period);
}

}  // namespace dunlin
