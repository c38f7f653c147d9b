#include "asset/sheets.hpp"

#include <numeric>
#include <set>

#include "asset/file_names.hpp"
#include "asset/limits.hpp"
#include "asset/sheet_checks.hpp"
#include "core/allowance.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {
namespace {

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

}  // namespace dunlin
