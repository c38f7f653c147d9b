#include "dunlin/frame/limiter.hpp"

#include <algorithm>

namespace dunlin {
namespace {

constexpr Duration idle_period = seconds(1.0 / 60);
constexpr Duration longest_period = std::chrono::seconds{1};
constexpr Duration max_margin = std::chrono::milliseconds{2};

}  // namespace

FrameLimiter::FrameLimiter(Clock& clock) : clock_{clock}, frame_start_{clock.now()}, scheduled_start_{frame_start_} {}

void FrameLimiter::set_period(Duration period) { period_ = std::clamp(period, Duration::zero(), longest_period); }

void FrameLimiter::wait(bool frame_was_skipped) {
    // A little lateness is made up, so that the rate is exact. More is written off, so that no burst follows.
    const Duration made_up = frame_was_skipped ? period_ * 8 : period_ / 4;
    if (frame_start_ - scheduled_start_ > made_up) scheduled_start_ = frame_start_;
    scheduled_start_ += period_;
    sleep_until(scheduled_start_);
    frame_start_ = clock_.now();
}

void FrameLimiter::idle() {
    clock_.sleep(idle_period);
    frame_start_ = scheduled_start_ = clock_.now();
}

void FrameLimiter::sleep_until(Duration deadline) {
    const Duration wake = deadline - usual_oversleep_;
    if (const Duration now = clock_.now(); now < wake) {
        clock_.sleep(wake - now);
        // The margin is spent yielding, which keeps a core busy, so even a coarse timer gets only a small one.
        const Duration oversleep = std::clamp(clock_.now() - wake, Duration::zero(), std::min(max_margin, period_ / 8));
        usual_oversleep_ += (oversleep - usual_oversleep_) / (oversleep > usual_oversleep_ ? 4 : 16);
    } else {
        usual_oversleep_ = std::min(usual_oversleep_, period_ / 8);
    }
    while (clock_.now() < deadline) clock_.sleep(Duration::zero());
}

}  // namespace dunlin
