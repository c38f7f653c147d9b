#include <nlohmann/json.hpp>

#include "cli/map_commands.hpp"
#include "dunlin/core/random.hpp"
#include "dunlin/render/backend.hpp"
#include "dunlin/render/canvas.hpp"
#include "samples.hpp"
#include "support/allocations.hpp"

namespace dunlin {
namespace {

using namespace std::chrono_literals;

constexpr Pixel red = to_pixel(colors::red);
constexpr Pixel green = to_pixel(colors::green);
constexpr Pixel blue = to_pixel(colors::blue);
constexpr Pixel white = to_pixel(colors::white);

class MapDrawing : public test::MapSamples {
protected:
    static constexpr IVec2 screen{64, 48};
    static constexpr Camera home{.center = {32, 24}};

    template <typename Draw>
    DrawList record(const Camera& camera, Draw draw, bool culling = true) {
        canvas.begin({.viewport = Viewport::fit(screen, screen), .background = colors::clear, .culling = culling});
        {
            const auto world = canvas.through(camera);
            draw();
        }
        return canvas.finish();
    }
    Image show(const DrawList& list) {
        if (!backend) backend = open_backend(BackendKind::cpu, {.size = screen, .headless = true});
        backend->upload(assets.pages().take_uploads());
        backend->draw(list);
        return backend->read();
    }
    Image picture(const TileMap& map, const Camera& camera = home) {
        return show(record(camera, [&] { map.draw(canvas); }));
    }
    static void fill(MapLayer& target, const IRect& cells, Tile tile) {
        const std::vector<Tile> row(cells.width, tile);
        for (int y = cells.y; y < cells.bottom(); ++y) target.tiles.set_row({cells.x, y}, row);
    }

