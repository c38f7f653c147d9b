#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "dunlin/input/event.hpp"

namespace dunlin {

/// Keeps events, in order, until a tick takes them, however many ticks a frame has.
class InputQueue {
public:
    /// Once this many moves are waiting, a new one is merged with the last of its source. Sticks and triggers are
    /// counted apart from pointers, so that a flood from the mouse cannot hide the pull of a trigger.
    static constexpr int max_moves_per_tick = 64;

    InputQueue();

    void push(const InputEvent& event);
    /// One event for each character of UTF-8 text.
    void push_text(std::string_view text);
    /// Puts events ahead of all that are waiting.
    void push_front(std::span<const InputEvent> events);

    /// Valid until the next call. A second press or release of one button waits for the next tick, with all after it.
    std::span<const InputEvent> take_tick();

    /// Drops what is waiting, releases included: reset the Input too, or keys may stay held.
    void clear();

private:
    bool merge_move(InputEvent move);
    int& waiting_like(const InputEvent& move);
    void count_moves();

    std::vector<InputEvent> waiting_;
    std::vector<InputEvent> taken_;
    int pointer_moves_{};
    int axis_moves_{};
};

}  // namespace dunlin
