#pragma once

#include <optional>
#include <span>
#include <vector>

#include "dunlin/core/vec2.hpp"

namespace dunlin {

struct PackedPage {
    IVec2 size{};
    std::vector<std::optional<IVec2>> corners{};  ///< One for each rectangle; empty for those that did not fit.
};

/// Fits as many rectangles as it can into the smallest page it finds, no larger than `max_side` square.
PackedPage pack_rectangles(std::span<const IVec2> sizes, int max_side);

}  // namespace dunlin
