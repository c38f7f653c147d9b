#pragma once

#include <cstdint>

#include "dunlin/core/transform.hpp"

namespace dunlin {

/// How the logical screen fills a window of another size. Both keep its shape, and leave black bars.
enum class Scaling : std::uint8_t {
    letterbox,     ///< As large as fits.
    whole_number,  ///< The largest whole multiple that fits, or as `letterbox` in a window too small for one.
};

/// Where the logical screen lies in the window.
struct Viewport {
    IVec2 logical_size{};
    IVec2 window_size{};  ///< In pixels.
    IRect area{};         ///< In pixels.
    float scale{1};

    static Viewport fit(IVec2 logical_size, IVec2 window_size, Scaling scaling = Scaling::letterbox);
    constexpr Transform logical_to_pixels() const {
        return Transform::place(to_vec2(area.top_left()), {}, {scale, scale});
    }
};

}  // namespace dunlin
