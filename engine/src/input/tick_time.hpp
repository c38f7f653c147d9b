#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "core/numbers.hpp"

namespace dunlin {

/// Input's only clock.
struct TickTime {
    /// Far enough back to be outside every window, and near enough to subtract from.
    static constexpr std::int64_t never = std::numeric_limits<std::int64_t>::min() / 2;

    Duration period{};
    std::int64_t now{};

    /// At least 1. The allowance keeps 500 ms at 30 ticks whichever way a period of 1/60 s was rounded.
    std::int64_t ticks_in(Duration span) const {
        return std::max<std::int64_t>(1, (bounded(span) - period / 100) / period + 1);
    }
};

}  // namespace dunlin
