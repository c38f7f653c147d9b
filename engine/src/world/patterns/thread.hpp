#pragma once

#include <array>
#include <bit>
#include <limits>
#include <optional>

#include "asset/bulletml/program.hpp"
#include "dunlin/core/hasher.hpp"
#include "world/patterns/directions.hpp"

namespace dunlin::bulletml {

using TickCount = std::int64_t;
inline constexpr TickCount never = std::numeric_limits<TickCount>::max();

/// The quantities that a script can change over time.
enum Channel : std::uint8_t { direction, speed, added_x, added_y, channel_count };

/// A Motion in the precision of the pool, with its direction as an Angle's turns.
using Course = std::array<float, channel_count>;

inline Vec2 velocity_of(const Course& course, float scale) {
    return (turns(course[direction]).direction() * course[speed] + Vec2{course[added_x], course[added_y]}) * scale;
}

/// How a bullet or an emitter moves.
struct Motion {
    std::array<double, channel_count> value{};

    Course course() const {
        return {turns_of(value[direction]), static_cast<float>(value[speed]), static_cast<float>(value[added_x]),
                static_cast<float>(value[added_y])};
    }
    Vec2 velocity(float scale) const { return velocity_of(course(), scale); }
};

/// A change in progress.
struct Ramp {
    double goal;
    double slope;
    TickCount end;
};

/// One running script. What a tick of waiting reads comes first.
struct Thread {
    TickCount resume{};      ///< When its commands go on; `never` once they have ended.
    std::uint8_t ramping{};  ///< A bit for each channel.
    bool begun{};
    std::uint32_t next{};
    std::array<Ramp, channel_count> ramps;  ///< Set only where `ramping` says so, which keeps firing cheap.
    TickCount clock{};                      ///< The sum of its waits, which falls behind between a bullet's actions.
    double* stack{};
    std::uint32_t capacity{};
    std::uint16_t base{};  ///< Where the parameters in force start.
    std::uint16_t top{};
    std::optional<double> previous_direction{};
    std::optional<double> previous_speed{};

    bool is_ramping(int channel) const { return (ramping >> channel & 1U) != 0; }
    bool ended() const { return resume == never && ramping == 0; }

    /// Sets the channels that are changing to their values at a tick. Returns the bits of those that have arrived.
    unsigned project(Motion& motion, TickCount tick) const {
        unsigned arrived = 0;
        for (unsigned bits = ramping; bits != 0; bits &= bits - 1) {
            const int channel = std::countr_zero(bits);
            const Ramp& ramp = ramps[channel];
            const TickCount left = ramp.end - tick;
            if (left <= 0) arrived |= 1U << channel;
            const double value = left <= 0 ? ramp.goal : ramp.goal - ramp.slope * static_cast<double>(left);
            motion.value[channel] = channel == direction ? wrapped(value) : value;
        }
        return arrived;
    }
    void apply_changes(Motion& motion, TickCount now) { ramping &= static_cast<std::uint8_t>(~project(motion, now)); }

    void hash(Hasher& hasher) const {
        hasher.add(resume, next, clock, ramping, previous_direction.value_or(-1), previous_speed.value_or(-1));
        hasher.add(std::span{stack, top});
        for (int channel = 0; channel < channel_count; ++channel) {
            if (is_ramping(channel)) hasher.add(ramps[channel].goal, ramps[channel].slope, ramps[channel].end);
        }
    }
};

}  // namespace dunlin::bulletml
