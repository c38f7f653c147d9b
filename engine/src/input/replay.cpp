#include "dunlin/input/replay.hpp"

#include <algorithm>

#include "dunlin/core/hasher.hpp"

namespace dunlin {
namespace {

constexpr std::size_t first_reserve = 65'536;

// Scrambled, so that a hash which differs only in its high bits is still noticed.
std::uint16_t check_of(std::uint64_t state_hash) { return static_cast<std::uint16_t>(scramble(state_hash)); }

}  // namespace

void Replay::add_tick(std::span<const InputEvent> tick_events, std::uint64_t state_hash) {
    if (checks_.empty()) {
        events_.reserve(first_reserve);
        event_ends_.reserve(first_reserve);
        checks_.reserve(first_reserve);
    }
    for (const InputEvent& event : tick_events) {
        if (event.valid()) events_.push_back(event);
    }
    event_ends_.push_back(static_cast<std::uint32_t>(events_.size()));
    checks_.push_back(check_of(state_hash));
}

void Replay::add_flip(std::string name, std::string value) {
    flips_.push_back({.tick = ticks(), .name = std::move(name), .value = std::move(value)});
}

std::span<const InputEvent> Replay::events(std::int64_t tick) const {
    if (tick < 0 || tick >= ticks()) return {};
    const std::uint32_t first = tick == 0 ? 0 : event_ends_[tick - 1];
    return std::span{events_}.subspan(first, event_ends_[tick] - first);
}

std::span<const ReplayFlip> Replay::flips(std::int64_t tick) const {
    return {std::ranges::lower_bound(flips_, tick, {}, &ReplayFlip::tick),
            std::ranges::upper_bound(flips_, tick, {}, &ReplayFlip::tick)};
}

bool Replay::matches(std::int64_t tick, std::uint64_t state_hash) const {
    return tick >= 0 && tick < ticks() && checks_[tick] == check_of(state_hash);
}

}  // namespace dunlin
