#include "asset/bmfont_glyphs.hpp"

#include "asset/file_names.hpp"
#include "asset/sheet_checks.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

/// A picture that glyphs are cut from, which a packer may have trimmed by `offset`.
struct GlyphPage {
    Cutout cutout{};
    IVec2 offset{};
    IVec2 size{};
    IVec2 cut_size{};  ///< What is left after trimming.
    bool grey{};
    std::string atlas_path{};
};

bool is_opaque_grey(const Image& image) {
    return std::ranges::all_of(image.pixels(), [](Pixel p) { return p.a == 255 && p.r == p.g && p.g == p.b; });
}

std::uint8_t Pixel::* channel_of(int bits) {
    switch (bits) {
        case 1: return &Pixel::b;
        case 2: return &Pixel::g;
        case 4: return &Pixel::r;
        case 8: return &Pixel::a;
        default: return nullptr;
    }
}

// A file of that very name comes first, then the newest atlas with such a frame, then a guess at the file.
GlyphPage find_page(const std::string& font_path, const BmFont& font, const std::string& name,
                    std::span<const AtlasSheet> atlases, Cutouts& cutouts) {
    std::optional<std::string> file = find_file(folder_of(font_path), name);
    for (auto sheet = atlases.rbegin(); !file && sheet != atlases.rend(); ++sheet) {
        if (const AtlasFrame* frame = find_page_frame(*sheet, name)) {
            const Cutout cutout = Cutout::of(*sheet, *frame);
            return {cutout,
                    round_to_int(frame->offset),
                    round_to_int(frame->full_size),
                    frame->part ? frame->part->size() : frame->upright_size(),
                    is_opaque_grey(cutouts.render(cutout)),
                    sheet->path};
        }
    }
    if (!file) file = find_image_of(font_path, name, font.pages.size() == 1);
    if (!file) {
        throw Error{font_path, 0,
                    format("its page '{}' is missing: it is neither a file nor a frame of a loaded atlas", name)};
    }
    const Image& image = cutouts.image({*file});
    return {.cutout = {.file = {*file}}, .size = image.size(), .cut_size = image.size(), .grey = is_opaque_grey(image)};
}

std::map<int, GlyphPage> checked_pages(const std::string& path, const BmFont& font, std::span<const AtlasSheet> atlases,
                                       Cutouts& cutouts) {
    std::map<int, GlyphPage> pages;
    PixelBudget budget;
    for (const auto& [character, glyph] : font.glyphs) {
        if (glyph.blank()) continue;
        const auto what = [id = std::uint32_t{character}] { return format("glyph {}", id); };
        if (!font.pages.contains(glyph.page)) {
            throw Error{path, 0, format("{} is on page {}, which is not listed", what(), glyph.page)};
        }
        if (!pages.contains(glyph.page)) {
            pages[glyph.page] = find_page(path, font, font.pages.at(glyph.page), atlases, cutouts);
            budget.spend_on_image(path, pages[glyph.page].cut_size);
        }
        const IVec2 size = pages[glyph.page].size;
        if (!IRect::at({}, size).contains(glyph.stored)) fail_outside(path, what(), glyph.stored, size);
        budget.spend_on_copy(path, glyph.stored);
    }
    return pages;
}

}  // namespace

const AtlasFrame* find_page_frame(const AtlasSheet& sheet, std::string_view page_name) {
    const auto last_part = [](std::string_view name) { return lowercase(name.substr(name.find_last_of("/\\") + 1)); };
    const std::string file = last_part(page_name);
    const std::string stem = file.substr(0, file.rfind('.'));
    const auto found = std::ranges::find_if(sheet.frames, [&](const AtlasFrame& frame) {
        const std::string name = last_part(frame.name);
        return name == file || name == stem || name == stem + ".png";
    });
    return found != sheet.frames.end() ? &*found : nullptr;
}

CutGlyphs cut_glyphs(const std::string& path, const BmFont& font, std::span<const AtlasSheet> atlases,
                     Cutouts& cutouts) {
    const std::map<int, GlyphPage> pages = checked_pages(path, font, atlases, cutouts);
    CutGlyphs cut;
    for (const auto& [number, page] : pages) {
        cut.files.push_back(page.cutout.file.path);
        if (!page.atlas_path.empty()) cut.files.push_back(page.atlas_path);
    }
    for (const auto& [character, glyph] : font.glyphs) {
        if (glyph.blank()) continue;
        const GlyphPage& page = pages.at(glyph.page);
        Cutout cutout = page.cutout;
        const IRect part = IRect::at(glyph.stored.top_left() - page.offset, glyph.stored.size());
        cutout.part = worth_copying(part, page.cut_size);
        const IVec2 offset = glyph.offset - IVec2{0, font.base} + cutout.part->top_left() - part.top_left();
        cutout.coverage = page.grey ? &Pixel::r : font.packed ? channel_of(glyph.channels) : nullptr;
        cutout.outlined = font.outline_in_alpha;
        cutout.file.as_stored |= font.packed && cutout.coverage != nullptr;
        cut.sprites[character] = cutouts.add_glyph(std::move(cutout), to_vec2(offset));
    }
    return cut;
}

}  // namespace dunlin
