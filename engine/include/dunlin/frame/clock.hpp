#pragma once

#include "dunlin/core/time.hpp"

namespace dunlin {

/// Where time comes from. It is passed in, so that pacing can be tested without sleeping.
class Clock {
public:
    Clock() = default;
    Clock(const Clock&) = delete;
    Clock& operator=(const Clock&) = delete;
    virtual ~Clock() = default;

    /// Time since an arbitrary start. It never goes back.
    virtual Duration now() const = 0;
    /// May take longer than asked. Zero only yields the processor, but some time must pass.
    virtual void sleep(Duration time) = 0;
};

/// The machine's monotonic clock.
class SystemClock final : public Clock {
public:
    Duration now() const override;
    void sleep(Duration time) override;
};

/// A clock that starts at zero and moves only when told to, or when slept on.
class FakeClock final : public Clock {
public:
    /// What sleep(0) costs, so that a loop that yields until a deadline ends.
    static constexpr Duration yield_time = std::chrono::microseconds{1};

    Duration now() const override { return now_; }
    void sleep(Duration time) override;

    /// Stands for work that takes this long.
    void advance(Duration time) { now_ += time; }
    /// Makes every sleep, but not a yield, this much longer than asked.
    void set_oversleep(Duration extra) { oversleep_ = extra; }
    /// All the time spent asleep. Yields keep a core busy, and don't count.
    Duration slept() const { return slept_; }

private:
    Duration now_{};
    Duration oversleep_{};
    Duration slept_{};
};

}  // namespace dunlin
