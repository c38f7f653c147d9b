#pragma once

#include <cstddef>
#include <cstdint>

namespace dunlin {

/// What a row of a PNG is stored as the difference from. The row's first byte says.
enum class PngFilter : std::uint8_t { none, left, above, mean, paeth };

/// Rewrites rows of `width` pixels as they would be with no filter. A pixel has three or four bytes.
/// A spare byte must follow the last row. It stops at a row whose filter is unknown.
void undo_png_filters(std::uint8_t* rows, std::size_t width, std::size_t height, std::size_t pixel_bytes);

}  // namespace dunlin
