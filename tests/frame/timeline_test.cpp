#include "dunlin/frame/timeline.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <string>
#include <vector>

#include "dunlin/core/color.hpp"
#include "dunlin/core/error.hpp"
#include "support/allocations.hpp"
#include "support/files.hpp"

namespace dunlin::test {
namespace {

using namespace std::chrono_literals;

TEST(Easing, EveryCurveIsContinuousFromZeroToOne) {
    for (int index = 0; index <= static_cast<int>(Ease::in_out_bounce); ++index) {
        const auto ease = static_cast<Ease>(index);
        EXPECT_EQ(eased(ease, -1), 0);
        EXPECT_EQ(eased(ease, 1), 1);
        for (int step = 0; step < 4096; ++step) {
            const float t = static_cast<float>(step) / 4096;
            ASSERT_NEAR(eased(ease, t), eased(ease, t + 1.0F / 4096), 0.025) << index << " at " << t;
        }
    }
}

TEST(Easing, MatchesTheUsualFormulas) {
    EXPECT_FLOAT_EQ(eased(Ease::in_quad, 0.5F), 0.25F);
    EXPECT_FLOAT_EQ(eased(Ease::out_cubic, 0.5F), 0.875F);
    EXPECT_FLOAT_EQ(eased(Ease::in_out_quart, 0.25F), 0.03125F);
    EXPECT_FLOAT_EQ(eased(Ease::in_out_quint, 0.75F), 0.984375F);
    EXPECT_NEAR(eased(Ease::out_sine, 0.5F), std::sqrt(0.5), 1e-6);
    EXPECT_NEAR(eased(Ease::in_expo, 0.9F), 511.0 / 1023, 1e-6);
    EXPECT_NEAR(eased(Ease::in_circ, 0.6F), 0.2, 1e-6);
    EXPECT_NEAR(eased(Ease::out_back, 0.58F), 1.1, 1e-4);
    EXPECT_NEAR(eased(Ease::out_elastic, 0.15F), 1.353, 1e-3);
    EXPECT_NEAR(eased(Ease::out_bounce, 1.5F / 2.75F), 0.75, 1e-6);
}

class Cues : public testing::Test {
public:
    std::string trace;
    Timeline timeline{10ms};

    Callback<void()> note(char letter) {
        return [this, letter] { trace += letter; };
    }
    /// Notes the letter on each tick of its length.
    Cue hum(char letter, Duration length) {
        return timeline.tween(length, [this, letter](float) { trace += letter; });
    }
    /// What happened, with a bar after each tick.
    std::string advance(int count) {
        for (int tick = 0; tick < count; ++tick) {
            timeline.advance();
            trace += '|';
        }
        return std::exchange(trace, {});
    }

