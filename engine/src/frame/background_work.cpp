#include "frame/background_work.hpp"

namespace dunlin {

BackgroundWork::~BackgroundWork() {
    {
        const std::lock_guard lock{mutex_};
        closing_ = true;
    }
    work_waiting_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

BackgroundWork::Ticket BackgroundWork::submit(Job job, const Callback<void()>& work) {
    const int threads = static_cast<int>(threads_.size());
    if (threads < max_threads_ && threads <= tickets_out_) threads_.emplace_back(&BackgroundWork::serve, this);

    const std::lock_guard lock{mutex_};
    if (spare_.empty()) spare_.emplace_back();
    const auto ticket = spare_.begin();
    *ticket = {.job = job, .work = &work, .list = &spare_};
    transfer(ticket, waiting_);
    ++tickets_out_;
    work_waiting_.notify_one();
    return ticket;
}

void BackgroundWork::withdraw(Ticket ticket) {
    std::unique_lock lock{mutex_};
    work_done_.wait(lock, [&] { return ticket->list != &running_; });
    transfer(ticket, spare_);
    --tickets_out_;
}

BackgroundWork::Item BackgroundWork::collect() {
    const std::lock_guard lock{mutex_};
    if (done_.empty()) return {};
    transfer(done_.begin(), spare_);
    --tickets_out_;
    return std::move(spare_.back());
}

void BackgroundWork::wait() {
    std::unique_lock lock{mutex_};
    work_done_.wait(lock, [this] { return !done_.empty(); });
}

void BackgroundWork::set_held(bool held) {
    const std::lock_guard lock{mutex_};
    held_ = held;
    if (!held) work_waiting_.notify_all();
}

void BackgroundWork::transfer(Ticket ticket, std::list<Item>& to) {
    to.splice(to.end(), *ticket->list, ticket);
    ticket->list = &to;
}

void BackgroundWork::serve() {
    std::unique_lock lock{mutex_};
    while (true) {
        work_waiting_.wait(lock, [this] { return closing_ || (!held_ && !waiting_.empty()); });
        if (closing_) return;
        const auto ticket = waiting_.begin();
        transfer(ticket, running_);
        lock.unlock();
        try {
            (*ticket->work)();
        } catch (...) {
            ticket->error = std::current_exception();
        }
        lock.lock();
        transfer(ticket, done_);
        work_done_.notify_one();
    }
}

}  // namespace dunlin
