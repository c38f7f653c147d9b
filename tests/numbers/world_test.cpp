#include "dunlin/input/input.hpp"
#include "dunlin/nav/flow_field.hpp"
#include "dunlin/nav/followers.hpp"
#include "dunlin/nav/path_search.hpp"
#include "dunlin/world/bullets.hpp"
#include "dunlin/world/follow_camera.hpp"
#include "dunlin/world/pan_zoom.hpp"
#include "dunlin/world/particles.hpp"
#include "dunlin/world/pattern_runner.hpp"
#include "dunlin/world/rings.hpp"
#include "dunlin/world/solids.hpp"
#include "dunlin/world/y_sort.hpp"
#include "numbers/sweep.hpp"

namespace dunlin::test {
namespace {

void expect_sound(const std::optional<Hit>& hit, const Wild& n) {
    if (!hit) return;
    EXPECT_FALSE(n.gave_nan());
    EXPECT_TRUE(hit->fraction >= 0 && hit->fraction <= 1 && is_finite(hit->point));
}

TEST(WildShapes, GiveNoHitOrARealOne) {
    sweep([](Wild& n) { expect_sound(cast({n.point(0, 0), n.point(9, 9)}, n.rect({4, 4, 2, 2})), n); });
    sweep([](Wild& n) { expect_sound(cast({n.point(0, 0), n.point(9, 9)}, Circle{n.point(5, 5), n(2.0F)}), n); });
    sweep([](Wild& n) { expect_sound(dunlin::sweep(n.rect({0, 0, 1, 1}), n.point(9, 9), n.rect({4, 4, 2, 2})), n); });
    sweep([](Wild& n) {
        expect_sound(dunlin::sweep(Circle{n.point(0, 0), n(1.0F)}, n.point(9, 9), Circle{{5, 5}, 2}), n);
    });
    sweep([](Wild& n) { EXPECT_FALSE(separation(n.rect({0, 0, 5, 5}), Rect{4, 4, 2, 2}) && n.gave_nan()); });
    sweep([](Wild& n) {
        EXPECT_FALSE(separation(Circle{n.point(3, 3), n(2.0F)}, n.rect({4, 4, 2, 2})) && n.gave_nan());
    });
}

TileShape floor_at_row_two(IVec2 cell) { return cell.y == 2 ? tile_shapes::block : tile_shapes::empty; }

TEST(WildMoves, EndSomewhereAndLeaveTheLevelSolid) {
    Solids solids{grid_solids({16, 16}, &floor_at_row_two)};
    sweep([&](Wild& n) {
        const Rect box = n.rect({0, 0, 60, 20});
        const std::array platforms{Platform{.box = n.rect({0, 24, 9, 4}), .moved = n.point(1, -1)}};
        const Movement moved = solids.move(
            box, n.point(9, 20), {.platforms = platforms, .steepest = n(degrees(50)), .step_height = n(2.0F)});
        EXPECT_EQ(is_finite(moved.box.top_left()), is_finite(box.top_left()));
    });
    sweep([&](Wild& n) { expect_sound(solids.cast({n.point(5, 0), n.point(5, 99)}), n); });
    sweep([&](Wild& n) { EXPECT_TRUE(solids.move({0, 0, 8, 8}, {0, 99}, {.step_height = n(0.0F)}).ground); });
    sweep_or_refuse([](Wild& n) {
        Solids level{
            grid_solids(n.point(16, 16), [shape = TileShape{n(1.0F), n(1.0F)}](IVec2 /*cell*/) { return shape; })};
        EXPECT_TRUE(is_finite(level.move({0, 0, 8, 8}, {9, 9}).box.top_left()));
    });
    sweep([](Wild& n) {
        Surfaces surfaces;
        surfaces.add_box(n.rect({0, 0, 9, 9}));
        surfaces.add_line(n.point(0, 0), n.point(9, 9));
        for (const Surface& surface : surfaces.all()) EXPECT_TRUE(is_finite(surface.normal));
    });
}

SpatialIndex row_of_actors(float cell_size) {
    SpatialIndex index{cell_size};
    for (ActorId actor = 0; actor < 200; ++actor) index.place(actor, Vec2{100 * static_cast<float>(actor), 0});
    return index;
}

TEST(WildActors, DoNotHideTheirNeighbours) {
    sweep_or_refuse([](Wild& n) {
        SpatialIndex index = row_of_actors(n(64.0F));
        index.place(0, n.rect({0, 0, 9, 9}));
        index.remove(static_cast<ActorId>(n(9)));

        std::vector<ActorId> found;
        index.find(Rect{495, -5, 10, 10}, found);
        EXPECT_EQ(std::ranges::count(found, 5U), 1);
        EXPECT_EQ(index.nearest({510, 0}, {.accept = [](ActorId actor) { return actor != 0; }}), 5U);
        index.remove(0);
        EXPECT_EQ(index.bounds(static_cast<ActorId>(n(5))).size(), Vec2{});
    });
}

TEST(WildSearches, FindNothingThatIsNotThere) {
    const SpatialIndex index = row_of_actors(64);
    std::vector<ActorId> found;
    const auto expect_few = [&](const Wild& n, std::size_t most) { EXPECT_LE(found.size(), n.gave_nan() ? 0 : most); };
    sweep([&](Wild& n) {
        index.find(n.rect({495, -5, 10, 10}), found);
        expect_few(n, 200);
    });
    sweep([&](Wild& n) {
        const Circle area{n.point(500, 0), n(5.0F)};
        index.find(area, found);
        expect_few(n, area.radius < 0 ? 0 : 200);
    });
    sweep([&](Wild& n) {
        const Vec2 point = n.point(500, 1);
        const float reach = n(150.0F);
        index.nearest(point, 2, found, {.reach = reach});
        expect_few(n, reach < 0 ? 0 : 2);
        EXPECT_FALSE(index.nearest(point, {.reach = reach}) && (n.gave_nan() || reach < 0));
    });
    sweep([&](Wild& n) {
        index.nearest({}, n(std::size_t{2}), found);
        EXPECT_TRUE(std::ranges::is_sorted(found));
    });
    sweep([&](Wild& n) { expect_sound(index.cast({n.point(450, -50), n.point(550, 50)}), n); });
}

TEST(WildRings, WakeWhatIsInAGoodViewAfterwards) {
    const SpatialIndex index = row_of_actors(64);
    sweep([&](Wild& n) {
        Rings rings{index, {.wake_margin = n(9.0F), .spawn_margin = n(99.0F), .hysteresis = n(9.0F)}};
        rings.advance(n.rect({0, -5, 10, 10}));
        rings.forget(static_cast<ActorId>(n(0)));
        rings.advance({495, -5, 10, 10});
        EXPECT_EQ(rings.presence(5), Presence::awake);
    });
}

TEST(WildDepths, LeaveTheOthersInOrder) {
    for (const std::uint32_t count : {9U, 200U, 2100U}) {
        sweep([count](Wild& n) {
            YSort sort;
            for (std::uint32_t id = 0; id < count; ++id) sort.add(id < 2 ? n(1.0F) : static_cast<float>(id), id);
            std::vector<std::uint32_t> others;
            std::ranges::copy_if(sort.take_sorted(), std::back_inserter(others), [](auto id) { return id >= 2; });
            EXPECT_TRUE(others.size() == count - 2 && std::ranges::is_sorted(others));
        });
    }
}

void expect_usable(const Camera& camera) {
    EXPECT_TRUE(camera.zoom > 0 && is_finite(camera.to_world({9, 9}, {640, 360})));
}

TEST(WildCameras, StayFiniteAndFollowAgain) {
    sweep_or_refuse([](Wild& n) {
        FollowCamera follower{
            n.point(640, 360),
            {.bounds = n.rect({0, 0, 999, 999}), .dead_zone = n.point(9, 9), .lag = n(tick_period), .zoom = n(1.0F)},
            n.point(9, 9)};
        follower.follow({500, 500}, tick_period);
        expect_usable(follower.camera());
    });
    sweep([](Wild& n) {
        FollowCamera follower{{640, 360}, {.lag = tick_period}};
        follower.shake(n(5.0F), n(seconds(1)));
        follower.set_zoom(n(2.0F));
        follower.jump_to(n.point(9, 9));
        follower.look_at({n.point(9, 9), n(1.0F)}, n(tick_period));
        follower.follow(n.point(9, 9), n(tick_period));
        expect_usable(follower.camera());
        follower.set_zoom(1);
        for (int tick = 0; tick < 60; ++tick) follower.follow({70, 80}, tick_period);
        EXPECT_EQ(follower.camera().center, (Vec2{70, 80}));
    });
    const Input input{tick_period};
    sweep_or_refuse([&](Wild& n) {
        PanZoom view{n.point(640, 360), {n.rect({0, 0, 999, 999}), n(0.5F), n(4.0F), n(seconds(1))}};
        view.look_at({n.point(9, 9), n(1.0F), n(Angle{})});
        view.pan(n.point(9, 9));
        view.zoom(n(2.0F), n.point(9, 9));
        view.advance(input, n(tick_period));
        expect_usable(view.camera());
    });
}

TEST(WildBullets, LeaveTheirNeighbourFlying) {
    sweep([](Wild& n) {
        BulletPool pool{0};
        for (int pad = 0; pad < 2; ++pad) pool.add({n.point(50, 50), n.point(1, 0), n(1.0F)});
        pool.add({{5, 5}, {1, 0}, 1});
        const std::uint32_t neighbour = pool.id(2);
        const std::size_t index = n(std::size_t{0});
        pool.set_velocity(index, {1, 1});
        pool.remove(index);
        EXPECT_TRUE(pool.removed(index));
        EXPECT_FALSE(is_finite(pool[index].position) || pool.find(pool.id(index), index));
        pool.advance({0, 0, 99, 99});
        EXPECT_EQ(pool.position(pool.find(neighbour).value()), (Vec2{6, 5}));
    });
    sweep([](Wild& n) {
        BulletPool pool{0};
        pool.add({{5, 5}, {1, 0}, 1});
        const Circle area{n.point(5, 5), n(1.0F)};
        EXPECT_LE(pool.touching(area.center, area.radius).size(), n.gave_nan() || area.radius < 0 ? 0U : 1U);
        pool.advance(n.rect({0, 0, 9, 9}));
        EXPECT_LE(pool.size(), 1U);
    });
}

TEST(WildCapacities, AreCapped) {
    BulletPool pool{SIZE_MAX};
    pool.add({});
    EXPECT_EQ(pool.size(), 1U);
    Particles none{{.capacity = 0}};
    none.burst({}, {}, 9);
    none.advance(tick_period);
    EXPECT_EQ(none.size(), 0U);
}

TEST(WildEmitters, LeaveTheRunnerUsable) {
    const Pattern pattern = Pattern::from_bytes(R"(<bulletml><action label="top"><repeat><times>2</times><action>
        <fire><speed>1 + $rank * $rand</speed><bullet><action><changeDirection><direction>0</direction>
        <term>$rank * 9</term></changeDirection></action></bullet></fire><wait>1 + $rank</wait></action></repeat></action></bulletml>)");
    sweep([&](Wild& n) {
        BulletPool pool{0};
        PatternRunner runner{pool,
                             {.rank = n(0.5F), .speed_scale = n(1.0F), .radius = n(4.0F), .fixed_random = n(0.5F)}};
        const PatternEmitter emitter =
            runner.start(pattern, {.position = n.point(9, 9), .radius = n(4.0F), .facing = n(Angle{})});
        runner.move(emitter, n.point(9, 9));
        const Vec2 target = n.point(50, 50);
        const Rect bounds = n.rect({0, 0, 99, 99});
        for (int tick = 0; tick < 3; ++tick) runner.advance(target, bounds);
        runner.stop(emitter);
        for (const PatternEmitter stale : {emitter, PatternEmitter{UINT32_MAX, 7}, PatternEmitter{}}) {
            runner.move(stale, {});
            runner.stop(stale);
            EXPECT_FALSE(runner.position(stale));
        }
        const std::uint64_t fired = runner.fired();
        runner.start(pattern);
        runner.advance({}, {0, 0, 99, 99});
        EXPECT_GT(runner.fired(), fired);
    });
    BulletPool pool;
    EXPECT_NO_THROW(PatternRunner{pool}.prepare(pattern, SIZE_MAX));
}

Mover mover(Wild& n) { return {.footprint = {n(1), n(1)}, .own = n.cells({1, 1, 1, 1})}; }

TEST(WildCells, AreWallsAndLeaveTheGridSound) {
    sweep_or_refuse([](Wild& n) { EXPECT_FALSE(NavGrid{n.cell(8, 8)}.is_wall({0, 0})); });
    sweep([](Wild& n) {
        NavGrid grid{{8, 8}};
        const IVec2 cell = n.cell(1, 1);
        EXPECT_EQ(grid.is_wall(cell), !grid.contains(cell));
        const Mover who = mover(n);
        EXPECT_EQ(line_of_sight(grid, cell, cell, who), grid.fits(cell, who));
        grid.set(cell, {.cost = 2});
        grid.fill(n.cells({2, 2, 2, 2}), {.cost = 3});
        const IRect area = n.cells({2, 2, 2, 2});
        grid.occupy(area);
        grid.vacate(area);
        grid.vacate(area);
        grid.prepare_gradually(n(9));
        EXPECT_EQ(grid.occupants({2, 2}), 0);
        EXPECT_TRUE(PathSearch{grid}.find({0, 0}, {7, 7}).found());
    });
}

TEST(WildPathQueries, GiveAPathOnTheGridOrNone) {
    NavGrid grid{{8, 8}};
    grid.fill({4, 0, 1, 6}, Terrain::wall());
    grid.prepare();
    PathSearch search{grid};
    FlowField field{grid};
    sweep_or_refuse([&](Wild& n) {
        const PathOptions options{.weight = n(1.0F), .turn_penalty = n(0.0F), .search_limit = n(0), .partial = true};
        const Mover who = mover(n);
        search.start(n.cell(1, 1), PathGoal::edge_of(n.cells({6, 1, 1, 1})), options, who);
        search.resume(n(9));
        EXPECT_NE(search.resume(INT_MAX), PathStatus::out_of_budget);
        Path path = search.path();
        smooth_path(grid, path, who);
        for (const IVec2 cell : path.cells()) EXPECT_FALSE(grid.is_wall(cell));
        const IVec2 cell = n.cell(1, 1);
        EXPECT_TRUE(grid.contains(cell) || search.visit(cell) == CellVisit::unseen);
    });
    sweep_or_refuse([&](Wild& n) {
        field.start(PathGoal::inside(n.cells({6, 1, 1, 1})), {.footprint = {n(1), n(1)}, .reach = n(99.0F)});
        field.resume(n(99));
        const IVec2 cell = n.cell(1, 1);
        EXPECT_TRUE(!field.cost_from(cell) || !grid.is_wall(cell + field.direction(cell)));
    });
    EXPECT_TRUE(search.find({0, 0}, {7, 0}).found());
}

TEST(WildFollowers, LeaveTheirNeighbourWalking) {
    sweep_or_refuse([](Wild& n) {
        NavGrid grid{{8, 8}};
        Followers crowd{grid, {.patience = n(seconds(0.25)), .detour_limit = n(99)}};
        const Follower wild = crowd.add(n.cell(1, 1), {.footprint = {n(1), n(1)}, .speed = n(4.0F)});
        const Follower neighbour = crowd.add({0, 7});
        crowd.teleport(wild, n.cell(2, 2));
        crowd.go_to(wild, n.cell(6, 6));
        crowd.go_to(neighbour, {7, 7});
        const Duration step = n(seconds(0.1));
        for (int tick = 0; tick < 3; ++tick) crowd.advance(step);
        EXPECT_TRUE(is_finite(crowd.position(wild)));
        crowd.remove(wild);
        for (int tick = 0; tick < 60; ++tick) crowd.advance(seconds(0.1));
        EXPECT_EQ(crowd.state(neighbour), FollowerState::arrived);
    });
}

TEST(StaleFollowers, DoNothingToTheirHeirs) {
    NavGrid grid{{8, 8}};
    Followers crowd{grid};
    const Follower removed = crowd.add({1, 1});
    crowd.remove(removed);
    const Follower heir = crowd.add({2, 2});
    for (const Follower stale : {removed, Follower{UINT32_MAX, 7}, Follower{}}) {
        crowd.go_to(stale, {5, 5});
        crowd.teleport(stale, {5, 5});
        crowd.set_speed(stale, 9);
        crowd.walk(stale, seconds(1));
        crowd.stop(stale);
        crowd.remove(stale);
        std::vector<IVec2> route{{1, 1}};
        crowd.route(stale, route);
        EXPECT_TRUE(route.empty() && crowd.area(stale).empty() && is_finite(crowd.position(stale)));
        EXPECT_EQ(crowd.state(stale), FollowerState::idle);
    }
    crowd.advance(seconds(1));
    EXPECT_EQ(crowd.cell(heir), (IVec2{2, 2}));
}

}  // namespace
}  // namespace dunlin::test
