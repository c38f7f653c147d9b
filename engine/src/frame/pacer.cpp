#include "dunlin/frame/pacer.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/numbers.hpp"

namespace dunlin {
namespace {

constexpr double jitter_tolerance = 0.45;       // of the mean frame; a missed refresh is well outside it
constexpr double rate_change_tolerance = 0.15;  // between the last few frames and the mean
constexpr double snap_tolerance = 0.02;
constexpr double forgiven_drift = 0.0015;  // 59.94 Hz is 0.001 away from 60
constexpr double repaid_each_frame = 0.125;
constexpr double max_speed_change = 0.25;
constexpr double ticks_carried_without_catch_up = 4;
constexpr int most_ticks = 100'000;

// The nearest of ... 1/3, 1/2, 1, 2, 3 ...
double nearest_simple_ratio(double ticks) { return ticks >= 1 ? std::round(ticks) : 1 / std::round(1 / ticks); }

}  // namespace

struct Pacer::Rhythm {
    double mean{};   // of the recent frames, without stalls, in ticks of game time
    bool stall{};    // this frame is far longer than the recent ones
    bool regular{};  // this frame differs from the mean only by jitter
};

Pacer::Pacer(Duration tick_period, PacerOptions options)
    : tick_period_{checked_tick_period(tick_period)}, options_{options} {
    recent_frames_.fill(1);
}

int Pacer::advance(Duration real_elapsed) {
    if (paused_) {
        if (steps_asked_ == 0) return 0;
        --steps_asked_;
        return 1;
    }
    if (real_elapsed <= Duration::zero() || time_scale_ == 0) return 0;

    const double frame = to_seconds(real_elapsed) / to_seconds(tick_period_);
    const Rhythm rhythm = remember(frame);
    const bool catch_up = options_.catch_up;
    const double elapsed = rhythm.stall && !catch_up ? rhythm.mean : frame * time_scale_;
    owed_ticks_ += elapsed;

    // Without catching up, the short frames that skip their draw are the only chance to regain speed.
    const bool hurry = !catch_up && !rhythm.stall && (!rhythm.regular || owed_ticks_ > elapsed + 1);
    const double max_step =
        (catch_up ? std::clamp(options_.max_ticks, 1, most_ticks) : 1) * std::ceil(double{time_scale_});
    const double step = std::clamp(hurry ? owed_ticks_ : smooth_step(elapsed, rhythm), 0.0, max_step);

    const double max_owed = catch_up ? std::max(to_seconds(options_.max_debt) / to_seconds(tick_period_), 1.0)
                                     : ticks_carried_without_catch_up * max_step;
    owed_ticks_ = std::min(owed_ticks_ - step, max_owed);
    phase_ += std::llround(step * phase_per_tick);
    const auto ticks = static_cast<int>(phase_ / phase_per_tick);
    phase_ %= phase_per_tick;
    return ticks;
}

Pacer::Rhythm Pacer::remember(double frame) {
    std::shift_right(recent_frames_.begin(), recent_frames_.end(), 1);
    recent_frames_.front() = frame;

    // A length seen three times lately is the load, and no longer an accident.
    std::array<double, 3> longest{};
    std::partial_sort_copy(recent_frames_.begin(), recent_frames_.end(), longest.begin(), longest.end(),
                           std::greater{});
    const double stall_length = std::max(longest.back(), 1.0) * (1 + jitter_tolerance);

    const auto mean_of_latest = [&](int wanted) {
        double sum = 0;
        int count = 0;
        for (const double length : recent_frames_) {
            if (length > stall_length) continue;
            sum += length;
            if (++count == wanted) break;
        }
        return sum / count;
    };
    const double mean = mean_of_latest(static_cast<int>(recent_frames_.size()));
    return {.mean = mean * time_scale_,
            .stall = frame > stall_length,
            .regular = std::abs(frame - mean) < jitter_tolerance * mean &&
                       std::abs(mean_of_latest(4) - mean) < rate_change_tolerance * mean};
}

double Pacer::smooth_step(double elapsed, const Rhythm& rhythm) {
    if (rhythm.regular) {
        const double locked = nearest_simple_ratio(rhythm.mean);
        const double drift = owed_ticks_ - locked;
        if (std::abs(rhythm.mean - locked) < snap_tolerance * locked && std::abs(drift) < 0.5) {
            owed_ticks_ -= std::clamp(drift, -forgiven_drift * locked, forgiven_drift * locked);
            return locked;
        }
    }
    const double base = rhythm.regular || rhythm.stall ? rhythm.mean : elapsed;
    const double limit = max_speed_change * base;
    return base + std::clamp((owed_ticks_ - base) * repaid_each_frame, -limit, limit);
}

float Pacer::fraction() const { return static_cast<float>(phase_) / phase_per_tick; }

Duration Pacer::debt() const { return seconds(std::max(owed_ticks_, 0.0) * to_seconds(tick_period_)); }

void Pacer::set_paused(bool paused) {
    paused_ = paused;
    if (!paused) steps_asked_ = 0;
}

void Pacer::step() {
    if (paused_) ++steps_asked_;
}

void Pacer::set_time_scale(float scale) { time_scale_ = up_to(scale, 1000); }

}  // namespace dunlin
