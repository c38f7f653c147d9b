#include "sample_files.hpp"

#include <zlib.h>

#include "dunlin/core/format.hpp"
#include "dunlin/core/random.hpp"

namespace dunlin::bench {
namespace {

std::string as_csv(std::span<const int> layer) {
    std::string cells;
    for (const int tile : layer) cells.append(cells.empty() ? "" : ",").append(std::to_string(tile));
    return cells;
}

std::string as_zlib_in_base64(std::span<const int> layer) {
    uLongf size = compressBound(layer.size_bytes());
    std::vector<Bytef> packed(size + 2);
    compress(packed.data(), &size, reinterpret_cast<const Bytef*>(layer.data()), layer.size_bytes());
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < size; at += 3) {
        const int group = packed[at] << 16 | packed[at + 1] << 8 | packed[at + 2];
        for (std::size_t n = 0; n < 4; ++n) text += at + n <= size ? digits[group >> (18 - 6 * n) & 63] : '=';
    }
    return text;
}

}  // namespace

std::string little_endian(int value, int bytes) {
    std::string text;
    for (int byte = 0; byte < bytes; ++byte) text += static_cast<char>(value >> (8 * byte));
    return text;
}

Image painting(IVec2 size, unsigned seed) {
    Random random{seed};
    const int start = random.below(256);
    const auto channel = [&](int level) { return static_cast<std::uint8_t>(std::abs((start + level) % 500 - 250)); };
    Image image{size};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const int grain = random.below(4);
            image[{x, y}] = {channel(x + grain), channel(y + grain), channel((x / 16 * 7 + y / 16 * 3) * 23), 255};
        }
    }
    return image;
}

std::string tiled_map(int side, std::span<const std::vector<int>> layers, bool json, bool compressed) {
    std::string all;
    for (const std::vector<int>& layer : layers) {
        const std::string data =
            compressed ? format(json ? R"("encoding": "base64", "compression": "zlib", "data": "{}")"
                                     : R"(<data encoding="base64" compression="zlib">{}</data>)",
                                as_zlib_in_base64(layer))
                       : format(json ? R"("data": [{}])" : R"(<data encoding="csv">{}</data>)", as_csv(layer));
        if (json && !all.empty()) all += ',';
        all += format(json ? R"({{"type": "tilelayer", "width": {0}, "height": {0}, {1}}})"
                           : R"(<layer width="{0}" height="{0}">{1}</layer>)",
                      side, data);
    }
    constexpr std::string_view as_json = R"({{"width": {0}, "height": {0}, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "tiles.png"}}], "layers": [{1}]}})";
    constexpr std::string_view as_xml = R"(<map width="{0}" height="{0}" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>{1}</map>)";
    return format(json ? as_json : as_xml, side, all);
}

}  // namespace dunlin::bench
