#include <array>

#include "cases.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/random.hpp"
#include "dunlin/world/bullets.hpp"

namespace dunlin::bench {

void add_bullet_cases(const Table& table) {
    constexpr Rect field{0, 0, 1280, 720};
    for (const std::size_t count : {1000, 100000}) {
        Random random{1};
        const auto fresh = [&] { return Bullet{random.point_in(field), random.angle().direction() * 2, 4}; };
        BulletPool pool;
        std::vector<Bullet> plain;
        table.detail(count == 1000)
            .compare(
                format("move, cull and collide {} bullets", count), "a vector of structs",
                [&] {
                    while (pool.size() < count) pool.add(fresh());
                    pool.advance(field);
                    for (const std::uint32_t hit : pool.touching(field.center(), 3)) pool.remove(hit);
                },
                [&] {
                    while (plain.size() < count) plain.push_back(fresh());
                    for (Bullet& bullet : plain) bullet.position += bullet.velocity;
                    std::erase_if(plain, [&](const Bullet& bullet) {
                        const Vec2 offset = bullet.position - field.center();
                        return !field.contains(bullet.position) ||
                               dot(offset, offset) < (bullet.radius + 3) * (bullet.radius + 3);
                    });
                });
    }
}

}  // namespace dunlin::bench
