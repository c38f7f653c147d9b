#include "dunlin/frame/jobs.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

#include "dunlin/core/error.hpp"
#include "dunlin/core/random.hpp"
#include "support/allocations.hpp"
#include "support/files.hpp"

namespace dunlin::test {
namespace {

using namespace std::chrono_literals;

class Jobs : public testing::Test {
public:
    FakeClock clock;
    JobQueue jobs{clock, 0};
    std::string trace;

    Callback<void()> note(char letter) {
        return [this, letter] { trace += letter; };
    }
    JobOptions noting_the_end() {
        return {.on_done = note('.'), .on_error = [this](const std::exception& error) { trace += error.what(); }};
    }
    Task count_to(int last) {
        for (int number = 1; number <= last; ++number) {
            trace += std::to_string(number);
            co_yield static_cast<float>(number) / static_cast<float>(last);
        }
    }
};

TEST_F(Jobs, StopAtTheBudgetButAlwaysTakeOneStep) {
    for (int job = 0; job < 10; ++job) jobs.add([this] { clock.advance(1ms); });
    jobs.run(3ms);
    EXPECT_EQ(jobs.size(), 7U);
    jobs.run(-1ms);
    EXPECT_EQ(jobs.size(), 6U);
}

TEST_F(Jobs, RunByPriorityAndThenInOrderWhateverIsCancelled) {
    Random random{3};
    std::vector<std::pair<int, int>> expected;
    std::vector<std::pair<int, int>> ran;
    for (int index = 0; index < 1000; ++index) {
        const std::pair rank{random.below(20), index};
        const Job job = jobs.add([&ran, rank] { ran.push_back(rank); }, {.priority = -rank.first});
        if (random.chance(0.8F)) {
            jobs.cancel(job);
        } else {
            expected.push_back(rank);
        }
    }
    jobs.drain();
    std::ranges::sort(expected);
    EXPECT_EQ(ran, expected);
}

TEST_F(Jobs, ALoopStopsBetweenItemsAndReportsProgress) {
    const auto item = [this](std::size_t index) {
        trace += std::to_string(index);
        clock.advance(1ms);
    };
    const Job loop = jobs.for_each(8, item, noting_the_end());
    jobs.for_each(0, item, noting_the_end());
    EXPECT_EQ(jobs.progress(loop), 0);
    jobs.run(2ms);
    EXPECT_EQ(jobs.progress(loop), 0.25F);
    jobs.add(note('!'), {.priority = 1});
    jobs.run(1s);
    EXPECT_EQ(trace, "01!234567..");
    EXPECT_EQ(jobs.progress(loop), 1);
}

TEST(JobQueue, ReadsTheClockNeverWhenEmptyAndRarelyForTinyItems) {
    struct CountingClock : Clock {
        mutable int reads{};
        Duration now() const override { return Duration{++reads}; }
        void sleep(Duration /*time*/) override {}
    } clock;
    JobQueue jobs{clock};
    jobs.run(1s);
    EXPECT_EQ(clock.reads, 0);

    std::size_t sum = 0;
    jobs.for_each(10'000, [&sum](std::size_t item) { sum += item; });
    jobs.run(1s);
    EXPECT_EQ(sum, 49'995'000U);
    EXPECT_LT(clock.reads, 1100);
}

TEST_F(Jobs, ATaskYieldsProgressAndTakesTurns) {
    const Job task = jobs.start(count_to(4), noting_the_end());
    jobs.add(note('a'));
    EXPECT_EQ(trace, "");
    jobs.run(0ms);
    EXPECT_EQ(jobs.progress(task), 0.25F);
    jobs.drain();
    EXPECT_EQ(trace, "1a234.");
}

TEST_F(Jobs, CancellingATaskDestroysItsLocals) {
    const auto resource = std::make_shared<int>();
    const Job task = jobs.start([](std::shared_ptr<int> held) -> Task {
        co_yield 7;
        held.reset();
    }(resource));
    jobs.run(0ms);
    EXPECT_EQ(jobs.progress(task), 1);
    EXPECT_EQ(resource.use_count(), 2);
    jobs.cancel(task);
    EXPECT_EQ(resource.use_count(), 1);
}

TEST_F(Jobs, AJobCanCancelItselfAndOthersAndAddMore) {
    Job loop;
    Job other;
    const auto item = [&](std::size_t index) {
        trace += std::to_string(index);
        if (index < 4) return;
        jobs.cancel(loop);
        jobs.cancel(loop);
        jobs.cancel(other);
        EXPECT_FALSE(jobs.active(loop));
        jobs.add(note('n'));
    };
    loop = jobs.for_each(100, item, noting_the_end());
    other = jobs.add(note('x'));
    jobs.drain();
    EXPECT_EQ(trace, "01234n");
    EXPECT_EQ(jobs.size(), 0U);
}

TEST_F(Jobs, AStaleHandleNeverCancelsALaterJob) {
    const Job old = jobs.add(note('a'));
    jobs.drain();
    ASSERT_EQ(jobs.add(note('b')).index, old.index);
    jobs.cancel(old);
    jobs.cancel({});
    jobs.drain();
    EXPECT_EQ(trace, "ab");
}

TEST_F(Jobs, EveryKindReportsItsErrorAndTheRestGoOn) {
    jobs.add([] { throw Error{"A"}; }, noting_the_end());
    jobs.for_each(5, [](std::size_t) { throw Error{"B"}; }, noting_the_end());
    jobs.background([] { throw Error{"C"}; }, note('x'), noting_the_end());
    jobs.start(
        []() -> Task {
            co_yield 0;
            throw Error{"D"};
        }(),
        noting_the_end());
    jobs.background(note('w'), note('f'), noting_the_end());
    jobs.drain();
    EXPECT_EQ(trace, "ABCwf.D");
    EXPECT_EQ(jobs.size(), 0U);
}

TEST_F(Jobs, AnErrorWithNoHandlerIsLogged) {
    jobs.add([] {}, {.on_done = [] { throw Error{"out of gems"}; }});
    jobs.add([] { throw 1; });
    testing::internal::CaptureStderr();
    jobs.drain();
    EXPECT_THAT(testing::internal::GetCapturedStderr(),
                testing::AllOf(testing::HasSubstr("out of gems"), testing::HasSubstr("not a std::exception")));
}

TEST_F(Jobs, AHandlerMayRethrowAndTheQueueStaysSound) {
    jobs.set_group(1);
    jobs.add([] { throw Error{"fatal"}; }, {.on_error = [](const std::exception&) { throw; }});
    jobs.set_group(2);
    jobs.add(note('a'));
    EXPECT_EQ(error_of([this] { jobs.drain(); }), "fatal");
    EXPECT_EQ(jobs.group(), 2U);
    jobs.drain();
    EXPECT_EQ(trace, "a");
}

TEST_F(Jobs, AGroupTakesWithItTheJobsThatItsJobsAdded) {
    jobs.set_group(1);
    jobs.add([this] { jobs.add(note('x')); }, {.on_done = [this] { jobs.add(note('y')); }});
    jobs.set_group(2);
    jobs.add(note('a'));
    jobs.run(0ms);
    EXPECT_EQ(jobs.size(), 3U);
    jobs.cancel_group(1);
    jobs.drain();
    EXPECT_EQ(trace, "a");
}

TEST_F(Jobs, FinishRunsUpToOneJobEvenFromInsideAnother) {
    Job outer;
    outer = jobs.add([&] {
        jobs.finish(jobs.add(note('a')));
        jobs.finish(outer);
        trace += 'b';
        jobs.add(note('x'));
    });
    jobs.finish(outer);
    EXPECT_EQ(trace, "ab");
}

TEST_F(Jobs, AWarmQueueAllocatesNothing) {
    int calls = 0;
    const auto frame = [&] {
        for (int job = 0; job < 300; ++job) jobs.add([&calls] { ++calls; }, {.priority = job % 3});
        for (int job = 0; job < 2000; ++job) jobs.cancel(jobs.add([&calls] { ++calls; }));
        jobs.for_each(100, [&calls](std::size_t) { ++calls; });
        jobs.run(1s);
    };
    frame();
    const AllocationCount allocations;
    frame();
    EXPECT_EQ(allocations.value(), 0U);
    EXPECT_EQ(calls, 800);
}

}  // namespace
}  // namespace dunlin::test
