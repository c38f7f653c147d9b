#pragma once

#include "asset/bmfont.hpp"
#include "asset/truetype.hpp"

namespace dunlin {

struct BakedFont {
    BmFont font{};  ///< Its pages are not named yet.
    std::vector<Image> pages{};
};

/// Draws printable ASCII and `characters`, as far as the font has them, onto pages up to `max_side` square.
BakedFont bake_font(const TrueType& outlines, int size, std::string_view characters, int max_side);

}  // namespace dunlin
