#include <gmock/gmock.h>
#include <hwy/targets.h>

#include "dunlin/core/random.hpp"
#include "dunlin/world/bullets.hpp"

namespace dunlin {
namespace {

constexpr Rect bounds{-40, -30, 80, 60};

struct Plain {
    Bullet bullet;
    std::uint32_t id;
    bool removed;
};

/// A pool, and plain loops that do the same.
struct Twins {
    BulletPool pool{0};
    std::vector<Plain> plain;
    std::vector<std::uint32_t> dropped;
    Random random{5};

    // Whole numbers land exactly on edges.
    Vec2 point(int reach) {
        const Vec2 whole = to_vec2({random.between(-reach, reach), random.between(-reach, reach)});
        return random.chance(0.5F) ? whole : whole * random.fraction();
    }

    void add_and_remove() {
        for (int count = random.below(20); count > 0; --count) {
            const Bullet bullet{point(30), point(3), random.uniform(0, 4), static_cast<std::uint32_t>(random.next()),
                                static_cast<std::uint32_t>(random.next())};
            pool.add(bullet);
            plain.push_back({bullet, pool.id(pool.size() - 1), false});
        }
        for (int count = random.below(3); count > 0 && !plain.empty(); --count) {
            const int index = random.below(static_cast<int>(plain.size()));
            pool.remove(index);
            plain[index].removed = true;
        }
    }

    void compare_touching() {
        const Vec2 center = point(30);
        std::vector<std::uint32_t> expected;
        for (std::uint32_t index = 0; index < plain.size(); ++index) {
            const Vec2 apart = plain[index].bullet.position - center;
            const float reach = plain[index].bullet.radius + 15;
            if (!plain[index].removed && dot(apart, apart) < reach * reach) expected.push_back(index);
        }
        const auto found = pool.touching(center, 15);
        ASSERT_EQ((std::vector<std::uint32_t>{found.begin(), found.end()}), expected);
    }

    void step() {
        pool.advance(bounds);
        dropped.clear();
        for (Plain& item : plain) {
            item.bullet.position += item.bullet.velocity;
            item.removed = item.removed || !bounds.contains(item.bullet.position);
            if (item.removed) dropped.push_back(item.id);
        }
        std::erase_if(plain, [](const Plain& item) { return item.removed; });
    }

    void compare_bullets() {
        ASSERT_EQ(pool.size(), plain.size());
        for (std::size_t index = 0; index < plain.size(); ++index) {
            const Bullet& bullet = plain[index].bullet;
            ASSERT_THAT(pool[index],
                        testing::FieldsAre(bullet.position, bullet.velocity, bullet.radius, bullet.kind, bullet.tag));
            ASSERT_EQ(pool.find(plain[index].id, random.below(static_cast<int>(index) + 1)), index);
            ASSERT_EQ(pool.find(plain[index].id, index + 1), std::nullopt);
        }
        for (const std::uint32_t id : dropped) ASSERT_EQ(pool.find(id), std::nullopt);
    }
};

TEST(BulletPool, MatchesPlainLoopsWithEveryInstructionSet) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        Twins twins;
        for (int tick = 0; tick < 100 && !HasFailure(); ++tick) {
            twins.add_and_remove();
            twins.compare_touching();
            twins.step();
            twins.compare_bullets();
        }
        EXPECT_GT(twins.plain.size(), 100);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(BulletPool, KeepsARemovedBulletsIndexUntilTheNextStep) {
    BulletPool pool;
    for (const std::uint32_t tag : {1, 2}) pool.add({.tag = tag});
    pool.remove(0);
    EXPECT_TRUE(pool.removed(0));
    EXPECT_EQ(pool.find(pool.id(0)), std::nullopt);
    EXPECT_EQ(pool[1].tag, 2);
    pool.advance(bounds);
    ASSERT_EQ(pool.size(), 1);
    EXPECT_EQ(pool[0].tag, 2);
}

}  // namespace
}  // namespace dunlin
