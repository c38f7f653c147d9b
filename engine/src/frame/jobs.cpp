#include "dunlin/frame/jobs.hpp"

#include <optional>
#include <variant>

#include "dunlin/core/error.hpp"
#include "dunlin/core/log.hpp"
#include "dunlin/core/pool.hpp"
#include "frame/background_work.hpp"
#include "frame/ready_jobs.hpp"

namespace dunlin {
namespace {

// Reading the clock costs more than a tiny item does, so such items run a few at a time.
constexpr Duration tiny_batch_time = std::chrono::microseconds{2};
constexpr std::size_t max_batch = 32;

using Single = Callback<void()>;

struct Loop {
    Callback<void(std::size_t)> body;
    std::size_t count{};
    std::size_t next{};
    std::size_t batch{1};
};

struct Background {
    Callback<void()> work;
    Callback<void()> finish;
    std::optional<BackgroundWork::Ticket> ticket{};
    std::exception_ptr error{};
    bool worked{};
};

struct Entry {
    template <typename Work>
    Entry(Work&& what, int rank, std::uint32_t tag) : group{tag}, priority{rank}, work{std::forward<Work>(what)} {}

    std::uint32_t group;
    int priority;
    Handle<JobOptions> listeners{};  // kept apart, since most jobs tell nobody
    float progress{};
    bool running{};
    bool cancelled{};  // while running; it is removed when its step returns
    std::variant<Single, Loop, Task, Background> work;
};

class GroupScope {
public:
    GroupScope(std::uint32_t& current, std::uint32_t group)
        : current_{current}, outer_{std::exchange(current, group)} {}
    GroupScope(const GroupScope&) = delete;
    GroupScope& operator=(const GroupScope&) = delete;
    ~GroupScope() { current_ = outer_; }

private:
    std::uint32_t& current_;
    std::uint32_t outer_;
};

void report(const std::exception_ptr& error, const Callback<void(const std::exception&)>& on_error) {
    const auto tell = [&](const std::exception& cause) {
        if (on_error) {
            on_error(cause);
        } else {
            log::error("a job failed: {}", cause.what());
        }
    };
    try {
        std::rethrow_exception(error);
    } catch (const std::exception& cause) {
        tell(cause);
    } catch (...) {
        tell(Error{"it threw something that is not a std::exception"});
    }
}

}  // namespace

struct JobQueue::State {
    State(Clock& time, int background_threads) : clock{time}, threads{background_threads} {}

    Clock& clock;
    Pool<Entry, Job> entries;
    Pool<JobOptions> listeners;
    ReadyJobs ready;  // a running job is not in it, so a job may itself call finish() or drain()
    BackgroundWork threads;
    std::size_t pending{};
    std::uint64_t turns{};
    std::uint32_t group{};

    template <typename Work>
    Job enter(Work&& work, JobOptions&& options) {
        const Job job = entries.add(std::forward<Work>(work), options.priority, group);
        if (options.on_done || options.on_error) entries.find(job)->listeners = listeners.add(std::move(options));
        ++pending;
        return job;
    }

    template <typename Work>
    Job add(Work&& work, JobOptions&& options) {
        const int priority = options.priority;
        const Job job = enter(std::forward<Work>(work), std::move(options));
        ready.push({job, priority, ++turns});
        return job;
    }

    void remove(Job job, const Entry& entry) {
        listeners.remove(entry.listeners);
        entries.remove(job);
    }

    void cancel(Job job) {
        Entry* entry = entries.find(job);
        if (entry == nullptr || entry->cancelled) return;
        entry->cancelled = true;
        --pending;
        if (entry->running) return;
        auto* background = std::get_if<Background>(&entry->work);
        if (background != nullptr && background->ticket) threads.withdraw(*background->ticket);
        remove(job, *entry);
        // A cancelled job keeps its place until its turn comes, or until such places are the majority.
        if (ready.size() > 2 * pending + 64)
            ready.erase_if([this](const ReadyJobs::Place& place) { return entries.find(place.job) == nullptr; });
    }

    template <typename Predicate>
    void cancel_if(Predicate unwanted) {
        // Otherwise, each time one job was waited for, a thread would begin the next of those to be cancelled.
        threads.set_held(true);
        entries.for_each([&](Job job, const Entry& entry) {
            if (unwanted(entry)) cancel(job);
        });
        threads.set_held(false);
    }

    void collect_background() {
        while (threads.busy()) {
            BackgroundWork::Item done = threads.collect();
            Entry* entry = entries.find(done.job);
            if (entry == nullptr) return;
            auto& background = std::get<Background>(entry->work);
            background.ticket.reset();
            background.worked = true;
            background.error = std::move(done.error);
            entry->progress = 0.5F;
            ready.push({done.job, entry->priority, ++turns});
        }
    }

    // Returns false if no job was ready.
    bool step() {
        collect_background();
        while (ready.size() > 0) {
            const ReadyJobs::Place place = ready.pop();
            if (Entry* entry = entries.find(place.job)) {
                step(place, *entry);
                return true;
            }
        }
        return false;
    }

