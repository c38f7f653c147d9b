#pragma once

#include <algorithm>
#include <dunlin/core/random.hpp>

// Curves for scenery and effects.
namespace demo {

/// From -1 to 1, once round in each `period` of `time`. The phase is in turns.
constexpr float wave(float time, float period = 1, float phase = 0) {
    return sin(dunlin::turns(time / period + phase));
}

/// What is left above the whole number below.
inline float cycle(float value) { return value - static_cast<float>(dunlin::floor_to_int(value)); }

/// 0 up to `from`, 1 from `to` on, and an S curve between. `to` may be the lower one.
constexpr float ramp(float from, float to, float value) {
    const float t = std::clamp((value - from) * (1 / (to - from)), 0.0F, 1.0F);
    return t * t * (3 - 2 * t);
}

/// A trembling of the screen that dies away.
class Shake {
public:
    /// `kept` is the share of its strength that is left after a tick.
    explicit Shake(float kept) : kept_{kept} {}

    /// A stronger shake under way goes on instead.
    void start(float strength) { strength_ = std::max(strength_, strength); }
    void advance(bool calm, dunlin::Random& random) {
        strength_ = strength_ > 0.25F ? strength_ * kept_ : 0;
        offset_ = calm ? dunlin::Vec2{} : random.angle().direction() * strength_;
    }
    dunlin::Vec2 offset() const { return offset_; }

private:
    float kept_;
    float strength_{};
    dunlin::Vec2 offset_;
};

}  // namespace demo
