#include "dunlin/world/solids.hpp"

#include <gtest/gtest.h>

#include "dunlin/asset/assets.hpp"
#include "dunlin/core/random.hpp"
#include "dunlin/world/map_obstacles.hpp"
#include "support/allocations.hpp"
#include "support/files.hpp"

namespace dunlin {
namespace {

using Rows = std::vector<std::string>;

// Cells of 16 units from `corner`, walled in: # block, - ledge, / and ` slopes, and a, b a gentle slope.
Solids level(const Rows& rows, IVec2 corner = {}) {
    return Solids{grid_solids({16, 16}, [rows, corner](IVec2 cell) {
        const IVec2 at = cell - corner;
        if (at.y < 0 || at.y >= std::ssize(rows) || at.x < 0 || at.x >= std::ssize(rows[0])) return tile_shapes::block;
        using namespace tile_shapes;
        const std::array<TileShape, 7> shapes{{empty, block, ledge, rising, falling, {0, 0.5F}, {0.5F, 1}}};
        return shapes.at(std::string_view{" #-/`ab"}.find(rows[at.y][at.x]));
    })};
}

TEST(Solids, StopsExactlyAtEachSideAtAnySpeed) {
    Solids solids = level({"     ", "   # ", "     "});
    const Rect box{4, 19, 10, 10};
    const Movement across = solids.move(box, {60'000, 0});
    EXPECT_EQ(across.box, (Rect{38, 19, 10, 10}));
    EXPECT_TRUE(across.right && !across.left && !across.ground && !across.ceiling);
    const Movement down = solids.move(box, {-900, 900});
    EXPECT_EQ(down.box, (Rect{0, 38, 10, 10}));
    EXPECT_TRUE(down.left && down.ground);
    EXPECT_TRUE(solids.move(box, {0, -1e30F}).ceiling);
    EXPECT_EQ(solids.move(box, {std::nanf(""), 0}).box, box);
    EXPECT_EQ(solids.move({4, 40, 10, 10}, {0, 1}).box.y, 38) << "a box sunk in the floor comes out";
    EXPECT_EQ(solids.move({30, 0, 16, 16}, {30, 0}).box.x, 60) << "it fits a gap of its own height";
}

TEST(Solids, KeepsItsSpeedAndItsFootingOverHills) {
    for (const IVec2 corner : {IVec2{}, IVec2{-1000, 1000}}) {
        Solids solids = level({"               ", "               ", "     /`        ", "  ab####`/`    "}, corner);
        for (const float speed : {0.13F, 1.0F, 3.7F, 16.0F, 45.0F}) {
            Rect box = Rect::at(to_vec2(corner * 16) + Vec2{2, 50}, {10, 14});
            const float floor = box.bottom();
            for (const float step : {speed, -speed}) {
                for (int tick = 0; tick < floor_to_int(220 / speed); ++tick) {
                    const Movement moved = solids.move(box, {step, 0.2F});
                    ASSERT_TRUE(moved.ground && !moved.left && !moved.right) << step << " at " << box.x;
                    ASSERT_NEAR(moved.box.x, box.x + step, 0.05);
                    box = moved.box;
                }
                EXPECT_EQ(box.bottom(), floor);
            }
        }
    }
}

TEST(Solids, RestsOnASlopeButSlidesDownOneTooSteep) {
    Solids solids = level({"    ", "  / ", " /# "});
    const Movement landed = solids.move({30, 0, 10, 10}, {0, 50});
    EXPECT_LT(distance(landed.box.bottom_right(), {40, 24}), 1e-3F);
    EXPECT_LT(distance(landed.ground_normal, normalized({-1, -1})), 1e-5F);
    EXPECT_LT(distance(solids.move(landed.box, {0, 5}).box.center(), landed.box.center()), 1e-3F);
    EXPECT_FALSE(solids.move(landed.box, {-1, -3}).ground);

    const Movement slid = solids.move(landed.box, {0, 90}, {.steepest = degrees(30)});
    EXPECT_EQ(slid.box.bottom(), 48);
    EXPECT_TRUE(solids.move(slid.box, {20, 1}, {.steepest = degrees(30)}).right);
    const Movement glanced = solids.move(landed.box, {4, 0}, {.top_down = true});
    EXPECT_LT(distance(glanced.box.bottom_right(), {42, 22}), 1e-3F);
}

TEST(Solids, OneWayLedgesHoldOnlyFromAbove) {
    Solids solids = level({"   ", " - ", "   "});
    EXPECT_EQ(solids.move({18, 38, 10, 10}, {0, -36}).box.y, 2);
    EXPECT_EQ(solids.move({0, 10, 10, 10}, {32, 0}).box.x, 32);
    EXPECT_EQ(solids.move({18, 7, 10, 10}, {0, 500}).box.bottom(), 48);
    EXPECT_EQ(solids.move({18, 2, 10, 10}, {0, 500}).box.bottom(), 16);
    EXPECT_EQ(solids.move({18, 6, 10, 10}, {0, 2}, {.drop_through = true}).box.y, 8);
}

TEST(Solids, StepsOverKerbsOnlyWhenAsked) {
    Solids solids{[](const Rect& /*area*/, Surfaces& surfaces) {
        surfaces.add_line({-100, 0}, {100, 0});
        surfaces.add_box({20, -3, 20, 3});
    }};
    const Rect box{0, -10, 10, 10};
    EXPECT_EQ(solids.move(box, {16, 1}).box.x, 10);
    EXPECT_EQ(solids.move(box, {16, 1}, {.step_height = 2}).box.x, 10);
    EXPECT_EQ(solids.move(box, {16, 1}, {.step_height = 4}).box, (Rect{16, -13, 10, 10}));
    EXPECT_EQ(solids.move(box, {48, 0}, {.step_height = 4}).box, box.moved({48, 0}));
}

TEST(Solids, PlatformsCarryTheirRiders) {
    Solids solids = level(Rows(20, std::string(20, ' ')));
    for (const Solidity solidity : {Solidity::solid, Solidity::one_way}) {
        std::array<Platform, 1> lift{{{{200, 150, 40, 8}, solidity}}};
        Rect box{210, 140, 10, 10};
        for (int tick = 1; tick < 200; ++tick) {
            lift[0].move_to(Vec2{140, 150} + degrees(static_cast<float>(tick * tick) / 5).direction() * 60);
            const Movement moved = solids.move(box, {0, 0.3F}, {.platforms = lift});
            box = moved.box;
            ASSERT_TRUE(moved.platform == 0U && !moved.crushed) << tick;
            ASSERT_LT(distance(box.top_left(), lift[0].box.top_left() + Vec2{10, -10}), 0.02F) << tick;
        }
    }
}

TEST(Solids, PlatformsPushAndCrushButNeverThroughAWall) {
    Solids solids = level(Rows(4, std::string(10, ' ')));
    std::array<Platform, 1> ram{{{{0, 40, 8, 24}}}};
    ram[0].move_to({100, 40});
    Movement moved = solids.move({30, 54, 10, 10}, {0, 1}, {.platforms = ram});
    EXPECT_EQ(moved.box.x, 108);
    EXPECT_FALSE(moved.crushed);
    ram[0].move_to({146, 40});
    moved = solids.move(moved.box, {-1, 1}, {.platforms = ram});
    EXPECT_TRUE(moved.crushed);
    EXPECT_LE(moved.box.right(), 160);
}

TEST(Solids, NoBoxEverEntersARandomLevel) {
    Random random{11};
    for (int round = 0; round < 60; ++round) {
        Rows rows(9, std::string(12, ' '));
        const std::string_view kinds = "          ##-/`ab";
        for (std::string& row : rows) std::ranges::generate(row, [&] { return random.pick(kinds); });
        rows[4][5] = rows[3][5] = ' ';
        const IVec2 corner{round % 3 * 1500, round % 2 * -700};
        Solids solids = level(rows, corner);
        const Vec2 origin = to_vec2(corner * 16);
        Rect box = Rect::at(origin + Vec2{80, 48}, round % 5 == 0 ? Vec2{16, 16} : random.point_in({1, 1, 15, 28}));
        const MoveOptions options{.steepest = degrees(round % 7 == 0 ? 30 : 50),
                                  .step_height = round % 3 == 0 ? 4.0F : 0,
                                  .top_down = round % 4 == 0};
        for (int tick = 0; tick < 400; ++tick) {
            const std::array speeds{0.003F, 0.5F, 4.0F, 4.0F, 30.0F, 300.0F};
            box = solids.move(box, random.point_in({-1, -1, 2, 2.4F}) * random.pick(speeds), options).box;
            const Rect inner = box.moved(-origin).grown(-0.1F);
            ASSERT_TRUE(inner.x > 0 && inner.y > 0 && inner.right() < 192 && inner.bottom() < 144)
                << round << ", " << tick;
            for (int y = floor_to_int(inner.y / 16); y <= floor_to_int(inner.bottom() / 16); ++y) {
                for (int x = floor_to_int(inner.x / 16); x <= floor_to_int(inner.right() / 16); ++x) {
                    const Rect local = inner.moved(to_vec2({x, y}) * -16);
                    const float right = std::min(local.right(), 16.0F);
                    const std::array heights{0.0F,      16.0F,        0.0F, right, 16 - std::max(local.x, 0.0F),
                                             right / 2, 8 + right / 2};
                    const float height = heights.at(std::string_view{" #-/`ab"}.find(rows[y][x]));
                    ASSERT_LE(std::min(local.bottom(), 16.0F), 16 - height + 0.1F) << round << ", " << tick;
                }
            }
        }
    }
}

TEST(Solids, RaysStopAtTheFirstFaceAndDoNotSlipThroughJoins) {
    Solids solids = level({"            ", "  -      /# ", "            "});
    const Hit hit = solids.cast({{4, 24}, {5000, 24}}).value();
    EXPECT_LT(distance(hit.point, {152, 24}), 0.01F);
    EXPECT_LT(distance(hit.normal, normalized({-1, -1})), 1e-5F);
    EXPECT_EQ(solids.cast({{64, 8}, {64, 88}}).value().point, (Vec2{64, 48}));
    EXPECT_EQ(solids.cast({{40, 40}, {40, -24}}).value().point.y, 0);
    EXPECT_FALSE(solids.cast({{4, 24}, {150, 24}}));
}

struct TiledTest : testing::Test {
    test::TempFolder folder;
    Assets assets{{.folders = {folder.path()}}};

    TileMap load(const std::string& orientation = "orthogonal", const std::string& cost = "3") {
        save_png(folder / "tiles.png", Image{{64, 16}, colors::white});
        folder.write("level.tmx", R"(<map orientation=")" + orientation +
                                      R"(" width="6" height="3" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="tiles.png"/>
<tile id="1"><objectgroup><object x="0" y="16"><polygon points="0,0 16,0 16,-16"/></object></objectgroup></tile>
<tile id="2"><properties><property name="one_way" type="bool" value="true"/></properties>
  <objectgroup><object x="0" y="4" width="16" height="4"/></objectgroup></tile>
<tile id="3"><properties><property name="solid" type="bool" value="false"/><property name="tag" type="int" value="20"/>
  <property name="cost" type="int" value=")" +
                                      cost + R"("/></properties></tile></tileset>
<group name="all"><layer name="ground" width="6" height="3" offsetx="100"><data encoding="csv">
3,0,0,0,0,0, 4,0,2,2147483650,0,0, 1,1,1,1,1,1</data></layer>
<objectgroup name="fences"><object x="190" y="0"><polyline points="0,0 0,32"/></object></objectgroup></group></map>)");
        return {assets, "level.tmx"};
    }
};

TEST_F(TiledTest, ABoxWalksOnTheShapesOfALayer) {
    TileMap map = load();
    Solids solids{layer_solids(map, map.layer("all"))};
    const Rect box{102, -30, 8, 8};
    EXPECT_EQ(solids.move(box, {0, 99}).box.bottom(), 4);
    const Rect below = solids.move(box, {0, 99}, {.drop_through = true}).box;
    EXPECT_EQ(below.bottom(), 32);
    EXPECT_NEAR(solids.move(below, {50, 1}).box.bottom(), 20, 0.01) << "down the flipped slope";
    EXPECT_EQ(solids.move(below, {500, 1}).box, (Rect{182, 24, 8, 8}));
    {
        const test::AllocationCount allocations;
        solids.move(below, {500, 1});
        EXPECT_EQ(allocations.value(), 0U);
    }
    map.layer("ground").tiles.set({1, 1}, map.tile("t", 0));
    EXPECT_EQ(solids.move(below, {50, 1}).box.right(), 116);
    Solids shapes_only{layer_solids(map, map.layer("ground"), {.fill_plain_tiles = false})};
    EXPECT_FALSE(shapes_only.move(below, {0, 1}).ground);
}

TEST_F(TiledTest, APlainIsometricTileIsADiamond) {
    const TileMap map = load("isometric");
    Solids solids{layer_solids(map, map.layer("ground"))};
    const Vec2 center = map.center_of(map.layer("ground"), {5, 2});
    EXPECT_LT(distance(solids.cast({center + Vec2{2, 50}, center + Vec2{2, 0}}).value().point, center + Vec2{2, 6}),
              0.01F);
}

TEST_F(TiledTest, ALayerBecomesAnObstructionGrid) {
    const TileMap map = load();
    NavGrid grid = layer_grid(map, map.layer("ground"));
    EXPECT_EQ(grid.size(), (IVec2{6, 3}));
    EXPECT_EQ(grid.terrain({1, 1}), Terrain{});
    EXPECT_EQ(grid.terrain({0, 1}), (Terrain{3, 20}));
    EXPECT_TRUE(grid.is_wall({3, 1}) && grid.is_wall({5, 2}));

    grid.set({1, 1}, Terrain::wall());
    add_layer(grid, map, map.layer("all"), {.tile = {2, 7}});
    EXPECT_EQ(grid.terrain({5, 2}), (Terrain{2, 7}));
    EXPECT_TRUE(grid.is_wall({1, 1}));
}

TEST_F(TiledTest, AGridThatCannotBeMadeSaysWhy) {
    const auto error = [](const TileMap& map, const char* layer) {
        return test::error_of([&] { layer_grid(map, map.layer(layer)); });
    };
    EXPECT_TRUE(error(load(), "fences").ends_with("the layer 'fences' has no tiles to make an obstruction grid from"));
    EXPECT_TRUE(error(load("staggered"), "ground").ends_with("needs an orthogonal or isometric map"));
    EXPECT_TRUE(error(load("isometric", "300"), "ground")
                    .ends_with("level.tmx: the cost of tile 3 is 300, and must be from 0 to 255"));
}

}  // namespace
}  // namespace dunlin
