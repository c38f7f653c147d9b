#pragma once

#include <array>
#include <cstdint>

#include "dunlin/core/time.hpp"

namespace dunlin {

/// What a Pacer does when frames are slower than ticks.
struct PacerOptions {
    bool catch_up{true};  ///< Off allows one tick a frame, so slow frames slow the game.
    int max_ticks{5};     ///< The most ticks in one frame. A time scale above 1 multiplies it.
    Duration max_debt{std::chrono::milliseconds{500}};  ///< Game time owed beyond this is dropped.
};

/// Turns the real time that frames take into an even flow of fixed ticks.
class Pacer {
public:
    /// The period must be positive.
    explicit Pacer(Duration tick_period, PacerOptions options = {});

    /// Call once a frame with the time since the last call. Returns how many ticks to run.
    int advance(Duration real_elapsed);
    /// How far the frame is from the tick before last to the last, from 0 to 1. It stands still while paused.
    float fraction() const;
    /// Game time that a stall or an overload has left to repay.
    Duration debt() const;

    /// The game time that one tick stands for.
    Duration tick_period() const { return tick_period_; }
    /// Options may change between any two frames.
    void set_options(PacerOptions options) { options_ = options; }
    const PacerOptions& options() const { return options_; }

    /// Time that passes while paused is never owed.
    void set_paused(bool paused);
    bool paused() const { return paused_; }
    /// While paused, lets one tick through on a coming frame. Otherwise it does nothing.
    void step();

    /// Game seconds for each real second, kept within 0 and 1,000.
    void set_time_scale(float scale);
    float time_scale() const { return time_scale_; }

private:
    // Every number up to 16 divides it, so a display at a multiple of the tick rate gathers no rounding error.
    static constexpr std::int64_t phase_per_tick = 720'720;

    struct Rhythm;
    Rhythm remember(double frame);
    double smooth_step(double elapsed, const Rhythm& rhythm);

    Duration tick_period_;
    PacerOptions options_;
    std::array<double, 32> recent_frames_{};  // real lengths, in tick periods, newest first
    double owed_ticks_{};
    std::int64_t phase_{phase_per_tick / 2};  // as far as can be from gaining or losing a tick
    float time_scale_{1};
    int steps_asked_{};
    bool paused_{};
};

}  // namespace dunlin
