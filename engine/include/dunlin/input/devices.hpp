#pragma once

#include <memory>
#include <string>

#include "dunlin/core/transform.hpp"
#include "dunlin/input/queue.hpp"

union SDL_Event;

namespace dunlin {

/// Turns SDL's events into InputEvents, and keeps controllers open. Make it after SDL's video has started.
class Devices {
public:
    /// Where controllers are unavailable it logs a warning and carries on without them.
    Devices();
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;
    ~Devices();

    /// The size is in window units, as mouse positions are, and not in pixels.
    void set_window(IVec2 size, const Transform& window_to_logical);
    /// Off by default, which keeps input methods and on-screen keyboards out of play.
    void set_text_input(bool on);

    /// Give it every event, also while paused. It ignores those that are not input.
    void translate(const SDL_Event& event, InputQueue& queue);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dunlin
