#pragma once

#include <array>
#include <vector>

#include "asset/glyph_cache.hpp"
#include "asset/string_textures.hpp"
#include "dunlin/asset/font.hpp"
#include "dunlin/core/callback.hpp"

namespace dunlin {

/// The loaded fonts, and the order in which they stand in for one another.
class Fonts {
public:
    struct Found {
        Typeface* face{};
        Typeface::Glyph glyph{};
    };

    /// `locate` gives the path of a built-in font's file. Each is read only when a character needs it.
    Fonts(Pages& pages, Callback<std::string(std::string_view)> locate)
        : cache_{pages}, strings_{pages}, locate_{std::move(locate)} {}

    Font add(std::unique_ptr<Typeface> face) { return fonts_.add(Entry{std::move(face)}); }
    /// It keeps its fallbacks, and its place among those of others.
    void replace(Font font, std::unique_ptr<Typeface> face);
    void add_fallback(Font font, Font fallback);
    GlyphCache& cache() { return cache_; }
    StringTextures& strings() { return strings_; }

    Typeface& face(Font font);
    /// Tries the font, its fallbacks and the built-in fonts, and at last gives a replacement mark.
    Found find(Font font, char32_t character);

private:
    struct Entry {
        std::unique_ptr<Typeface> face{};
        std::vector<Font> fallbacks{};
    };

    Typeface& built_in(std::size_t index);

    GlyphCache cache_;
    StringTextures strings_;
    Callback<std::string(std::string_view)> locate_;
    Pool<Entry, Font> fonts_;
    std::vector<Font> default_fallbacks_;
    std::array<std::unique_ptr<Typeface>, 2> built_in_;
};

}  // namespace dunlin
