#pragma once

#include <cstdint>
#include <string>

namespace dunlin {

enum class FileKind : std::uint8_t { image, atlas, font, map, pattern };

/// Judges by content, whatever the file is called. Text of no known kind, and bad XML or JSON, throw Error.
FileKind kind_of_file(const std::string& path);

}  // namespace dunlin
