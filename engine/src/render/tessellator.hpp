#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "dunlin/core/transform.hpp"

namespace dunlin {

/// Rounds to 1/256 of a pixel, where a corner plus an edge is exactly the next corner and no seam can open.
inline Vec2 on_grid(Vec2 p) {
    constexpr double shift = 0x1.8p44;
    return {static_cast<float>((p.x + shift) - shift), static_cast<float>((p.y + shift) - shift)};
}

/// Cuts an outline, in pixels, into triangles: solid ones inside, and a rim one pixel wide that fades out.
class Tessellator {
public:
    enum class Kind : std::uint8_t {
        solid,
        fades_to_last,    ///< Opaque at `a` and `b`, and clear at `c`.
        fades_from_last,  ///< The reverse.
    };
    struct Triangle {
        Vec2 a, b, c;
        Kind kind;
    };

    Tessellator();

    void set_polygon(std::span<const Vec2> points, const Transform& to_pixels);
    /// `reach` is how far outside the edge anything will be drawn.
    void set_rounded(const Rect& rect, float radius, float reach, const Transform& to_pixels);

    /// Each is valid until the next call.
    std::span<const Triangle> fill();
    std::span<const Triangle> stroke(float thickness);
    /// After fill(): below 1 for a shape under a pixel thick, whose rim alone would make it too heavy.
    float fill_opacity() const { return fill_opacity_; }

private:
    /// A corner of the outline while that moves in or out.
    struct Corner {
        Vec2 position;
        Vec2 velocity;
        std::size_t side;  ///< The one that leaves it.
    };

    void add_point(Vec2 point);
    void close();
    float move_outline(float distance, std::vector<Vec2>& moved);
    void add_band(const std::vector<Vec2>& from, const std::vector<Vec2>& to, bool fades);
    void add_inside();
    bool is_ear(std::size_t position) const;

    std::vector<Vec2> points_;
    std::vector<Vec2> directions_;
    std::vector<Corner> corners_;
    std::vector<Vec2> inner_;
    std::vector<Vec2> outer_;
    std::vector<Vec2> rim_;
    std::vector<Triangle> triangles_;
    float fill_opacity_{1};
    bool convex_{};
};

}  // namespace dunlin
