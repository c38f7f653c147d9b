#pragma once

#include <algorithm>

#include "dunlin/core/vec2.hpp"

namespace dunlin {

/// Holds its top and left edges, but not its bottom and right ones.
struct Rect {
    float x{};
    float y{};
    float width{};
    float height{};

    static constexpr Rect at(Vec2 top_left, Vec2 size) { return {top_left.x, top_left.y, size.x, size.y}; }
    static constexpr Rect around(Vec2 center, Vec2 size) { return at(center - size / 2, size); }
    /// The box that has `position` at `pivot`, as a sprite does: `Rect::placed(feet, size, pivots::bottom)`.
    static constexpr Rect placed(Vec2 position, Vec2 size, Vec2 pivot) { return at(position - size * pivot, size); }
    static constexpr Rect between(Vec2 a, Vec2 b) { return at(min(a, b), max(a, b) - min(a, b)); }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
    constexpr float right() const { return x + width; }
    constexpr float bottom() const { return y + height; }
    constexpr Vec2 top_left() const { return {x, y}; }
    constexpr Vec2 bottom_right() const { return {right(), bottom()}; }
    constexpr Vec2 size() const { return {width, height}; }
    constexpr Vec2 center() const { return top_left() + size() / 2; }
    /// From {0, 0} at the top left to {1, 1} at the bottom right, so `point(pivots::bottom)` is a body's feet.
    constexpr Vec2 point(Vec2 pivot) const { return top_left() + size() * pivot; }
    constexpr bool contains(Vec2 p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    constexpr bool overlaps(const Rect& r) const {
        return x < r.right() && r.x < right() && y < r.bottom() && r.y < bottom();
    }
    /// Larger by `margin` on every side; a negative margin shrinks it.
    constexpr Rect grown(float margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }
    constexpr Rect moved(Vec2 by) const { return at(top_left() + by, size()); }
    /// The nearest point inside or on the edge.
    constexpr Vec2 clamp(Vec2 p) const { return min(max(p, top_left()), bottom_right()); }
    /// The smallest rectangle that holds both.
    constexpr Rect united(const Rect& r) const {
        return between(min(top_left(), r.top_left()), max(bottom_right(), r.bottom_right()));
    }
};

constexpr Rect mix(const Rect& from, const Rect& to, float t) {
    return Rect::at(mix(from.top_left(), to.top_left(), t), mix(from.size(), to.size(), t));
}

/// A rectangle of whole pixels or cells.
struct IRect {
    int x{};
    int y{};
    int width{};
    int height{};

    static constexpr IRect at(IVec2 top_left, IVec2 size) { return {top_left.x, top_left.y, size.x, size.y}; }
    static constexpr IRect from_edges(int left, int top, int right, int bottom) {
        return {left, top, right - left, bottom - top};
    }

    friend constexpr bool operator==(const IRect&, const IRect&) = default;
    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr IVec2 top_left() const { return {x, y}; }
    constexpr IVec2 size() const { return {width, height}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(IVec2 p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    constexpr bool contains(const IRect& r) const {
        return r.x >= x && r.y >= y && r.width >= 0 && r.height >= 0 && r.width <= right() - r.x &&
               r.height <= bottom() - r.y;
    }
    constexpr IRect grown(int margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }
    /// The smallest rectangle that holds both. An empty one does not count.
    constexpr IRect united(const IRect& r) const {
        if (empty() || r.empty()) return empty() ? r : *this;
        return from_edges(std::min(x, r.x), std::min(y, r.y), std::max(right(), r.right()),
                          std::max(bottom(), r.bottom()));
    }
    /// What the two share, which may be empty().
    constexpr IRect clipped(const IRect& r) const {
        const int left = std::max(x, r.x);
        const int top = std::max(y, r.y);
        return from_edges(left, top, std::max(left, std::min(right(), r.right())),
                          std::max(top, std::min(bottom(), r.bottom())));
    }
};

constexpr Rect to_rect(const IRect& r) { return Rect::at(to_vec2(r.top_left()), to_vec2(r.size())); }

/// Distances in from each side of a rectangle.
struct Insets {
    float left{};
    float top{};
    float right{};
    float bottom{};

    static constexpr Insets all(float inset) { return {inset, inset, inset, inset}; }
    friend constexpr bool operator==(const Insets&, const Insets&) = default;
};

}  // namespace dunlin
