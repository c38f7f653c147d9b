#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <charconv>

#include "asset/json_file.hpp"
#include "asset/tiled/readers.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin::tiled {
namespace {

constexpr std::size_t piece_size = 16384;

enum class Encoding : std::uint8_t { elements, csv, base64 };
enum class Compression : std::uint8_t { none, zlib, gzip, zstd };

/// Takes the cells of a block as they are decoded, so that memory follows the data and not what a header claims.
class CellWriter {
public:
    CellWriter(const Node& place, const IRect& area, TileGrid& grid) : place_{place}, area_{area}, grid_{grid} {}

    void add(Tile tile) {
        if (rows_ == area_.height || area_.empty())
            fail(format("there are more tiles than fit in {}x{} cells", area_.width, area_.height));
        row_.push_back(tile);
        if (std::ssize(row_) < area_.width) return;
        grid_.set_row({area_.x, area_.y + rows_++}, row_);
        row_.clear();
    }
    void add_bytes(std::span<const std::uint8_t> bytes) {
        for (const std::uint32_t byte : bytes) {
            partial_ = partial_ >> 8U | byte << 24U;
            if (++bytes_ % 4 == 0) add({partial_});
        }
    }
    void finish() const {
        if (bytes_ % 4 != 0) fail("the tile data ends in the middle of a tile");
        if (rows_ == area_.height || area_.empty()) return;
        fail(format("there are only {} tiles for {}x{} cells", rows_ * area_.width + std::ssize(row_), area_.width,
                    area_.height));
    }
    [[noreturn]] void fail(std::string_view cause) const { place_.fail(cause); }

private:
    Node place_;
    IRect area_;
    TileGrid& grid_;
    std::vector<Tile> row_;
    int rows_{};
    std::uint32_t partial_{};
    std::size_t bytes_{};
};

std::vector<std::uint8_t> decode_base64(const Node& place, std::string_view text) {
    static constexpr auto values = [] {
        constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<int, 256> table{};
        table.fill(-1);
        for (int i = 0; i < 64; ++i) table[alphabet[i]] = i;
        return table;
    }();
    std::vector<std::uint8_t> bytes;
    bytes.reserve(text.size() / 4 * 3 + 2);
    std::uint32_t bits = 0;
    int bit_count = 0;
    for (const char letter : text) {
        const int value = values[static_cast<std::uint8_t>(letter)];
        if (value < 0) {
            if (std::string_view{" \t\r\n="}.find(letter) == std::string_view::npos)
                place.fail("the tile data is not base64");
            continue;
        }
        bits = bits << 6U | static_cast<std::uint32_t>(value);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes.push_back(static_cast<std::uint8_t>(bits >> bit_count));
        }
    }
    return bytes;
}

void inflate_into(CellWriter& cells, std::span<const std::uint8_t> packed) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{};
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) throw std::bad_alloc{};
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer{&stream, inflateEnd};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    std::array<std::uint8_t, piece_size> piece;
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = piece.data();
        stream.avail_out = piece_size;
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            cells.fail(format("bad compressed tile data: {}", stream.msg != nullptr ? stream.msg : "it is cut short"));
        cells.add_bytes(std::span{piece}.first(piece_size - stream.avail_out));
    }
}

void unpack_zstd_into(CellWriter& cells, std::span<const std::uint8_t> packed) {
    const std::unique_ptr<ZSTD_DStream, decltype(&ZSTD_freeDStream)> stream{ZSTD_createDStream(), ZSTD_freeDStream};
    if (!stream) throw std::bad_alloc{};
    ZSTD_inBuffer in{packed.data(), packed.size(), 0};
    std::array<std::uint8_t, piece_size> piece;
    for (std::size_t status = 1; status != 0;) {
        ZSTD_outBuffer out{piece.data(), piece_size, 0};
        status = ZSTD_decompressStream(stream.get(), &out, &in);
        if (ZSTD_isError(status) != 0) cells.fail(format("bad compressed tile data: {}", ZSTD_getErrorName(status)));
        if (status != 0 && in.pos == in.size && out.pos == 0) cells.fail("bad compressed tile data: it is cut short");
        cells.add_bytes(std::span{piece}.first(out.pos));
    }
}

