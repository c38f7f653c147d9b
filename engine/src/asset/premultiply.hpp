#pragma once

#include <cstdint>
#include <span>

#include "dunlin/core/color.hpp"

namespace dunlin {

enum class ChannelOrder : std::uint8_t { rgba, bgra };
enum class Alpha : std::uint8_t { straight, as_stored };

/// Fills `to` from as many four-byte colours, which may be in the same place. Straight alpha is multiplied in.
void convert_to_pixels(const void* from, std::span<Pixel> to, Alpha alpha, ChannelOrder order = ChannelOrder::rgba);

}  // namespace dunlin
