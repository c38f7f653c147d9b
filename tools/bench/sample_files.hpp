#pragma once

#include <span>
#include <string>

#include "dunlin/asset/image.hpp"

namespace dunlin::bench {

/// Opaque gradients with a little grain, which compress about as well as painted art.
Image painting(IVec2 size, unsigned seed = 1);

std::string little_endian(int value, int bytes);

/// A Tiled map of square layers, whose 16-pixel tiles are in "tiles.png". Compressed layers are zlib in base64.
std::string tiled_map(int side, std::span<const std::vector<int>> layers, bool json, bool compressed = false);

}  // namespace dunlin::bench
