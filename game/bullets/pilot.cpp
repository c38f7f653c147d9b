#include "bullets/pilot.hpp"

namespace demo {
namespace {

using namespace dunlin;

constexpr std::size_t most_threats = 64;

float danger_of(const Bullet& bullet, Vec2 ship, Vec2 velocity) {
    constexpr float horizon_ticks = 14;
    const Vec2 offset = bullet.position - ship;
    const Vec2 closing = bullet.velocity - velocity;
    const float when = std::clamp(-dot(offset, closing) / std::max(dot(closing, closing), 0.01F), 1.0F, horizon_ticks);
    const float gap = std::max(length(offset + closing * when) - bullet.radius - Battle::hit_radius, 0.0F) + 1;
    return 40000 / (gap * gap * (when + 2));
}

}  // namespace

void fly_as_bot(Battle& battle, InputQueue& queue) {
    const Vec2 ship = battle.ship().position.value();
    const Vec2 post{battle.enemies().empty() ? Battle::field.center().x : battle.enemies()[0].position->x, 600};
    std::span<const std::uint32_t> near = battle.bullets().touching(ship, 120);
    near = near.first(std::min(near.size(), most_threats));

    Vec2 best;
    float lowest_cost = std::numeric_limits<float>::infinity();
    for (int option = 0; option <= 16; ++option) {
        const float throttle = option == 16 ? 0 : option < 8 ? 1 : 0.5F;
        const Vec2 direction = turns(static_cast<float>(option) / 8).direction() * throttle;
        const Vec2 velocity = direction * Battle::ship_speed;
        float cost = distance(ship + velocity * 4, post) +
                     (Battle::field.grown(-24).contains(ship + velocity * 4) ? 0.0F : 500.0F);
        for (const std::uint32_t bullet : near) cost += danger_of(battle.bullets()[bullet], ship, velocity);
        if (cost < lowest_cost) std::tie(best, lowest_cost) = std::pair{direction, cost};
    }
    queue.push(InputEvent::pad_axis(PadAxis::left_x, best.x));
    queue.push(InputEvent::pad_axis(PadAxis::left_y, best.y));
    queue.push(InputEvent::pad_axis(PadAxis::right_trigger, 1));
}

}  // namespace demo
