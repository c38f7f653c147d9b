#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

namespace demo {

/// The time of scenery that slows to a stop once the player has left it alone. A still picture is not painted again,
/// so it costs almost nothing.
class RestingClock {
public:
    /// Call in each draw, with a clock that never rests, and whether the player has just done anything.
    void advance_to(float seconds, bool stirred) {
        const float gap = seconds - std::exchange(last_, seconds);
        // After a long gap the scenery has been out of sight, and the player has just come back to it.
        const bool returned = std::abs(gap) > 1;
        const float elapsed = returned ? 0 : std::max(gap, 0.0F);
        quiet_ = stirred || returned ? 0 : quiet_ + elapsed;
        pace_ = std::clamp(pace_ + elapsed * (quiet_ < seconds_before_rest ? 3.0F : -0.5F), 0.0F, 1.0F);
        // It starts again after an hour or so, before a float grows too coarse for smooth movement.
        shown_ = std::fmod(shown_ + elapsed * pace_, 4096.0F);
    }

    float seconds() const { return shown_; }

private:
    static constexpr float seconds_before_rest = 4;

    float last_{};
    float quiet_{};
    float pace_{1};
    float shown_{};
};

}  // namespace demo
