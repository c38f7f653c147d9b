#pragma once

#include <memory>

#include "app/engine_switches.hpp"
#include "dunlin/debug/profile.hpp"
#include "dunlin/frame/frame_skip.hpp"
#include "dunlin/frame/jobs.hpp"
#include "dunlin/frame/limiter.hpp"
#include "dunlin/frame/pacer.hpp"

namespace dunlin {

/// Shares out a frame's time as the switches ask: how many ticks, how long for jobs, whether to draw, and the wait.
class FrameControl {
public:
    /// Out of real time every frame is one tick, is drawn, and does not wait.
    FrameControl(const EngineSwitches& switches, Clock& clock, Duration tick_period, bool in_real_time)
        : pacer{tick_period}, switches_{switches}, clock_{clock}, limiter_{clock}, in_real_time_{in_real_time} {}

    void apply_switches(int refresh_rate);
    bool wants_vsync() const { return wants_vsync_; }
    bool in_real_time() const { return in_real_time_; }
    /// Of the frame cap, or zero.
    Duration period() const { return in_real_time_ ? limiter_.period() : Duration{}; }

    int ticks_due(Duration elapsed) { return in_real_time_ || pacer.paused() ? pacer.advance(elapsed) : 1; }
    void run_jobs(JobQueue& jobs, Duration spent) const;
    bool should_skip(Duration elapsed, Duration tick_cost);
    float fraction() const { return in_real_time_ ? pacer.fraction() : 1; }
    void end_frame(const FrameSample& frame);
    /// Before wait(), for a frame that showed nothing new: sleeps out the cap's period, or `at_least` if that is
    /// longer.
    void rest(Duration at_least);
    void wait(bool minimised);

    Pacer pacer;
    std::unique_ptr<SkipPolicy> own_skip_policy;

private:
    const EngineSwitches& switches_;
    Clock& clock_;
    FrameLimiter limiter_;
    AdaptiveSkip adaptive_skip_;
    AutoSkip auto_skip_;
    Duration frame_start_{};
    Duration draw_cost_{};
    Duration draw_work_{};
    bool in_real_time_;
    bool wants_vsync_{};
    bool skipped_{};
};

}  // namespace dunlin
