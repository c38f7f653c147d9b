#pragma once

#include <cstdint>

#include "dunlin/core/rect.hpp"

namespace dunlin {

/// Each array has this many spare items at its end, so that whole vectors can be read and written.
inline constexpr std::size_t bullet_slack = 16;

struct BulletColumns {
    std::size_t size;
    float* x;
    float* y;
    float* velocity_x;
    float* velocity_y;
    float* radius;
    std::uint32_t* kind;
    std::uint32_t* tag;
    std::uint32_t* id;
};

/// Returns how many are left.
std::size_t move_bullets(const BulletColumns& bullets, const Rect& bounds);
/// Returns how many indices it wrote.
std::size_t find_bullets(const BulletColumns& bullets, Vec2 center, float radius, std::uint32_t* found);

}  // namespace dunlin
