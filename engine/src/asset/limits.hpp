#pragma once

#include <cstdint>

// What one atlas, font or map may ask for. docs/limits.md lists them.
namespace dunlin {

/// Of the images that it decodes, and again of the pictures that it copies from them. Both are in memory at once.
inline constexpr std::int64_t max_sheet_pixels = std::int64_t{6} * 4096 * 4096;
inline constexpr std::int64_t max_atlas_images = 1024;
/// Of an atlas, or the glyphs of a font.
inline constexpr std::int64_t max_frames = 1 << 17;
inline constexpr std::int64_t max_grid_cells = 1 << 18;

}  // namespace dunlin
