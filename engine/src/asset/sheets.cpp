#include "asset/sheets.hpp"

#include <numeric>
#include <set>

#include "asset/file_names.hpp"
#include "asset/limits.hpp"
#include "core/allowance.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

// Overlapping pictures are copied one by one, so a small file could otherwise ask for any amount of memory.
class PixelBudget {
public:
    void spend_on_image(std::string_view path, IVec2 size) { decoded_.spend(path, std::int64_t{size.x} * size.y); }
    void spend_on_copy(std::string_view path, const IRect& area) {
        // The border is most of a thin picture.
        if (!area.empty()) copied_.spend(path, std::int64_t{area.width + 2} * (area.height + 2));
    }

private:
    Allowance decoded_{max_sheet_pixels, "pixels in its images"};
    Allowance copied_{max_sheet_pixels, "pixels in its frames or glyphs"};
};

/// What is worth copying of a part of a frame: beyond one clear texel around the frame, the rest is trimmed.
IRect worth_copying(const IRect& part, IVec2 frame_size) {
    const IRect kept = part.clipped(IRect::at({}, frame_size).grown(1));
    return kept.empty() ? IRect::at(part.top_left(), {}) : kept;
}

[[noreturn]] void fail_outside(std::string_view path, const std::string& what, const IRect& area, IVec2 size) {
    throw Error{path, 0,
                format("{} ({}x{} at {},{}) lies outside its {}x{} image", what, area.width, area.height, area.x,
                       area.y, size.x, size.y)};
}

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

/// Frames with the same key have the same pixels.
using PlaceKey = std::tuple<std::size_t, std::array<int, 8>, int, bool, bool>;

PlaceKey place_of(const AtlasFrame& frame) {
    const IRect& area = frame.stored;
    const IRect part = frame.part.value_or(IRect{});
    return {frame.image,
            {area.x, area.y, area.width, area.height, part.x, part.y, part.width, part.height},
            frame.turns,
            frame.flips.x,
            frame.flips.y};
}

// A nine-patch is drawn from a whole sprite, so such a slice becomes a frame, cut from the frame of its first key.
void add_nine_patch_slices(AtlasSheet& sheet) {
    const std::size_t count = sheet.frames.size();
    for (const auto& [name, keys] : sheet.slices) {
        if (keys.empty() || !keys.front().slice.borders || keys.front().frame >= count) continue;
        const Slice& slice = keys.front().slice;
        AtlasFrame frame = sheet.frames[keys.front().frame];
        frame.name = name;
        if (image_size_fault(round_to_int(slice.bounds.size())) ||
            !Rect::at({}, frame.full_size).grown(max_image_side).contains(slice.bounds.top_left())) {
            throw Error{sheet.path, 0, format("slice '{}' has an impossible position or size", name)};
        }
        const IRect part =
            IRect::at(round_to_int(slice.bounds.top_left() - frame.offset), round_to_int(slice.bounds.size()));
        frame.part = worth_copying(part, frame.upright_size());
        frame.offset = to_vec2(frame.part->top_left() - part.top_left());
        frame.full_size = slice.bounds.size();
        frame.pivot = slice.pivot ? *slice.pivot / max(frame.full_size, {1, 1}) : pivots::center;
        frame.borders = *slice.borders;
        sheet.frames.push_back(std::move(frame));
    }
}

