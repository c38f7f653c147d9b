#pragma once

#include <chrono>

namespace dunlin {

/// Any span of time. `250ms` and `2s` convert to it; for a fraction use seconds().
using Duration = std::chrono::nanoseconds;

/// Kept within about thirty years. NaN gives zero.
constexpr Duration seconds(double count) {
    constexpr double limit = 1e9;
    if (count > -limit && count < limit) return std::chrono::round<Duration>(std::chrono::duration<double>{count});
    return std::chrono::seconds{count > 0 ? 1'000'000'000 : count < 0 ? -1'000'000'000 : 0};
}
constexpr double to_seconds(Duration time) { return std::chrono::duration<double>{time}.count(); }
/// For multiplying with a Vec2, as Tick::seconds is.
constexpr float to_float_seconds(Duration time) { return static_cast<float>(to_seconds(time)); }
constexpr double to_milliseconds(Duration time) { return std::chrono::duration<double, std::milli>{time}.count(); }

}  // namespace dunlin
