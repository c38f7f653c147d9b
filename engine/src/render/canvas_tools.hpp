#pragma once

#include <optional>

#include "dunlin/render/canvas.hpp"
#include "render/tessellator.hpp"
#include "render/text_layout.hpp"

namespace dunlin {

/// False for NaN too.
constexpr bool has_area(Vec2 size) { return size.x > 0 && size.y > 0; }

/// Working memory that is reused from call to call.
struct Canvas::Tools {
    Tessellator tessellator{};
    TextLayout layout{};
    std::optional<std::pair<PageId, std::uint32_t>> shape_sources{};  ///< The first of those made in this frame.
    bool warned_of_stale{};
};

}  // namespace dunlin
