// libspng reads the format. Most of its time would go on inflating and on the rows' filters, which Debian builds
// without vector instructions, so it is handed the file with those two steps done.
#include <libdeflate.h>
#include <spng.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <new>
#include <utility>
#include <vector>

#include "asset/image_file.hpp"
#include "asset/image_formats.hpp"
#include "asset/png_filters.hpp"
#include "dunlin/core/error.hpp"

namespace dunlin {
namespace {

using namespace std::string_view_literals;

// A chunk is its length, its name, its data and a checksum.
constexpr std::size_t chunk_head = 8;
constexpr std::size_t chunk_tail = 4;
constexpr std::size_t header_length = 13;

std::string big_endian(std::size_t value) {
    return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
            static_cast<char>(value)};
}

std::uint32_t number_at(std::string_view bytes, std::size_t offset) {
    std::uint32_t value = 0;
    for (const char byte : bytes.substr(offset, 4)) value = value << 8U | static_cast<std::uint8_t>(byte);
    return value;
}

template <typename T>
std::unique_ptr<T, void (*)(T*)> owned(T* made, void (*destroy)(T*)) {
    if (made == nullptr) throw std::bad_alloc{};
    return {made, destroy};
}

/// What decides a file's pixels.
struct Chunks {
    std::string head{png_signature};  ///< A file up to its rows, with only the header, the palette and the colour key.
    std::string_view compressed_rows{};
};

// The pieces of the rows are joined where they lie, at the start of the file's bytes.
Chunks gather_chunks(EncodedImage& file) {
    Chunks chunks;
    std::size_t joined = 0;
    std::string_view rest = std::string_view{file.bytes}.substr(png_signature.size());
    while (true) {
        const std::size_t length = number_at(rest, 0);
        if (rest.size() < chunk_head + chunk_tail || length > rest.size() - chunk_head - chunk_tail)
            file.fail_as_cut_short();
        const std::string name{rest.substr(4, 4)};
        if (name == "IEND") break;
        if (name == "IDAT")
            std::memmove(&file.bytes[std::exchange(joined, joined + length)], &rest[chunk_head], length);
        if (name == "IHDR" || name == "PLTE" || name == "tRNS")
            chunks.head += rest.substr(0, chunk_head + length + chunk_tail);
        rest.remove_prefix(chunk_head + length + chunk_tail);
    }
    chunks.compressed_rows = {file.bytes.data(), joined};
    return chunks;
}

/// Plays the part of a file whose rows are in deflate's stored blocks, without putting that file together.
class StoredFile {
public:
    StoredFile(std::string head, std::string_view rows) : made_{std::move(head)}, rows_{rows} {
        const std::size_t blocks = (rows.size() + longest_block - 1) / longest_block;
        made_ += big_endian(zlib_header.size() + blocks * block_header_length + rows.size());
        made_.append("IDAT").append(zlib_header);
        waiting_ = made_;
    }

    static int read(spng_ctx* /*decoder*/, void* self, void* into, std::size_t wanted) {
        StoredFile& file = *static_cast<StoredFile*>(self);
        for (std::size_t given = 0; given < wanted;) {
            if (file.waiting_.empty() && !file.take_next_part()) return SPNG_IO_EOF;
            const std::size_t count = file.waiting_.copy(static_cast<char*>(into) + given, wanted - given);
            file.waiting_.remove_prefix(count);
            given += count;
        }
        return 0;
    }

private:
    static constexpr std::string_view zlib_header = "\x78\x01";
    static constexpr std::size_t block_header_length = 5;
    static constexpr std::size_t longest_block = 0xffff;

    bool take_next_part() {
        if (rows_.empty()) return false;
        const std::size_t length = std::min(rows_.size(), longest_block);
        if (in_block_) {
            waiting_ = rows_.substr(0, length);
            rows_.remove_prefix(length);
        } else {
            made_ = {'\0', static_cast<char>(length), static_cast<char>(length >> 8U), static_cast<char>(~length),
                     static_cast<char>(~length >> 8U)};
            waiting_ = made_;
        }
        in_block_ = !in_block_;
        return true;
    }

    std::string made_;
    std::string_view rows_;
    std::string_view waiting_;
    bool in_block_{};
};

struct Header {
    IVec2 size{};
    std::size_t pixel_bits{};
    bool interlaced{};

