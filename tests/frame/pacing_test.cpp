#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "frame/simulated_loop.hpp"

namespace dunlin::test {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::AnyOf;
using testing::Each;
using testing::Field;
using testing::Ge;
using testing::Le;

auto ticks_are(auto matcher) { return Each(Field("ticks", &Frame::ticks, matcher)); }
auto shown_is(double low, double high) { return Each(Field("shown", &Frame::shown, AllOf(Ge(low), Le(high)))); }

TEST(Pacing, ADisplayNearTheTickRateGetsOneTickOnEveryFrame) {
    for (const double hertz : {59.94, 60.0, 60.05}) {
        for (const Duration jitter : {0ms, 4ms}) {
            SimulatedLoop loop;
            loop.use_display(hertz);
            loop.jitter = jitter;
            loop.run(1s);
            const Frames frames = loop.run(10min);
            EXPECT_EQ(std::ranges::count(frames, 1, &Frame::ticks), std::ssize(frames)) << hertz;
            EXPECT_NEAR(frames.speed(), 1, 0.0011) << hertz;
        }
    }
}

TEST(Pacing, ADisplayAtAMultipleOfTheTickRateSpacesTicksEvenly) {
    for (const double hertz : {120.0, 180.0, 239.76, 240.0}) {
        SimulatedLoop loop;
        loop.use_display(hertz);
        loop.jitter = 500us;
        loop.run(2s);
        const Frames frames = loop.run(1min);
        EXPECT_THAT(frames.gaps([](const Frame& frame) { return frame.ticks > 0; }), Each(std::lround(hertz / 60)));
        EXPECT_NEAR(frames.speed(), 1, 0.0011) << hertz;
    }
}

TEST(Pacing, AnyOtherDisplayMovesEvenlyAndTracksRealTime) {
    for (const double hertz : {50.0, 59.0, 75.0, 144.0, 165.0}) {
        SimulatedLoop loop;
        loop.use_display(hertz);
        loop.jitter = 1ms;
        loop.run(2s);
        const Frames frames = loop.run(1min);
        EXPECT_THAT(frames, shown_is(0.92 * 60 / hertz, 1.08 * 60 / hertz)) << hertz;
        EXPECT_NEAR(frames.speed(), 1, 0.0015) << hertz;
    }
}

TEST(Pacing, AStallIsRepaidGentlyAndTheRestDropped) {
    for (const double hertz : {60.0, 144.0}) {
        SimulatedLoop loop;
        loop.use_display(hertz);
        loop.run(2s);
        loop.clock.advance(2s);
        const Frames frames = loop.run(6s);
        EXPECT_THAT(frames, shown_is(0.98 * 60 / hertz, 1.26 * 60 / hertz));
        EXPECT_NEAR(frames.sum(&Frame::real) - frames.sum(&Frame::shown), 90, 1);
        EXPECT_LT(loop.pacer.debt(), tick / 2);
    }
}

TEST(Pacing, AShortStallCostsNoGameTimeAndOneTickAFrameReturns) {
    SimulatedLoop loop;
    loop.run(1s);
    loop.clock.advance(200ms);
    const Frames frames = loop.run(3s);
    EXPECT_NEAR(frames.sum(&Frame::real), frames.sum(&Frame::shown), 0.5);
    EXPECT_THAT(loop.run(10s), ticks_are(1));
}

TEST(Pacing, SlowDrawsLeaveTheGameAtFullSpeedUnderEveryPolicy) {
    for (const double cost : {0.5, 1.0, 1.5, 2.0, 3.0, 4.0}) {
        for (int variant = 0; variant < 6; ++variant) {
            SimulatedLoop loop;
            if (variant % 3 == 1) loop.policy = std::make_unique<AutoSkip>();
            if (variant % 3 == 2) loop.policy = std::make_unique<AdaptiveSkip>();
            if (variant >= 3) loop.refresh = tick;
            loop.draw_cost = periods(cost);
            loop.run(5s);
            const Frames frames = loop.run(20s);
            EXPECT_NEAR(frames.speed(), 1, 0.005) << cost << " periods, variant " << variant;
            EXPECT_THAT(frames, ticks_are(Le(5)));
        }
    }
}

TEST(Pacing, TicksThatCostMoreThanTheirPeriodNeverSpiral) {
    SimulatedLoop loop;
    loop.tick_cost = periods(2);
    EXPECT_THAT(loop.run(30s), Each(Field(&Frame::real, Le(10.2))));
    EXPECT_LE(loop.pacer.debt(), 501ms);

    loop.tick_cost = {};
    loop.run(100ms);
    EXPECT_THAT(loop.run(5s), shown_is(0.98, 1.26));
}

TEST(Pacing, ChangingTheCapKeepsTheSpeedAndDoesNotLurch) {
    SimulatedLoop loop;
    for (const double cap : {60.0, 30.0, 60.0, 240.0, 20.0, 144.0, 60.0}) {
        loop.limiter.set_period(seconds(1 / cap));
        for (const Frame& frame : loop.run(3s)) EXPECT_LE(frame.shown, 1.3 * frame.real) << cap;
        const Frames settled = loop.run(5s);
        EXPECT_NEAR(settled.speed(), 1, 0.002) << cap;
        EXPECT_NEAR(static_cast<double>(settled.size()), 5 * cap, 1);
    }
}

TEST(Pacing, WithoutCatchUpSlowDrawsSlowTheGameUntilTheyAreSkipped) {
    for (const double cost : {1.5, 2.5, 4.0}) {
        SimulatedLoop loop;
        loop.pacer.set_options({.catch_up = false});
        loop.draw_cost = periods(cost);
        loop.run(2s);
        EXPECT_NEAR(loop.run(10s).speed(), 1 / cost, 0.02);

        loop.policy = std::make_unique<AdaptiveSkip>();
        loop.run(2s);
        const Frames frames = loop.run(20s);
        EXPECT_NEAR(frames.speed(), 1, 0.03) << cost;
        EXPECT_THAT(frames, ticks_are(Le(1)));
    }
}

TEST(Pacing, WithoutCatchUpAFastDisplayNeitherSpeedsUpNorRepaysAStall) {
    SimulatedLoop loop;
    loop.pacer.set_options({.catch_up = false});
    loop.use_display(144);
    loop.run(1s);
    loop.clock.advance(2s);
    EXPECT_THAT(loop.run(5s), shown_is(0.4, 0.43));
}

TEST(Pacer, PauseHoldsThePictureOwesNothingAndStepsSingly) {
    Pacer pacer{tick};
    pacer.step();
    pacer.advance(tick / 3);
    pacer.set_paused(true);
    const float fraction = pacer.fraction();
    EXPECT_EQ(pacer.advance(5s), 0);
    pacer.step();
    EXPECT_EQ(pacer.advance(tick), 1);
    EXPECT_EQ(pacer.advance(tick), 0);
    EXPECT_EQ(pacer.fraction(), fraction);
    pacer.set_paused(false);
    EXPECT_EQ(pacer.advance(tick), 1);
    EXPECT_LT(pacer.debt(), 1ms);
}

TEST(Pacer, TimeScaleSetsTheSpeedAndNonsenseStopsTheGame) {
    SimulatedLoop loop;
    for (const float scale : {0.25F, 1.5F, 8.0F, 0.0F, 1.0F}) {
        loop.pacer.set_time_scale(scale);
        EXPECT_NEAR(loop.run(10s).speed(), scale, 0.01 * scale);
    }
    EXPECT_EQ(loop.pacer.advance(-1s), 0);
    loop.pacer.set_time_scale(std::nanf(""));
    EXPECT_EQ(loop.pacer.advance(1s), 0);
}

TEST(FrameLimiter, HoldsTheRateWithoutVsyncAndSleepsRatherThanSpins) {
    for (const Duration oversleep : {0us, 70us, 1000us}) {
        SimulatedLoop loop;
        loop.clock.set_oversleep(oversleep);
        loop.tick_cost = loop.draw_cost = {};
        loop.run(1s);
        EXPECT_THAT(loop.run(10s), Each(Field(&Frame::real, testing::DoubleNear(1, 0.001))));
        EXPECT_GT(to_seconds(loop.clock.slept()), 0.99 * to_seconds(loop.clock.now()));
    }
}

TEST(FrameLimiter, OnlyASkippedFrameMakesUpForALongOne) {
    for (const bool skipped : {false, true}) {
        FakeClock clock;
        FrameLimiter limiter{clock};
        limiter.set_period(10ms);
        clock.advance(17ms);
        limiter.wait(false);
        EXPECT_EQ(clock.now(), 17ms);
        limiter.wait(skipped);
        EXPECT_EQ(clock.now(), skipped ? 20ms : 27ms);
    }
}

TEST(FrameLimiter, SleepsWhileMinimisedEvenWhenUncapped) {
    FakeClock clock;
    FrameLimiter limiter{clock};
    limiter.wait(false);
    EXPECT_EQ(clock.now(), 0s);
    limiter.idle();
    EXPECT_EQ(clock.slept(), tick);
    limiter.set_period(10ms);
    limiter.wait(true);
    EXPECT_EQ(clock.now(), tick + 10ms);
}

// 'D' is a drawn frame and '-' a skipped one.
std::string decisions(AutoSkipOptions options, Duration frame_length) {
    AutoSkip policy{options};
    std::string made;
    while (made.size() < 9) made += policy.should_skip({frame_length, tick}) ? '-' : 'D';
    return made;
}

TEST(AutoSkip, SkipsAfterALateFrameWithinItsLimits) {
    EXPECT_EQ(decisions({}, 20ms), "DDDDDDDDD");
    EXPECT_EQ(decisions({}, 20001us), "D-D-D-D-D");
    EXPECT_EQ(decisions({.deadline_rate = 1}, 20ms), "DDDDDDDDD");
    EXPECT_EQ(decisions({.deadline_rate = 2}, 34ms), "DDDDDDDDD");
    EXPECT_EQ(decisions({.max_contiguous_skips = 3}, 1s), "D---D---D");
    EXPECT_EQ(decisions({.min_contiguous_frames = 3}, 1s), "DDD-DDD-D");
}

TEST(AdaptiveSkip, SettlesOnAnEvenCadence) {
    for (const auto& [cost, cadence] : {std::pair{0.5, 1}, {1.1, 1}, {1.5, 2}, {2.5, 3}, {3.5, 4}, {9.0, 5}}) {
        SimulatedLoop loop;
        loop.policy = std::make_unique<AdaptiveSkip>();
        loop.draw_cost = periods(cost);
        loop.jitter = 1ms;
        loop.run(1min);
        const std::vector<int> gaps = loop.run(1min).draw_gaps();
        EXPECT_THAT(gaps, Each(AnyOf(cadence, cadence - 1))) << cost;
        EXPECT_GE(std::ranges::count(gaps, cadence) * 100, std::ssize(gaps) * 99) << cost;
    }
}

TEST(AdaptiveSkip, IgnoresAStallAndAWaitForVsync) {
    SimulatedLoop loop;
    loop.policy = std::make_unique<AdaptiveSkip>();
    loop.use_display(59.94);
    loop.run(1s);
    loop.draw_cost = 2s;
    loop.frame();
    loop.draw_cost = periods(0.5);
    EXPECT_THAT(loop.run(10s), Each(Field(&Frame::drawn, true)));
}

TEST(AdaptiveSkip, DoesNotFlapAroundItsThreshold) {
    AdaptiveSkip policy;
    for (int frame = 0; frame < 1000; ++frame) {
        policy.should_skip({.period = tick, .draw_cost = periods(frame / 50 % 2 == 0 ? 1.25 : 1.15)});
        ASSERT_EQ(policy.cadence(), frame < 3 ? 1 : 2) << frame;
    }
}

TEST(AdaptiveSkip, StopsSkippingWhenTheLoadHasGone) {
    for (const Duration refresh : {Duration{}, tick, seconds(1 / 59.94)}) {
        for (const Duration offset : {0ms, 4ms, 8ms, 12ms}) {
            SimulatedLoop loop;
            loop.policy = std::make_unique<AdaptiveSkip>();
            loop.refresh = refresh;
            loop.clock.advance(offset);
            loop.draw_cost = periods(2.5);
            EXPECT_THAT(loop.run(2s).draw_gaps(), testing::Contains(3));
            loop.draw_cost = periods(0.8);
            loop.run(5s);
            EXPECT_THAT(loop.run(5s).draw_gaps(), Each(1));
        }
    }
}

}  // namespace
}  // namespace dunlin::test
