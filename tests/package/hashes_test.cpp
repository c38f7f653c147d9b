// Each test prints a line that starts with "hash", and .ci/check-platforms compares those from x86 and from Arm.
#include <hwy/targets.h>

#include <iostream>

#include "dunlin/world/bullets.hpp"
#include "render/rig.hpp"

namespace dunlin::test {
namespace {

void expect_one_hash(std::string_view name, const std::function<std::uint64_t()>& compute) {
    const std::uint64_t expected = compute();
    std::cout << format("hash of {}: {:016x}\n", name, expected);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        EXPECT_EQ(compute(), expected) << hwy::TargetName(target);
        std::cout << format("  checked with {}\n", hwy::TargetName(target));
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Hashes, OfAPictureAreTheSameWithEveryInstructionSet) {
    expect_one_hash("a picture", [] {
        Rig rig{{203, 131}};
        const Rect area{-10, -10, 220, 150};
        const std::array sprites{rig.assets.bake(noise({19, 23})),
                                 rig.assets.bake(noise({8, 8}), {.filter = Filter::nearest})};
        const Image picture = rig.picture([&] {
            Random random{7};
            for (int i = 0; i < 150; ++i) {
                const Color color = rgb(static_cast<std::uint32_t>(random.next()));
                const Sprite sprite = random.pick(sprites);
                rig.canvas.draw(sprite, {.position = random.point_in(area),
                                         .rotation = i % 3 == 0 ? random.angle() : Angle{},
                                         .scale = i % 2 == 0 ? random.uniform(0.3F, 2) : 1,
                                         .tint = i % 4 == 0 ? color : colors::white,
                                         .alpha = i % 5 < 3 ? random.fraction() : 1,
                                         .flash = 0.5F * static_cast<float>(i % 7 == 0),
                                         .blend = i % 6 == 0 ? Blend::additive : Blend::normal,
                                         .snap = i % 8 == 1});
                if (i % 25 == 0) rig.canvas.circle(random.point_in(area), 17.5F, {.fill = color.faded(0.6F)});
            }
        });
        EXPECT_GT(ink(picture), 203 * 131 / 3);
        return Hasher{}.add_bytes(std::as_bytes(picture.pixels())).value();
    });
}

TEST(Hashes, OfBulletsAreTheSameWithEveryInstructionSet) {
    expect_one_hash("bullets", [] {
        const Rect bounds{0, 0, 300, 200};
        Random random{7};
        BulletPool pool;
        Hasher hasher;
        std::size_t hits = 0;
        for (int tick = 0; tick < 100; ++tick) {
            for (int i = 0; i < 13; ++i) pool.add({random.point_in(bounds), random.angle().direction() * 2.3F, 3});
            pool.advance(bounds);
            const auto touching = pool.touching(random.point_in(bounds), 20);
            hits += touching.size();
            hasher.add(pool, touching);
        }
        EXPECT_GT(hits, 100);
        return hasher.value();
    });
}

}  // namespace
}  // namespace dunlin::test
