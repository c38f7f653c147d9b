#pragma once

#include <array>
#include <bit>
#include <unordered_map>

#include "asset/typeface.hpp"

namespace dunlin {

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

}  // namespace dunlin
