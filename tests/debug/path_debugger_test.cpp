#include "dunlin/debug/path_debugger.hpp"

#include "input/rig.hpp"
#include "render/rig.hpp"
#include "support/allocations.hpp"

namespace dunlin::test {
namespace {

constexpr Vec2 mud_button{118, 84};
constexpr Vec2 erase_button{180, 84};
constexpr Vec2 pan_button{245, 84};
constexpr Vec2 watch_button{60, 370};
constexpr Vec2 step_button{148, 370};
constexpr Vec2 finish_button{235, 370};
constexpr Vec2 tuned_button{1220, 84};
constexpr Vec2 diagonals_toggle{1130, 134};

struct Debugging : InputRig {
    NavGrid grid{{40, 30}};
    PathDebugger debugger{
        grid, {1280, 720}, {.path = {.jump_points = false}, .start = IVec2{2, 15}, .goal = IVec2{37, 15}}};

    void step(std::initializer_list<InputEvent> events = {}) {
        tick(events);
        debugger.tick(input, seconds(1.0 / 60));
    }
    void drag(Vec2 from, Vec2 to, MouseButton button = MouseButton::left) {
        step({InputEvent::mouse_button(button, true, from)});
        step({InputEvent::mouse_move(to)});
        step({InputEvent::mouse_button(button, false, to)});
    }
    void click(Vec2 point) { drag(point, point); }
    void stroke(IVec2 from, IVec2 to) { drag(debugger.to_screen(from), debugger.to_screen(to)); }
};

TEST_F(Debugging, PaintingChangesThePath) {
    EXPECT_NEAR(debugger.path().length, 35, 1e-6);
    stroke({20, 0}, {20, 29});
    EXPECT_EQ(debugger.path().status, PathStatus::unreachable);
    click(erase_button);
    click(debugger.to_screen({20, 15}));
    EXPECT_NEAR(debugger.path().cost, 35, 1e-6);
    click(mud_button);
    click(debugger.to_screen({20, 15}));
    EXPECT_NEAR(debugger.path().length, 35, 1e-6);
    EXPECT_GT(debugger.path().cost, 36);
}

TEST_F(Debugging, TheEndsAreDraggedWithoutPaintingAndStayOnTheMap) {
    const std::uint64_t version = grid.terrain_version();
    stroke({2, 15}, {5, 5});
    drag(debugger.to_screen({37, 15}), {1270, 719});
    EXPECT_EQ(debugger.start(), (IVec2{5, 5}));
    EXPECT_EQ(debugger.goal(), (IVec2{39, 29}));
    EXPECT_EQ(debugger.path().waypoints.back(), debugger.goal());
    drag({1130, 30}, debugger.to_screen({10, 10}));
    EXPECT_EQ(grid.terrain_version(), version);
}

TEST_F(Debugging, PanningAndZoomingPaintNothing) {
    const std::uint64_t version = grid.terrain_version();
    const Vec2 before = debugger.to_screen({20, 5});
    drag(before, before + Vec2{50, 0}, MouseButton::right);
    EXPECT_GE(debugger.to_screen({20, 5}).x, before.x + 49);
    click(pan_button);
    drag({640, 200}, {640, 260});
    EXPECT_GE(debugger.to_screen({20, 5}).y, before.y + 59);
    const float width = distance(debugger.to_screen({0, 0}), debugger.to_screen({1, 0}));
    step({InputEvent::wheel({0, 3}, {640, 300})});
    EXPECT_GT(distance(debugger.to_screen({0, 0}), debugger.to_screen({1, 0})), width * 1.5F);
    EXPECT_EQ(grid.terrain_version(), version);
}

TEST_F(Debugging, WidgetsChangeTheOptions) {
    click(tuned_button);
    EXPECT_EQ(debugger.options(), PathOptions::tuned());
    click(diagonals_toggle);
    stroke({37, 15}, {12, 25});
    EXPECT_NEAR(debugger.path().length, 20, 1e-6);
}

TEST_F(Debugging, AWatchedSearchGoesNodeByNodeToTheSameEnd) {
    stroke({20, 5}, {20, 25});
    const int nodes = debugger.search().nodes_expanded();
    ASSERT_GT(nodes, 20);
    click(step_button);
    click(step_button);
    EXPECT_EQ(debugger.search().nodes_expanded(), 2);
    EXPECT_EQ(debugger.search().visit(debugger.start()), CellVisit::closed);
    EXPECT_EQ(debugger.search().visit(debugger.goal()), CellVisit::unseen);
    click(watch_button);
    click(watch_button);
    const int paused_at = debugger.search().nodes_expanded();
    step();
    step();
    EXPECT_GT(paused_at, 2);
    EXPECT_LT(paused_at, nodes);
    EXPECT_EQ(debugger.search().nodes_expanded(), paused_at);
    click(finish_button);
    EXPECT_EQ(debugger.search().nodes_expanded(), nodes);
}

TEST_F(Debugging, ShowsTheWallsAndAllocatesNothingWhenWarm) {
    Rig rig{{1280, 720}, BackendKind::cpu, {1024, 1024}};
    const std::function<void()> draw = [&] { debugger.draw(rig.canvas); };
    const IVec2 pixel = round_to_int(debugger.to_screen({20, 7}));
    const Pixel ground = rig.picture(draw)[pixel];
    stroke({20, 5}, {20, 25});
    EXPECT_NE(rig.picture(draw)[pixel], ground);
    const AllocationCount allocations;
    for (int i = 0; i < 3; ++i) {
        step();
        rig.draw(draw);
    }
    EXPECT_EQ(allocations.value(), 0);
}

TEST(PathDebugger, ChoosesItsOwnEndsOnAnyGrid) {
    NavGrid split{{64, 64}};
    split.fill({10, 0, 1, 64}, Terrain::wall());
    const PathDebugger across{split, {1280, 720}};
    EXPECT_TRUE(across.path().found());
    EXPECT_GT(across.path().length, 50);

    NavGrid solid{{1, 1}, Terrain::wall()};
    EXPECT_EQ(PathDebugger(solid, {1280, 720}).path().status, PathStatus::unreachable);
}

TEST(PathDebugger, HashesTheSameWhateverTheSearchTook) {
    const auto hash = [](IVec2 goal) {
        NavGrid grid{{64, 64}};
        return Hasher{}.add(PathDebugger{grid, {1280, 720}, {.goal = goal}}).value();
    };
    EXPECT_EQ(hash({50, 50}), hash({50, 50}));
    EXPECT_NE(hash({50, 50}), hash({50, 51}));
}

}  // namespace
}  // namespace dunlin::test
