#include "asset/fonts.hpp"

#include "dunlin/core/file.hpp"

namespace dunlin {

void Fonts::replace(Font font, std::unique_ptr<Typeface> face) {
    cache_.clear();
    strings_.clear();
    fonts_.find(font)->face = std::move(face);
}

void Fonts::add_fallback(Font font, Font fallback) {
    Entry* entry = fonts_.find(font);
    (entry != nullptr ? entry->fallbacks : default_fallbacks_).push_back(fallback);
}

Typeface& Fonts::face(Font font) {
    const Entry* entry = fonts_.find(font);
    return entry != nullptr ? *entry->face : built_in(0);
}

Fonts::Found Fonts::find(Font font, char32_t character) {
    Found found;
    const auto has_it = [&](Typeface& candidate) {
        const std::optional<Typeface::Glyph> glyph = candidate.find(character);
        if (glyph) found = {&candidate, *glyph};
        return glyph.has_value();
    };
    if (has_it(face(font))) return found;
    const Entry* entry = fonts_.find(font);
    for (const Font fallback : entry != nullptr ? entry->fallbacks : default_fallbacks_) {
        if (has_it(face(fallback))) return found;
    }
    if (has_it(built_in(0)) || has_it(built_in(1))) return found;
    return {&built_in(0), built_in(0).find(U'\uFFFD').value()};
}

Typeface& Fonts::built_in(std::size_t index) {
    constexpr std::array<std::string_view, 2> files{"dunlin-fonts/default.otf", "dunlin-fonts/cjk.ttf"};
    if (!built_in_[index]) {
        const std::string path = locate_(files[index]);
        built_in_[index] = make_outline_face(path, read_file(path));
    }
    return *built_in_[index];
}

}  // namespace dunlin
