#pragma once

#include <stb_truetype.h>

#include <string>
#include <string_view>

#include "dunlin/asset/image.hpp"

namespace dunlin {

/// The outlines of a TrueType or OpenType font. Lengths are in ems. Glyph 0 stands for a missing character.
class TrueType {
public:
    struct Picture {
        Image image{};
        IVec2 offset{};  ///< From the pen on the baseline.
    };

    static bool recognises(std::string_view bytes);

    /// Catches a file that is damaged or cut short, but not one made to do harm.
    TrueType(std::string_view path, std::string bytes);
    TrueType(const TrueType&) = delete;
    TrueType& operator=(const TrueType&) = delete;
    ~TrueType() = default;

    int glyph_count() const { return info_.numGlyphs; }
    int glyph_of(char32_t character) const { return stbtt_FindGlyphIndex(&info_, static_cast<int>(character)); }
    float advance(int glyph) const;
    float kerning(int first, int second) const;
    float ascent() const { return ascent_; }
    float line_height() const { return line_height_; }
    /// White, with a clear pixel all round. `shift` moves the pen right by a fraction of a pixel.
    Picture draw(int glyph, float pixels_per_em, float shift = 0) const;

private:
    std::string bytes_;
    stbtt_fontinfo info_{};
    float ems_per_unit_{};
    float ascent_{};
    float line_height_{};
};

}  // namespace dunlin
