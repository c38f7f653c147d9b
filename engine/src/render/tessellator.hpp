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
    void set_rounded(const Rect& rect, float radius, const Transform& to_pixels);

    /// Each is valid until the next call.
    std::span<const Triangle> fill();
    std::span<const Triangle> stroke(float thickness);

private:
    void add_point(Vec2 point);
    void close();
    Vec2 moved_out(std::size_t index, float distance) const {
        return on_grid(points_[index] + miters_[index] * distance);
    }
    void add_band(float from, float to, bool fades);
    bool is_ear(std::size_t position) const;

    std::vector<Vec2> points_;
    std::vector<Vec2> miters_;
    std::vector<std::size_t> remaining_;
    std::vector<Triangle> triangles_;
    bool convex_{};
};

}  // namespace dunlin
