#include "bullets/pickups.hpp"

namespace demo::bullets {

using namespace dunlin;

bool Pickups::drop(Prize prize, Vec2 position, Vec2 velocity) {
    if (prize == Prize::mote && all_.size() >= most_motes) return false;
    all_.push_back({.prize = prize, .position = position, .velocity = velocity, .homing = prize == Prize::mote});
    return true;
}

Pickups::Haul Pickups::step(const Ship& ship, bool gather_all) {
    constexpr int scatter_ticks = 22;
    constexpr float catch_radius = 24;
    const float pull_radius = ship.focused ? 120 : 80;
    gather_all = gather_all || ship.position->y < gathering_line;

    for (Pickup& pickup : all_) {
        const Vec2 to_ship = ship.position.value() - pickup.position;
        pickup.homing = ship.lives > 0 && (pickup.homing || gather_all || length(to_ship) < pull_radius);
        if (++pickup.age > scatter_ticks && pickup.homing) {
            pickup.velocity = normalized(to_ship) * std::min(length(pickup.velocity) + 0.7F, 18.0F);
        } else {
            pickup.velocity = mix(pickup.velocity, {0, 2.1F}, 0.04F);
        }
        pickup.position += pickup.velocity;
        pickup.position.x = Ship::range.clamp(pickup.position).x;
    }

    Haul haul{};
    std::erase_if(all_, [&](const Pickup& pickup) {
        const bool caught = ship.lives > 0 && distance(pickup.position, ship.position.value()) < catch_radius;
        if (caught) ++haul[static_cast<std::size_t>(pickup.prize)];
        return caught || pickup.position.y > airspace.bottom() + catch_radius;
    });
    return haul;
}

void Pickups::hash(Hasher& hasher) const {
    for (const Pickup& pickup : all_) hasher.add(pickup.prize, pickup.position);
}

}  // namespace demo::bullets
