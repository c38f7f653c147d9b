#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "asset/limits.hpp"
#include "core/allowance.hpp"
#include "dunlin/core/rect.hpp"

namespace dunlin {

/// The content of a BMFont file, in pixels.
struct BmFont {
    struct Glyph {
        IRect stored{};
        IVec2 offset{};  ///< From the pen's position at the top of the line.
        int advance{};
        int page{};
        int channels{};  ///< In a packed font: 1 blue, 2 green, 4 red or 8 alpha. Anything else is all of them.

        bool blank() const { return stored.width == 0 || stored.height == 0 || page < 0; }
    };
    /// What `alphaChnl` says of a channel that holds both.
    static constexpr int glyph_and_outline = 2;

    std::string format{};
    std::string face{};
    int size{};
    int line_height{};
    int base{};
    IVec2 page_size{};
    bool packed{};  ///< Each channel of a page holds other glyphs.
    bool outline_in_alpha{};
    std::map<int, std::string> pages{};
    std::map<char32_t, Glyph> glyphs{};
    std::map<std::pair<char32_t, char32_t>, int> kerning{};
    std::vector<std::string> warnings{};
};

/// A repeated entry counts again, since it costs as much time as a new one.
struct BmFontAllowances {
    Allowance pages{256, "pages"};
    Allowance glyphs{max_frames, "glyphs"};
    Allowance pairs{1 << 20, "kerning pairs"};
};

/// Reads the text, XML or binary form from the file's bytes.
BmFont read_bmfont(std::string_view path, std::string bytes);
BmFont read_binary_bmfont(std::string_view path, std::string_view bytes);
/// Writes the XML form, in which any file name stays text.
std::string write_bmfont(const BmFont& font);

}  // namespace dunlin
