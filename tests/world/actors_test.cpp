#include <gtest/gtest.h>

#include <map>

#include "dunlin/core/format.hpp"
#include "dunlin/core/random.hpp"
#include "dunlin/world/rings.hpp"
#include "dunlin/world/y_sort.hpp"
#include "support/allocations.hpp"
#include "support/files.hpp"

namespace dunlin {
namespace {

using Ids = std::vector<ActorId>;
constexpr float infinity = std::numeric_limits<float>::infinity();

Ids sorted(Ids ids) {
    std::ranges::sort(ids);
    return ids;
}

TEST(Collision, SeparationIsTheShortestWayOut) {
    const Rect wall{0, 0, 100, 20};
    EXPECT_EQ(separation(Rect{40, 17, 10, 10}, wall), (Vec2{0, 3}));
    EXPECT_EQ(separation(Rect{-8, 5, 10, 10}, wall), (Vec2{-2, 0}));
    EXPECT_EQ(separation(Circle{{50, -3}, 5}, wall), (Vec2{0, -2}));
    EXPECT_EQ(separation(Circle{{50, 4}, 5}, wall), (Vec2{0, -9}));
    EXPECT_EQ(separation(Circle{{0, 0}, 5}, Circle{{0, 0}, 3}), (Vec2{0, -8}));
    EXPECT_FALSE(separation(Circle{{-3, -4}, 5}, wall)) << "it only touches the corner";
    EXPECT_FALSE(overlaps(Circle{{0, 0}, 2}, Circle{{3, 4}, 3}));
}

TEST(Collision, RaysHitTheNearSide) {
    const Rect box{10, -5, 10, 10};
    const Hit on_box = cast({{0, 0}, {40, 0}}, box).value();
    EXPECT_EQ(on_box.point, (Vec2{10, 0}));
    EXPECT_EQ(on_box.normal, (Vec2{-1, 0}));
    EXPECT_FALSE(cast({{0, 0}, {9, 0}}, box));
    EXPECT_FALSE(cast({{0, -5}, {40, -5}}, box));
    EXPECT_FALSE(cast({{20, 0}, {40, 0}}, box));
    EXPECT_EQ(cast({{15, 0}, {15, 0}}, box).value().normal, Vec2{});

    const Hit on_circle = cast({{-10'000, 3}, {0, 3}}, Circle{{0, 0}, 5}).value();
    EXPECT_LT(distance(on_circle.point, {-4, 3}), 0.01F);
    EXPECT_LT(distance(on_circle.normal, {-0.8F, 0.6F}), 1e-5F);
    EXPECT_FALSE(cast({{6, 0}, {20, 0}}, Circle{{0, 0}, 5}));
    EXPECT_EQ(sweep(Rect{-2, -2, 4, 4}, {1024, 0}, box).value().point, (Vec2{8, 0}));
    EXPECT_EQ(sweep(Circle{{0, 0}, 1}, {0, 16}, Circle{{0, 10}, 1}).value().point, (Vec2{0, 8}));
}

constexpr Rect world{-600, -600, 1200, 1200};

void edit_both(SpatialIndex& index, std::map<ActorId, Rect>& actors, int ids, Random& random) {
    for (int edit = 0; edit < 12; ++edit) {
        const auto id = static_cast<ActorId>(random.below(ids));
        const float side = random.chance(0.02F) ? 700 : random.chance(0.3F) ? 0 : 50;
        actors[id] = Rect::at(random.point_in(world), random.point_in({0, 0, side, side}));
        index.place(id, actors[id]);
        if (random.chance(0.8F)) continue;
        index.remove(id);
        actors.erase(id);
    }
}

TEST(SpatialIndex, AgreesWithAScanThroughRandomEdits) {
    Random random{7};
    SpatialIndex index{32};
    std::map<ActorId, Rect> actors;
    Ids found;
    for (int round = 0; round < 300; ++round) {
        edit_both(index, actors, 1 + 4 * round, random);
        ASSERT_EQ(index.size(), actors.size());

        const Circle circle{random.point_in(world.grown(300)), random.uniform(0, 150)};
        const Ray ray{circle.center, random.point_in(world)};
        const auto odd = [](ActorId id) { return id % 2 == 1; };
        Ids in_box;
        Ids in_circle;
        std::vector<std::pair<float, ActorId>> by_distance;
        std::vector<std::pair<float, ActorId>> by_hit;
        for (const auto& [id, box] : actors) {
            const float gap = squared_distance(circle.center, box);
            if (box.overlaps(circle.bounds())) in_box.push_back(id);
            if (gap <= circle.radius * circle.radius) in_circle.push_back(id);
            if (odd(id)) by_distance.emplace_back(gap, id);
            if (const auto hit = cast(ray, box); hit && odd(id)) by_hit.emplace_back(hit->fraction, id);
        }
        index.find(circle.bounds(), found);
        ASSERT_EQ(sorted(found), in_box);
        index.find(circle, found);
        ASSERT_EQ(sorted(found), in_circle);

        std::ranges::sort(by_distance);
        index.nearest(circle.center, 5, found, {.accept = odd});
        ASSERT_EQ(found.size(), std::min<std::size_t>(5, by_distance.size()));
        for (std::size_t i = 0; i < found.size(); ++i) ASSERT_EQ(found[i], by_distance[i].second);
        ASSERT_EQ(index.nearest(circle.center, {.accept = odd}),
                  found.empty() ? std::nullopt : std::optional{found[0]});
        ASSERT_EQ(index.nearest(circle.center, {.reach = circle.radius}).has_value(), !in_circle.empty());

        const std::optional<ActorHit> hit = index.cast(ray, odd);
        ASSERT_EQ(hit.has_value(), !by_hit.empty());
        if (hit) {
            ASSERT_EQ(hit->actor, std::ranges::min(by_hit).second);
        }
    }
}

TEST(SpatialIndex, GivesEachOfACrowdOnceAsItGathersAndScatters) {
    Random random{2};
    SpatialIndex index{8};
    std::vector<Vec2> places(3000);
    Ids found;
    for (const float side : {2000.0F, 20.0F, 1.0F, 300.0F}) {
        for (ActorId id = 0; id < places.size(); ++id)
            index.place(id, places[id] = random.point_in({0, 0, side, side}));
        for (float width = 1; width < 4000; width *= 1.3F) {
            const Rect area{0, 0, width, 1 + 6000 * random.fraction() / width};
            Ids expected;
            for (ActorId id = 0; id < places.size(); ++id) {
                if (area.contains(places[id])) expected.push_back(id);
            }
            index.find(area, found);
            ASSERT_EQ(sorted(found), expected) << side << " " << width;
        }
    }
}

TEST(SpatialIndex, EndsForAnyNumbers) {
    SpatialIndex index;
    for (ActorId id = 0; id < 500; ++id) index.place(id, Vec2{static_cast<float>(id), 0});
    Ids found;
    for (const float wild : {infinity, -infinity, std::nanf(""), 3e38F, -1e20F, 1e12F, 3e10F}) {
        index.place(500, Vec2{wild, wild});
        index.find(Rect{wild, wild, 10, 10}, found);
        index.find(Circle{{0, 0}, wild}, found);
        index.nearest({wild, wild}, 3, found);
        index.nearest({wild, 0}, {.reach = wild});
        index.cast({{0, 0}, {wild, wild}});
        EXPECT_EQ(index.nearest({7.2F, 900}), 7U);
    }
    EXPECT_EQ(test::error_of([&] { index.place(max_actor_id + 1, Vec2{}); }),
              "the actor id 16777216 is above the limit of 16777215");
}

struct RingsTest : testing::Test {
    SpatialIndex index;
    std::string told;
    Rings rings{index,
                {.wake_margin = 100,
                 .spawn_margin = 300,
                 .hysteresis = 50,
                 .on_spawn = telling("spawn"),
                 .on_wake = telling("wake"),
                 .on_sleep = telling("sleep"),
                 .on_despawn = telling("despawn")}};

    Callback<void(ActorId)> telling(const char* what) {
        return [this, what](ActorId actor) { told += format("{}{} ", what, actor); };
    }
    std::string with_actor_at(float x) {
        index.place(1, Vec2{x, 0});
        rings.advance({-10, -10, 10, 20});
        return std::exchange(told, {});
    }
};

TEST_F(RingsTest, EachRingHasHysteresis) {
    EXPECT_EQ(with_actor_at(320), "");
    EXPECT_EQ(with_actor_at(290), "spawn1 ");
    EXPECT_EQ(with_actor_at(340), "");
    EXPECT_EQ(with_actor_at(120), "");
    EXPECT_EQ(with_actor_at(90), "wake1 ");
    EXPECT_EQ(with_actor_at(140), "");
    EXPECT_EQ(rings.awake().size(), 1U);
    EXPECT_EQ(with_actor_at(160), "sleep1 ");
    EXPECT_EQ(with_actor_at(360), "despawn1 ");
    EXPECT_EQ(with_actor_at(0), "spawn1 wake1 ");
    EXPECT_EQ(with_actor_at(9000), "sleep1 despawn1 ");
    EXPECT_TRUE(rings.spawned().empty());
}

TEST_F(RingsTest, WithoutSleepEveryoneWakesInOrder) {
    index.place(2, Vec2{-5000, 0});
    rings.set_sleeping(false);
    EXPECT_EQ(with_actor_at(9000), "spawn1 wake1 spawn2 wake2 ");
    rings.set_sleeping(true);
    index.remove(2);
    EXPECT_EQ(with_actor_at(200), "sleep1 ");
    EXPECT_EQ(rings.presence(2), Presence::gone);
    rings.forget(1);
    EXPECT_EQ(with_actor_at(200), "spawn1 ");
    EXPECT_EQ(rings.spawned().size(), 1U);
}

TEST(Rings, CallbacksMayChangeTheIndex) {
    SpatialIndex index;
    for (ActorId id = 0; id < 3; ++id) index.place(id, Vec2{});
    Rings rings{index, {.on_spawn = [&](ActorId id) {
                    if (id != 1) return;
                    index.remove(0);
                    index.remove(2);
                    index.place(5000, Vec2{});
                }}};
    rings.advance({});
    EXPECT_TRUE(std::ranges::equal(rings.awake(), Ids{1}));
    rings.advance({});
    EXPECT_TRUE(std::ranges::equal(rings.awake(), Ids{1, 5000}));
}

TEST(YSort, OrdersByYThenIdAtEverySize) {
    Random random{3};
    YSort sort;
    for (const int count : {0, 1, 50, 500, 6000}) {
        std::vector<std::pair<float, std::uint32_t>> actors;
        for (int id = 0; id < count; ++id) {
            const std::array choices{random.uniform(-1e4F, 1e4F), static_cast<float>(random.between(-9, 9)), -0.0F,
                                     infinity};
            actors.emplace_back(random.pick(choices), id * 7919);
        }
        random.shuffle(actors);
        for (const auto& [y, id] : actors) sort.add(y, id);
        std::ranges::sort(actors);
        EXPECT_TRUE(std::ranges::equal(sort.take_sorted(), actors, {}, {}, [](auto actor) { return actor.second; }))
            << count;
    }
}

TEST(YSort, OwesNothingToTheLastOrder) {
    Random random{4};
    YSort sort;
    std::vector<std::pair<float, std::uint32_t>> actors;
    for (std::uint32_t id = 200; id > 0; --id) actors.emplace_back(random.below(900), id);
    for (int frame = 0; frame < 40; ++frame) {
        if (frame % 10 == 9) random.shuffle(actors);
        for (auto& [y, id] : actors) sort.add(y += static_cast<float>(random.between(-1, 1)), id);
        auto expected = actors;
        std::ranges::sort(expected);
        ASSERT_TRUE(std::ranges::equal(sort.take_sorted(), expected, {}, {}, [](auto actor) { return actor.second; }));
    }
}

TEST(Actors, AWarmTickAllocatesNothing) {
    SpatialIndex index;
    Rings rings{index};
    YSort sort;
    const auto cross_the_world = [&] {
        for (int tick = 0; tick < 20; ++tick) {
            for (int id = 0; id < 1000; ++id) index.place(id, to_vec2({id * 10, tick * 7}));
            rings.advance(to_rect({tick * 400, 0, 1280, 720}));
            for (const ActorId id : rings.awake()) sort.add(index.bounds(id).y, id);
            sort.take_sorted();
        }
    };
    cross_the_world();
    cross_the_world();
    const test::AllocationCount allocations;
    cross_the_world();
    EXPECT_EQ(allocations.value(), 0U);
}

}  // namespace
}  // namespace dunlin