    /// Of all the rows with their filter bytes. Interlacing adds up to three bytes for each.
    std::size_t least_bytes() const { return ((size.x * pixel_bits + 7) / 8 + 1) * size.y; }
};

Header read_header(const EncodedImage& file) {
    const std::string_view chunk = std::string_view{file.bytes}.substr(png_signature.size());
    if (chunk.size() < chunk_head + header_length || chunk.substr(4, 4) != "IHDR") file.fail_as_unknown();
    const std::string_view fields = chunk.substr(chunk_head);
    const IVec2 size{static_cast<int>(number_at(fields, 0)), static_cast<int>(number_at(fields, 4))};
    file.check_size(size);
    constexpr std::array<std::size_t, 8> channels_of_type{1, 0, 3, 1, 2, 0, 4, 0};
    const auto depth = static_cast<std::uint8_t>(fields[8]);
    if (size.x == 0 || size.y == 0 || depth > 16) file.fail_as_unknown();
    return {size, depth * channels_of_type[fields[9] & 7], fields[12] != 0};
}

void append_chunk(std::string& file, std::string_view name, std::string_view data) {
    file.append(big_endian(data.size())).append(name).append(data);
    const std::size_t summed = name.size() + data.size();
    file += big_endian(libdeflate_crc32(0, &file[file.size() - summed], summed));
}

// Each row as its difference from the one above, which of PNG's filters is the quickest to undo.
std::vector<std::uint8_t> filtered_rows(const Image& image) {
    const std::size_t width = image.size().x;
    std::vector<std::uint8_t> rows((1 + width * sizeof(Color)) * image.size().y);
    std::vector<Color> above(width, colors::clear);
    std::vector<Color> row(width);
    const auto bytes_of = [](const std::vector<Color>& colors) {
        return reinterpret_cast<const std::uint8_t*>(colors.data());
    };
    auto to = rows.begin();
    for (int y = 0; y < image.size().y; ++y, row.swap(above)) {
        std::ranges::transform(image.pixels().subspan(y * width, width), row.begin(), [](Pixel pixel) {
            return pixel.a == 255 ? Color{pixel.r, pixel.g, pixel.b} : to_color(pixel);
        });
        *to++ = static_cast<std::uint8_t>(PngFilter::above);
        to = std::transform(bytes_of(row), bytes_of(row) + width * sizeof(Color), bytes_of(above), to,
                            std::minus<std::uint8_t>{});
    }
    return rows;
}

}  // namespace

Image decode_png(EncodedImage& file) {
    const Header header = read_header(file);
    Chunks chunks = gather_chunks(file);
    constexpr std::size_t best_compression = 1032;
    if (header.least_bytes() / best_compression > chunks.compressed_rows.size())
        file.fail_as_damaged("not enough pixels");

    // Fresh memory costs more than decoding does, so the rows go where the pixels will be: far enough along that no
    // pixel is written over a row that is yet to be read. Some programs write a few spare bytes after them.
    const std::size_t image_bytes = sizeof(Pixel) * header.size.x * header.size.y;
    const std::size_t start = image_bytes - (header.interlaced ? 0 : std::min(image_bytes, header.least_bytes()));
    const std::size_t room = header.least_bytes() + sizeof(Pixel) * (header.size.x + header.size.y + 256);
    std::vector<Pixel> pixels((start + room) / sizeof(Pixel) + 2);
    char* rows = reinterpret_cast<char*>(pixels.data()) + start;
    std::size_t length = 0;
    if (libdeflate_zlib_decompress(owned(libdeflate_alloc_decompressor(), libdeflate_free_decompressor).get(),
                                   chunks.compressed_rows.data(), chunks.compressed_rows.size(), rows, room,
                                   &length) != LIBDEFLATE_SUCCESS) {
        file.fail_as_damaged("its rows cannot be decompressed");
    }
    if (length < header.least_bytes()) file.fail_as_damaged("not enough pixels");
    if (!header.interlaced && (header.pixel_bits == 24 || header.pixel_bits == 32))
        undo_png_filters(reinterpret_cast<std::uint8_t*>(rows), header.size.x, header.size.y, header.pixel_bits / 8);

    StoredFile stored{std::move(chunks.head), {rows, length}};
    const auto decoder = owned(spng_ctx_new(SPNG_CTX_IGNORE_ADLER32), spng_ctx_free);
    spng_set_crc_action(decoder.get(), SPNG_CRC_USE, SPNG_CRC_USE);
    spng_set_png_stream(decoder.get(), StoredFile::read, &stored);
    spng_ihdr checked{};
    if (spng_get_ihdr(decoder.get(), &checked) != 0) file.fail_as_unknown();
    if (const int fault =
            spng_decode_image(decoder.get(), pixels.data(), image_bytes, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS))
        file.fail_as_damaged(spng_strerror(fault));
    Image image = Image::from_pixels(header.size, std::move(pixels));
    convert_to_pixels(image.pixels().data(), image.pixels(), file.alpha);
    return image;
}

std::string encode_png(const Image& image) {
    if (image.pixels().empty()) throw Error{"the image cannot be encoded as a PNG"};
    constexpr int effort = 4;
    constexpr std::string_view eight_bit_rgba = "\x08\x06\0\0\0"sv;
    const std::vector<std::uint8_t> rows = filtered_rows(image);
    const auto compressor = owned(libdeflate_alloc_compressor(effort), libdeflate_free_compressor);
    const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), rows.size());
    const auto packed = owned(std::malloc(room), std::free);  // Most of it is never touched.
    const std::size_t length = libdeflate_zlib_compress(compressor.get(), rows.data(), rows.size(), packed.get(), room);

    std::string file{png_signature};
    append_chunk(file, "IHDR", big_endian(image.size().x).append(big_endian(image.size().y)).append(eight_bit_rgba));
    append_chunk(file, "IDAT", {static_cast<const char*>(packed.get()), length});
    append_chunk(file, "IEND", "");
    return file;
}

}  // namespace dunlin
