#include "asset/font_baking.hpp"

#include <set>

#include "asset/rect_packing.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

// Looking up every pair grows with the square of the glyphs, and the large scripts are not kerned.
constexpr char32_t first_unkerned = 0x2E80;

void add_kerning(BmFont& font, const TrueType& outlines) {
    std::vector<std::pair<char32_t, int>> kerned;
    for (const auto& glyph : font.glyphs) {
        if (glyph.first < first_unkerned) kerned.emplace_back(glyph.first, outlines.glyph_of(glyph.first));
    }
    for (const auto& first : kerned) {
        for (const auto& second : kerned) {
            const int amount =
                round_to_int(outlines.kerning(first.second, second.second) * static_cast<float>(font.size));
            if (amount != 0) font.kerning[{first.first, second.first}] = amount;
        }
    }
}

}  // namespace

BakedFont bake_font(const TrueType& outlines, int size, std::string_view characters, int max_side) {
    std::set<char32_t> wanted;
    for (char32_t character = ' '; character <= '~'; ++character) wanted.insert(character);
    while (!characters.empty()) wanted.insert(take_character(characters));

    const auto pixels = [size](float ems) { return round_to_int(ems * static_cast<float>(size)); };
    BakedFont baked{
        .font = {.size = size, .line_height = pixels(outlines.line_height()), .base = pixels(outlines.ascent())}};
    std::vector<std::pair<char32_t, Image>> drawn;
    for (const char32_t character : wanted) {
        const int glyph = outlines.glyph_of(character);
        if (glyph == 0 || character < ' ') continue;
        TrueType::Picture picture = outlines.draw(glyph, static_cast<float>(size));
        baked.font.glyphs[character] = {.offset = picture.offset + IVec2{0, baked.font.base},
                                        .advance = pixels(outlines.advance(glyph))};
        if (!picture.image.bounds().empty()) drawn.emplace_back(character, std::move(picture.image));
    }
    add_kerning(baked.font, outlines);

    std::vector<IVec2> sizes(drawn.size());
    std::ranges::transform(drawn, sizes.begin(), [](const auto& glyph) { return glyph.second.size(); });
    const PackedPages packed = pack_pages(sizes, max_side);
    for (const IVec2 page : packed.sizes) {
        baked.pages.emplace_back(page);
        baked.font.page_size = {std::max(baked.font.page_size.x, page.x), std::max(baked.font.page_size.y, page.y)};
    }
    for (std::size_t i = 0; i < drawn.size(); ++i) {
        const auto [page, corner] = packed.places[i];
        baked.pages[page].paste(drawn[i].second, corner);
        BmFont::Glyph& glyph = baked.font.glyphs[drawn[i].first];
        glyph.stored = IRect::at(corner, sizes[i]);
        glyph.page = static_cast<int>(page);
    }
    return baked;
}

}  // namespace dunlin
