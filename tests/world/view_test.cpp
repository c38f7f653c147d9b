#include <atomic>
#include <set>

#include "dunlin/world/follow_camera.hpp"
#include "dunlin/world/map_sections.hpp"
#include "render/reference.hpp"
#include "render/rig.hpp"
#include "support/allocations.hpp"
#include "support/files.hpp"

namespace dunlin {
namespace {

constexpr Duration period = seconds(1.0 / 60);

TEST(FollowCamera, MovesOnlyAtTheEdgeOfTheDeadZoneAndWithinBounds) {
    FollowCamera view{{400, 300}, {.bounds = {0, 0, 2000, 100}, .dead_zone = {80, 80}, .zoom = 2}, {500, 0}};
    view.follow({519, 90}, period);
    EXPECT_EQ(view.camera().center, (Vec2{500, 50}));
    view.follow({530, 90}, period);
    EXPECT_EQ(view.camera().center.x, 510);
    view.follow({-70, 0}, period);
    EXPECT_EQ(view.view().x, 0);
    view.set_zoom(0.5F);
    EXPECT_EQ(view.view().x, 0);
    view.look_at({.center = {9000, 0}}, period);
    EXPECT_EQ(view.to_world({400, 150}), (Vec2{2000, 50}));
}

TEST(FollowCamera, TrailsByItsLagAndThenArrives) {
    FollowCamera view{{1280, 720}, {.lag = seconds(0.25)}};
    for (int tick = 1; tick <= 300; ++tick) view.follow(to_vec2({2 * tick, 0}), period);
    EXPECT_NEAR(view.camera().center.x, 600 - 120 * 0.25, 0.01);
    for (int tick = 0; tick < 200; ++tick) view.follow({600, 0}, period);
    EXPECT_EQ(view.camera().center.x, 600);
}

TEST(FollowCamera, AShakeIsOnlyShownAndDiesAway) {
    test::Rig rig;
    FollowCamera view{Vec2{1280, 720}};
    view.shake(10);
    view.shake(1);
    float last = 10.01F;
    for (int tick = 1; tick < 25; ++tick) {
        view.follow({}, period);
        rig.canvas.begin_scene({tick, 1});
        const float jolt = length(view.shown(rig.canvas).center);
        EXPECT_TRUE(tick > 19 ? jolt == 0 : jolt < last && (tick > 9 || jolt > 5)) << tick;
        EXPECT_EQ(view.camera().center, Vec2{});
        last = jolt;
    }
}

TEST(FollowCamera, NeitherTheTargetNorTheWorldTwitches) {
    test::Rig rig{{96, 96}};
    rig.options.viewport = Viewport::fit({64, 64}, {96, 96});
    const Sprite dot = rig.assets.bake(Image{{3, 3}, colors::white});
    for (const float dead_zone : {0.0F, 21.0F}) {
        Smooth<Vec2> hero{{3000.3F, 0}};
        FollowCamera view{{64, 64}, {.dead_zone = {dead_zone, 0}, .snap = true}, hero.value()};
        std::set<float> hero_places;
        float scroll = 0;
        for (int frame = 0, ticks = 0; frame < 200; ++frame) {
            const float now = static_cast<float>(frame) * 60 / 144;
            for (; ticks <= floor_to_int(now); ++ticks) view.follow((hero += {0.73F, 0}).value(), period);
            rig.draw([&] {
                rig.canvas.begin_scene({ticks, now - std::floor(now)});
                const auto world = rig.canvas.through(view.shown(rig.canvas));
                rig.canvas.draw(dot, {.position = view.shown_target(rig.canvas), .snap = true});
                const float origin = -rig.canvas.to_pixels().origin.x;
                EXPECT_NEAR(origin, std::round(origin), 0.01);
                EXPECT_GE(std::round(origin), std::exchange(scroll, std::round(origin)));
            });
            if (ticks > 20) hero_places.insert(rig.list.records[0].x);
        }
        EXPECT_EQ(hero_places.size(), 1U);
    }
}

TEST(FollowCamera, NothingTwitchesWhileALaggingCameraGathersSpeed) {
    test::Rig rig{{64, 64}};
    for (const float speed : {0.28F, 0.55F, 0.83F, 1.75F}) {
        Vec2 hero{3.3F, 0};
        FollowCamera view{{64, 64}, {.lag = std::chrono::milliseconds{300}, .snap = true}, hero};
        std::vector<int> scrolls;
        std::vector<int> columns;
        for (int frame = 0, ticks = 0; frame < 200; ++frame) {
            const float now = static_cast<float>(frame) * 60 / 144;
            for (; ticks <= floor_to_int(now); ++ticks) view.follow(hero += {speed, 0}, period);
            rig.draw([&] {
                rig.canvas.begin_scene({ticks, now - std::floor(now)});
                scrolls.push_back(round_to_int(view.shown(rig.canvas).center.x));
                columns.push_back(round_to_int(view.shown_target(rig.canvas).x) - scrolls.back());
            });
        }
        EXPECT_GT(columns.back(), 3);
        EXPECT_TRUE(std::ranges::is_sorted(scrolls)) << speed;
        EXPECT_TRUE(std::ranges::is_sorted(columns)) << speed;
    }
}

struct SectionsTest : testing::Test {
    FakeClock clock;
    JobQueue jobs{clock, 0};
    test::Rig rig;
    std::atomic<int> made{0};

