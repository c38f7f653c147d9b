#pragma once

#include <map>
#include <string>
#include <string_view>

#include "dunlin/core/rect.hpp"

namespace dunlin {

/// The content of a BMFont file, in pixels.
struct BmFont {
    struct Glyph {
        IRect stored{};
        IVec2 offset{};  ///< From the pen's position at the top of the line.
        int advance{};
        int page{};
    };

    std::string face{};
    int size{};
    int line_height{};
    int base{};
    IVec2 page_size{};
    std::map<int, std::string> pages{};
    std::map<char32_t, Glyph> glyphs{};
    std::map<std::pair<char32_t, char32_t>, int> kerning{};
};

/// Reads the text form or the XML form.
BmFont read_bmfont(std::string_view path, std::string_view text);
/// Writes the XML form, in which any file name stays text.
std::string write_bmfont(const BmFont& font);

}  // namespace dunlin
