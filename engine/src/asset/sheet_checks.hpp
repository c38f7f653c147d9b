#pragma once

#include "asset/limits.hpp"
#include "core/allowance.hpp"
#include "dunlin/core/rect.hpp"

// For whatever cuts many pictures from one image: an atlas, or a bitmap font.
namespace dunlin {

/// Overlapping pictures are copied one by one, so a small file could otherwise ask for any amount of memory.
class PixelBudget {
public:
    void spend_on_image(std::string_view path, IVec2 size) { decoded_.spend(path, std::int64_t{size.x} * size.y); }
    void spend_on_copy(std::string_view path, const IRect& area) {
        // The border is most of a thin picture.
        if (!area.empty()) copied_.spend(path, std::int64_t{area.width + 2} * (area.height + 2));
    }

private:
    Allowance decoded_{max_sheet_pixels, "pixels in its images"};
    Allowance copied_{max_sheet_pixels, "pixels in its frames or glyphs"};
};

/// What is worth copying of a part of a frame: beyond one clear texel around the frame, the rest is trimmed.
inline IRect worth_copying(const IRect& part, IVec2 frame_size) {
    const IRect kept = part.clipped(IRect::at({}, frame_size).grown(1));
    return kept.empty() ? IRect::at(part.top_left(), {}) : kept;
}

[[noreturn]] inline void fail_outside(std::string_view path, const std::string& what, const IRect& area, IVec2 size) {
    throw Error{path, 0,
                format("{} ({}x{} at {},{}) lies outside its {}x{} image", what, area.width, area.height, area.x,
                       area.y, size.x, size.y)};
}

}  // namespace dunlin
