#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "dunlin/core/check.hpp"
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
    const CachedFigure* figure{};  ///< Drawn in place of the sprite. It is borrowed.
};

/// Many bullets as arrays of plain data, moved and tested with vector instructions. The results are the same on every
/// processor. Bullets stay in the order they were fired, and their indices change only in advance() and clear().
/// An index past the last stands for a removed bullet.
class BulletPool {
public:
    /// It allocates only to grow past `capacity`, or past 2^22 if that is less.
    explicit BulletPool(std::size_t capacity = 4096);

    void add(const Bullet& bullet);
    /// Takes the bullet out of play at once. Its index stays in use until the next advance().
    void remove(std::size_t index);
    void clear() { size_ = 0; }

    /// Moves every bullet by its velocity, and drops those that were removed or are now outside `bounds`.
    void advance(const Rect& bounds);
    /// The rising indices of the bullets that overlap a circle. Valid until the next call, or the next add().
    std::span<const std::uint32_t> touching(Vec2 center, float radius);

    std::size_t size() const { return size_; }
    Bullet operator[](std::size_t index) const;
    Vec2 position(std::size_t index) const { return index < size_ ? Vec2{x_[index], y_[index]} : Vec2{gone, 0}; }
    bool removed(std::size_t index) const { return index >= size_ || x_[index] == gone; }
    void set_velocity(std::size_t index, Vec2 velocity) {
        if (index >= size_) return;
        velocity_x_[index] = velocity.x;
        velocity_y_[index] = velocity.y;
    }

    /// Names a bullet for its whole life, to follow it from tick to tick.
    std::uint32_t id(std::size_t index) const {
        return index < size_ ? id_[index] : std::numeric_limits<std::uint32_t>::max();
    }
    /// The index of a bullet that is still in play, if it is `from` or later. The nearer `from` is, the quicker.
    std::optional<std::size_t> find(std::uint32_t id, std::size_t from = 0) const {
        if (from >= size_ || id_[from] != id) from = search(id, from);
        return from < size_ && !removed(from) ? std::optional{from} : std::nullopt;
    }

    /// Draws each bullet between its last two positions. A kind with no entry in `looks` is not drawn.
    void draw(Canvas& canvas, std::span<const BulletLook> looks) const;
    void hash(Hasher& hasher) const;

private:
    // A removed bullet is sent infinitely far away, where nothing touches it, draws it or keeps it.
    static constexpr float gone = std::numeric_limits<float>::infinity();

    std::size_t search(std::uint32_t id, std::size_t from) const;
    void reserve(std::size_t capacity);
    BulletColumns columns();

    std::size_t size_{};
    std::uint32_t next_id_{};
    std::vector<float> x_, y_, velocity_x_, velocity_y_, radius_;
    std::vector<std::uint32_t> kind_, tag_, id_;
    std::vector<std::uint32_t> found_;
};

}  // namespace dunlin
