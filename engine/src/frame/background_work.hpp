#pragma once

#include <condition_variable>
#include <exception>
#include <list>
#include <mutex>
#include <thread>
#include <vector>

#include "dunlin/frame/jobs.hpp"

namespace dunlin {

/// The threads behind JobQueue::background(). They start on demand, and take work in the order it was submitted.
class BackgroundWork {
public:
    struct Item {
        Job job{};
        const Callback<void()>* work{};
        std::exception_ptr error{};
        std::list<Item>* list{};
    };
    using Ticket = std::list<Item>::iterator;

    explicit BackgroundWork(int max_threads) : max_threads_{max_threads} {}
    BackgroundWork(const BackgroundWork&) = delete;
    BackgroundWork& operator=(const BackgroundWork&) = delete;
    ~BackgroundWork();

    bool has_threads() const { return max_threads_ > 0; }
    /// Whether any ticket is yet to be collected or withdrawn.
    bool busy() const { return tickets_out_ > 0; }

    /// `work` is borrowed, and the ticket is good, until the item is collected or withdrawn.
    Ticket submit(Job job, const Callback<void()>& work);
    /// Waits if the work has begun.
    void withdraw(Ticket ticket);
    /// An item whose work is done, or one with no job if there is none.
    Item collect();
    /// Returns when collect() has something to give. Only while busy().
    void wait();
    /// While held, no thread begins new work.
    void set_held(bool held);

private:
    static void transfer(Ticket ticket, std::list<Item>& to);
    void serve();

    int max_threads_;
    int tickets_out_{};
    std::vector<std::thread> threads_;

    // Items are spliced from list to list, so none is allocated after the peak.
    std::mutex mutex_;
    std::list<Item> spare_;
    std::list<Item> waiting_;
    std::list<Item> running_;
    std::list<Item> done_;
    bool held_{};
    bool closing_{};
    std::condition_variable work_waiting_;
    std::condition_variable work_done_;
};

}  // namespace dunlin
