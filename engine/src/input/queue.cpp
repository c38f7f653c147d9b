#include "dunlin/input/queue.hpp"

#include <algorithm>
#include <bitset>

#include "dunlin/core/text.hpp"
#include "input/slots.hpp"

namespace dunlin {
namespace {

using Kind = InputEvent::Kind;

constexpr std::size_t reserved_events = 1024;

bool is_move(const InputEvent& event) {
    return event.kind == Kind::mouse_move || event.kind == Kind::touch_move || event.kind == Kind::wheel ||
           event.kind == Kind::pad_axis;
}

bool same_source(const InputEvent& a, const InputEvent& b) {
    return a.kind == b.kind && a.code == b.code && a.player == b.player && a.carried == b.carried;
}

// Polling can report one press and one release of each button in a tick.
class EdgeBudget {
public:
    bool admit(const InputEvent& event) {
        if (event.kind == Kind::focus_lost || (event.kind == Kind::pad_connected && !event.down)) {
            released_.set();
            return !pressed_after_release_;
        }
        const std::optional<Control> button = button_of(event);
        if (!button || event.carried) return true;
        const int slot = slot_of(*button, event.player);
        std::bitset<slot_count>& seen = event.down ? pressed_ : released_;
        if (seen[slot]) return false;
        seen.set(slot);
        if (event.down && released_[slot]) pressed_after_release_ = true;
        return true;
    }

private:
    std::bitset<slot_count> pressed_;
    std::bitset<slot_count> released_;
    bool pressed_after_release_{};
};

}  // namespace

InputQueue::InputQueue() {
    waiting_.reserve(reserved_events);
    taken_.reserve(reserved_events);
}

void InputQueue::push(const InputEvent& event) {
    if (!event.valid()) return;
    if (is_move(event)) {
        if (waiting_like(event) >= max_moves_per_tick && merge_move(event)) return;
        ++waiting_like(event);
    }
    waiting_.push_back(event);
}

// It never looks back past a press or release, which must keep the position it was made at.
bool InputQueue::merge_move(InputEvent move) {
    for (auto earlier = waiting_.rbegin(); earlier != waiting_.rend() && is_move(*earlier); ++earlier) {
        if (!same_source(*earlier, move)) continue;
        if (move.kind == Kind::wheel) move.amount += earlier->amount;
        waiting_.erase(std::next(earlier).base());
        waiting_.push_back(move);
        return true;
    }
    return false;
}

int& InputQueue::waiting_like(const InputEvent& move) {
    return move.kind == Kind::pad_axis ? axis_moves_ : pointer_moves_;
}

void InputQueue::count_moves() {
    pointer_moves_ = 0;
    axis_moves_ = 0;
    for (const InputEvent& event : waiting_) {
        if (is_move(event)) ++waiting_like(event);
    }
}

void InputQueue::push_text(std::string_view text) {
    while (!text.empty()) push(InputEvent::text(take_character(text)));
}

void InputQueue::push_front(std::span<const InputEvent> events) {
    const auto old_size = std::ssize(waiting_);
    for (const InputEvent& event : events) {
        if (event.valid()) waiting_.push_back(event);
    }
    std::rotate(waiting_.begin(), waiting_.begin() + old_size, waiting_.end());
    count_moves();
}

std::span<const InputEvent> InputQueue::take_tick() {
    EdgeBudget budget;
    auto end = waiting_.begin();
    while (end != waiting_.end() && budget.admit(*end)) ++end;
    taken_.assign(waiting_.begin(), end);
    waiting_.erase(waiting_.begin(), end);
    count_moves();
    return taken_;
}

void InputQueue::clear() {
    waiting_.clear();
    count_moves();
}

}  // namespace dunlin
