#pragma once

#include <cstdint>
#include <string_view>

namespace dunlin {

enum class FileKind : std::uint8_t { image, atlas, font, map, pattern };

/// Judges by content, whatever the file is called. Text of no known kind, and bad XML or JSON, throw Error.
FileKind kind_of_file(std::string_view path);

}  // namespace dunlin