void read_array(CellWriter& cells, const Node& data) {
    std::size_t index = 0;
    for (const Json& item : *data.json()) {
        if (item.is_number_unsigned() && item.get<std::uint64_t>() <= UINT32_MAX) {
            cells.add({item.get<std::uint32_t>()});
        } else {
            if (item.is_structured()) data.fail(format("item {} is not a tile's number", index));
            cells.add(parse_tile(data, item.is_string() ? item.get<std::string>() : item.dump()));
        }
        ++index;
    }
}

void read_block(const Node& block, const IRect& area, Encoding encoding, Compression compression, TileGrid& grid) {
    const Node data = block.is_xml() ? block : block.child("data");
    if (!data && !area.empty()) block.fail("'data' is missing");
    CellWriter cells{data, area, grid};
    if (data.json() != nullptr && data.json()->is_array()) {
        read_array(cells, data);
    } else if (encoding == Encoding::elements) {
        for (const pugi::xml_node tile : data.xml().children("tile"))
            cells.add(parse_tile(data, tile.attribute("gid").as_string("0")));
    } else if (encoding == Encoding::csv) {
        const std::string text = data.content();
        for (std::string_view rest = trimmed(text); !rest.empty();) cells.add(parse_tile(data, take_until(rest, ',')));
    } else {
        const std::vector<std::uint8_t> bytes = decode_base64(data, data.content());
        if (compression == Compression::none || bytes.empty()) {
            cells.add_bytes(bytes);
        } else if (compression == Compression::zstd) {
            unpack_zstd_into(cells, bytes);
        } else {
            inflate_into(cells, bytes);
        }
    }
    cells.finish();
}

// A block takes every chunk that it touches, and an empty one still takes time.
std::int64_t length_in_whole_chunks(int first, int length) {
    constexpr int side = TileGrid::chunk_side;
    return std::max(((first & (side - 1)) + length + side - 1) / side, 1) * side;
}

IRect read_area(const Node& node) {
    constexpr int limit = max_cell_coordinate;
    const IRect area{node.integer("x", -limit, limit, 0), node.integer("y", -limit, limit, 0),
                     node.integer("width", 0, limit), node.integer("height", 0, limit)};
    if (!IRect{}.grown(limit).contains(area)) node.fail(format("its cells reach over {} from the origin", limit));
    node.spend(&Ledger::cells,
               length_in_whole_chunks(area.x, area.width) * length_in_whole_chunks(area.y, area.height));
    return area;
}

}  // namespace

Tile parse_tile(const Node& place, std::string_view text) {
    const std::string_view digits = trimmed(text);
    const char* end = std::to_address(digits.end());
    Tile tile;
    const auto parsed = std::from_chars(std::to_address(digits.begin()), end, tile.bits);
    if (parsed.ec == std::errc{} && parsed.ptr == end) return tile;
    // Other tools write flipped tiles as negative numbers, or every number with a point.
    const double number = parse_number(digits).value_or(0.5);
    if (number != std::floor(number) || number < -0x1p31 || number >= 0x1p32)
        place.fail(format("'{}' is not a tile's number", first_characters(digits, 40)));
    return {static_cast<std::uint32_t>(static_cast<std::int64_t>(number))};
}

void read_cells(const Node& layer, bool infinite, TileGrid& grid) {
    const Node data = layer.is_xml() ? layer.child("data") : layer;
    if (!data) return;
    const auto encoding = static_cast<Encoding>(data.choice("encoding", {"", "csv", "base64"}));
    const auto compression = static_cast<Compression>(data.choice("compression", {"", "zlib", "gzip", "zstd"}));
    const std::vector<Node> chunks = data.children("chunk", "chunks");
    for (const Node& chunk : chunks) read_block(chunk, read_area(chunk), encoding, compression, grid);
    const bool has_block = !infinite || data.has("data") || !data.xml().first_child().empty();
    if (has_block && chunks.empty()) read_block(data, read_area(layer), encoding, compression, grid);
}

}  // namespace dunlin::tiled
