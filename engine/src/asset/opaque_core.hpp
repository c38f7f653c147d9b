#pragma once

#include "dunlin/asset/pages.hpp"

namespace dunlin {

OpaqueCore find_opaque_core(const Image& image);

}  // namespace dunlin
