#pragma once

#include <map>
#include <optional>
#include <string>

#include "asset/limits.hpp"
#include "core/allowance.hpp"
#include "dunlin/core/vec2.hpp"

namespace dunlin::tiled {

/// Also bounds the members of any one list, which are gathered before they are counted.
inline constexpr std::int64_t max_items = 1 << 19;

/// What a map has asked for so far, with its tilesets and templates. One line of a file can ask for a copy of a great
/// deal, so the size of the files does not bound these.
struct Ledger {
    Allowance layers{1 << 14, "layers"};
    Allowance cells{1 << 26, "cells in the map's layers"};
    Allowance tilesets{4096, "tilesets"};
    Allowance tiles{1 << 17, "tiles that tilesets describe"};
    Allowance objects{max_items, "objects and shapes"};
    Allowance properties{max_items, "properties"};
    Allowance details{1 << 25, "points and characters in objects and properties"};
    Allowance files{1 << 14, "files that the map names"};
    Allowance part_bytes{16 << 20, "bytes of tilesets and templates"};
    Allowance pixels{max_sheet_pixels, "pixels in the map's images"};

    /// By the file that names one, and the name as it is written.
    std::map<std::pair<std::string, std::string>, std::optional<std::string>> found_files{};
    std::map<std::string, IVec2> image_sizes{};
};

}  // namespace dunlin::tiled
