#include "dunlin/world/particles.hpp"

#include <hwy/targets.h>

#include "render/rig.hpp"
#include "support/allocations.hpp"

namespace dunlin::test {
namespace {

Sprite white_square(Assets& assets, IVec2 size = {4, 4}) {
    Image image{size};
    std::ranges::fill(image.pixels(), to_pixel(colors::white));
    return assets.bake(std::move(image));
}

Image picture_of(Rig& rig, const Particles& particles, float fraction = 1) {
    return rig.picture([&] {
        rig.canvas.begin_scene({.ticks = 1, .fraction = fraction});
        particles.draw(rig.canvas);
    });
}

Pixel at(Image image, int x, int y) { return image.pixels()[y * 64 + x]; }

TEST(Particles, MoveAndDieAsAPlainLoopSaysOnEveryInstructionSet) {
    struct Plain {
        Vec2 position, velocity;
        ParticleStyle style;
        float age;
    };
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        Random random{3};
        Particles particles{{.capacity = 101}};
        std::vector<Plain> plain;
        for (int tick = 0; tick < 200; ++tick) {
            for (int left = random.below(9); left > 0; --left) {
                const ParticleStyle style{.life = seconds(random.uniform(0.01F, 1)),
                                          .speed = 0,
                                          .velocity = random.point_in({-50, -50, 100, 100}),
                                          .gravity = {random.uniform(-9, 9), 90},
                                          .drag = random.uniform(0, 3)};
                particles.burst(style, {5, 6}, 1);
                if (plain.size() < 101) plain.push_back({{5, 6}, style.velocity, style, 0});
            }
            particles.advance(seconds(0.02F));
            for (Plain& each : plain) {
                each.velocity = (each.velocity + each.style.gravity * 0.02F) / (1 + each.style.drag * 0.02F);
                each.position += each.velocity * 0.02F;
                each.age += 0.02F;
            }
            std::erase_if(plain, [](const Plain& each) { return each.age >= to_float_seconds(each.style.life.low); });
            ASSERT_EQ(particles.size(), plain.size());
            for (std::size_t i = 0; i < plain.size(); ++i) {
                ASSERT_LT(distance(particles.position(i), plain[i].position), 1e-3F);
            }
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Particles, ABurstStaysInItsFanAndRanges) {
    Particles particles;
    particles.burst({.life = seconds(2), .speed = {10, 20}, .direction = degrees(90), .spread = degrees(40)}, {}, 500);
    particles.advance(seconds(1));
    ASSERT_EQ(particles.size(), 500U);
    float leftmost = 0;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        EXPECT_NEAR(length(particles.position(i)), 15, 5.01);
        EXPECT_NEAR(angle_of(particles.position(i)).degrees(), 90, 20.01);
        leftmost = std::min(leftmost, particles.position(i).x);
    }
    EXPECT_LT(leftmost, -5);
}

TEST(Particles, AnEmitterKeepsItsRateAndLaysAnEvenTrailButNotAcrossAPause) {
    Particles particles;
    ParticleEmitter trail{{.life = seconds(99), .speed = 0}, 20};
    for (int tick = 0; tick <= 8; ++tick) {
        particles.emit(trail, {static_cast<float>(tick) * 10, 0}, seconds(0.125F));
        particles.advance(seconds(0.125F));
    }
    ASSERT_EQ(particles.size(), 22U);
    for (std::size_t i = 3; i < 22; ++i) EXPECT_NEAR(particles.position(i).x - particles.position(i - 1).x, 4, 1e-3);
    particles.advance(seconds(0.125F));
    particles.emit(trail, {500, 0}, seconds(0.125F));
    EXPECT_EQ(particles.position(22).x, 500);
}

TEST(Particles, AreDrawnBetweenStepsAndChangeOverTheirLife) {
    Rig rig;
    Particles particles;
    particles.burst({.sprite = white_square(rig.assets),
                     .speed = 80,
                     .spread = {},
                     .end_size = 3,
                     .color = colors::red,
                     .end_color = colors::blue},
                    {10, 10}, 1);
    EXPECT_EQ(at(picture_of(rig, particles, 0), 10, 10), to_pixel(colors::red));
    particles.advance(seconds(0.5F));
    EXPECT_NEAR(ink(picture_of(rig, particles)), 8 * 8 * 0.5, 2);
    EXPECT_NEAR(at(picture_of(rig, particles), 50, 10).b, 64, 2);
    EXPECT_NEAR(at(picture_of(rig, particles, 0.5F), 30, 10).a, 191, 2);
}

TEST(Particles, ShowTheirFramesInTurnAndFaceTheirMotion) {
    Rig rig;
    const Clip clip{.frames = {{white_square(rig.assets, {2, 2})}, {white_square(rig.assets, {20, 2})}}};
    Particles particles;
    particles.burst({.frames = &clip, .speed = 0, .velocity = {0, 8}, .fade_out = 0, .face_motion = true}, {30, 30}, 1);
    EXPECT_NEAR(ink(picture_of(rig, particles)), 4, 0.5);
    particles.advance(seconds(0.75F));
    EXPECT_EQ(at(picture_of(rig, particles), 30, 44).a, 255);
    EXPECT_EQ(at(picture_of(rig, particles), 38, 36).a, 0);
}

TEST(Particles, KeepTheirOwnLookWhileOthersComeAndGo) {
    Rig rig;
    const Sprite square = white_square(rig.assets);
    Particles particles{{.capacity = 40}};
    for (int tick = 0; tick < 100; ++tick) {
        const Between<Duration> life{seconds(1), seconds(9)};
        particles.burst({.sprite = square, .life = life, .speed = 0, .color = colors::red, .fade_out = 0}, {9, 9}, 3);
        particles.burst({.sprite = square, .life = life, .speed = 0, .color = colors::blue, .fade_out = 0}, {30, 9}, 9);
        ASSERT_EQ(at(picture_of(rig, particles), 9, 9), to_pixel(colors::red));
        ASSERT_EQ(at(picture_of(rig, particles), 30, 9), to_pixel(colors::blue));
        particles.advance(seconds(1));
    }
}

TEST(Particles, MakeOneBatchAndAllocateNothing) {
    Rig rig;
    Particles particles{{.capacity = 300}};
    ParticleEmitter smoke{{.sprite = white_square(rig.assets), .speed = 5}, 900};
    const ParticleStyle sparks{.sprite = white_square(rig.assets), .speed = 5, .blend = Blend::additive};
    const std::function<void()> frame = [&] {
        particles.burst(sparks, {30, 30}, 20);
        particles.emit(smoke, {30, 30}, seconds(0.1F));
        particles.advance(seconds(0.1F));
        particles.draw(rig.canvas);
    };
    for (int i = 0; i < 30; ++i) rig.draw(frame);
    EXPECT_EQ(rig.list.batches.size(), 1U);
    const AllocationCount allocations;
    for (int i = 0; i < 30; ++i) rig.draw(frame);
    EXPECT_EQ(allocations.value(), 0U);
}

TEST(Particles, WildNumbersAreHarmless) {
    Rig rig;
    const Clip clip{.frames = {{white_square(rig.assets)}, {white_square(rig.assets)}}};
    Random random{1};
    const auto wild = [&] { return random.chance(0.15F) ? random.pick(wild_numbers) : random.fraction(); };
    for (const std::size_t capacity : {0, 1, 17}) {
        Particles particles{{.capacity = capacity}};
        ParticleEmitter emitter;
        for (int round = 0; round < 400; ++round) {
            emitter.style = {.frames = &clip,
                             .life = {seconds(wild()), seconds(wild())},
                             .speed = wild(),
                             .spread = turns(wild()),
                             .area = {wild(), 1},
                             .gravity = {1, wild()},
                             .drag = wild(),
                             .size = wild(),
                             .end_size = wild(),
                             .alpha = wild(),
                             .fade_in = wild(),
                             .fade_out = wild(),
                             .spin = turns(wild()),
                             .face_motion = true};
            emitter.rate = wild();
            particles.burst(emitter.style, {wild(), 9}, random.chance(0.5F) ? -1 : std::numeric_limits<int>::max());
            particles.emit(emitter, {9, wild()}, seconds(wild()));
            picture_of(rig, particles, wild());
            particles.advance(seconds(wild()));
            ASSERT_LE(particles.size(), capacity);
            for (std::size_t i = 0; i < particles.size(); ++i)
                ASSERT_TRUE(std::isfinite(length(particles.position(i))));
        }
    }
}

}  // namespace
}  // namespace dunlin::test
