#pragma once

#include <array>
#include <cmath>
#include <utility>

#include "dunlin/core/angle.hpp"
#include "dunlin/frame/easing.hpp"

namespace dunlin::curves {

// In the order of Ease, which lists each family as in, out and in_out.
enum class Family : std::uint8_t { quad, cubic, quart, quint, sine, expo, circ, back, elastic, bounce };
inline constexpr int forms_per_family = 3;
static_assert(static_cast<int>(Ease::in_bounce) == 1 + forms_per_family * static_cast<int>(Family::bounce));

// (2^(10 t) - 1) / 1023, by a short series and squaring, because the C library's exp2 differs between platforms.
inline float exponential(float t) {
    const double x = t * (10 * std::numbers::ln2 / 64);
    double power = 1 + x * (1 + x / 2 * (1 + x / 3 * (1 + x / 4 * (1 + x / 5))));
    for (int squaring = 0; squaring < 6; ++squaring) power *= power;
    return static_cast<float>((power - 1) / 1023);
}

// A fall and three bounces, each half as long as the last and so a quarter as high.
inline float bounce_height(float t) {
    float from_peak = t * 2.75F;
    float half_width = 1;
    for (int bounce = 0; bounce < 3 && from_peak > half_width; ++bounce) {
        from_peak -= 1.5F * half_width;
        half_width /= 2;
    }
    return half_width * half_width - from_peak * from_peak;
}

template <Family family>
float ease_in(float t) {
    constexpr float tenth_overshoot = 1.70158F;
    switch (family) {
        case Family::quad: return t * t;
        case Family::cubic: return t * t * t;
        case Family::quart: return t * t * t * t;
        case Family::quint: return t * t * t * t * t;
        case Family::sine: return 1 - cos(turns(t / 4));
        case Family::expo: return exponential(t);
        case Family::circ: return 1 - std::sqrt(1 - t * t);
        case Family::back: return t * t * (t + tenth_overshoot * (t - 1));
        case Family::elastic: return exponential(t) * cos(turns((1 - t) / 0.3F));
        case Family::bounce: return bounce_height(1 - t);
    }
    return t;
}

/// For t between 0 and 1.
template <int ease>
float curve(float t) {
    constexpr auto in = ease_in<static_cast<Family>((ease - 1) / forms_per_family)>;
    if (ease == static_cast<int>(Ease::linear)) return t;
    switch ((ease - 1) % forms_per_family) {
        case 0: return in(t);
        case 1: return 1 - in(1 - t);
        default: return t < 0.5F ? in(2 * t) / 2 : 1 - in(2 - 2 * t) / 2;
    }
}

/// What make.operator()<ease>() gives for each Ease, so that one jump finds code made for that curve.
template <typename Make>
constexpr auto table_of(Make make) {
    return [make]<int... eases>(std::integer_sequence<int, eases...>) {
        return std::array { make.template operator()<eases>()... };
    }(std::make_integer_sequence<int, static_cast<int>(Ease::in_out_bounce) + 1>{});
}

/// Its place in such a table. A value with no name is linear.
constexpr std::uint8_t index_of(Ease ease) { return ease <= Ease::in_out_bounce ? static_cast<std::uint8_t>(ease) : 0; }

}  // namespace dunlin::curves
