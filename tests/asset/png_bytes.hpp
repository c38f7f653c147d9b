#pragma once

#include <zlib.h>

#include <string>

#include "dunlin/core/vec2.hpp"

// Builds PNG files of the kinds that the engine does not write.
namespace dunlin::test {

inline std::string big_endian(unsigned long value) {
    return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
            static_cast<char>(value)};
}

/// `content` starts with the name.
inline std::string chunk(const std::string& content) {
    const auto* bytes = reinterpret_cast<const Bytef*>(content.data());
    return big_endian(content.size() - 4) + content + big_endian(crc32_z(0, bytes, content.size()));
}

/// Each of the `rows` starts with its filter, and `extra` is chunks.
inline std::string png(IVec2 size, char depth, char type, const std::string& rows, const std::string& extra = "",
                       char interlace = 0) {
    std::string packed(compressBound(rows.size()), '\0');
    uLongf length = packed.size();
    compress(reinterpret_cast<Bytef*>(packed.data()), &length, reinterpret_cast<const Bytef*>(rows.data()),
             rows.size());
    return "\x89PNG\r\n\x1A\n" +
           chunk("IHDR" + big_endian(size.x) + big_endian(size.y) + std::string{depth, type, 0, 0, interlace}) + extra +
           chunk("IDAT" + packed.substr(0, length)) + chunk("IEND");
}

}  // namespace dunlin::test
