#pragma once

#include <span>
#include <vector>

#include "dunlin/core/vec2.hpp"

namespace dunlin {

struct PackedPages {
    struct Place {
        std::size_t page{};
        IVec2 corner{};
    };
    std::vector<IVec2> sizes{};   ///< Of the pages, each no larger than it needs to be.
    std::vector<Place> places{};  ///< One for each rectangle.
};

/// Fills page after page, in the same way on every platform. A rectangle that fits no page throws Error.
PackedPages pack_pages(std::span<const IVec2> sizes, int max_side);

}  // namespace dunlin
