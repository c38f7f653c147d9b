#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "dunlin/core/hasher.hpp"
#include "dunlin/render/canvas.hpp"

namespace dunlin {

struct BulletColumns;

struct Bullet {
    Vec2 position{};
    Vec2 velocity{};       ///< Units a tick.
    float radius{};        ///< Of its hit circle.
    std::uint32_t kind{};  ///< Which BulletLook draws it.
    std::uint32_t tag{};   ///< For whoever fired it. Unlike its index, it stays the same.
};

struct BulletLook {
    Sprite sprite{};
    Color tint{colors::white};
    Blend blend{};
    bool turns{};  ///< The sprite points right, and is turned along the bullet's path. This costs more to draw.
};

/// Many bullets as arrays of plain data, moved and tested with vector instructions. The results are the same on every
/// processor. Bullets stay in the order they were fired, and their indices change only in step() and clear().
class BulletPool {
public:
    /// It allocates only to grow past `capacity`.
    explicit BulletPool(std::size_t capacity = 4096);

    void add(const Bullet& bullet);
    /// Takes the bullet out of play at once. Its index stays in use until the next step().
    void remove(std::size_t index);
    void clear() { size_ = 0; }

    /// Moves every bullet by its velocity, and drops those that were removed or are now outside `bounds`.
    void step(const Rect& bounds);
    /// The rising indices of the bullets that overlap a circle. Valid until the next call, or the next add().
    std::span<const std::uint32_t> touching(Vec2 center, float radius);

    std::size_t size() const { return size_; }
    Bullet operator[](std::size_t index) const;
    bool removed(std::size_t index) const;
    void set_velocity(std::size_t index, Vec2 velocity);

    /// Draws each bullet between its last two positions. `looks` has an entry for each kind.
    void draw(Canvas& canvas, std::span<const BulletLook> looks) const;
    void hash(Hasher& hasher) const;

private:
    void reserve(std::size_t capacity);
    BulletColumns columns();

    std::size_t size_{};
    std::vector<float> x_, y_, velocity_x_, velocity_y_, radius_;
    std::vector<std::uint32_t> kind_, tag_;
    std::vector<std::uint32_t> found_;
};

}  // namespace dunlin
