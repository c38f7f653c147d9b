#include <set>

#include "dunlin/core/random.hpp"
#include "samples.hpp"

namespace dunlin {
namespace {

using testing::HasSubstr;
using MapQueries = test::MapSamples;

std::vector<MapGeometry> every_geometry() {
    std::vector<MapGeometry> all;
    for (const Orientation orientation :
         {Orientation::orthogonal, Orientation::isometric, Orientation::staggered, Orientation::hexagonal}) {
        for (const bool first : {false, true}) {
            for (const bool second : {false, true})
                all.push_back({orientation, {7, 5}, {30, 20}, 8, first, second, first, second});
        }
    }
    return all;
}

TEST(MapGeometry, PointsAndCellsAgree) {
    Random random{1};
    for (const MapGeometry& map : every_geometry()) {
        for (int i = 0; i < 500; ++i) {
            const Vec2 point = random.point_in({-500, -500, 1000, 1000});
            const IVec2 cell = map.cell_at(point);
            ASSERT_TRUE(map.box_of(cell).grown(0.01F).contains(point));
            ASSERT_EQ(map.cell_at(map.center_of(cell)), cell);
        }
    }
}

TEST(MapGeometry, CellsHaveTheirShapes) {
    const MapGeometry diamonds{Orientation::isometric, {4, 4}, {32, 16}};
    EXPECT_EQ(diamonds.box_of({1, 0}), (Rect{64, 8, 32, 16}));
    EXPECT_EQ(diamonds.cell_at({50, 1}), (IVec2{-1, 0}));
    const MapGeometry hexagons{Orientation::hexagonal, {4, 4}, {20, 20}, 10};
    EXPECT_EQ(hexagons.box_of({0, 1}), (Rect{10, 15, 20, 20}));
    EXPECT_EQ(hexagons.cell_at({19, 15}), (IVec2{0, 0}));
    EXPECT_EQ(hexagons.cell_at({19, 16}), (IVec2{0, 1}));
    EXPECT_EQ(hexagons.box_around({0, 0, 4, 4}), (Rect{0, 0, 90, 65}));
}

TEST(MapGeometry, RunsHoldEachCellInAnAreaOnceAndFewOthers) {
    constexpr IRect limit{-20, -20, 40, 40};
    TileGrid grid;
    for (int y = limit.y; y < limit.bottom(); ++y) grid.set_row({limit.x, y}, std::vector<Tile>(40, Tile{1}));
    Random random{2};
    for (const MapGeometry& map : every_geometry()) {
        for (int i = 0; i < 10; ++i) {
            const Rect area = Rect::at(random.point_in({-500, -400, 900, 700}), random.point_in({1, 1, 200, 200}));
            std::set<std::pair<int, int>> seen;
            map.runs_in(area, limit, [&](CellRun run) {
                grid.walk(run, [&](IVec2 cell, Tile /*tile*/) {
                    EXPECT_TRUE(seen.emplace(cell.x, cell.y).second);
                    EXPECT_TRUE(map.box_of(cell).grown(31).overlaps(area));
                });
            });
            grid.for_each([&](IVec2 cell, Tile /*tile*/) {
                ASSERT_TRUE(!map.box_of(cell).overlaps(area) || seen.contains({cell.x, cell.y}));
            });
        }
    }
}

TEST(TileGrid, MemoryFollowsTheChunksInUse) {
    TileGrid grid;
    grid.set({-1, -1}, {1});
    grid.set({-16, -16}, {2});
    grid.set({1000000, 0}, {3});
    grid.set({5, 5}, {});
    EXPECT_EQ(grid.chunk_count(), 2U);
    EXPECT_EQ((grid[{-16, -16}]), Tile{2});
    EXPECT_FALSE((grid[{15, 15}]));
    grid.set({1000000, 0}, {});
    grid.set({-1, -1}, {});
    EXPECT_EQ(grid.chunk_count(), 1U);
    EXPECT_THAT(test::error_of([&] { grid.set({1 << 30, 0}, {1}); }), HasSubstr("from the origin"));
}

TEST_F(MapQueries, FindsLayersTilesAndObjects) {
    const TileMap map = load(tmx(sheet("<tile id='1' class='grass'/>") + layer("1,2,0,0", "name='floor' offsetx='8'") +
                                 R"(<group name="cave" offsetx="100"><objectgroup name="floor" offsety="10">
        <object id="7" name="spawn" x="1" y="2"><point/></object><object id="2" type="bat"/>
        <object id="3" class="bat"/></objectgroup></group><objectgroup><object id="9"/></objectgroup>)"));
    const MapLayer& floor = map.layer("floor");
    EXPECT_EQ(map.info(floor.tiles[map.cell_at(floor, {17, 1})]).class_name, "grass");
    EXPECT_EQ(map.info({}).class_name, "");
    EXPECT_EQ(map.center_of(floor, {1, 0}), (Vec2{20, 4}));
    EXPECT_EQ(map.tile("sheet", 1), Tile{2});
    EXPECT_EQ(map.layer("cave/floor").index, 2);
    EXPECT_EQ(map.objects(map.layer("cave")).size(), 3U);
    EXPECT_EQ(map.object("spawn").position, (Vec2{101, 12}));
    EXPECT_EQ(map.object_with_id(7), &map.object("spawn"));
    EXPECT_EQ(map.object_with_id(8), nullptr);
    EXPECT_THAT(map.objects_of_class("bat"), testing::ElementsAre(map.object_with_id(2), map.object_with_id(3)));
    EXPECT_THAT(test::error_of([&] { map.object("spwan"); }), HasSubstr("did you mean 'spawn'"));
    EXPECT_THAT(test::error_of([&] { map.layer("flor"); }), HasSubstr("did you mean 'floor'"));
    EXPECT_THAT(test::error_of([&] { map.tile("sheet", 4); }), HasSubstr("no tile 4"));
}

TEST_F(MapQueries, ObjectsHaveShapesInTheWorld) {
    const TileMap map = load(tmx(R"(<objectgroup><object name="door" x="10" y="10" width="8" height="2" rotation="90"/>
        <object name="pond" width="8" height="4"><ellipse/></object>
        <object name="pill" width="8" height="2"><capsule/></object>
        <object name="ramp" x="1"><polygon points="0,0 4,4 0,4"/></object></objectgroup>)"));
    EXPECT_EQ(map.object("door").placed().bounds(), (Rect{8, 10, 2, 8}));
    EXPECT_TRUE(map.object("pond").placed().contains({7, 2}));
    EXPECT_FALSE(map.object("pond").placed().contains({7, 0.2F}));
    EXPECT_TRUE(map.object("pill").placed().contains({7, 0.1F}));
    EXPECT_FALSE(map.object("pill").placed().contains({7.9F, 0.1F}));
    EXPECT_TRUE(map.object("ramp").placed().contains({2, 3}));
    EXPECT_FALSE(map.object("ramp").placed().contains({4, 1}));
    std::vector<Vec2> corners;
    for (const MapObject& object : map.objects()) {
        object.placed().outline(corners);
        Rect box = Rect::at(corners.at(0), {});
        for (const Vec2 corner : corners) box = box.united(Rect::at(corner, {}));
        EXPECT_LT(distance(box.top_left(), object.placed().bounds().top_left()), 1e-4F) << object.name;
        EXPECT_LT(distance(box.size(), object.placed().bounds().size()), 1e-4F) << object.name;
    }
}

TEST_F(MapQueries, IsometricShapesLieOnTheGridAndTilesStand) {
    const TileMap map = load(tmx(flag() + R"(<objectgroup><object name="rug" x="8" width="8" height="8"/>
        <object name="post" gid="10" x="8" y="8"/></objectgroup>)",
                                 "orientation='isometric' width='2' height='2' tilewidth='16' tileheight='8'"));
    EXPECT_EQ(map.object("rug").placed().bounds(), map.geometry().box_of({1, 0}));
    EXPECT_EQ(map.object("post").placed().bounds(), (Rect{14, 6, 4, 2}));
}

TEST_F(MapQueries, ShapesThatStickOutOfTheirTileAreFound) {
    const TileMap map =
        load(tmx(sheet("<tile id='0'><objectgroup><object x='40' width='2' height='2'/></objectgroup></tile>") +
                 layer("1,2,2,2147483649", "name='ground' offsety='100'") +
                 "<objectgroup><object name='big' gid='1' y='16' width='16' height='16'/></objectgroup>"));
    std::vector<PlacedShape> shapes;
    map.shapes_in(map.layer("ground"), {41, 101, 0, 0}, shapes);
    map.shapes_in(map.layer("ground"), {0, 100, 16, 16}, shapes);
    map.shapes_in(map.layer("ground"), {-30, 100, 10, 16}, shapes);
    map.shapes_of(map.object("big"), shapes);
    ASSERT_EQ(shapes.size(), 3U);
    EXPECT_EQ(shapes[0].bounds(), (Rect{40, 100, 2, 2}));
    EXPECT_EQ(shapes[1].bounds(), (Rect{-26, 108, 2, 2}));
    EXPECT_EQ(shapes[2].bounds(), (Rect{80, 0, 4, 4}));
}

}  // namespace
}  // namespace dunlin
