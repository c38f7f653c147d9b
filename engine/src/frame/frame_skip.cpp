#include "dunlin/frame/frame_skip.hpp"

#include <algorithm>
#include <cmath>

namespace dunlin {
namespace {

// The gap between the two overruns, in periods, keeps a cost near a threshold from changing the cadence to and fro.
constexpr double overrun_to_slow_down = 0.2;
constexpr double overrun_to_speed_up = 0.05;
constexpr int draws_to_slow_down = 3;
constexpr int draws_to_speed_up = 8;
constexpr int longest_trial_gap = 512;
constexpr int most_skips = 1000;

}  // namespace

AutoSkip::AutoSkip(AutoSkipOptions options)
    : options_{options}, draws_due_{std::max(options.min_contiguous_frames, 1)} {}

bool AutoSkip::should_skip(const FrameTiming& timing) {
    // A sixtieth of a second is rounded up in nanoseconds, which must not turn 20 ms into 21.
    constexpr double rounding = 1e-4;
    const double deadline =
        std::ceil(to_milliseconds(timing.period) * std::max(1.2, options_.deadline_rate) - rounding);
    const bool late = timing.period > Duration::zero() && to_milliseconds(timing.since_previous_frame) > deadline;
    if (late && (skips_in_a_row_ > 0 || draws_due_ <= 0) && skips_in_a_row_ < options_.max_contiguous_skips) {
        ++skips_in_a_row_;
        draws_due_ = std::max(options_.min_contiguous_frames, 0);
        return true;
    }
    skips_in_a_row_ = 0;
    draws_due_ = std::max(draws_due_ - 1, 0);
    return false;
}

bool AdaptiveSkip::should_skip(const FrameTiming& timing) {
    if (timing.period <= Duration::zero()) {
        *this = AdaptiveSkip{options_};
        return false;
    }
    const double period = to_seconds(timing.period);
    tick_periods_ += (to_seconds(timing.tick_cost) / period - tick_periods_) / 16;
    if (just_drew_) {
        adapt(to_seconds(timing.draw_cost) / period);
        skips_left_ = plan_skips();
    }
    just_drew_ = skips_left_ == 0;
    if (just_drew_) return false;
    --skips_left_;
    return true;
}

int AdaptiveSkip::cadence_for(double draw_periods, double allowed_overrun) const {
    int skips = 0;
    for (; skips <= std::min(options_.max_contiguous_skips, most_skips); ++skips) {
        if (draw_periods <= (skips + 1) * (1 - tick_periods_) + allowed_overrun) return skips + 1;
    }
    // Nothing fits. If the ticks are to blame, skipping would spoil the picture and gain little.
    return draw_periods > tick_periods_ ? std::max(skips, 1) : 1;
}

void AdaptiveSkip::adapt(double draw_periods) {
    const int needed = cadence_for(draw_periods, overrun_to_slow_down);
    const int ample = cadence_for(draw_periods, overrun_to_speed_up);
    slow_draws_ = needed > cadence_ ? slow_draws_ + 1 : 0;
    fast_draws_ = ample < cadence_ ? fast_draws_ + 1 : 0;

    const bool speed_up = fast_draws_ >= (on_trial_ ? 1 : draws_to_speed_up);
    if (!speed_up && slow_draws_ < draws_to_slow_down) return;
    cadence_ = speed_up ? ample : needed;
    slow_draws_ = fast_draws_ = draws_since_trial_ = 0;
    trial_gap_ = first_trial_gap;
}

// A wait for vsync can make a cheap draw look dear for as long as frames are skipped. Only skipping one fewer tells
// the two apart, so that is tried now and then, and ever more rarely while it fails.
int AdaptiveSkip::plan_skips() {
    on_trial_ = cadence_ > 1 && ++draws_since_trial_ >= trial_gap_;
    if (!on_trial_) return cadence_ - 1;
    draws_since_trial_ = 0;
    trial_gap_ = std::min(trial_gap_ * 2, longest_trial_gap);
    return cadence_ - 2;
}

}  // namespace dunlin
