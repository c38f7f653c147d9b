#include <gtest/gtest.h>

#include <atomic>
#include <string>
#include <thread>
#include <vector>

#include "dunlin/core/error.hpp"
#include "dunlin/frame/jobs.hpp"
#include "dunlin/frame/worker_pool.hpp"
#include "support/allocations.hpp"

namespace dunlin::test {
namespace {

void await(const std::atomic<bool>& flag) {
    while (!flag) std::this_thread::yield();
}

class BackgroundJobs : public testing::Test {
public:
    FakeClock clock;
    JobQueue jobs{clock};
};

TEST_F(BackgroundJobs, WorkOnAnotherThreadAndFinishOnThisOne) {
    std::atomic<bool> released{false};
    std::thread::id worker;
    std::thread::id finisher;
    const auto work = [&] {
        await(released);
        worker = std::this_thread::get_id();
    };
    const Job job = jobs.background(work, [&] { finisher = std::this_thread::get_id(); });
    jobs.run();
    EXPECT_TRUE(jobs.active(job));
    released = true;
    jobs.finish(job);
    EXPECT_NE(worker, std::this_thread::get_id());
    EXPECT_EQ(finisher, std::this_thread::get_id());
}

TEST_F(BackgroundJobs, AnErrorCrossesToTheHandler) {
    std::string told;
    jobs.background([] { throw Error{"bad image"}; }, [&] { told = "finished"; },
                    {.on_error = [&](const std::exception& error) { told += error.what(); }});
    jobs.drain();
    EXPECT_EQ(told, "bad image");
}

TEST_F(BackgroundJobs, NothingOfAJobRunsOnceCancelHasReturned) {
    std::atomic<bool> begun{false};
    std::atomic<bool> released{false};
    std::string trace;
    const auto work = [&] {
        begun = true;
        await(released);
        trace += "worked";
    };
    const Job running = jobs.background(work, [&] { trace += " finished"; });
    const Job waiting = jobs.background([&] { trace += " second"; }, {});
    await(begun);
    jobs.cancel(waiting);
    released = true;
    jobs.cancel(running);
    EXPECT_EQ(trace, "worked");
    jobs.drain();
    EXPECT_EQ(trace, "worked");
}

TEST(BackgroundThreads, SurviveCancelledGroupsAndDestructionWithWorkOutstanding) {
    FakeClock clock;
    const auto resource = std::make_shared<std::atomic<int>>();
    int finished = 0;
    {
        JobQueue jobs{clock, 3};
        for (std::uint32_t job = 0; job < 1000; ++job) {
            jobs.set_group(job % 2);
            jobs.background([resource] { ++*resource; }, [&finished] { ++finished; });
        }
        jobs.cancel_group(1);
        jobs.drain();
        for (int job = 0; job < 100; ++job) jobs.background([resource] { ++*resource; }, [&finished] { ++finished; });
    }
    EXPECT_EQ(finished, 500);
    EXPECT_EQ(resource.use_count(), 1);
}

TEST_F(BackgroundJobs, AllocateNothingWhenWarm) {
    const auto frame = [this] {
        for (int job = 0; job < 50; ++job) jobs.finish(jobs.background([] {}, [] {}));
    };
    frame();
    const AllocationCount allocations;
    frame();
    EXPECT_EQ(allocations.value(), 0U);
}

TEST(WorkerPool, RunsEveryItemOnceWithAnyNumberOfWorkers) {
    for (const int workers : {0, 1, 3}) {
        WorkerPool pool{workers};
        ASSERT_EQ(pool.threads(), workers + 1);
        for (int count = 0; count < 100; ++count) {
            std::vector<int> visits(count);
            std::vector<int> items_of_thread(pool.threads());
            const AllocationCount allocations;
            pool.run(count, [&](int item, int thread) {
                ++visits.at(item);
                ++items_of_thread.at(thread);
            });
            ASSERT_EQ(allocations.value(), 0U);
            ASSERT_EQ(visits, std::vector<int>(count, 1));
        }
    }
}

TEST(WorkerPool, RunsItemsAtTheSameTime) {
    WorkerPool pool{1};
    std::atomic<int> arrived{0};
    std::vector<int> thread_of_item(2);
    pool.run(2, [&](int item, int thread) {
        thread_of_item[item] = thread;
        ++arrived;
        while (arrived < 2) std::this_thread::yield();
    });
    EXPECT_EQ(thread_of_item[0] + thread_of_item[1], 1);
}

}  // namespace
}  // namespace dunlin::test
