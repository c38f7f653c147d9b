#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "dunlin/core/error.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {

/// Lower than max_file_size, since what is parsed from text takes several times the room of the text.
inline constexpr std::size_t max_text_size = std::size_t{64} << 20U;

inline void check_text_size(std::string_view path, std::size_t size) {
    if (size > max_text_size) throw Error{path, 0, format("is larger than the limit of {} MiB", max_text_size >> 20U)};
}

/// decode_text() for a file that is about to be parsed.
inline std::string text_of(std::string_view path, std::string bytes) {
    check_text_size(path, bytes.size());
    try {
        return decode_text(std::move(bytes));
    } catch (const Error& error) {
        throw Error{path, 0, error.what()};
    }
}

inline std::string read_text_file(std::string_view path) { return text_of(path, read_file(path)); }

/// The line, from 1, that holds the byte at `offset`.
inline int line_at(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

inline bool is_utf16(std::string_view bytes) { return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"); }

}  // namespace dunlin