    Canvas canvas{assets};
    std::unique_ptr<Backend> backend;
};

TEST_F(MapDrawing, FlipsMoveThePictureAndItsShapesAlike) {
    TileMap map = load(tmx(flag("<objectgroup><object width='1' height='1'/></objectgroup>") + layer("0,0,0,0")));
    // Where the red corner goes as the diagonal, vertical and horizontal flags count up.
    constexpr std::array<IVec2, 8> corners{{{0, 6}, {0, 4}, {0, 7}, {0, 7}, {3, 6}, {1, 4}, {3, 7}, {1, 7}}};
    for (std::uint32_t flags = 0; flags < 8; ++flags) {
        map.layer("ground").tiles.set({}, map.tile("flag", 5).with(flags * Tile::diagonal));
        EXPECT_EQ(picture(map)[corners[flags]], red) << flags;
        std::vector<PlacedShape> shapes;
        map.shapes_at(map.layer("ground"), {}, shapes);
        EXPECT_EQ(shapes.at(0).bounds(), Rect::at(to_vec2(corners[flags]), {1, 1})) << flags;
    }
}

TEST_F(MapDrawing, HexagonalTilesTurnBySixths) {
    TileMap map =
        load(tmx(flag() + layer("0,0,0,0"), std::string{grid} + " orientation='hexagonal' hexsidelength='4'"));
    map.layer("ground").tiles.set({}, Tile{10}.with(Tile::diagonal | Tile::third_turn));
    EXPECT_EQ((picture(map)[{3, 7}]), red);
}

TEST_F(MapDrawing, TilesCanFitTheCellAndBePartsOfImages) {
    const Image fitted =
        picture(load(tmx(flag("", "tilerendersize='grid' fillmode='preserve-aspect-fit'") + layer("10,0,0,0"))));
    EXPECT_EQ(fitted.visible_bounds(), (IRect{0, 2, 8, 4}));
    const Image part = picture(load(tmx(R"(<tileset firstgid="1"><tile id="0" x="8" y="0" width="3" height="2">
        <image source="sheet.png"/></tile></tileset>)" +
                                        layer("1,0,0,0"))));
    EXPECT_EQ(part.visible_bounds(), (IRect{0, 6, 3, 2}));
    EXPECT_EQ((part[{0, 6}]), green);
}

TEST_F(MapDrawing, GroupsPassOnTheirLook) {
    TileMap map =
        load(tmx(sheet() + "<group name='all' offsetx='8' opacity='0.5' tintcolor='#ffff00' parallaxx='0.5'>" +
                     layer("4,0,0,0", "offsetx='8' opacity='0.5' tintcolor='#00ffff' parallaxx='0.5'") + "</group>",
                 std::string{grid} + " parallaxoriginx='32'"));
    EXPECT_EQ(picture(map).visible_bounds(), (IRect{16, 0, 8, 8}));
    EXPECT_EQ((picture(map)[{16, 0}]), (Pixel{0, 64, 0, 64}));
    EXPECT_EQ(picture(map, {.center = {48, 24}}).visible_bounds(), (IRect{12, 0, 8, 8}));
    map.layer("all").visible = false;
    EXPECT_TRUE(picture(map).visible_bounds().empty());
}

TEST_F(MapDrawing, SpritesGoBetweenLayers) {
    const TileMap map = load(tmx(sheet() + layer("1,1,1,1") + layer("0,2,0,0", "name='roof'")));
    const Image shown = show(record(home, [&] {
        map.draw_before(canvas, map.layer("roof"));
        canvas.draw(map.sprite({3}), {.position = {8, 4}});
        map.draw_from(canvas, map.layer("roof"));
    }));
    EXPECT_THAT((std::array{shown[{1, 1}], shown[{6, 1}], shown[{9, 1}]}), testing::ElementsAre(red, blue, green));
}

TEST_F(MapDrawing, AnimatedTilesFollowTheTicks) {
    TileMap map = load(tmx(sheet(R"(<tile id="0"><animation><frame tileid="1" duration="100"/>
        <frame tileid="2" duration="50"/></animation></tile>)") +
                           layer("1,0,0,0")));
    for (const auto& [step, colour] : {std::pair{0ms, green}, {99ms, green}, {1ms, blue}, {1550ms, green}}) {
        map.advance(step);
        EXPECT_EQ((picture(map)[{0, 0}]), colour);
    }
}

TEST_F(MapDrawing, ImageLayersRepeatAndHaveColourKeys) {
    const TileMap map = load(
        tmx("<imagelayer repeatx='1' offsetx='1' offsety='3'><image source='flag.png' trans='ff0000'/></imagelayer>"));
    const Image shown = picture(map, {.center = {-4000 + 32, 24}});
    EXPECT_EQ(shown.visible_bounds(), (IRect{0, 3, 64, 2}));
    EXPECT_EQ((shown[{5, 3}]), Pixel{});
    EXPECT_EQ((shown[{6, 3}]), white);
    EXPECT_LT(record({.zoom = 1e-5F}, [&] { map.draw(canvas); }, false).records.size(), 100U);
}

TEST_F(MapDrawing, ObjectsAreSortedAndCanBeHidden) {
    const std::string objects = "<object name='low' gid='1' y='10'/><object gid='2' y='8'/></objectgroup>";
    EXPECT_EQ((picture(load(tmx(sheet() + "<objectgroup draworder='index'>" + objects)))[{4, 4}]), green);
    TileMap map = load(tmx(sheet() + "<objectgroup>" + objects));
    EXPECT_EQ((picture(map)[{4, 4}]), red);
    map.set_visible(map.object("low"), false);
    EXPECT_EQ((picture(map)[{4, 4}]), green);
}

TEST_F(MapDrawing, TextStaysInItsBox) {
    const IRect inked = picture(load(tmx(R"(<objectgroup><object x="4" y="4" width="30" height="20">
        <text>Much too long for this box</text></object></objectgroup>)")))
                            .visible_bounds();
    EXPECT_FALSE(inked.empty());
    EXPECT_TRUE((IRect{4, 4, 30, 20}.contains(inked)));
}

TEST_F(MapDrawing, VisitsTheObjectsInViewAndNoOthers) {
    Random random{3};
    std::string objects;
    for (int i = 0; i < 300; ++i) {
        const Rect box = Rect::at(random.point_in({-2000, -2000, 4000, 4000}), random.point_in({1, 1, 900, 900}));
        objects +=
            format("<object gid='1' x='{}' y='{}' width='{}' height='{}'/>", box.x, box.y, box.width, box.height);
    }
    const TileMap map = load(tmx(sheet() + "<objectgroup>" + objects + "</objectgroup>"));
    for (int i = 0; i < 50; ++i) {
        const Camera camera{random.point_in({-2000, -2000, 4000, 4000}), 0.125F};
        const Rect view = Rect::around(camera.center, to_vec2(screen) * 8);
        EXPECT_EQ(std::ssize(record(
                                 camera, [&] { map.draw(canvas); }, false)
                                 .records),
                  std::ranges::count_if(map.objects(),
                                        [&](const auto& each) { return each.placed().bounds().overlaps(view); }));
    }
}

TEST_F(MapDrawing, ALargeMapVisitsNoMoreThanASmallOneAndAllocatesNothing) {
    for (const char* orientation : {"orthogonal", "isometric", "staggered", "hexagonal"}) {
        TileMap map = load(tmx(sheet() + layer("0,0,0,0") + "<objectgroup><object gid='1'/></objectgroup>",
                               format("{} orientation='{}'", grid, orientation)));
        const auto visited = [&] { return record({}, [&] { map.draw(canvas); }, false).records.size(); };
        fill(map.layer("ground"), IRect{}.grown(20), {1});
        const std::size_t in_small = visited();
        EXPECT_THAT(in_small, testing::AllOf(testing::Ge(48U), testing::Lt(200U)));
        fill(map.layer("ground"), IRect{}.grown(200), {1});
        const test::AllocationCount allocations;
        map.advance(16ms);
        const std::size_t in_large = visited();
        EXPECT_EQ(allocations.value(), 0U);
        EXPECT_EQ(in_large, in_small);
    }
}

TEST_F(MapDrawing, ALargeTileShowsWhenItsCellIsOutOfView) {
    const TileMap map = load(tmx(sheet() + layer("1,0,0,0"), "width='2' height='2' tilewidth='1' tileheight='1'"));
    EXPECT_EQ(picture(map, {.center = {32 + 7, -24 - 6}}).visible_bounds(), (IRect{0, 47, 1, 1}));
}

TEST_F(MapDrawing, CommandsCountAndFrameTheMap) {
    const std::string path =
        folder.write("level.tmx", tmx(sheet() + layer("1,0,0,0", "offsetx='-3' offsety='5' parallaxx='0'") +
                                      "<objectgroup><object gid='2' x='8' y='8'/></objectgroup>"));
    EXPECT_EQ(cli::inspect_map(path)["tile_layers"], 1);
    EXPECT_EQ(cli::render_map(path, false).size(), (IVec2{19, 21}));
    EXPECT_EQ(cli::render_map(path, false).visible_bounds(), (IRect{0, 5, 8, 8}));
    EXPECT_EQ((cli::render_map(path, true)[{11, 0}]), green);
    folder.write("level.tmx", tmx("", std::string{grid} + " orientation='hexagonal' hexsidelength='3'"));
    EXPECT_EQ(cli::render_map(path, true).size(), (IVec2{20, 12}));
    folder.write("level.tmx", tmx("", "width='9000' height='9000' tilewidth='8' tileheight='8'"));
    EXPECT_THAT(test::error_of([&] { cli::render_map(path, true); }), testing::HasSubstr("72000x72000"));
}

class MapSeams : public MapDrawing, public testing::WithParamInterface<BackendKind> {};

// A translucent layer shows an overlap as plainly as a gap, and the sheet's other tiles would show if they bled.
TEST_P(MapSeams, NoneAtAnyZoom) {
    try {
        backend = open_backend(GetParam(), {.size = screen, .headless = true});
    } catch (const Error& error) {
        GTEST_SKIP() << error.what();
    }
    TileMap map = load(tmx(R"(<tileset firstgid="1" tilewidth="7" tileheight="7" spacing="1">
        <image source="sheet.png"/></tileset>)" +
                               layer("0,0,0,0"),
                           "width='2' height='2' tilewidth='7' tileheight='7'"));
    MapLayer& ground = map.layer("ground");
    Random random{4};
    for (const IVec2 middle : {IVec2{}, IVec2{30000, -20000}}) {
        for (int i = 0; i < 100 * 100; ++i) {
            ground.tiles.set(middle + IVec2{i % 100 - 50, i / 100 - 50},
                             Tile{2}.with(static_cast<std::uint32_t>(random.below(8)) * Tile::diagonal));
        }
        for (int step = 0; step < 240; ++step) {
            const Vec2 nudge = step % 2 == 0 ? Vec2{0.5F, 0.5F} : random.point_in({0, 0, 7, 7});
            const Angle turn = step % 3 != 2 ? turns(static_cast<float>(step % 3) / 4) : random.angle();
            const Camera camera{map.center_of(ground, middle) + nudge, static_cast<float>(step + 6) / 40, turn};
            ground.opacity = step % 3 != 2 ? 0.5F : 1;
            const Image shown = picture(map, camera);
            const Pixel first = shown[{0, 0}];
            ASSERT_NEAR(first.g, 255 * ground.opacity, 2);
            ASSERT_EQ(first.r + first.b, 0);
            ASSERT_EQ(std::ranges::count(shown.pixels(), first), screen.x * screen.y) << "step " << step;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Backends, MapSeams, testing::Values(BackendKind::cpu, BackendKind::gl, BackendKind::sdl),
                         [](const auto& each) { return std::string{name_of(each.param)}; });

}  // namespace
}  // namespace dunlin
