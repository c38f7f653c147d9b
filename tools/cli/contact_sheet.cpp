#include "contact_sheet.hpp"

#include <utf8.h>

#include "asset/bmfont.hpp"
#include "asset/sheets.hpp"
#include "asset/truetype.hpp"
#include "drawing.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/render/canvas.hpp"
#include "sheet_files.hpp"

namespace dunlin::cli {
namespace {

struct Cell {
    Cutout cutout{};
    IVec2 offset{};
    IVec2 size{};
    IVec2 corner{};
};

// Returns the size of the whole, which is about square.
IVec2 lay_out_in_rows(std::vector<Cell>& cells) {
    constexpr int gap = 2;
    double area = 0;
    for (const Cell& cell : cells) area += static_cast<double>(cell.size.x + gap) * (cell.size.y + gap);
    const int row_width = ceil_to_int(static_cast<float>(std::sqrt(area) * 1.1));
    IVec2 pen;
    IVec2 size{1, 1};
    for (Cell& cell : cells) {
        if (pen.x > 0 && pen.x + cell.size.x > row_width) pen = {0, std::min(size.y + gap, max_image_side)};
        cell.corner = pen;
        size = {std::max(size.x, pen.x + cell.size.x), std::max(size.y, pen.y + cell.size.y)};
        pen.x += cell.size.x + gap;
    }
    return size;
}

std::string sample_text(const std::string& path) {
    std::string bytes = read_file(path);
    std::u32string characters;
    if (TrueType::recognises(bytes)) {
        for (char32_t character = U'!'; character <= U'~'; ++character) characters += character;
    } else {
        for (const auto& [character, glyph] : read_bmfont(path, std::move(bytes)).glyphs) {
            const bool printable = character > U' ' && character <= 0x10FFFF && (character >> 11U) != 0x1B;
            if (printable && !glyph.blank()) characters += character;
        }
    }
    constexpr std::size_t row = 32;
    std::string text;
    for (std::size_t i = 0; i < std::min(characters.size(), 8 * row); ++i) {
        if (i > 0 && i % row == 0) text += '\n';
        utf8::append(characters[i], std::back_inserter(text));
    }
    return text;
}

void check_fits(const std::string& path, IVec2 size, std::string_view advice) {
    if (const auto fault = image_size_fault(size)) throw Error{path, 0, format("{}; {}", *fault, advice)};
}

}  // namespace

Image render_atlas(const std::string& path, const std::string& frame_name) {
    Pages pages;
    Cutouts cutouts{pages};
    Sheets loader{pages, cutouts};
    const Atlas atlas = loader.add_atlas(read_atlas_sheets(path), {});
    const Sprite wanted = frame_name.empty() ? Sprite{} : atlas[frame_name];
    std::vector<Cell> cells;
    for (const AtlasSheet& sheet : loader.loaded()) {
        for (const AtlasFrame& frame : sheet.frames) {
            if (wanted && (!cells.empty() || atlas[frame.name] != wanted)) continue;
            cells.push_back({Cutout::of(sheet, frame), floor_to_int(frame.offset), round_to_int(frame.full_size)});
        }
    }
    const IVec2 size = lay_out_in_rows(cells);
    check_fits(path, size, "choose one frame with --frame");
    Image picture{size};
    for (const Cell& cell : cells) {
        picture.paste(cutouts.render(cell.cutout).cropped(IRect::at(IVec2{} - cell.offset, cell.size)), cell.corner);
    }
    return picture;
}

Image render_font(const std::string& path, const std::string& text, const std::string& atlas) {
    Assets assets;
    load_page_atlases(assets, path, atlas);
    const Font font = assets.font(path);
    const std::string shown = text.empty() ? sample_text(path) : text;
    Canvas canvas{assets};
    const Vec2 extent = canvas.measure(shown, {.font = font});
    // Glyphs may reach outside the box of their text, so there is room for them, and what they leave is cut off.
    const int margin = ceil_to_int(canvas.measure("x", {.font = font}).y);
    const IRect box{margin, margin, std::max(ceil_to_int(extent.x), 1), std::max(ceil_to_int(extent.y), 1)};
    const IVec2 size = box.grown(margin).size();
    check_fits(path, size, "give a shorter --text");

    const Image picture = draw_to_image(
        assets, size, [&](Canvas& page) { page.text(shown, {.position = to_vec2(box.top_left()), .font = font}); });
    return picture.cropped(box.united(picture.visible_bounds()));
}

}  // namespace dunlin::cli
