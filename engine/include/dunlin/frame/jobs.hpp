#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>

#include "dunlin/core/callback.hpp"
#include "dunlin/core/handle.hpp"
#include "dunlin/frame/clock.hpp"
#include "dunlin/frame/coroutine.hpp"

namespace dunlin {

/// Names a job until it ends. A stale one is harmless.
using Job = Handle<struct JobTag>;

/// What a Task may pause for: `co_yield progress`, from 0 to 1.
struct TaskPause {
    float progress{};

    std::suspend_always yield_value(double done) {
        progress = static_cast<float>(done);
        return {};
    }
    void await_transform() = delete;
};

/// A job written as a coroutine. Pass what it needs as parameters: a lambda's captures die with the lambda.
using Task = Coroutine<TaskPause>;

/// A job's place in the queue, and whom to tell when it ends. A cancelled job tells nobody.
struct JobOptions {
    int priority{};              ///< Higher runs first. Equals run in the order they were added.
    Callback<void()> on_done{};  ///< Called once the job is no longer active.
    /// Gets what the job or on_done threw, which is otherwise logged. What it throws itself leaves run().
    Callback<void(const std::exception&)> on_error{};
};

/// Work that is spread over frames. Use it from one thread. Jobs may add and cancel jobs, themselves included.
class JobQueue {
public:
    /// A share of a frame that leaves time for the rest.
    static constexpr Duration default_budget = std::chrono::milliseconds{3};

    /// The clock must outlive the queue. With no threads, background work is an ordinary step of run().
    explicit JobQueue(Clock& clock, int background_threads = 1);
    JobQueue(const JobQueue&) = delete;
    JobQueue& operator=(const JobQueue&) = delete;
    /// Cancels every job.
    ~JobQueue();

    /// A job of one step.
    Job add(Callback<void()> work, JobOptions options = {});
    /// Calls body(0) to body(count - 1), and can stop for the frame between items.
    Job for_each(std::size_t count, Callback<void(std::size_t)> body, JobOptions options = {});
    /// Each `co_yield` ends a step, and lets other jobs of the same priority take a turn.
    Job start(Task task, JobOptions options = {});
    /// Begins `work` on another thread, where it must not use the queue. Then `finish`, if any, is a step of run().
    Job background(Callback<void()> work, Callback<void()> finish, JobOptions options = {});

    /// Waits for background work that has already begun, so that whatever the job uses can be destroyed next.
    void cancel(Job job);
    /// False once the job has finished, failed or been cancelled.
    bool active(Job job) const;
    /// From 0 to 1, and 1 for a job that is no longer active.
    float progress(Job job) const;
    /// How many jobs are active.
    std::size_t size() const;

    /// Runs steps until the budget is spent, and at least one if any is ready. It never waits for a thread.
    void run(Duration budget = default_budget);
    /// Runs until no job is active, and waits for background work.
    void drain();
    /// Runs jobs in their usual order until this one has ended.
    void finish(Job job);

    /// Tags the jobs added from now on. While a job or its callbacks run, the group is that job's.
    void set_group(std::uint32_t group);
    std::uint32_t group() const;
    /// Cancels every job with this tag.
    void cancel_group(std::uint32_t group);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dunlin
