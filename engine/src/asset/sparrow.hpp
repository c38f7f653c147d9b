#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dunlin/core/rect.hpp"

namespace dunlin {

/// One frame of an atlas file, in pixels.
struct AtlasFrame {
    std::string name{};
    IRect stored{};  ///< On the sheet.
    bool rotated{};  ///< Stored a quarter turn clockwise.
    Vec2 offset{};   ///< Of the upright, trimmed picture in the full box.
    Vec2 full_size{};
    std::optional<Vec2> pivot{};
    float density{1};
};

/// One image and its frames.
struct AtlasSheet {
    std::string image{};
    std::vector<AtlasFrame> frames{};
    std::vector<std::string> more_sheets{};  ///< Files that continue this atlas.
};

AtlasSheet read_sparrow(const std::string& path);
std::string write_sparrow(const AtlasSheet& sheet);

}  // namespace dunlin
