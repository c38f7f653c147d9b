#include "dunlin/frame/clock.hpp"

#include <thread>

namespace dunlin {

Duration SystemClock::now() const { return std::chrono::steady_clock::now().time_since_epoch(); }

void SystemClock::sleep(Duration time) {
    if (time > Duration::zero()) {
        std::this_thread::sleep_for(time);
    } else {
        std::this_thread::yield();
    }
}

void FakeClock::sleep(Duration time) {
    if (time > Duration::zero()) {
        now_ += time + oversleep_;
        slept_ += time + oversleep_;
    } else {
        now_ += yield_time;
    }
}

}  // namespace dunlin
