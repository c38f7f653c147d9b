#include "dunlin/world/bullets.hpp"

#include <algorithm>

#include "world/bullet_kernels.hpp"

namespace dunlin {

BulletPool::BulletPool(std::size_t capacity) { reserve(std::min(capacity, std::size_t{1} << 22U)); }

void BulletPool::reserve(std::size_t capacity) {
    for (auto* column : {&x_, &y_, &velocity_x_, &velocity_y_, &radius_}) column->resize(capacity + bullet_slack);
    for (auto* column : {&kind_, &tag_, &id_, &found_}) column->resize(capacity + bullet_slack);
}

void BulletPool::add(const Bullet& bullet) {
    if (size_ + bullet_slack == x_.size()) reserve(2 * size_ + 1);
    x_[size_] = bullet.position.x;
    y_[size_] = bullet.position.y;
    radius_[size_] = bullet.radius;
    kind_[size_] = bullet.kind;
    tag_[size_] = bullet.tag;
    id_[size_] = next_id_++;
    set_velocity(size_++, bullet.velocity);
}

void BulletPool::remove(std::size_t index) {
    if (index < size_) x_[index] = gone;
}

void BulletPool::advance(const Rect& bounds) { size_ = move_bullets(columns(), bounds); }

std::span<const std::uint32_t> BulletPool::touching(Vec2 center, float radius) {
    if (!(radius >= 0)) return {};
    return {found_.data(), find_bullets(columns(), center, radius, found_.data())};
}

Bullet BulletPool::operator[](std::size_t index) const {
    if (index >= size_) return {.position = position(index)};
    return {position(index), {velocity_x_[index], velocity_y_[index]}, radius_[index], kind_[index], tag_[index]};
}

std::size_t BulletPool::search(std::uint32_t id, std::size_t from) const {
    // Ages fall along the array, even where the ids have wrapped round.
    const auto older = [this, id](std::uint32_t other) { return next_id_ - other > next_id_ - id; };
    if (from >= size_) return size_;
    std::size_t stride = 1;
    for (; from + stride < size_ && older(id_[from + stride]); stride *= 2) from += stride;
    const std::uint32_t* ids = id_.data();
    const std::size_t index = std::partition_point(ids + from, ids + std::min(from + stride, size_), older) - ids;
    return index < size_ && id_[index] == id ? index : size_;
}

void BulletPool::draw(Canvas& canvas, std::span<const BulletLook> looks) const {
    const float behind = 1 - canvas.time().fraction;
    for (std::size_t i = 0; i < size_; ++i) {
        if (kind_[i] >= looks.size()) continue;
        const BulletLook& look = looks[kind_[i]];
        const Vec2 velocity{velocity_x_[i], velocity_y_[i]};
        const auto draw_as = [&](const auto& picture) {
            canvas.draw(picture, {.position = Vec2{x_[i], y_[i]} - velocity * behind,
                                  .rotation = look.turns ? angle_of(velocity) : Angle{},
                                  .tint = look.tint,
                                  .blend = look.blend,
                                  .snap = !look.turns});
        };
        if (look.figure == nullptr) {
            draw_as(look.sprite);
        } else if (!removed(i)) {
            draw_as(*look.figure);
        }
    }
}

void BulletPool::hash(Hasher& hasher) const {
    for (const auto* column : {&x_, &y_, &velocity_x_, &velocity_y_, &radius_}) {
        hasher.add_bytes(std::as_bytes(std::span{*column}.first(size_)));
    }
    for (const auto* column : {&kind_, &tag_}) hasher.add_bytes(std::as_bytes(std::span{*column}.first(size_)));
}

BulletColumns BulletPool::columns() {
    return {size_,          x_.data(),    y_.data(),   velocity_x_.data(), velocity_y_.data(),
            radius_.data(), kind_.data(), tag_.data(), id_.data()};
}

}  // namespace dunlin
