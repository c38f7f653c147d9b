#pragma once

#include <array>

#include "dunlin/asset/image.hpp"

namespace dunlin {

/// The ways to a section's neighbours. Those at i and 7 - i are opposite.
inline constexpr std::array<IVec2, 8> neighbour_ways{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// A section, with a gutter of one pixel around it, made ready so that the main thread has only to pass it on.
struct SectionPixels {
    struct Strip {
        int top{};
        Image pixels{};
    };

    IVec2 size{};                 ///< Without the gutter.
    std::vector<Strip> strips{};  ///< Still to be uploaded.
    std::array<Image, 8> rims{};  ///< The outermost pixels towards each neighbour, for that neighbour's gutter.
    bool opaque{};
};

/// Takes the top left `size` of an image.
SectionPixels prepare_section(Image image, IVec2 size, int pixels_per_strip);
bool is_opaque(const Image& image);

}  // namespace dunlin
