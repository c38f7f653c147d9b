#include <utility>

#include "asset/bmfont.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

/// Little-endian fields, read in turn from part of the file.
class Fields {
public:
    Fields(std::string_view path, std::string_view bytes, std::size_t offset)
        : path_{path}, rest_{bytes}, offset_{offset} {}

    bool done() const { return rest_.empty(); }
    std::string_view take(std::size_t count) {
        if (count > rest_.size()) {
            throw Error{path_, 0,
                        format("cut short at byte {}: {} of {} bytes are there", offset_, rest_.size(), count)};
        }
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        offset_ += count;
        return taken;
    }
    template <typename Number>
    Number next() {
        Number value{};
        take(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
        return value;
    }
    std::string_view text() { return take_until(rest_, '\0'); }
    Fields block() {
        const auto length = next<std::uint32_t>();
        const std::size_t start = offset_;
        return {path_, take(length), start};
    }

private:
    std::string_view path_;
    std::string_view rest_;
    std::size_t offset_;
};

enum class BlockType : std::uint8_t { info = 1, common, pages, glyphs, kerning };

void read_info(BmFont& font, Fields& fields) {
    font.size = std::abs(fields.next<std::int16_t>());
    fields.take(12);
    font.face = fields.text();
}

void read_common(BmFont& font, Fields& fields) {
    font.line_height = fields.next<std::uint16_t>();
    font.base = fields.next<std::int16_t>();
    font.page_size = {fields.next<std::uint16_t>(), fields.next<std::uint16_t>()};
    fields.take(2);
    // The specification numbers bits from the top, so its bit 7 is the lowest. The rest are reserved, so either end
    // counts.
    font.packed = (fields.next<std::uint8_t>() & 0x81U) != 0;
    font.outline_in_alpha = fields.next<std::uint8_t>() == BmFont::glyph_and_outline;
}

void read_glyph(BmFont& font, Fields& fields) {
    BmFont::Glyph& glyph = font.glyphs[fields.next<char32_t>()];
    glyph.stored = {fields.next<std::uint16_t>(), fields.next<std::uint16_t>(), fields.next<std::uint16_t>(),
                    fields.next<std::uint16_t>()};
    glyph.offset = {fields.next<std::int16_t>(), fields.next<std::int16_t>()};
    glyph.advance = fields.next<std::int16_t>();
    glyph.page = fields.next<std::uint8_t>();
    glyph.channels = fields.next<std::uint8_t>();
}

void read_pair(BmFont& font, Fields& fields) {
    const std::pair characters{fields.next<char32_t>(), fields.next<char32_t>()};
    font.kerning[characters] = fields.next<std::int16_t>();
}

// Some writers pad the names with zeros.
void read_pages(BmFont& font, Fields& fields, Allowance& allowance, std::string_view path) {
    while (!fields.done()) {
        const std::string_view name = fields.text();
        if (name.empty()) continue;
        allowance.spend(path);
        font.pages.emplace(static_cast<int>(font.pages.size()), name);
    }
}

}  // namespace

BmFont read_binary_bmfont(std::string_view path, std::string_view bytes) {
    Fields file{path, bytes, 0};
    file.take(3);
    if (const int version = file.next<std::uint8_t>(); version != 3) {
        throw Error{path, 0, format("is a binary BMFont of version {}, and only version 3 is read", version)};
    }
    BmFont font{.format = "BMFont binary"};
    BmFontAllowances allowed;
    while (!file.done()) {
        const auto type = file.next<BlockType>();
        Fields block = file.block();
        if (type == BlockType::info) read_info(font, block);
        if (type == BlockType::common) read_common(font, block);
        const auto read_each = [&](void (*read)(BmFont&, Fields&), Allowance& allowance) {
            while (!block.done()) {
                allowance.spend(path);
                read(font, block);
            }
        };
        if (type == BlockType::pages) read_pages(font, block, allowed.pages, path);
        if (type == BlockType::glyphs) read_each(read_glyph, allowed.glyphs);
        if (type == BlockType::kerning) read_each(read_pair, allowed.pairs);
    }
    return font;
}

}  // namespace dunlin
