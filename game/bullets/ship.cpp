#include "bullets/ship.hpp"

namespace demo::bullets {

using namespace dunlin;

void Helm::move_by(Vec2 step) {
    const IVec2 tenths = round_to_int(limited(step, Ship::pointer_speed) * 10);
    right = static_cast<std::int8_t>(tenths.x);
    down = static_cast<std::int8_t>(tenths.y);
}

void Helm::push(Vec2 direction) { move_by(direction * (focused ? Ship::focused_speed : Ship::speed)); }

Vec2 Helm::step() const {
    return limited(to_vec2({right, down}) / 10, focused ? Ship::focused_speed : Ship::pointer_speed);
}

void Ship::steer(const Helm& helm) {
    position = range.clamp(position.value() + helm.step());
    focused = helm.focused;
    reloading_ticks = std::max(reloading_ticks - 1, 0);
    shielded_ticks = std::max(shielded_ticks - 1, 0);
}

bool Ship::fire(BulletPool& shots) {
    if (reloading_ticks > 0) return false;
    reloading_ticks = 5;
    const int feathers = 2 + level();
    for (int feather = 0; feather < feathers; ++feather) {
        const float side = static_cast<float>(2 * feather - feathers + 1) / 2;
        shots.add({.position = position.value() + Vec2{side * (focused ? 7.0F : 10.0F), std::abs(side) * 7 - 16},
                   .velocity = degrees(side * (focused ? 0.2F : 3.4F) - 90).direction() * 17,
                   .radius = 7});
    }
    return true;
}

void Ship::hash(Hasher& hasher) const {
    hasher.add(position.value(), lives, bombs, power, shielded_ticks, reloading_ticks);
}

}  // namespace demo::bullets
