#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dunlin/asset/animation.hpp"

namespace dunlin {

/// The flips that a sprite is drawn with.
struct Flips {
    bool x{};
    bool y{};
};

/// A named rectangle on a frame, in logical units from the top left of the frame's untrimmed box.
struct Slice {
    Rect bounds{};
    std::optional<Insets> borders{};  ///< If it is a nine-patch.
    std::optional<Vec2> pivot{};      ///< From the top left of `bounds`.
};

struct AtlasContent;

/// The named sprites of an atlas file, and what the file says about them.
class Atlas {
public:
    using Frames = std::map<std::string, Sprite, std::less<>>;

    /// Get one from Assets::atlas().
    explicit Atlas(std::shared_ptr<const AtlasContent> content) : content_{std::move(content)} {}

    /// An unknown name throws an Error that suggests the nearest one.
    Sprite operator[](std::string_view name) const;
    bool contains(std::string_view name) const { return frames().contains(name); }
    const Frames& frames() const;

    /// The tag or animation with this name. Failing that, the frames called `name` and a number, as in "run2",
    /// "run_10" or "run/0003.png", in the order of the numbers.
    Clip clip(std::string_view name, const ClipOptions& options = {}) const;
    /// The names of the clips that the file declares.
    std::vector<std::string> tags() const;

    /// What Canvas::nine_patch() takes for a sprite of this atlas. Zero if it is not a nine-patch.
    Insets borders(Sprite sprite) const;
    /// Nothing if the slice is absent from this frame. A name that no frame has throws Error. It does not allocate.
    std::optional<Slice> slice(Sprite frame, std::string_view name) const;
    /// A slice's bounds from the frame's pivot: move it by the position that the frame is drawn at with these flips.
    std::optional<Rect> hit_box(Sprite frame, std::string_view name, Flips flips = {}) const;

private:
    std::shared_ptr<const AtlasContent> content_;
};

}  // namespace dunlin
