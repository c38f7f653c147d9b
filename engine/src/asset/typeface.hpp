#pragma once

#include <array>
#include <bit>
#include <memory>
#include <optional>
#include <unordered_map>
#include <utility>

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

/// A face at one size: all that the glyphs of a run share.
struct Strike {
    Typeface* face{};
    float size{};  ///< Texels to the em.
    std::int16_t shifts{};
    std::int16_t half_texels_of_spread{};

    Strike() = default;
    /// With a `spread`, in texels, its glyphs are the shapes of their outlines.
    Strike(Typeface& typeface, float texels_per_em, float spread);

    friend bool operator==(const Strike&, const Strike&) = default;
    /// Which of the shifts suits a pen that is `exact` past a whole texel.
    int step_for(float exact) const { return static_cast<int>(exact * shifts); }
    float shift_of(int step) const { return static_cast<float>(step) / shifts; }
};

/// A white shape that reaches `radius` texels, at most 32, beyond a glyph's ink on every side.
Typeface::Drawing spread_out(const Typeface::Drawing& glyph, float radius);

/// Glyphs drawn on first use, at the size they have on screen, and forgotten when the cache grows too large.
class GlyphCache {
public:
    explicit GlyphCache(Pages& pages) : pages_{pages} {}

    /// A glyph's sprite is one unit to a texel. Its pivot is unused, and its `trimmed` box starts at the pen.
    /// `shift` is how far past a whole texel the pen is.
    Sprite get(const Strike& strike, int glyph, float shift) {
        const int step = strike.step_for(shift);
        const std::size_t place = static_cast<std::size_t>(glyph) * 3 + step + strike.half_texels_of_spread * 293 +
                                  (std::bit_cast<std::uint32_t>(strike.size) >> 16U) * 89;
        Recent& recent = recent_[place % recent_.size()];
        if (recent.frame != frame_ || recent.key.glyph != glyph || recent.key.step != step ||
            recent.key.strike != strike)
            recent = {{strike, glyph, step}, find_or_draw({strike, glyph, step}), frame_};
        return recent.sprite;
    }
    /// Call between frames.
    void evict_unused();
    void clear();

private:
    struct Key {
        Strike strike{};
        int glyph{};
        int step{};
        friend bool operator==(const Key&, const Key&) = default;
    };
    struct KeyHash {
        std::size_t operator()(const Key& key) const;
    };
    struct Entry {
        Sprite sprite{};
        std::int64_t texels{};
        std::int64_t last_frame{};
    };
    /// Good for one frame, so that each entry still learns that it is in use.
    struct Recent {
        Key key{};
        Sprite sprite{};
        std::int64_t frame{-1};
    };

    Sprite find_or_draw(const Key& key);
    void evict_before(std::int64_t frame);

    Pages& pages_;
    std::unordered_map<Key, Entry, KeyHash> entries_;
    std::array<Recent, 1024> recent_{};
    std::int64_t texels_{};
    std::int64_t frame_{};
};

std::unique_ptr<Typeface> make_outline_face(std::string_view path, std::string bytes);
/// `sprites` holds the picture of each glyph that has one, as `cutouts` made it.
std::unique_ptr<Typeface> make_bitmap_face(const BmFont& font, const std::map<char32_t, Sprite>& sprites,
                                           Cutouts& cutouts);

}  // namespace dunlin
