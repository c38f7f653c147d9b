#pragma once

#include "asset/atlas_sheet.hpp"
#include "asset/bmfont.hpp"
#include "asset/cutouts.hpp"

namespace dunlin {

/// The frame that a packer made of a font's page, or null. It may have lost its extension, or gained a folder.
const AtlasFrame* find_page_frame(const AtlasSheet& sheet, std::string_view page_name);

struct CutGlyphs {
    std::map<char32_t, Sprite> sprites{};
    std::vector<std::string> files{};  ///< The images and atlases that they come from.
};

/// Copies each glyph into the pages. A font's page is a file, or a frame of one of the `atlases`.
/// The font is checked first, so that a bad one takes no space.
CutGlyphs cut_glyphs(const std::string& path, const BmFont& font, std::span<const AtlasSheet> atlases,
                     Cutouts& cutouts);

}  // namespace dunlin
