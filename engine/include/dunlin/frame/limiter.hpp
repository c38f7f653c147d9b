#pragma once

#include "dunlin/frame/clock.hpp"

namespace dunlin {

/// Holds the frame rate to a cap, whether or not vsync works, and sleeps for nearly all of each wait.
class FrameLimiter {
public:
    /// The clock must outlive the limiter. It starts uncapped.
    explicit FrameLimiter(Clock& clock);

    /// Zero is uncapped. It may change on any frame.
    void set_period(Duration period);
    Duration period() const { return period_; }

    /// Call at the end of each frame. Only a skipped frame is shortened to make up for a long one before it.
    void wait(bool frame_was_skipped = false);
    /// Call instead of wait() while the window is minimised: sleeps for a sixtieth of a second, whatever the cap.
    void idle();

private:
    void sleep_until(Duration deadline);

    Clock& clock_;
    Duration period_{};
    Duration frame_start_;
    Duration scheduled_start_;
    Duration usual_oversleep_{};
};

}  // namespace dunlin
