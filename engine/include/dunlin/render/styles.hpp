#pragma once

#include <limits>
#include <optional>

#include "dunlin/asset/font.hpp"
#include "dunlin/asset/sprite.hpp"
#include "dunlin/core/color.hpp"
#include "dunlin/core/smooth.hpp"

// The options of Canvas's calls. Give the ones you need, in this order: {.position = p, .tint = colors::red}.
namespace dunlin {

/// Additive drawing brightens what is behind. Both kinds share a batch.
enum class Blend : std::uint8_t { normal, additive };

/// Either a plain value or a Smooth one, which it borrows for the length of the call.
template <typename T>
class MaybeSmooth {
public:
    constexpr MaybeSmooth() = default;
    constexpr MaybeSmooth(T value) : value_{value} {}
    constexpr MaybeSmooth(const Smooth<T>& smooth) : smooth_{&smooth} {}
    constexpr MaybeSmooth(float x, float y)
        requires std::is_same_v<T, Vec2>
        : value_{x, y} {}

    T at(FrameTime time) const { return smooth_ != nullptr ? smooth_->at(time) : value_; }

private:
    T value_{};
    const Smooth<T>* smooth_{};
};

/// One factor for both axes, or one for each. A negative factor mirrors about the pivot.
struct Scale : Vec2 {
    constexpr Scale(float both = 1) : Vec2{both, both} {}
    constexpr Scale(float across, float down) : Vec2{across, down} {}
    constexpr Scale(Vec2 each) : Vec2{each} {}
};

/// Where and how to draw a sprite.
struct Placement {
    MaybeSmooth<Vec2> position{};
    MaybeSmooth<Angle> rotation{};
    Scale scale{};
    /// A point of the untrimmed box as it is shown. Without it the sprite's own pivot is used, which flips with it.
    std::optional<Vec2> pivot{};
    bool flip_x{};
    bool flip_y{};
    Color tint{colors::white};
    float alpha{1};
    float flash{};  ///< From 0 to 1, which is a white silhouette.
    Blend blend{};
    bool snap{};  ///< Starts on a whole pixel, which keeps an unscaled sprite sharp and is the cheapest to draw.
};

struct ShapeStyle {
    Color fill{colors::clear};
    Color outline{colors::clear};
    float thickness{1};     ///< Of the outline, which is centred on the edge.
    float corner_radius{};  ///< For rectangles.
    Blend blend{};
};

struct LineStyle {
    Color color{colors::white};
    float thickness{1};
    Blend blend{};
};

enum class Align : std::uint8_t { left, center, right };

struct TextStyle {
    MaybeSmooth<Vec2> position{};
    Font font{};
    float size{};  ///< The em, in logical units. Zero is a BMFont's own size, or 24 for TrueType.
    Color color{colors::white};
    /// The point of the text's box that `position` places. By default its top, on the side that it is aligned to.
    std::optional<Vec2> pivot{};
    Align align{};
    /// Lines break at spaces and between Chinese or Japanese characters, and inside a word only if they must.
    float wrap_width{std::numeric_limits<float>::infinity()};
    float line_spacing{1};
};

}  // namespace dunlin