void check_tags(const std::vector<AtlasSheet>& sheets) {
    std::set<std::string_view> names;
    for (const AtlasSheet& sheet : sheets) {
        for (const AtlasFrame& frame : sheet.frames) names.insert(frame.name);
    }
    for (const AtlasSheet& sheet : sheets) {
        for (const AtlasTag& tag : sheet.tags) {
            const auto lost = std::ranges::find_if(tag.names, [&](const auto& name) { return !names.contains(name); });
            if (lost == tag.names.end()) continue;
            throw Error{sheet.path, 0, format("animation '{}' names the missing frame '{}'", tag.name, *lost)};
        }
    }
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

AtlasContent Sheets::add_content(std::vector<AtlasSheet> sheets, const SpriteOptions& shared) {
    for (AtlasSheet& sheet : sheets) add_nine_patch_slices(sheet);
    check_tags(sheets);
    check_places(sheets);
    std::vector<Sprite> sprites;
    for (const AtlasSheet& sheet : sheets) std::ranges::copy(add_frames(sheet, shared), std::back_inserter(sprites));
    AtlasContent atlas = make_atlas(sheets, sprites);
    for (const AtlasSheet& sheet : sheets)
        std::erase_if(loaded_, [&sheet](const AtlasSheet& earlier) { return earlier.path == sheet.path; });
    std::ranges::move(sheets, std::back_inserter(loaded_));
    return atlas;
}

void Sheets::check_places(const std::vector<AtlasSheet>& sheets) {
    PixelBudget budget;
    std::set<const Image*> decoded;
    for (const AtlasSheet& sheet : sheets) {
        std::set<PlaceKey> places;
        for (const AtlasFrame& frame : sheet.frames) {
            const Image& image = cutouts_.image(Cutout::of(sheet, frame).file);
            if (decoded.insert(&image).second) budget.spend_on_image(sheet.path, image.size());
            const IRect bounds = image.bounds();
            if (!frame.stored.empty() && !bounds.contains(frame.stored)) {
                fail_outside(sheet.path, format("frame '{}'", frame.name), frame.stored, bounds.size());
            }
            if (places.insert(place_of(frame)).second)
                budget.spend_on_copy(sheet.path, frame.part.value_or(frame.stored));
        }
    }
}

std::vector<Sprite> Sheets::add_frames(const AtlasSheet& sheet, const SpriteOptions& shared) {
    // Tallest first fills the pages' shelves most evenly.
    std::vector<std::size_t> order(sheet.frames.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&sheet](std::size_t i) { return -sheet.frames[i].upright_size().y; });
    std::vector<Sprite> sprites(sheet.frames.size());
    std::map<PlaceKey, Sprite> by_place;
    for (const std::size_t i : order) {
        const AtlasFrame& frame = sheet.frames[i];
        const SpriteOptions options{frame.pivot, frame.density, shared.filter, shared.mipmaps, frame.name};
        Sprite& first = by_place[place_of(frame)];
        if (first) {
            sprites[i] = pages_.add_alias(first, frame.offset, frame.full_size, options);
            cutouts_.note_added(sprites[i]);
        } else {
            sprites[i] = first = cutouts_.add(Cutout::of(sheet, frame), frame.offset, frame.full_size, options);
        }
    }
    return sprites;
}

SpriteGrid Sheets::add_grid(const std::string& path, const SpriteGridOptions& options) {
    const IVec2 image_size = cutouts_.image({path}).size();
    const IVec2 cell = options.cell_size == IVec2{} ? image_size : options.cell_size;
    if (std::min(cell.x, cell.y) < 1 || std::min(options.margin, options.spacing) < 0 ||
        std::max({cell.x, cell.y, options.margin, options.spacing}) > max_image_side) {
        throw Error{path, 0, "its grid has an impossible cell size, margin or spacing"};
    }
    const auto cells_along = [&options](int length, int side) {
        return std::max(length - options.margin + options.spacing, 0) / (side + options.spacing);
    };
    SpriteGrid grid{.columns = cells_along(image_size.x, cell.x),
                    .rows = cells_along(image_size.y, cell.y),
                    .cell_size = cell,
                    .image_size = image_size};
    Allowance{max_grid_cells, "cells in its grid"}.spend(path, std::int64_t{grid.columns} * grid.rows);
    const std::string stem{stem_of(path)};
    for (int index = 0; index < grid.columns * grid.rows; ++index) {
        const IVec2 corner{options.margin + index % grid.columns * (cell.x + options.spacing),
                           options.margin + index / grid.columns * (cell.y + options.spacing)};
        grid.cells.push_back(cutouts_.add(
            {.file = {path}, .part = IRect::at(corner, cell), .color_key = options.color_key}, {}, to_vec2(cell),
            {.pivot = options.pivot,
             .filter = options.filter,
             .mipmaps = options.mipmaps,
             .name = format("{}[{}]", stem, index)}));
    }
    return grid;
}