    SectionSource plain() {
        return [this](IVec2 /*section*/) { return ++made, Image{{32, 32}, colors::green}; };
    }
    static MapSectionsOptions sized(int side) {
        return {.size = {side, side}, .section_size = {32, 32}, .look_ahead = 32};
    }
    Image frame(MapSections& map, const Camera& camera) {
        jobs.drain();
        return rig.picture([&] {
            const auto world = rig.canvas.through(camera);
            map.draw(rig.canvas);
        });
    }
};

using test::largest_difference;

TEST(Sections, LookLikeOnePictureAtAnyZoomOnEveryBackend) {
    const Image whole = test::noise({250, 230});
    for (const BackendKind kind : test::all_backends) {
        test::Rig rig{{64, 64}, kind};
        SystemClock clock;
        JobQueue jobs{clock};
        const Sprite one = rig.assets.bake(whole, {.pivot = pivots::top_left, .density = 2});
        MapSections map{rig.assets,
                        jobs,
                        [&](IVec2 at) { return whole.cropped(IRect::at(at * 32, {32, 32})); },
                        {.size = whole.size(),
                         .section_size = {32, 32},
                         .position = {-5, 3},
                         .density = 2,
                         .look_ahead = 0,
                         .pixels_per_frame = 900,
                         .wait_for_view = true}};
        Random random{5};
        for (const float zoom : {0.9F, 1.37F, 2.0F, 4.6F, 19.0F, 1.1F, 3.0F, 8.2F}) {
            const Camera camera{Vec2{59, 67} + random.point_in({-1, -1, 2, 2}), zoom,
                                zoom > 2 ? random.angle() : Angle{}};
            const auto picture = [&](auto draw) {
                return rig.picture([&] {
                    const auto world = rig.canvas.through(camera);
                    draw();
                });
            };
            const Image streamed = picture([&] { map.draw(rig.canvas); });
            test::keep_picture(format("sections-{}-{}", static_cast<int>(kind), zoom), streamed);
            EXPECT_EQ(test::ink(streamed), 64 * 64);
            EXPECT_LE(largest_difference(streamed, picture([&] { rig.canvas.draw(one, {.position = {-5, 3}}); })), 4)
                << "zoom " << zoom << " on backend " << static_cast<int>(kind);
        }
    }
}

TEST_F(SectionsTest, AWalkLeavesNoHoleAndKeepsMemoryFlat) {
    MapSections map{rig.assets, jobs, plain(), sized(100'000)};
    map.finish({68, 68, 64, 64});
    std::size_t bytes = 0;
    for (int step = 0; step < 400; ++step) {
        ASSERT_EQ(test::ink(frame(map, {to_vec2({100 + 4 * step, 100 + 3 * step})})), 64 * 64) << step;
        if (step == 100) bytes = rig.assets.pages().texture_bytes();
    }
    EXPECT_EQ(rig.assets.pages().texture_bytes(), bytes);
    EXPECT_LE(map.slots(), 36);

    for (int step = 0; step < 10; ++step) frame(map, {{1700, 1300}});
    rig.canvas.begin(rig.options);
    const auto world = rig.canvas.through({{1700, 1300}});
    const test::AllocationCount allocations;
    map.draw(rig.canvas);
    EXPECT_EQ(allocations.value(), 0U);
}

TEST_F(SectionsTest, UploadsKeepToTheirBudget) {
    MapSections map{rig.assets,
                    jobs,
                    [](IVec2) { return Image{{256, 256}, colors::red}; },
                    {.size = {256, 256}, .section_size = {256, 256}, .pixels_per_frame = 8000}};
    int frames = 0;
    for (; !map.ready(map.bounds()) && frames < 20; ++frames) {
        rig.canvas.begin(rig.options);
        map.draw(rig.canvas);
        std::size_t pixels = 0;
        for (const auto& write : rig.assets.pages().take_uploads().writes) pixels += write.pixels.pixels().size();
        EXPECT_LE(pixels, 10'000U);
        jobs.drain();
    }
    EXPECT_LT(frames, 12);
}

TEST_F(SectionsTest, OffLoadsEverythingAndOnGivesItBack) {
    {
        MapSections map{rig.assets, jobs, plain(), sized(640)};
        map.set_streaming(false);
        map.finish({});
        EXPECT_EQ(map.slots(), 400);
        map.set_streaming(true);
        EXPECT_EQ(test::ink(frame(map, {{300, 300}})), 64 * 64);
        EXPECT_EQ(map.slots(), 36);
        EXPECT_EQ(made, 400);
        frame(map, {{40, 40}});
    }
    EXPECT_EQ(jobs.size(), 0U);
    EXPECT_EQ(rig.assets.pages().texture_bytes(), 0U);
}

TEST_F(SectionsTest, RecoversFromALostDeviceAndFromCancelledJobs) {
    MapSections map{rig.assets, jobs, plain(), sized(640)};
    frame(map, {{300, 300}});
    jobs.cancel_group(jobs.group());
    map.finish({268, 268, 64, 64});
    const Image before = frame(map, {{300, 300}});
    EXPECT_EQ(before, Image({64, 64}, colors::green));

    rig.backend = open_backend(BackendKind::cpu, {.size = {64, 64}, .headless = true});
    rig.assets.rebuild_pages();
    EXPECT_FALSE(map.ready({268, 268, 64, 64}));
    EXPECT_EQ(frame(map, {{300, 300}}), before);
}

TEST_F(SectionsTest, ReadsFilesAndReportsEachBadOneOnce) {
    const test::TempFolder folder;
    save_png(folder / "R01c1.PNG", Image{{32, 32}, colors::red});
    save_png(folder / "r01c2.png", Image{{20, 32}});
    const Assets files{{.folders = {folder.path()}}};
    MapSections map{
        rig.assets, jobs, section_files(files, "r{y:02}c{x}.png", 1), {.size = {96, 32}, .section_size = {32, 32}}};
    std::string errors;
    for (int i = 0; i < 2; ++i) errors += test::error_of([&] { map.finish(map.bounds()); });
    EXPECT_NE(errors.find("column 1, row 0 is 20x32 pixels, and should be 32x32"), std::string::npos) << errors;
    EXPECT_NE(errors.find("r01c3.png"), std::string::npos) << errors;
    map.finish(map.bounds());
    EXPECT_EQ(test::ink(frame(map, {{32, 32}})), 32 * 32);

    EXPECT_EQ(test::error_of([&] { section_files(files, "map.png"); }),
              "the pattern \"map.png\" has no {x} or {y} to tell its sections apart");
    EXPECT_THROW((MapSections{rig.assets, jobs, plain(), {}}), Error);
}

}  // namespace
}  // namespace dunlin