    Script cutscene() {
        trace += 'a';
        co_await ticks(2);
        co_await ticks(0);
        co_await Cue{};
        trace += 'b';
        co_await hum('t', 20ms);
        trace += 'c';
        co_await 20ms;
        trace += 'd';
    }
    Script note_after(Cue awaited, char letter) {
        co_await awaited;
        trace += letter;
    }
};

TEST_F(Cues, TimersAndSubscribersRunInTheOrderTheyWereMade) {
    timeline.every(20ms, note('e'));
    const Cue subscriber = timeline.every_tick(note('t'));
    timeline.after(30ms, note('a'));
    timeline.after(0ms, note('z'));
    EXPECT_EQ(advance(4), "tz|et|ta|et|");
    timeline.cancel(subscriber);
    EXPECT_EQ(advance(2), "|e|");
    EXPECT_EQ(timeline.size(), 1U);
}

TEST(Timeline, ARepeatingTimerDoesNotDrift) {
    Timeline timeline;
    int calls = 0;
    timeline.every(25ms, [&calls] { ++calls; });
    for (int tick = 0; tick < 6000; ++tick) timeline.advance();
    EXPECT_EQ(calls, 4000);
}

TEST_F(Cues, ATweenReadsItsStartAfterTheDelayAndEndsExactly) {
    float value = 0;
    timeline.tween(value, 0.1F, 40ms, {.ease = Ease::in_quad, .delay = 40ms, .on_done = note('.')});
    timeline.set_tick_period(20ms);
    advance(2);
    value = 4000.1F;
    advance(1);
    EXPECT_FLOAT_EQ(value, 3000.1F);
    EXPECT_EQ(advance(2), ".||");
    EXPECT_EQ(value, 0.1F);
}

TEST_F(Cues, AnythingWithMixCanBeTweened) {
    Smooth<Vec2> position;
    Angle angle;
    Color color{0, 0, 0, 0};
    timeline.tween(position, {2, 4}, 20ms);
    timeline.tween(angle, turns(2), 20ms);
    timeline.tween(color, {200, 100, 0, 50}, 20ms);
    advance(1);
    EXPECT_EQ(position.value(), (Vec2{1, 2}));
    EXPECT_EQ(angle, turns(1));
    EXPECT_EQ(color, (Color{100, 50, 0, 25}));
}

TEST_F(Cues, NeighbouringTweensKeepTheirOwnCurvesAndLengths) {
    std::array<float, 93> values{};
    const auto ease_of = [](std::size_t index) { return static_cast<Ease>(index / 3); };
    for (std::size_t i = 0; i < values.size(); ++i)
        timeline.tween(values[i], 1, 40ms * (1 + i % 2), {.ease = ease_of(i)});
    for (float tick = 1; tick <= 8; ++tick) {
        advance(1);
        for (std::size_t i = 0; i < values.size(); ++i)
            ASSERT_EQ(values[i], eased(ease_of(i), tick / (i % 2 == 0 ? 4 : 8)));
    }
}

TEST_F(Cues, GroupsNest) {
    const Cue all =
        timeline.sequence({hum('a', 10ms), timeline.parallel({hum('b', 10ms), hum('c', 20ms)}), timeline.after(10ms),
                           timeline.sequence({}), timeline.stagger({hum('d', 20ms), hum('e', 20ms)}, 10ms)});
    EXPECT_EQ(advance(7), "a|bc|c||d|de|e|");
    EXPECT_FALSE(timeline.active(all));
    EXPECT_EQ(timeline.size(), 0U);
}

TEST_F(Cues, AStaggerMayBeFinerThanATick) {
    std::vector<Cue> cues;
    for (const char letter : std::string{"abcdefgh"}) cues.push_back(hum(letter, 10ms));
    timeline.stagger(cues, 3ms);
    EXPECT_EQ(advance(3), "ab|cde|fgh|");
}

TEST_F(Cues, CancellingAMemberSkipsItAndCancellingAGroupStopsAll) {
    const Cue second = hum('b', 1s);
    const Cue last = timeline.after(1s, note('x'));
    const Cue group = timeline.sequence({hum('a', 10ms), second, hum('c', 1s), last});
    EXPECT_EQ(advance(2), "a|b|");
    timeline.cancel(second);
    EXPECT_EQ(advance(1), "c|");
    timeline.cancel(group);
    EXPECT_FALSE(timeline.active(last));
    EXPECT_EQ(advance(1), "|");
}

TEST_F(Cues, AStaleHandleNeverCancelsALaterTween) {
    const Cue old = hum('a', 10ms);
    advance(1);
    ASSERT_EQ(hum('b', 10ms).index, old.index);
    timeline.cancel(old);
    EXPECT_EQ(advance(1), "b|");
}

TEST_F(Cues, ATweenCanBeRestartedFromItsOwnCompletion) {
    Cue cue;
    Callback<void()> restart;
    restart = [&] {
        EXPECT_FALSE(timeline.active(cue));
        timeline.cancel(cue);
        cue = timeline.tween(20ms, [this](float t) { trace += t < 1 ? 'h' : 'f'; }, {.on_done = [&] { restart(); }});
    };
    restart();
    EXPECT_EQ(advance(6), "h|f|h|f|h|f|");
    EXPECT_TRUE(timeline.active(cue));
    EXPECT_EQ(timeline.size(), 1U);
}

TEST_F(Cues, ACallbackCanClearEverythingAndStartAfresh) {
    auto start_afresh = [this, letter = std::make_unique<char>('n')](float) {
        timeline.clear();
        for (int cue = 0; cue < 500; ++cue) timeline.after(10ms);
        hum(*letter, 10ms);
    };
    const Cue clearer = timeline.tween(10ms, std::move(start_afresh), {.on_done = note('x')});
    timeline.parallel({hum('a', 1s), clearer, hum('y', 1s)});
    hum('z', 1s);
    EXPECT_EQ(advance(3), "a|n||");
    EXPECT_EQ(timeline.size(), 0U);
}

TEST_F(Cues, AScriptAwaitsTicksCuesAndTimeWithoutLosingATick) {
    const Cue script = timeline.start(cutscene());
    EXPECT_EQ(advance(7), "a||b|t|tc||d|");
    EXPECT_FALSE(timeline.active(script));
}

TEST_F(Cues, ScriptsAwaitOneAnotherAndGoOnAfterACancel) {
    const Cue endless = timeline.every_tick([] {});
    const Cue inner = timeline.start(note_after(endless, 'a'));
    timeline.sequence({timeline.start(note_after(inner, 'b')), timeline.start(note_after({}, 'c'))});
    const Cue dropped = timeline.start(note_after(endless, 'x'));
    EXPECT_EQ(advance(2), "||");
    timeline.cancel(dropped);
    timeline.cancel(endless);
    EXPECT_EQ(advance(2), "ab|c|");
}

TEST_F(Cues, AScriptCanCancelItselfAndItsLocalsCanCancelOthers) {
    const auto script = [](Cues& test, const Cue& self) -> Script {
        const Cue music = test.hum('m', 1s);
        const std::shared_ptr<void> stops_music{nullptr, [&](void*) { test.timeline.cancel(music); }};
        co_await ticks(2);
        test.timeline.cancel(self);
        co_await ticks(0);
        test.trace += 'x';
    };
    Cue self;
    self = timeline.start(script(*this, self));
    EXPECT_EQ(advance(4), "|m|m||");
    EXPECT_EQ(timeline.size(), 0U);
}

TEST_F(Cues, AScriptAwaitsTweensWithOptionsAndReleasesTheirCaptures) {
    const auto calls = std::make_shared<int>();
    const auto script = [](Timeline& line, const std::shared_ptr<int>& count) -> Script {
        co_await line.tween(10ms, [&count](float) { ++*count; }, {.on_done = [&count] { ++*count; }});
        const Cue owner = line.tween(10ms, [count](float) { ++*count; }, {.on_done = [count] { ++*count; }});
        co_await owner;
    };
    timeline.start(script(timeline, calls));
    advance(3);
    EXPECT_EQ(calls.use_count(), 1);
    EXPECT_EQ(*calls, 4);
}

TEST_F(Cues, AnErrorPassesThroughAndTheRestGoOn) {
    timeline.start([]() -> Script {
        co_await ticks(0);
        throw Error{"script"};
    }());
    timeline.after(10ms, [] { throw Error{"timer"}; });
    hum('a', 10ms);
    EXPECT_EQ(error_of([this] { timeline.advance(); }), "script");
    EXPECT_EQ(error_of([this] { timeline.advance(); }), "timer");
    EXPECT_EQ(advance(1), "a|");
    EXPECT_EQ(timeline.size(), 0U);
}

TEST_F(Cues, AWarmTimelineAllocatesNothing) {
    float value = 0;
    timeline.start([](Timeline& line, float& moved) -> Script {
        while (true) {
            for (int cue = 0; cue < 200; ++cue) line.cancel(line.every_tick([] {}));
            co_await line.sequence({line.tween(moved, moved + 1, 20ms), line.parallel({line.after(10ms)})});
        }
    }(timeline, value));
    advance(31);
    const AllocationCount allocations;
    for (int tick = 0; tick < 300; ++tick) timeline.advance();
    EXPECT_EQ(allocations.value(), 0U);
    EXPECT_EQ(value, 110);
}

}  // namespace
}  // namespace dunlin::test
