#include <spng.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <vector>

#include "asset/image_file.hpp"
#include "asset/image_formats.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {
namespace {

using Codec = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

}  // namespace

Image decode_png(const EncodedImage& file) {
    const Codec decoder{spng_ctx_new(0), spng_ctx_free};
    // Checksums cost time, and some programs write wrong ones for pictures that are whole.
    spng_set_crc_action(decoder.get(), SPNG_CRC_USE, SPNG_CRC_USE);
    // Compressed text and colour profiles are of no use here, and can unpack to any size.
    constexpr std::size_t most_kept = std::size_t{64} << 20U;
    spng_set_chunk_limits(decoder.get(), max_file_size, most_kept);
    spng_set_png_buffer(decoder.get(), file.bytes.data(), file.bytes.size());
    spng_ihdr header{};
    if (spng_get_ihdr(decoder.get(), &header) != 0) file.fail_as_unknown();

    const IVec2 size{static_cast<int>(header.width), static_cast<int>(header.height)};
    file.check_size(size);
    // The decoder stops at the last row. A whole file ends with this chunk's name and its checksum.
    const std::size_t end = file.bytes.rfind("IEND");
    if (end == std::string::npos || file.bytes.size() - end < 8) file.fail_as_cut_short();

    Image image{size};
    const std::span<Pixel> pixels = image.pixels();
    const int fault =
        spng_decode_image(decoder.get(), pixels.data(), pixels.size_bytes(), SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
    if (fault != 0) file.fail_as_damaged(spng_strerror(fault));
    convert_to_pixels(pixels.data(), pixels, file.alpha);
    return image;
}

std::string encode_png(const Image& image) {
    std::vector<Color> straight(image.pixels().size());
    std::ranges::transform(image.pixels(), straight.begin(), to_color);

    const Codec encoder{spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free};
    spng_ihdr header{};
    header.width = image.size().x;
    header.height = image.size().y;
    header.bit_depth = 8;
    header.color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
    spng_set_ihdr(encoder.get(), &header);
    spng_set_option(encoder.get(), SPNG_ENCODE_TO_BUFFER, 1);
    // The quickest to write and to read, and for sprites with flat colours and clear margins no larger.
    spng_set_option(encoder.get(), SPNG_FILTER_CHOICE, SPNG_DISABLE_FILTERING);
    spng_set_option(encoder.get(), SPNG_IMG_COMPRESSION_LEVEL, 2);
    int fault = spng_encode_image(encoder.get(), straight.data(), straight.size() * sizeof(Color), SPNG_FMT_PNG,
                                  SPNG_ENCODE_FINALIZE);
    std::size_t length = 0;
    const std::unique_ptr<void, decltype(&std::free)> bytes{
        fault == 0 ? spng_get_png_buffer(encoder.get(), &length, &fault) : nullptr, std::free};
    if (!bytes) throw Error{format("the image cannot be encoded as a PNG: {}", spng_strerror(fault))};
    return {static_cast<const char*>(bytes.get()), length};
}

}  // namespace dunlin
