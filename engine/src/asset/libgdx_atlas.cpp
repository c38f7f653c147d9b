#include <algorithm>
#include <map>

#include "asset/atlas_formats.hpp"
#include "asset/limits.hpp"
#include "asset/number_list.hpp"
#include "core/allowance.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {
namespace {

/// A name and the fields under it: a page or a region.
struct Block {
    struct Field {
        std::string key{};
        std::string_view value{};
        int line{};
    };

    std::string_view path{};
    std::string_view name{};
    int line{};
    bool after_blank{};
    std::vector<Field> fields{};

    const Field* find(std::string_view key) const {
        const auto found = std::ranges::find(fields, key, &Field::key);
        return found != fields.end() ? &*found : nullptr;
    }
    bool has(std::string_view key) const { return find(key) != nullptr; }
    std::string word(std::string_view key) const { return has(key) ? lowercase(find(key)->value) : "false"; }

    template <std::size_t Count>
    std::array<float, Count> numbers(std::string_view key) const {
        const Field* field = find(key);
        if (field == nullptr) throw Error{path, line, format("frame '{}' has no '{}'", name, key)};
        const auto list = parse_number_list<Count>(field->value);
        if (!list) {
            throw Error{path, field->line, format("'{}' needs {} number{}", key, Count, Count == 1 ? "" : "s")};
        }
        return *list;
    }
    Vec2 pair(std::string_view key) const {
        const auto [x, y] = numbers<2>(key);
        return {x, y};
    }
    Rect rect(std::string_view key) const {
        const auto [x, y, width, height] = numbers<4>(key);
        return {x, y, width, height};
    }
};

std::vector<Block> split_blocks(std::string_view path, std::string_view text) {
    std::vector<Block> blocks;
    Allowance lines{16 * max_frames, "lines"};
    bool after_blank = true;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = trimmed(take_until(text, '\n'));
        if (!line.empty()) lines.spend(path);
        const std::size_t colon = line.find(':');
        const bool drive_letter = colon == 1 && line.find_first_of("/\\") == 2;
        if (!line.empty() && (colon == std::string_view::npos || drive_letter)) {
            blocks.push_back({.path = path, .name = line, .line = number, .after_blank = after_blank});
        } else if (!line.empty() && !blocks.empty()) {
            std::string key = lowercase(trimmed(take_until(line, ':')));
            blocks.back().fields.push_back({std::move(key), trimmed(line), number});
        }
        after_blank = colon == std::string_view::npos && line.empty();
    }
    return blocks;
}

// The file gives the turn anticlockwise.
int clockwise_turns(const Block& block) {
    const std::string rotate = block.word("rotate");
    const double degrees = rotate == "true" ? 90 : rotate == "false" ? 0 : parse_number(rotate).value_or(1);
    if (std::fmod(degrees, 90) != 0 || std::abs(degrees) > 360) {
        throw Error{block.path, block.find("rotate")->line, "'rotate' must be true, false, 0, 90, 180 or 270"};
    }
    return (4 - static_cast<int>(degrees / 90)) % 4;
}

AtlasFrame read_region(const Block& block) {
    AtlasFrame frame{.name = std::string{block.name}, .turns = clockwise_turns(block)};
    const Rect area = block.has("xy") ? Rect::at(block.pair("xy"), block.pair("size")) : block.rect("bounds");
    frame.place(area.top_left(), area.size());
    Rect box = block.has("offsets") ? block.rect("offsets") : Rect{};
    if (block.has("orig")) box = Rect::at(block.has("offset") ? block.pair("offset") : Vec2{}, block.pair("orig"));
    if (box.size() != Vec2{}) {
        frame.full_size = box.size();
        frame.offset = {box.x, box.height - area.height - box.y};
    }
    if (block.has("split")) {
        const auto [left, right, top, bottom] = block.numbers<4>("split");
        frame.borders = {left, top, right, bottom};
    }
    return frame;
}

bool is_page(const Block& block) {
    return !block.has("xy") && !block.has("bounds") && (block.after_blank || block.has("filter"));
}

// The format has no counts. But packers write no empty page, and in the older form end every frame with its index.
bool looks_cut_short(const std::vector<Block>& blocks) {
    if (blocks.size() < 2) return false;
    const Block& last = blocks.back();
    return is_page(last) || (last.has("xy") && !last.has("index") && blocks[blocks.size() - 2].has("index"));
}

}  // namespace

bool is_libgdx_atlas(std::string_view text) {
    while (!text.empty()) {
        std::string_view line = take_until(text, '\n');
        const std::string key = lowercase(trimmed(take_until(line, ':')));
        if (!line.empty() && (key == "xy" || key == "bounds" || key == "size" || key == "filter")) return true;
    }
    return false;
}

AtlasSheet read_libgdx(std::string_view path, std::string_view text) {
    AtlasSheet sheet{.format = "libGDX"};
    std::map<std::string_view, std::map<int, std::string>> indexed;
    const std::vector<Block> blocks = split_blocks(path, text);
    if (looks_cut_short(blocks))
        sheet.warnings.push_back(format("it may be cut short: it ends in the middle of '{}'", blocks.back().name));
    for (const Block& block : blocks) {
        if (is_page(block)) {
            sheet.images.push_back({.name = std::string{block.name}, .premultiplied = block.word("pma") == "true"});
            continue;
        }
        if (sheet.images.empty()) throw Error{path, block.line, format("frame '{}' comes before any page", block.name)};
        AtlasFrame& frame = sheet.frames.emplace_back(read_region(block));
        frame.image = sheet.images.size() - 1;
        if (const int index = block.has("index") ? round_to_int(block.numbers<1>("index")[0]) : -1; index >= 0) {
            indexed[block.name][index] = frame.name = format("{}_{}", block.name, index);
        }
    }
    for (const auto& [name, frames] : indexed) {
        AtlasTag& tag = sheet.tags.emplace_back(AtlasTag{.name = std::string{name}});
        for (const auto& frame : frames) tag.names.push_back(frame.second);
    }
    return sheet;
}

}  // namespace dunlin
