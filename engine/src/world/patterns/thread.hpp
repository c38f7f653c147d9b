#pragma once

#include <array>
#include <cmath>
#include <limits>
#include <optional>

#include "asset/bulletml/program.hpp"
#include "dunlin/core/hasher.hpp"

namespace dunlin::bulletml {

using TickCount = std::int64_t;
inline constexpr TickCount never = std::numeric_limits<TickCount>::max();

/// Into [0, 360).
inline double wrapped(double angle) {
    if (angle >= 0 && angle < 360) return angle;
    if (angle < -360 || angle >= 720) angle = std::fmod(angle, 360);
    if (angle < 0) angle += 360;
    return angle < 360 ? angle : angle - 360;
}

/// BulletML's directions are degrees clockwise from straight up.
inline double direction_of(Angle angle) { return wrapped(static_cast<double>(angle.turns()) * 360 + 90); }

/// The quantities that a script can change over time.
enum Channel : std::uint8_t { direction, speed, added_x, added_y, channel_count };

/// How a bullet or an emitter moves.
struct Motion {
    std::array<double, channel_count> value{};

    Vec2 velocity(float scale) const {
        const Vec2 heading = turns(static_cast<float>((value[direction] - 90) * (1.0 / 360))).direction();
        const Vec2 added{static_cast<float>(value[added_x]), static_cast<float>(value[added_y])};
        return (heading * static_cast<float>(value[speed]) + added) * scale;
    }
};

/// A change in progress.
struct Ramp {
    double goal{};
    double slope{};
    TickCount end{};
};

/// One running script. What a tick of waiting reads comes first.
struct Thread {
    TickCount resume{};      ///< When its commands go on; `never` once they have ended.
    std::uint8_t ramping{};  ///< A bit for each channel.
    bool begun{};
    std::uint32_t next{};
    std::array<Ramp, channel_count> ramps{};
    TickCount clock{};  ///< The sum of its waits, which falls behind between a bullet's actions.
    double* stack{};
    std::uint32_t capacity{};
    std::uint16_t base{};  ///< Where the parameters in force start.
    std::uint16_t top{};
    std::optional<double> previous_direction{};
    std::optional<double> previous_speed{};

    bool ended() const { return resume == never && ramping == 0; }

    void apply_changes(Motion& motion, TickCount now) {
        const auto apply = [&](Channel channel) {
            if ((ramping >> channel & 1U) == 0) return;
            const Ramp& ramp = ramps[channel];
            const TickCount left = ramp.end - now;
            if (left <= 0) ramping &= static_cast<std::uint8_t>(~(1U << channel));
            const double value = left <= 0 ? ramp.goal : ramp.goal - ramp.slope * static_cast<double>(left);
            motion.value[channel] = channel == direction ? wrapped(value) : value;
        };
        apply(direction);
        apply(speed);
        apply(added_x);
        apply(added_y);
    }

    void hash(Hasher& hasher) const {
        hasher.add(resume, next, clock, ramping, previous_direction.value_or(-1), previous_speed.value_or(-1));
        hasher.add(std::span{stack, top});
        for (const Ramp& ramp : ramps) hasher.add(ramp.goal, ramp.slope, ramp.end);
    }
};

}  // namespace dunlin::bulletml
