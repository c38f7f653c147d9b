#pragma once

#include "dunlin/core/time.hpp"

namespace dunlin {

/// What a SkipPolicy knows when it decides.
struct FrameTiming {
    Duration since_previous_frame{};  ///< From the start of the previous frame, drawn or not, to the start of this.
    Duration period{};                ///< What a frame should take. With zero the built-in policies never skip.
    Duration tick_cost{};             ///< What all the ticks of the latest frame took.
    Duration draw_cost{};             ///< What the last drawn frame took to draw, with any wait for vsync.
};

/// Decides which frames are not drawn. Ticks, input and sound go on regardless.
class SkipPolicy {
public:
    virtual ~SkipPolicy() = default;
    /// Called exactly once a frame, and obeyed.
    virtual bool should_skip(const FrameTiming& timing) = 0;
};

/// Draws every frame.
class NeverSkip final : public SkipPolicy {
public:
    bool should_skip(const FrameTiming& /*timing*/) override { return false; }
};

/// When AutoSkip may skip.
struct AutoSkipOptions {
    double deadline_rate{1.2};  ///< A frame is late past this many periods, rounded up to a millisecond. At least 1.2.
    int min_contiguous_frames{1};  ///< Frames to draw between two runs of skips.
    int max_contiguous_skips{1};   ///< The longest run of skips.
};

/// Skips the draw that follows a late frame. It never skips the first.
class AutoSkip final : public SkipPolicy {
public:
    AutoSkip() : AutoSkip{AutoSkipOptions{}} {}
    explicit AutoSkip(AutoSkipOptions options);
    bool should_skip(const FrameTiming& timing) override;

private:
    AutoSkipOptions options_;
    int draws_due_;
    int skips_in_a_row_{};
};

/// How far AdaptiveSkip may go.
struct AdaptiveSkipOptions {
    int max_contiguous_skips{4};  ///< Past this the frame rate falls instead.
};

/// Settles on drawing every second, third or later frame, from the measured cost of ticks and draws.
class AdaptiveSkip final : public SkipPolicy {
public:
    AdaptiveSkip() = default;
    explicit AdaptiveSkip(AdaptiveSkipOptions options) : options_{options} {}
    bool should_skip(const FrameTiming& timing) override;

    /// One frame in this many is drawn.
    int cadence() const { return cadence_; }

private:
    static constexpr int first_trial_gap = 32;

    int cadence_for(double draw_periods, double allowed_overrun) const;
    void adapt(double draw_periods);
    int plan_skips();

    AdaptiveSkipOptions options_{};
    double tick_periods_{};
    int cadence_{1};
    int skips_left_{};
    int slow_draws_{};
    int fast_draws_{};
    int draws_since_trial_{};
    int trial_gap_{first_trial_gap};
    bool on_trial_{};
    bool just_drew_{};
};

}  // namespace dunlin
