#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "dunlin/asset/image.hpp"

namespace dunlin::cli {

/// Loads a Tiled map with its images, and says what is in it.
nlohmann::ordered_json inspect_map(const std::string& path);
/// The map at 1:1 on a transparent ground, framed as Tiled's tmxrasterizer frames it.
Image render_map(const std::string& path, bool objects);

}  // namespace dunlin::cli
