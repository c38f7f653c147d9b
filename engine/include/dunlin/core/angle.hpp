#pragma once

#include <compare>
#include <numbers>

#include "dunlin/core/vec2.hpp"

namespace dunlin {

/// Clockwise on screen, with zero pointing right. Its trigonometry gives the same bits on every platform.
class Angle {
public:
    constexpr Angle() = default;
    static constexpr Angle from_turns(float turns) { return Angle{turns}; }

    constexpr float turns() const { return turns_; }
    constexpr float degrees() const { return turns_ * 360; }
    constexpr float radians() const { return turns_ * 2 * std::numbers::pi_v<float>; }

    /// The same direction, within half a turn of zero.
    constexpr Angle wrapped() const { return Angle{turns_ - nearest_whole(turns_)}; }

    /// {cos, sin}: exact at quarter turns, and elsewhere within 3e-7.
    constexpr Vec2 direction() const {
        const float within_half = wrapped().turns_;
        const float magnitude = within_half < 0 ? -within_half : within_half;
        const float mirrored = 0.5F - magnitude;
        const float sine = quarter_sine(magnitude < mirrored ? magnitude : mirrored);
        return {quarter_sine(0.25F - magnitude), within_half < 0 ? -sine : sine};
    }

    friend constexpr std::partial_ordering operator<=>(Angle, Angle) = default;
    friend constexpr Angle operator+(Angle a, Angle b) { return Angle{a.turns_ + b.turns_}; }
    friend constexpr Angle operator-(Angle a, Angle b) { return Angle{a.turns_ - b.turns_}; }
    friend constexpr Angle operator-(Angle a) { return Angle{-a.turns_}; }
    friend constexpr Angle operator*(Angle a, float s) { return Angle{a.turns_ * s}; }
    friend constexpr Angle operator*(float s, Angle a) { return a * s; }
    friend constexpr Angle operator/(Angle a, float s) { return Angle{a.turns_ / s}; }
    constexpr Angle& operator+=(Angle b) { return *this = *this + b; }
    constexpr Angle& operator-=(Angle b) { return *this = *this - b; }

private:
    constexpr explicit Angle(float turns) : turns_{turns} {}

    // Adding 1.5 * 2^52 pushes the fraction out of a double, with no call and no branch.
    static constexpr float nearest_whole(float value) {
        constexpr double shift = 0x1.8p52;
        return static_cast<float>((static_cast<double>(value) + shift) - shift);
    }

    // sin(2 pi t) for |t| <= 1/4, written so that t = 1/4 gives exactly 1.
    static constexpr float quarter_sine(float t) {
        const float x = 4 * t;
        const float square = x * x;
        const float bulge =
            0.570796287F + square * (-0.0751670185F + square * (0.00452123287F + square * -0.00015064693F));
        return x + x * (1 - square) * bulge;
    }

    float turns_{};
};

constexpr Angle turns(float value) { return Angle::from_turns(value); }
constexpr Angle degrees(float value) { return turns(value / 360); }
constexpr Angle radians(float value) { return turns(value / (2 * std::numbers::pi_v<float>)); }

constexpr float sin(Angle angle) { return angle.direction().y; }
constexpr float cos(Angle angle) { return angle.direction().x; }
/// Where a vector points, within half a turn of zero. A zero vector points right.
Angle angle_of(Vec2 v);

constexpr Vec2 rotated(Vec2 v, Angle angle) {
    const Vec2 axis = angle.direction();
    return axis * v.x + perpendicular(axis) * v.y;
}

/// Goes by the numbers, so a tween from 0 to two turns spins twice.
constexpr Angle mix(Angle from, Angle to, float t) { return from + (to - from) * t; }

}  // namespace dunlin