    // Returns false if there was nothing to wait for either.
    bool step_or_wait() {
        if (step()) return true;
        if (!threads.busy()) return false;
        threads.wait();
        return true;
    }

    void step(ReadyJobs::Place place, Entry& entry) {
        const GroupScope inherited{group, entry.group};
        std::exception_ptr error;
        bool more = false;
        entry.running = true;
        try {
            more = std::visit([&](auto& work) { return perform(work, entry); }, entry.work);
        } catch (...) {
            error = std::current_exception();
        }
        entry.running = false;

        if (entry.cancelled) {
            remove(place.job, entry);
            if (error) report(error, {});
        } else if (more) {
            // A task may be yielding until another job ends, so it must not keep that job from running.
            if (std::holds_alternative<Task>(entry.work)) place.turn = ++turns;
            ready.push(place);
        } else {
            end(place.job, entry, error);
        }
    }

    void end(Job job, Entry& entry, std::exception_ptr& error) {
        --pending;
        if (JobOptions* kept = listeners.find(entry.listeners)) {
            const JobOptions options = std::move(*kept);
            remove(job, entry);
            tell(options, error);
        } else {
            entries.remove(job);
            if (error) report(error, {});
        }
    }

    static void tell(const JobOptions& options, std::exception_ptr& error) {
        try {
            if (!error && options.on_done) options.on_done();
        } catch (...) {
            error = std::current_exception();
        }
        if (error) report(error, options.on_error);
    }

    // Each perform() runs one step, and returns whether there is another.
    static bool perform(Single& single, Entry& /*entry*/) {
        single();
        return false;
    }

    bool perform(Loop& loop, Entry& entry) const {
        const Duration start = clock.now();
        const std::size_t stop = loop.next + std::min(loop.batch, loop.count - loop.next);
        while (loop.next < stop && !entry.cancelled) loop.body(loop.next++);
        if (loop.next == loop.count) return false;
        loop.batch = clock.now() - start < tiny_batch_time ? std::min(2 * loop.batch, max_batch) : 1;
        entry.progress = static_cast<float>(loop.next) / static_cast<float>(loop.count);
        return true;
    }

    static bool perform(Task& task, Entry& entry) {
        if (!task.resume()) return false;
        const float progress = task.pause().progress;
        entry.progress = progress > 0 ? std::min(progress, 1.0F) : 0;
        return true;
    }

    static bool perform(Background& background, Entry& entry) {
        if (!background.worked) {
            background.worked = true;
            background.work();
            entry.progress = 0.5F;
            return true;
        }
        if (background.error) std::rethrow_exception(background.error);
        if (background.finish) background.finish();
        return false;
    }
};

JobQueue::JobQueue(Clock& clock, int background_threads) : state_{std::make_unique<State>(clock, background_threads)} {}

JobQueue::~JobQueue() {
    state_->cancel_if([](const Entry& /*entry*/) { return true; });
}

Job JobQueue::add(Callback<void()> work, JobOptions options) {
    return state_->add(std::move(work), std::move(options));
}

Job JobQueue::for_each(std::size_t count, Callback<void(std::size_t)> body, JobOptions options) {
    return state_->add(Loop{std::move(body), count}, std::move(options));
}

Job JobQueue::start(Task task, JobOptions options) { return state_->add(std::move(task), std::move(options)); }

Job JobQueue::background(Callback<void()> work, Callback<void()> finish, JobOptions options) {
    State& state = *state_;
    Background parts{std::move(work), std::move(finish)};
    if (!state.threads.has_threads()) return state.add(std::move(parts), std::move(options));

    const Job job = state.enter(std::move(parts), std::move(options));
    auto& background = std::get<Background>(state.entries.find(job)->work);
    try {
        background.ticket = state.threads.submit(job, background.work);
    } catch (...) {
        cancel(job);
        throw;
    }
    return job;
}

void JobQueue::cancel(Job job) { state_->cancel(job); }

bool JobQueue::active(Job job) const {
    const Entry* entry = state_->entries.find(job);
    return entry != nullptr && !entry->cancelled;
}

float JobQueue::progress(Job job) const { return active(job) ? state_->entries.find(job)->progress : 1; }

std::size_t JobQueue::size() const { return state_->pending; }

void JobQueue::run(Duration budget) {
    State& state = *state_;
    if (state.pending == 0) return;
    const Duration start = state.clock.now();
    while (state.step() && state.clock.now() - start < budget) {
    }
}

void JobQueue::drain() {
    while (state_->step_or_wait()) {
    }
}

void JobQueue::finish(Job job) {
    while (active(job) && state_->step_or_wait()) {
    }
}

void JobQueue::set_group(std::uint32_t group) { state_->group = group; }

std::uint32_t JobQueue::group() const { return state_->group; }

void JobQueue::cancel_group(std::uint32_t group) {
    state_->cancel_if([group](const Entry& entry) { return entry.group == group; });
}

}  // namespace dunlin
