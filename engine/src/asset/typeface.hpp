#pragma once

#include <array>
#include <memory>
#include <optional>

#include "asset/bmfont.hpp"
#include "asset/truetype.hpp"
#include "dunlin/asset/pages.hpp"

namespace dunlin {

class Cutouts;

/// One font file as text layout sees it. Lengths are in ems.
class Typeface {
public:
    struct Glyph {
        int id{};
        float advance{};
    };
    using Drawing = TrueType::Picture;
    struct Metrics {
        float ascent{};
        float line_height{};
        float natural_size{};  ///< Logical units to the em when a style gives no size.
    };

    explicit Typeface(Metrics metrics) : metrics_{metrics} {}
    Typeface(const Typeface&) = delete;
    Typeface& operator=(const Typeface&) = delete;
    virtual ~Typeface() = default;

    const Metrics& metrics() const { return metrics_; }
    const std::optional<Glyph>& find(char32_t character) {
        KnownCharacter& known = recent_characters_[character % recent_characters_.size()];
        if (known.character != character) known = {character, read_glyph(character)};
        return known.glyph;
    }
    float kerning(int first, int second) {
        KnownPair& known = recent_pairs_[(static_cast<std::size_t>(first) * 67 + second) % recent_pairs_.size()];
        if (known.first != first || known.second != second) known = {first, second, read_kerning(first, second)};
        return known.kerning;
    }
    /// The texels to the em at which its glyphs are made, for showing at this many pixels.
    virtual float size_for(float pixels_per_em) const = 0;
    /// At how many places within a texel a glyph of that size is drawn.
    virtual int shifts_for(float /*size*/) const { return 1; }
    virtual Drawing draw(int glyph, float size, float shift) = 0;
    /// The glyph, if it was loaded onto a page at that size.
    virtual std::optional<Sprite> loaded(int /*glyph*/, float /*size*/) const { return std::nullopt; }
    virtual bool scalable() const { return false; }

private:
    struct KnownCharacter {
        char32_t character{~0U};
        std::optional<Glyph> glyph{};
    };
    struct KnownPair {
        int first{-1};
        int second{};
        float kerning{};
    };

    virtual std::optional<Glyph> read_glyph(char32_t character) const = 0;
    virtual float read_kerning(int first, int second) const = 0;

    Metrics metrics_;
    std::array<KnownCharacter, 512> recent_characters_{};
    std::array<KnownPair, 4096> recent_pairs_{};
};

std::unique_ptr<Typeface> make_outline_face(std::string_view path, std::string bytes);
/// `sprites` holds the picture of each glyph that has one, as `cutouts` made it.
std::unique_ptr<Typeface> make_bitmap_face(const BmFont& font, const std::map<char32_t, Sprite>& sprites,
                                           Cutouts& cutouts);

}  // namespace dunlin
