#include "field/field.hpp"

#include <gtest/gtest.h>

#include <dunlin/nav/path_search.hpp>
#include <map>
#include <set>

#include "common/art.hpp"
#include "field/field_sounds.hpp"
#include "field/painter.hpp"
#include "support/allocations.hpp"

namespace demo::field {
namespace {

struct Trip {
    Island island;
    Field field;
    FieldOptions options{};

    explicit Trip(int creatures = Field::fewest_creatures, std::uint64_t seed = 1)
        : island{Random{seed}}, field{island, Random{seed}, creatures} {
        while (!field.build_next()) {
        }
    }

    Vec2 hero() const { return field.hero().position.value(); }
    void run(int ticks, const Orders& orders = {}) {
        for (int i = 0; i < ticks; ++i)
            field.step(i == 0 ? orders : Orders{}, Rect::around(hero(), {1280, 720}), seconds(1.0 / 60), options);
    }
    template <typename Done>
    bool run_until(Done done, const Orders& orders = {}) {
        run(1, orders);
        for (int i = 0; i < 3000 && !done(); ++i) run(1);
        return done();
    }
    bool walk_to(Vec2 point) {
        return run_until([&] { return !field.destination(); }, {.walk_to = point});
    }
    // In pixels a tick, over the next stretch of that ground on the way to a point.
    float speed_on(Ground ground, Vec2 point) {
        EXPECT_TRUE(run_until([&] { return field.hero().ground == ground; }, {.walk_to = point}));
        const Vec2 before = hero();
        run(2);
        return distance(before, hero()) / 2;
    }
};

TEST(Island, EveryBeaconCanBeWalkedToOnAnySeed) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Trip trip{Field::fewest_creatures, seed};
        NavGrid grid{{cells_across, cells_across}};

        for (int y = 0; y < cells_across; ++y) {
            for (int x = 0; x < cells_across; ++x) {
                if (trip.field.grid().is_wall({x, y})) grid.set({x, y}, Terrain::wall());
            }
        }
        PathSearch search{grid};
        const auto joined = [&](Vec2 from, Vec2 to) {
            return search.find(cell_at(from), PathGoal::edge_of(Footprint{}.at(cell_at(to)))).found();
        };
        for (const Vec2 place : {beacon_sites[0], beacon_sites[1], portals[0].doorstep})
            EXPECT_TRUE(joined(camp, place)) << seed;
        for (std::size_t i = 1; i < portals.size(); ++i)
            EXPECT_TRUE(joined(portals[i].doorstep, beacon_sites[2 + (i - 1) / 2])) << seed;
    }
}

TEST(Painter, SectionsJoinWithoutSeams) {
    const Island island{Random{1}};
    const Painter painter{island};
    const IVec2 shore = round_to_int(camp) + IVec2{104, 0};
    Image whole{{256, 256}};
    painter.paint(whole, shore);
    for (const IVec2 corner : {IVec2{0, 0}, IVec2{128, 0}, IVec2{0, 128}, IVec2{128, 128}}) {
        Image part{{128, 128}};
        painter.paint(part, shore + corner);
        EXPECT_TRUE(part == whole.cropped(IRect::at(corner, part.size())));
    }
}

TEST(Field, TheHeroWalksWhereHeIsSentAndStopsAtTheShoreOfADeepLake) {
    Trip trip;
    ASSERT_TRUE(trip.walk_to(camp + Vec2{64, 32}));
    EXPECT_EQ(trip.hero(), (camp + Vec2{64, 32}));
    const Vec2 lake = camp + Vec2{520, 330};
    ASSERT_TRUE(trip.field.grid().is_wall(cell_at(lake)));
    ASSERT_TRUE(trip.walk_to(lake));
    EXPECT_EQ(trip.field.hero().ground, Ground::water);
}

TEST(Field, SteeringWalksAtFullSpeedUntilItEnds) {
    Trip trip;
    for (int i = 0; i < 20; ++i) trip.run(1, {.steer = {-1, 0}});
    EXPECT_NEAR(camp.x - trip.hero().x, traits_of(Breed::hero).speed * cell_side / 3, 6);
    trip.run(10);
    const Vec2 rest = trip.hero();
    trip.run(10);
    EXPECT_EQ(trip.hero(), rest);
}

TEST(Field, APortalLeadsToTheDesertAndSandAndWaterAreSlow) {
    Trip trip;
    const float on_grass = trip.speed_on(Ground::grass, camp + Vec2{200, 0});
    EXPECT_NEAR(trip.speed_on(Ground::water, camp + Vec2{520, 330}) / on_grass, 0.5F, 0.06F);
    for (const Vec2 stop : {beacon_sites[0] + Vec2{0, -64}, beacon_sites[1] + Vec2{0, -64}, portals[0].position}) {
        ASSERT_TRUE(trip.walk_to(stop));
    }
    ASSERT_EQ(trip.hero(), portals[1].doorstep);
    EXPECT_NEAR(trip.speed_on(Ground::sand, trip.hero() + Vec2{200, -200}) / on_grass, 0.75F, 0.06F);
}

