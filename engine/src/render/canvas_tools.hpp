#pragma once

#include <optional>

#include "dunlin/render/canvas.hpp"
#include "render/pixel_grid.hpp"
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

    std::vector<Viewport> viewports{Viewport{}};  ///< Of each pass of this frame.
    RenderTarget small_frame{};                   ///< What pixel art is drawn on.
    std::uint32_t scene_pass{};

    bool trace_wanted{};
    bool tracing{};
    std::vector<std::string> source_names{};
    std::string text_name{};
    std::vector<BatchBreak> breaks{};
};

// Inlined, so that the record is made where it is to stay.
DUNLIN_ALWAYS_INLINE void Canvas::emit(const Record& record) {
    if (queue_.size > 0) flush_sprites();
    Record* next = list_.room_for(1);
    *next = record;
    list_.commit(cull_.keeps(record.origin(), record.across(), record.down()) ? next + 1 : next);
}

// Of the blends, only multiplying is a change of state.
template <typename Draw>
void Canvas::with_blend(Blend blend, Draw draw) {
    const State earlier = state_;
    if (blend == Blend::multiply) {
        State multiplying = earlier;
        multiplying.multiply = true;
        set_state(multiplying);
    }
    draw();
    if (blend == Blend::multiply) set_state(earlier);
}

}  // namespace dunlin
