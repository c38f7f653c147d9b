#pragma once

#include <unordered_map>

#include "asset/atlas_sheet.hpp"

namespace dunlin {

/// All that an Atlas knows once its frames are in the pages. Lengths are in logical units.
struct AtlasContent {
    struct Frame {
        Sprite sprite{};
        std::optional<Duration> duration{};
        Vec2 pivot{};  ///< From the top left of the untrimmed box.
        Insets borders{};
        bool is_slice{};
    };

    std::string path{};
    std::vector<Frame> in_order{};  ///< The first sheet's frames come first.
    Atlas::Frames by_name{};
    std::unordered_map<std::uint32_t, std::size_t> position_of_sprite{};
    std::map<std::string, AtlasTag, std::less<>> tags{};
    std::map<std::string, std::vector<AtlasSlice::Key>, std::less<>> slices{};

    /// Null for a sprite from anywhere else.
    const Frame* find(Sprite sprite) const;
};

/// `sprites` has one for each frame of each sheet, in order. Of two things with one name, the first keeps it.
Atlas make_atlas(const std::vector<AtlasSheet>& sheets, const std::vector<Sprite>& sprites);

}  // namespace dunlin
