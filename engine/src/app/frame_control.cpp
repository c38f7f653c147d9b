#include "app/frame_control.hpp"

#include <algorithm>

namespace dunlin {

void FrameControl::apply_switches(int refresh_rate) {
    using Vsync = EngineSwitches::Vsync;
    const double cap = switches_.frame_cap.value < 0 ? refresh_rate : switches_.frame_cap.value;
    const auto vsync = static_cast<Vsync>(switches_.vsync.value);
    wants_vsync_ = vsync == Vsync::on || (vsync == Vsync::automatic && cap > 0 && cap <= refresh_rate);
    limiter_.set_period(cap > 0 ? seconds(1 / std::max(cap, 1.0)) : Duration{});

    // Under a low cap every frame needs more ticks, and that is no overload.
    PacerOptions pacing = pacer.options();
    pacing.catch_up = switches_.catch_up.on();
    pacing.max_ticks =
        std::max(PacerOptions{}.max_ticks, static_cast<int>(2 * limiter_.period() / pacer.tick_period()));
    pacer.set_options(pacing);

    AutoSkipOptions automatic{switches_.skip_deadline.value, static_cast<int>(switches_.skip_min_drawn.value)};
    AdaptiveSkipOptions adaptive;
    if (const auto longest = static_cast<int>(switches_.skip_max_run.value); longest > 0)
        automatic.max_contiguous_skips = adaptive.max_contiguous_skips = longest;
    auto_skip_ = AutoSkip{automatic};
    adaptive_skip_ = AdaptiveSkip{adaptive};
}

void FrameControl::run_jobs(JobQueue& jobs, Duration spent) const {
    if (jobs.size() == 0) return;
    if (!switches_.frame_split.on()) {
        jobs.drain();
    } else if (switches_.job_budget.value > 0) {
        jobs.run(seconds(switches_.job_budget.value / 1000));
    } else {
        const Duration frame = limiter_.period() > Duration{} ? limiter_.period() : pacer.tick_period();
        jobs.run(frame * 9 / 10 - draw_work_ - spent);
    }
}

bool FrameControl::should_skip(Duration elapsed, Duration tick_cost) {
    if (!in_real_time_ || !switches_.frame_skip.on()) return false;
    // A frame that is quicker than a tick holds nothing up, even if it misses a higher cap.
    const FrameTiming timing{elapsed, std::max(limiter_.period(), pacer.tick_period()), tick_cost, draw_cost_};
    if (own_skip_policy) return own_skip_policy->should_skip(timing);
    const auto policy = static_cast<EngineSwitches::Policy>(switches_.skip_policy.value);
    if (policy == EngineSwitches::Policy::adaptive) return adaptive_skip_.should_skip(timing);
    return policy == EngineSwitches::Policy::automatic && auto_skip_.should_skip(timing);
}

void FrameControl::end_frame(const FrameSample& frame) {
    frame_start_ = frame.start;
    skipped_ = frame.skipped;
    if (skipped_) return;
    draw_cost_ = frame.draw + frame.present;
    draw_work_ = frame.present_waited ? frame.draw : draw_cost_;
}

// Nothing is waiting to be shown, so it just sleeps, where the limiter would spin to wake on the dot.
void FrameControl::rest(Duration at_least) {
    const Duration left = frame_start_ + std::max(limiter_.period(), at_least) - clock_.now();
    if (left > Duration{}) clock_.sleep(left);
}

void FrameControl::wait(bool minimised) {
    if (minimised) {
        limiter_.idle();
    } else if (in_real_time_) {
        limiter_.wait(skipped_);
    }
}

}  // namespace dunlin
