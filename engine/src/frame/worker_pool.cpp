#include "dunlin/frame/worker_pool.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace dunlin {

struct WorkerPool::Shared {
    // The caller claims items like any worker, so a worker that wakes late delays nothing.
    std::atomic<int> unclaimed{0};
    std::atomic<int> unfinished{0};
    std::atomic<bool> closing{false};
    // The caller works from the front and the workers from the back, so that from one frame to the next an item
    // mostly goes to the core whose cache already holds its memory.
    int front{};
    std::atomic<int> back{0};
    const Callback<void(int, int)>* body{};
    std::mutex mutex;
    std::condition_variable work_ready;
    std::condition_variable work_done;
    std::vector<std::thread> workers;

    // Waking a thread costs about as much as a light frame's loop, so look for a moment before sleeping.
    template <typename Ready>
    void wait(std::condition_variable& signal, Ready ready) {
        const auto give_up = std::chrono::steady_clock::now() + std::chrono::microseconds{150};
        while (std::chrono::steady_clock::now() < give_up) {
            if (ready()) return;
            std::this_thread::yield();
        }
        std::unique_lock lock{mutex};
        signal.wait(lock, ready);
    }

    void notify(std::condition_variable& signal) {
        {
            const std::lock_guard orders_with_the_sleepers_check{mutex};
        }
        signal.notify_all();
    }

    void take_items(int thread) {
        int left = unclaimed.load();
        while (left > 0) {
            if (!unclaimed.compare_exchange_weak(left, left - 1)) continue;
            (*body)(thread == 0 ? front++ : --back, thread);
            if (--unfinished == 0 && thread != 0) notify(work_done);
            left = unclaimed.load();
        }
    }

    void work(int thread) {
        while (!closing) {
            wait(work_ready, [this] { return unclaimed > 0 || closing; });
            take_items(thread);
        }
    }
};

int WorkerPool::default_workers() {
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()) - 1, 0, 15);
}

WorkerPool::WorkerPool(int workers) : shared_{std::make_unique<Shared>()} {
    constexpr int most_workers = 255;
    for (int thread = 1; thread <= std::min(workers, most_workers); ++thread)
        shared_->workers.emplace_back(&Shared::work, shared_.get(), thread);
}

WorkerPool::~WorkerPool() {
    shared_->closing = true;
    shared_->notify(shared_->work_ready);
    for (std::thread& worker : shared_->workers) worker.join();
}

int WorkerPool::threads() const { return static_cast<int>(shared_->workers.size()) + 1; }

void WorkerPool::run(int count, const Callback<void(int, int)>& body) {
    if (count == 1) body(0, 0);
    if (count <= 1) return;
    Shared& shared = *shared_;
    shared.front = 0;
    shared.back = count;
    shared.body = &body;
    shared.unfinished = count;
    shared.unclaimed = count;
    shared.notify(shared.work_ready);
    shared.take_items(0);
    shared.wait(shared.work_done, [&shared] { return shared.unfinished == 0; });
}

}  // namespace dunlin
