#pragma once

#include "dunlin/core/handle.hpp"

namespace dunlin {

class Typeface;

/// A BMFont or TrueType font from Assets::font(). A default one is the built-in font.
using Font = Handle<Typeface>;

}  // namespace dunlin
