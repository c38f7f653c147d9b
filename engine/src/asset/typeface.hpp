#pragma once

#include <memory>
#include <optional>
#include <unordered_map>
#include <utility>

#include "asset/bmfont.hpp"
#include "asset/truetype.hpp"
#include "dunlin/asset/pages.hpp"

namespace dunlin {

/// One font file as text layout sees it. Lengths are in ems.
class Typeface {
public:
    struct Glyph {
        int id{};
        float advance{};
    };
    /// A glyph's sprite is one unit to a texel. Its pivot is unused, and its `trimmed` box starts at the pen.
    struct Picture {
        Sprite sprite{};
        float texels_per_em{};
    };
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
    virtual std::optional<Glyph> find(char32_t character) const = 0;
    virtual float kerning(int first, int second) = 0;
    /// `shift` is how far the pen is past a whole pixel. Only a face that is scalable() takes notice of either.
    virtual Picture picture(int glyph, float pixels_per_em, float shift) = 0;
    virtual bool scalable() const { return false; }

private:
    Metrics metrics_;
};

/// Glyphs drawn on first use, at the size they have on screen, and forgotten when the cache grows too large.
class GlyphCache {
public:
    explicit GlyphCache(Pages& pages) : pages_{pages} {}

    Typeface::Picture get(const TrueType& font, int glyph, float pixels_per_em, float shift);
    /// Call between frames.
    void evict_unused();
    void clear();

private:
    struct Key {
        const TrueType* font{};
        int glyph{};
        float size{};
        int phase{};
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

    void evict_before(std::int64_t frame);

    Pages& pages_;
    std::unordered_map<Key, Entry, KeyHash> entries_;
    std::int64_t texels_{};
    std::int64_t frame_{};
};

std::unique_ptr<Typeface> make_outline_face(std::string_view path, std::string bytes, GlyphCache& cache);
/// `sprites` holds the picture of each glyph that has one.
std::unique_ptr<Typeface> make_bitmap_face(const BmFont& font, const std::map<char32_t, Sprite>& sprites);

}  // namespace dunlin
