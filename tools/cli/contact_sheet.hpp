#pragma once

#include <string>

#include "dunlin/asset/image.hpp"

// Pictures of files, at one pixel to a pixel on a clear ground.
namespace dunlin::cli {

/// One frame in its untrimmed box. With no name, every frame in rows, in the file's order.
Image render_atlas(const std::string& path, const std::string& frame_name);
/// With no text, a sample of the font's own characters. `atlas` is as for load_page_atlases().
Image render_font(const std::string& path, const std::string& text, const std::string& atlas);

}  // namespace dunlin::cli
