#pragma once

#include <algorithm>
#include <cmath>

#include "dunlin/core/angle.hpp"

// BulletML's directions are degrees clockwise from straight up.
namespace dunlin::bulletml {

/// Into [0, 360).
inline double wrapped(double angle) {
    if (angle >= 0 && angle < 360) return angle;
    if (angle < -360 || angle >= 720) angle = std::fmod(angle, 360);
    if (angle < 0) angle += 360;
    return angle < 360 ? angle : angle - 360;
}

inline double direction_of(Angle angle) { return wrapped(static_cast<double>(angle.turns()) * 360 + 90); }
inline float turns_of(double direction) { return static_cast<float>((direction - 90) * (1.0 / 360)); }

/// Within 1e-7 degrees, and exact at each eighth of a turn. A zero vector points down. Homing bullets ask every tick,
/// so this takes one division where angle_of() takes five divisions and roots in a row.
inline double direction_of(Vec2 v) {
    const double across = std::abs(v.x);
    const double along = std::abs(v.y);
    const double small = std::min(across, along);
    const double large = std::max(across, along);
    if (large == 0) return 180;
    // The tangent is taken from the nearer of the axis and the diagonal, so the series covers only 22.5 degrees.
    const bool diagonal = small > large * (std::numbers::sqrt2 - 1);
    const double t = (diagonal ? small - large : small) / (diagonal ? small + large : large);
    const double s = t * t;
    const double series = (57.2957794771 + s * -19.0985780219) +
                          s * s * ((11.4581148619 + s * -8.15865124336) + s * s * (6.05606581591 + s * -3.45281857436));
    double angle = (diagonal ? 45 : 0) + t * series;
    if (across > along) angle = 90 - angle;
    if (v.y > 0) angle = 180 - angle;
    return v.x < 0 ? 360 - angle : angle;
}

}  // namespace dunlin::bulletml
