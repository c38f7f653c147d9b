#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dunlin/core/check.hpp"
#include "dunlin/core/color.hpp"
#include "dunlin/core/rect.hpp"

namespace dunlin {

/// The longest side of any image. A larger one throws Error before memory is taken for it.
inline constexpr int max_image_side = 16384;
/// The most pixels in one image: 8192 by 8192.
inline constexpr std::int64_t max_image_pixels = std::int64_t{1} << 26U;
/// Why no image can have this size, or nothing if one can.
std::optional<std::string> image_size_fault(IVec2 size);

/// Premultiplied pixels in memory, row by row from the top.
class Image {
public:
    Image() = default;
    explicit Image(IVec2 size, Color fill = colors::clear);

    friend bool operator==(const Image&, const Image&) = default;
    IVec2 size() const { return size_; }
    IRect bounds() const { return IRect::at({}, size_); }
    std::span<Pixel> pixels() { return pixels_; }
    std::span<const Pixel> pixels() const { return pixels_; }
    /// Throws Error for a place outside the image.
    Pixel& operator[](IVec2 at) { return pixels_[index(at)]; }
    const Pixel& operator[](IVec2 at) const { return pixels_[index(at)]; }

    /// What lies outside this image comes out clear.
    Image cropped(const IRect& area) const;
    /// Turned a quarter turn anticlockwise.
    Image turned_left() const;
    /// Mirrored left to right, top to bottom, or both.
    Image flipped(bool x, bool y) const;
    /// With its outermost pixels repeated `margin` times on every side.
    Image extruded(int margin) const;
    /// Half as wide and high, rounded up. Each pixel is the mean of the area that it stands for.
    Image halved() const;
    /// Replaces the pixels under `other`, as far as they are inside this image.
    void paste(const Image& other, IVec2 at);
    /// The smallest rectangle around what is not clear. Empty for a blank image.
    IRect visible_bounds() const;

private:
    std::size_t index(IVec2 at) const {
        if (!bounds().contains(at)) fail_outside(at);
        return static_cast<std::size_t>(at.y) * size_.x + at.x;
    }
    [[noreturn]] void fail_outside(IVec2 at) const;

    IVec2 size_{};
    std::vector<Pixel> pixels_;
};

/// Reads PNG, JPEG, BMP, TGA, GIF or SVG, whatever the file is called. An SVG is drawn at `svg_scale` times its size.
Image load_image(std::string_view path, float svg_scale = 1);
/// Writes a PNG with straight alpha. The same pixels always give the same bytes.
void save_png(std::string_view path, const Image& image);

}  // namespace dunlin
