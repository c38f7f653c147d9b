#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

#include "dunlin/core/error.hpp"
#include "dunlin/core/hasher.hpp"
#include "dunlin/core/rect.hpp"

namespace dunlin {

/// A stream that depends on its seed alone, which the standard distributions do not promise. Copy it to save it.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed = 0) : state_{scramble(seed)} {}

    /// 64 random bits (SplitMix64).
    constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15U); }
    /// An independent stream, so that one part of a game can draw without shifting another's numbers.
    constexpr Random fork() { return Random{next()}; }

    /// From 0 to count - 1, or 0 if there is no such number.
    int below(int count) { return between(0, std::max(count, 1) - 1); }
    /// Both ends included. If `high` is the lower, it gives `low`.
    int between(int low, int high) {
        const auto choices = static_cast<std::uint64_t>(std::int64_t{std::max(low, high)} - low) + 1;
        return static_cast<int>(low + static_cast<std::int64_t>(next() % choices));
    }
    /// From 0 up to, but not including, 1.
    constexpr float fraction() { return static_cast<float>(next() >> 40U) * 0x1p-24F; }
    constexpr float uniform(float low, float high) { return mix(low, high, fraction()); }
    constexpr bool chance(float probability) { return fraction() < probability; }
    constexpr Angle angle() { return turns(fraction()); }
    constexpr Vec2 point_in(const Rect& area) {
        return {uniform(area.x, area.right()), uniform(area.y, area.bottom())};
    }

    /// One item of a range. An empty one throws Error.
    template <typename Range>
    decltype(auto) pick(Range& items) {
        if (std::size(items) == 0) throw Error{"there is nothing to pick from"};
        return std::begin(items)[below(static_cast<int>(std::size(items)))];
    }
    template <typename Range>
    void shuffle(Range& items) {
        for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last) {
            std::swap(std::begin(items)[last], std::begin(items)[between(0, last)]);
        }
    }

    void hash(Hasher& hasher) const { hasher.add(state_); }

private:
    std::uint64_t state_;
};

}  // namespace dunlin