TEST(FieldSounds, FootstepsFollowTheTerrainTagAndVaryInPitch) {
    Trip trip;
    Random random;
    std::map<Ground, std::set<std::string_view>> names;
    std::set<float> pitches;
    const auto listen = [&] {
        for (const Field::Event& event : trip.field.events()) {
            const auto sound = sound_of(event, Rect::around(trip.hero(), screen), random);
            if (!sound) continue;
            names[trip.field.ground_at(cell_at(event.position))].insert(sound->name);
            pitches.insert(sound->style.pitch);
        }
        return !trip.field.destination();
    };
    for (const float shift : {0.0F, 60.0F, 120.0F}) {
        ASSERT_TRUE(trip.run_until(listen, {.walk_to = camp + Vec2{520, 330}}));
        ASSERT_TRUE(trip.run_until(listen, {.walk_to = camp + Vec2{shift, -shift}}));
    }
    using Names = std::set<std::string_view>;
    EXPECT_EQ(names[Ground::grass], Names{"step-grass"});
    EXPECT_EQ(names[Ground::sand], Names{"step-sand"});
    EXPECT_EQ(names[Ground::water], Names{"step-water"});
    ASSERT_GT(pitches.size(), 10);
    EXPECT_GT(*pitches.begin(), 0.9F);
    EXPECT_LT(*pitches.rbegin(), 1.1F);
}

TEST(FieldSounds, ComeFromWhereTheyHappenAndFadeWithDistance) {
    Random random;
    const auto hit_at = [&](float x) {
        const Field::Event hit{.kind = Field::Event::Kind::hit, .position = {x, 0}, .breed = Breed::boar};
        return sound_of(hit, Rect::around({}, screen), random).value_or(FieldSound{}).style;
    };
    EXPECT_LT(hit_at(-500).pan, -0.5F);
    EXPECT_EQ(hit_at(0).pan, 0);
    EXPECT_GT(hit_at(500).pan, 0.5F);
    EXPECT_LE(hit_at(5000).pan, 1);
    EXPECT_LT(hit_at(1200).volume, hit_at(0).volume / 2);
}

TEST(Field, TheHeroStrikesAWardenFromItsEdgeAndLightsItsBeacon) {
    Trip trip;
    const Unit& warden = trip.field.creatures()[0];
    ASSERT_TRUE(trip.run_until([&] { return warden.health < warden.traits().health; }, {.attack = 0}));
    const Vec2 gap = (warden.position.value() - trip.hero()) / cell_side;
    EXPECT_NEAR(std::max(std::abs(gap.x), std::abs(gap.y)), 2.5F, 1);
    ASSERT_TRUE(trip.run_until([&] { return trip.field.lit(0); }));
    EXPECT_EQ(trip.field.score(), warden.traits().points);
    EXPECT_LT(distance(trip.field.lead().position, beacon_sites[1]), 200);
}

TEST(Field, WalkingAndFightingAllocateNothingOnceWarm) {
    Trip trip{Field::usual_creatures};
    trip.options.sleep = false;
    trip.run(1);
    trip.options.sleep = true;
    ASSERT_TRUE(trip.run_until([&] { return trip.field.lit(0); }, {.attack = 0}));
    const test::AllocationCount allocations;
    trip.run(900, {.attack = 1});
    EXPECT_EQ(allocations.value(), 0);
    EXPECT_NE(trip.field.creatures()[1].hurt_at, Unit::long_ago);
}

TEST(Field, AHeroWhoDoesNotFightBackFalls) {
    Trip trip;
    trip.walk_to(beacon_sites[0] + Vec2{-160, 96});
    EXPECT_TRUE(trip.run_until([&] { return trip.field.outcome() == Outcome::lost; }));
}

TEST(Field, CreaturesWanderButNeverShareACell) {
    Trip trip{Field::usual_creatures};
    trip.options.sleep = false;
    trip.run(120);
    int moved = 0;
    for (const Unit& creature : trip.field.creatures()) {
        const IVec2 cell = cell_at(creature.position.value());
        moved += cell != creature.home ? 1 : 0;
        EXPECT_LE(trip.field.grid().occupants(cell), 1);
        EXPECT_FALSE(trip.field.grid().is_wall(cell));
    }
    EXPECT_GT(moved, Field::usual_creatures / 2);
}

TEST(Field, TenTimesAsManyFarCreaturesStayAsleep) {
    Trip usual{Field::usual_creatures};
    Trip crowded{10 * Field::usual_creatures};
    usual.run(60);
    crowded.run(60);
    EXPECT_LT(usual.field.awake(), 40);
    EXPECT_EQ(crowded.field.awake(), usual.field.awake());
}

}  // namespace
}  // namespace demo::field
