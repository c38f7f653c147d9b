#pragma once

#include <memory>

#include "dunlin/core/callback.hpp"

namespace dunlin {

/// Threads that share one loop at a time with the thread that calls run().
class WorkerPool {
public:
    /// One for each core beside the caller's, up to 15.
    static int default_workers();

    /// Zero workers is valid: run() is then a plain loop.
    explicit WorkerPool(int workers = default_workers());
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;
    ~WorkerPool();

    /// The workers and the caller.
    int threads() const;

    /// Calls body(item, thread) for each item below `count`, in any order, and returns when all are done.
    /// `thread` is below threads(), and 0 is the caller. The body must not throw.
    void run(int count, const Callback<void(int item, int thread)>& body);

private:
    struct Shared;
    std::unique_ptr<Shared> shared_;
};

}  // namespace dunlin
