#include "dunlin/core/angle.hpp"

namespace dunlin {

Angle angle_of(Vec2 v) {
    const double across = std::abs(v.x);
    const double down = std::abs(v.y);
    if (across == 0 && down == 0) return {};
    // Halving the angle twice brings it under 12 degrees, where six terms of the series outdo a float.
    double ratio = across < down ? across / down : down / across;
    for (int halving = 0; halving < 2; ++halving) ratio /= 1 + std::sqrt(1 + ratio * ratio);
    double series = 0;
    for (int odd = 11; odd > 0; odd -= 2) series = 1.0 / odd - ratio * ratio * series;
    double result = 4 * ratio * series / (2 * std::numbers::pi);
    if (across < down) result = 0.25 - result;
    if (v.x < 0) result = 0.5 - result;
    return turns(static_cast<float>(v.y < 0 ? -result : result));
}

}  // namespace dunlin
