#include "asset/sheets.hpp"

#include <set>

#include "asset/file_names.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {
namespace {

// Overlapping frames are copied one by one, so a small file could otherwise ask for any amount of memory.
constexpr std::int64_t max_copied_pixels = 4 * max_image_pixels;

constexpr std::int64_t max_grid_cells = 1 << 20;

class CopyBudget {
public:
    void spend(std::string_view path, const IRect& area) {
        spent_ += std::int64_t{area.width} * area.height;
        if (spent_ > max_copied_pixels) {
            throw Error{path, 0, format("its pictures add up to more than the limit of {} pixels", max_copied_pixels)};
        }
    }

private:
    std::int64_t spent_{};
};

[[noreturn]] void fail_outside(std::string_view path, const std::string& what, const IRect& area, IVec2 size) {
    throw Error{path, 0,
                format("{} ({}x{} at {},{}) lies outside its {}x{} image", what, area.width, area.height, area.x,
                       area.y, size.x, size.y)};
}

bool is_opaque_grey(const Image& image) {
    return std::ranges::all_of(image.pixels(), [](Pixel p) { return p.a == 255 && p.r == p.g && p.g == p.b; });
}

}  // namespace

std::vector<AtlasFile> read_atlas_files(const std::string& path) {
    std::vector<AtlasFile> files{{.path = path}};
    std::set<std::string> seen{path};
    for (std::size_t next = 0; next < files.size(); ++next) {
        const std::string file = files[next].path;
        AtlasSheet sheet = read_sparrow(file);
        const std::optional<std::string> image = find_image_of(file, sheet.image);
        if (!image) throw Error{file, 0, format("its image '{}' is missing", sheet.image)};
        sheet.image = *image;
        for (const std::string& name : sheet.more_sheets) {
            const std::optional<std::string> more = find_file(folder_of(file), name);
            if (!more) throw Error{file, 0, format("its next sheet '{}' is missing", name)};
            if (seen.insert(*more).second) files.push_back({.path = *more});
        }
        files[next].sheet = std::move(sheet);
    }
    return files;
}

Atlas::Frames Sheets::add_atlas(const std::vector<AtlasFile>& files, std::optional<Filter> filter) {
    for (const auto& [path, sheet] : files) {
        const IRect bounds = cutouts_.image(sheet.image).bounds();
        for (const AtlasFrame& frame : sheet.frames) {
            if (frame.stored.empty() || bounds.contains(frame.stored)) continue;
            fail_outside(path, format("frame '{}'", frame.name), frame.stored, bounds.size());
        }
    }
    Atlas::Frames sprites;
    CopyBudget budget;
    for (const auto& [path, sheet] : files) {
        std::map<std::tuple<int, int, int, int, bool>, Sprite> by_place;
        for (const AtlasFrame& frame : sheet.frames) {
            const IRect& area = frame.stored;
            const Cutout cutout{.path = sheet.image, .cuts = {{area, frame.rotated}}};
            const SpriteOptions options{
                .pivot = frame.pivot ? *frame.pivot / max(frame.full_size, {1, 1}) : pivots::center,
                .density = frame.density,
                .filter = filter};
            Sprite& first = by_place[{area.x, area.y, area.width, area.height, frame.rotated}];
            if (first) {
                sprites[frame.name] = pages_.add_alias(first, frame.offset, frame.full_size, options);
            } else {
                budget.spend(path, area);
                sprites[frame.name] = first = cutouts_.add(cutout, frame.offset, frame.full_size, options);
            }
            frames_by_name_.insert(
                {stem_of(frame.name), {cutout, round_to_int(frame.offset), round_to_int(frame.full_size)}});
        }
    }
    return sprites;
}

Grid Sheets::add_grid(const std::string& path, const GridOptions& options) {
    const IVec2 image_size = cutouts_.image(path).size();
    const IVec2 cell = options.cell_size == IVec2{} ? image_size : options.cell_size;
    if (std::min({cell.x - 1, cell.y - 1, options.margin, options.spacing}) < 0 ||
        std::max({cell.x, cell.y, options.margin, options.spacing}) > max_image_side) {
        throw Error{path, 0, "its grid has an impossible cell size, margin or spacing"};
    }
    const auto cells_along = [&options](int length, int side) {
        return std::max(length - options.margin + options.spacing, 0) / (side + options.spacing);
    };
    Grid grid{.columns = cells_along(image_size.x, cell.x),
              .rows = cells_along(image_size.y, cell.y),
              .cell_size = cell,
              .image_size = image_size};
    if (std::int64_t{grid.columns} * grid.rows > max_grid_cells) {
        throw Error{path, 0, format("its grid has more than the limit of {} cells", max_grid_cells)};
    }
    for (int index = 0; index < grid.columns * grid.rows; ++index) {
        const IVec2 corner{options.margin + index % grid.columns * (cell.x + options.spacing),
                           options.margin + index / grid.columns * (cell.y + options.spacing)};
        grid.cells.push_back(
            cutouts_.add({.path = path, .color_key = options.color_key, .cuts = {{IRect::at(corner, cell)}}}, {},
                         to_vec2(cell), {.pivot = options.pivot, .filter = options.filter}));
    }
    return grid;
}

std::map<char32_t, Sprite> Sheets::add_glyphs(const std::string& path, const BmFont& font) {
    std::map<int, GlyphPage> pages;
    for (const auto& [id, name] : font.pages) pages[id] = find_glyph_page(path, name);
    std::map<char32_t, Sprite> sprites;
    CopyBudget budget;
    for (const auto& [character, glyph] : font.glyphs) {
        if (glyph.stored.empty() || glyph.page < 0) continue;
        const std::string what = format("glyph {}", std::uint32_t{character});
        if (!pages.contains(glyph.page))
            throw Error{path, 0, format("{} is on page {}, which is not listed", what, glyph.page)};
        const GlyphPage& page = pages[glyph.page];
        if (!IRect::at({}, page.size).contains(glyph.stored)) fail_outside(path, what, glyph.stored, page.size);
        budget.spend(path, glyph.stored);
        const Cutout cutout = page.cutout.then({IRect::at(glyph.stored.top_left() - page.offset, glyph.stored.size())});
        sprites[character] = cutouts_.add(cutout, to_vec2(glyph.offset - IVec2{0, font.base}), {}, {});
    }
    return sprites;
}

Sheets::GlyphPage Sheets::find_glyph_page(const std::string& font_path, const std::string& name) {
    std::optional<std::string> file = find_file(folder_of(font_path), name);
    if (const auto [first, end] = frames_by_name_.equal_range(stem_of(name)); !file && first != end) {
        return std::prev(end)->second;
    }
    if (!file) file = find_image_of(font_path, name);
    if (!file) throw Error{font_path, 0, format("its page '{}' is neither a file nor a frame of a loaded atlas", name)};
    const Image& image = cutouts_.image(*file);
    return {.cutout = {.path = *file, .as_coverage = is_opaque_grey(image)}, .size = image.size()};
}

}  // namespace dunlin
