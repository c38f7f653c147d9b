#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "dunlin/input/event.hpp"

namespace dunlin {

/// Keeps events, in order, until a tick takes them, however many ticks a frame has.
class InputQueue {
public:
    /// Once this many pointer, wheel and stick moves are waiting, a new one is merged with the last of its source.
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
    void merge_move(InputEvent move);

    std::vector<InputEvent> waiting_;
    std::vector<InputEvent> taken_;
    std::ptrdiff_t waiting_moves_{};
};

}  // namespace dunlin
