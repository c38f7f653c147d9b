#pragma once

#include <limits>
#include <optional>

#include "dunlin/asset/font.hpp"
#include "dunlin/asset/sprite.hpp"
#include "dunlin/core/color.hpp"
#include "dunlin/core/smooth.hpp"

// The options of Canvas's calls. Give the ones you need, in this order: {.position = p, .tint = colors::red}.
namespace dunlin {

enum class Blend : std::uint8_t {
    normal,
    additive,  ///< Brightens what is behind, in the same batch as normal drawing.
    multiply,  ///< Darkens what is behind, and leaves its alpha. It starts a new batch, and does not flash.
};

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
    Color outline{colors::clear};  ///< It fades with the alpha of `color`, and so does the shadow.
    float outline_thickness{1};    ///< In logical units beyond the letters. It does not change the layout.
    Color shadow{colors::clear};
    Vec2 shadow_offset{1, 1};
};

struct LayerOptions {
    /// The order inside the layer does not matter, so the canvas may group what is drawn by page.
    bool reorder{};
};

struct TargetOptions {
    std::optional<Color> clear{};  ///< Replaces the target's contents first. By default they are kept.
};

/// A corner of a mesh's triangles.
struct MeshVertex {
    Vec2 position{};
    Vec2 uv{};  ///< A point of the sprite's untrimmed box, from {0, 0} to {1, 1}. Outside that is nothing.
};

}  // namespace dunlin
