#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dunlin/asset/atlas.hpp"

// The one model that every atlas format is read into. Lengths are in pixels, and y points down.
namespace dunlin {

struct AtlasFrame {
    std::string name{};
    std::vector<std::string> aliases{};
    std::size_t image{};          ///< Which of the sheet's images holds it.
    IRect stored{};               ///< On that image.
    int turns{};                  ///< The quarter turns clockwise that it is stored with.
    Flips flips{};                ///< To apply once it is upright.
    std::optional<IRect> part{};  ///< Of the upright picture, when the frame stands for a slice of another.
    Vec2 offset{};                ///< Of the upright, trimmed picture in the full box.
    Vec2 full_size{};
    Vec2 pivot{pivots::center};  ///< As fractions of the full box.
    float density{1};
    std::optional<Duration> duration{};
    Insets borders{};
    bool mesh{};  ///< Packed as a polygon, so its rectangle may hold parts of its neighbours.

    IVec2 upright_size() const { return turns % 2 == 0 ? stored.size() : IVec2{stored.height, stored.width}; }
    /// Sets `stored` from a size that is given upright, as every format but Sparrow gives it, and `full_size` to match.
    void place(Vec2 corner, Vec2 size) {
        stored = IRect::at(round_to_int(corner), round_to_int(turns % 2 == 0 ? size : Vec2{size.y, size.x}));
        full_size = to_vec2(upright_size());
    }
};

/// A declared clip: either `count` frames from the position `first`, or the frames with these `names`.
struct AtlasTag {
    std::string name{};
    std::size_t first{};
    std::size_t count{};
    std::vector<std::string> names{};
    bool reverse{};
    Playback playback{Playback::loop};
    int repeat{};
};

/// A slice's keys, in the order of their frames. Each lasts until the next.
struct AtlasSlice {
    struct Key {
        std::size_t frame{};
        Slice slice{};
    };
    std::string name{};
    std::vector<Key> keys{};
};

struct AtlasImage {
    std::string name{};
    bool premultiplied{};
    std::string path{};  ///< Where `name` was found.
};

/// One atlas file.
struct AtlasSheet {
    std::string path{};
    std::string format{};
    std::vector<AtlasImage> images{};
    std::vector<AtlasFrame> frames{};
    std::vector<AtlasTag> tags{};
    std::vector<AtlasSlice> slices{};
    std::vector<std::string> more_sheets{};  ///< Files that continue this atlas.
    std::vector<std::string> warnings{};
};

/// A file in any atlas format, and then those that continue it. Any thread may call it.
std::vector<AtlasSheet> read_atlas_sheets(const std::string& path);

}  // namespace dunlin
