#pragma once

#include <memory>
#include <vector>

#include "dunlin/core/random.hpp"
#include "dunlin/frame/frame_skip.hpp"
#include "dunlin/frame/limiter.hpp"
#include "dunlin/frame/pacer.hpp"

namespace dunlin::test {

inline constexpr Duration tick = seconds(1.0 / 60);

inline Duration periods(double count) { return seconds(count * to_seconds(tick)); }

/// One turn of a SimulatedLoop. Times are in tick periods.
struct Frame {
    double real{};
    double shown{};  ///< How far the interpolated picture moved on.
    int ticks{};
    bool drawn{};
};

/// The frames of one run.
struct Frames : std::vector<Frame> {
    template <typename Field>
    double sum(Field Frame::* field) const {
        double total = 0;
        for (const Frame& frame : *this) total += frame.*field;
        return total;
    }
    double speed() const { return sum(&Frame::shown) / sum(&Frame::real); }

    /// How many frames lie between one that passes the test and the next.
    template <typename Test>
    std::vector<int> gaps(Test passes) const {
        std::vector<int> found;
        int previous = -1;
        for (int index = 0; index < static_cast<int>(size()); ++index) {
            if (!passes((*this)[index])) continue;
            if (previous >= 0) found.push_back(index - previous);
            previous = index;
        }
        return found;
    }
    std::vector<int> draw_gaps() const {
        return gaps([](const Frame& frame) { return frame.drawn; });
    }
};

/// A game's main loop at 60 ticks a second, with a display, on a fake clock.
struct SimulatedLoop {
    FakeClock clock;
    Pacer pacer{tick};
    FrameLimiter limiter{clock};
    std::unique_ptr<SkipPolicy> policy = std::make_unique<NeverSkip>();
    Duration tick_cost = periods(0.02);
    Duration draw_cost = periods(0.1);
    Duration refresh{};  ///< Zero is a display whose vsync does not wait.
    Duration jitter{};   ///< The most by which a frame begins late.

    Random random{1};
    Duration frame_start{};
    FrameTiming timing{};

    SimulatedLoop() { limiter.set_period(tick); }

    void use_display(double hertz) {
        refresh = seconds(1 / hertz);
        limiter.set_period({});
    }

    Frames run(Duration time) {
        Frames frames;
        for (const Duration end = clock.now() + time; clock.now() < end;) frames.push_back(frame());
        return frames;
    }

    Frame frame() {
        clock.advance(seconds(to_seconds(jitter) * random.fraction()));
        const Duration elapsed = clock.now() - std::exchange(frame_start, clock.now());
        const double fraction_before = pacer.fraction();
        const int ticks = pacer.advance(elapsed);
        clock.advance(tick_cost * ticks);

        timing = {elapsed, tick, tick_cost * ticks, timing.draw_cost};
        const bool skipped = policy->should_skip(timing);
        if (!skipped) timing.draw_cost = draw();
        limiter.wait(skipped);
        return {to_seconds(elapsed) / to_seconds(tick), ticks + (pacer.fraction() - fraction_before), ticks, !skipped};
    }

    Duration draw() {
        const Duration start = clock.now();
        clock.advance(draw_cost);
        if (refresh > Duration::zero()) clock.advance(refresh - clock.now() % refresh);
        return clock.now() - start;
    }
};

}  // namespace dunlin::test
