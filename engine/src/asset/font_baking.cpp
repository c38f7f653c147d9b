#include "asset/font_baking.hpp"

#include <set>

#include "asset/rect_packing.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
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
    std::vector<std::pair<char32_t, Image>> waiting;
    for (const char32_t character : wanted) {
        const int glyph = outlines.glyph_of(character);
        if (glyph == 0 || character < ' ') continue;
        TrueType::Picture picture = outlines.draw(glyph, static_cast<float>(size));
        baked.font.glyphs[character] = {.offset = picture.offset + IVec2{0, baked.font.base},
                                        .advance = pixels(outlines.advance(glyph))};
        if (!picture.image.bounds().empty()) waiting.emplace_back(character, std::move(picture.image));
    }
    add_kerning(baked.font, outlines);

    while (!waiting.empty()) {
        std::vector<IVec2> sizes(waiting.size());
        std::ranges::transform(waiting, sizes.begin(), [](const auto& glyph) { return glyph.second.size(); });
        const PackedPage packed = pack_rectangles(sizes, max_side);
        Image page{packed.size};
        std::vector<std::pair<char32_t, Image>> left_over;
        for (std::size_t i = 0; i < waiting.size(); ++i) {
            if (!packed.corners[i]) {
                left_over.push_back(std::move(waiting[i]));
                continue;
            }
            page.paste(waiting[i].second, *packed.corners[i]);
            BmFont::Glyph& glyph = baked.font.glyphs[waiting[i].first];
            glyph.stored = IRect::at(*packed.corners[i], sizes[i]);
            glyph.page = static_cast<int>(baked.pages.size());
        }
        if (left_over.size() == waiting.size()) throw Error{format("glyphs of size {} do not fit on a page", size)};
        baked.font.page_size = {std::max(baked.font.page_size.x, packed.size.x),
                                std::max(baked.font.page_size.y, packed.size.y)};
        baked.pages.push_back(std::move(page));
        waiting = std::move(left_over);
    }
    return baked;
}

}  // namespace dunlin
