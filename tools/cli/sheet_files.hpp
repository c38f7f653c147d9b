#pragma once

#include <string>
#include <vector>

#include "dunlin/asset/assets.hpp"

namespace dunlin::cli {

/// The full path of a file named on the command line, which is relative to the working folder.
std::string full_path(const std::string& name);

/// Loads the atlases that hold a font's pages, and returns their paths: `given`, or else those found near the font.
std::vector<std::string> load_page_atlases(Assets& assets, const std::string& font_path, const std::string& given);

}  // namespace dunlin::cli