std::map<char32_t, Sprite> Sheets::add_glyphs(const std::string& path, const BmFont& font,
                                              std::vector<std::string>* files) {
    std::map<int, GlyphPage> pages;
    PixelBudget budget;
    for (const auto& [character, glyph] : font.glyphs) {
        if (glyph.blank()) continue;
        const auto what = [id = std::uint32_t{character}] { return format("glyph {}", id); };
        if (!font.pages.contains(glyph.page)) {
            throw Error{path, 0, format("{} is on page {}, which is not listed", what(), glyph.page)};
        }
        if (!pages.contains(glyph.page)) {
            pages[glyph.page] = find_glyph_page(path, font, font.pages.at(glyph.page));
            budget.spend_on_image(path, pages[glyph.page].cut_size);
        }
        const IVec2 size = pages[glyph.page].size;
        if (!IRect::at({}, size).contains(glyph.stored)) fail_outside(path, what(), glyph.stored, size);
        budget.spend_on_copy(path, glyph.stored);
    }
    for (const auto& [number, page] : pages) {
        if (files != nullptr) files->push_back(page.cutout.file.path);
        if (files != nullptr && !page.atlas_path.empty()) files->push_back(page.atlas_path);
    }
    std::map<char32_t, Sprite> sprites;
    for (const auto& [character, glyph] : font.glyphs) {
        if (glyph.blank()) continue;
        const GlyphPage& page = pages[glyph.page];
        Cutout cutout = page.cutout;
        const IRect part = IRect::at(glyph.stored.top_left() - page.offset, glyph.stored.size());
        cutout.part = worth_copying(part, page.cut_size);
        const IVec2 offset = glyph.offset - IVec2{0, font.base} + cutout.part->top_left() - part.top_left();
        cutout.coverage = page.grey ? &Pixel::r : font.packed ? channel_of(glyph.channels) : nullptr;
        cutout.outlined = font.outline_in_alpha;
        cutout.file.as_stored |= font.packed && cutout.coverage != nullptr;
        sprites[character] = cutouts_.add_glyph(std::move(cutout), to_vec2(offset));
    }
    return sprites;
}

// A file of that very name comes first, then the newest atlas with such a frame, then a guess at the file.
Sheets::GlyphPage Sheets::find_glyph_page(const std::string& font_path, const BmFont& font, const std::string& name) {
    std::optional<std::string> file = find_file(folder_of(font_path), name);
    for (auto sheet = loaded_.rbegin(); !file && sheet != loaded_.rend(); ++sheet) {
        if (const AtlasFrame* frame = find_page_frame(*sheet, name)) {
            const Cutout cutout = Cutout::of(*sheet, *frame);
            return {cutout,
                    round_to_int(frame->offset),
                    round_to_int(frame->full_size),
                    frame->part ? frame->part->size() : frame->upright_size(),
                    is_opaque_grey(cutouts_.render(cutout)),
                    sheet->path};
        }
    }
    if (!file) file = find_image_of(font_path, name, font.pages.size() == 1);
    if (!file) {
        throw Error{font_path, 0,
                    format("its page '{}' is missing: it is neither a file nor a frame of a loaded atlas", name)};
    }
    const Image& image = cutouts_.image({*file});
    return {.cutout = {.file = {*file}}, .size = image.size(), .cut_size = image.size(), .grey = is_opaque_grey(image)};
}

}  // namespace dunlin
