#include "dunlin/world/bullets.hpp"
#include "dunlin/world/map_obstacles.hpp"
#include "dunlin/world/pattern_runner.hpp"
#include "dunlin/world/solids.hpp"
#include "studio.hpp"

namespace dunlin::test {
namespace {

using testing::ElementsAre;

std::string tileset(std::string_view image = "tiles.png", int shape_top = 0) {
    return format(R"(<tileset name="t" tilewidth="8" tileheight="8"><image source="{}"/><tile id="0"><objectgroup>
                     <object x="0" y="{}" width="8" height="2"/></objectgroup></tile></tileset>)",
                  image, shape_top);
}

std::string layer(int id, std::string_view name, std::string_view cells) {
    return format(R"(<layer id="{}" name="{}" width="1" height="3"><data encoding="csv">{}</data></layer>)", id, name,
                  cells);
}

std::string things(std::string_view objects) {
    return format(R"(<objectgroup id="9" name="things">{}</objectgroup>)", objects);
}

std::string level(std::string_view layers) {
    return format(R"(<map orientation="orthogonal" width="1" height="3" tilewidth="8" tileheight="8">
                     <tileset firstgid="1" source="tiles.tsx"/>{}</map>)",
                  layers);
}

class ReloadedWorld : public Studio {
protected:
    TileMap open_level(std::string_view layers) {
        save("tiles.png", png({red, green}));
        save("tiles.tsx", tileset());
        save("level.tmx", level(layers));
        open();
        return {assets(), "level.tmx"};
    }
    Color top_cell(const TileMap& map, const MapLayer& shown) {
        return color_at({4, 4}, [&](Canvas& canvas) { map.draw(canvas, shown); });
    }
};

TEST_F(ReloadedWorld, AMapFollowsItsCellsTilesetAndImages) {
    TileMap map = open_level(layer(1, "ground", "1,0,0"));
    MapLayer& ground = map.layer("ground");
    edit("level.tmx", level(layer(1, "ground", "2,0,0")));
    EXPECT_EQ(top_cell(map, ground), green);
    EXPECT_EQ(&map.layer("ground"), &ground);
    EXPECT_THAT(heard, ElementsAre("level.tmx"));

    ground.tiles.set({0, 0}, map.tile("t", 0));
    edit("tiles.png", png({blue, green, red}));
    EXPECT_EQ(top_cell(map, ground), blue) << "a new image keeps the game's changes";
    EXPECT_EQ(color_of(map.sprite(map.tile("t", 2))), red);

    edit("tiles.tsx", tileset("winter.png"));
    EXPECT_TRUE(shows_an_error());
    save("winter.png", png({green, red}));
    play(1.2);
    EXPECT_EQ(top_cell(map, ground), red);
    edit("winter.png", png({green, blue}));
    EXPECT_EQ(top_cell(map, ground), blue);
    EXPECT_FALSE(shows_an_error());
}

TEST_F(ReloadedWorld, ABadMapKeepsTheOldOne) {
    const TileMap map = open_level(layer(1, "ground", "2,0,0"));
    for (const std::string& bad : {std::string{}, std::string{"<map"}, level(layer(1, "ground", "7,0,0"))}) {
        edit("level.tmx", bad);
        EXPECT_EQ(top_cell(map, map.layer("ground")), green);
    }
    EXPECT_TRUE(shows_an_error());
    EXPECT_EQ(map.reloads(), 0);
    EXPECT_THAT(heard, ElementsAre());
}

TEST_F(ReloadedWorld, HeldLayersAndObjectsOutliveARearrangement) {
    save("coin.tx", R"(<template><object type="coin" width="2" height="2"/></template>)");
    TileMap map = open_level(layer(1, "ground", "1,0,0") + layer(2, "roofs", "1,0,0") +
                             things(R"(<object id="1" name="spawn" x="1" y="1"/>
                                       <object id="2" template="coin.tx" x="2" y="2"/>)"));
    const MapLayer& ground = map.layer("ground");
    const auto coins = map.objects_of_class("coin");
    const TileInfo& info = map.info(map.tile("t", 0));

    edit("level.tmx", level(things(R"(<object id="2" template="coin.tx" x="5" y="2"/>)") + layer(3, "sky", "1,0,0") +
                            layer(4, "sea", "1,0,0") + layer(1, "ground", "2,0,0")));
    edit("coin.tx", R"(<template><object type="coin" width="6" height="2"/></template>)");
    EXPECT_EQ(top_cell(map, ground), green);
    EXPECT_EQ(top_cell(map, map.layer("roofs")), black);
    EXPECT_EQ(map.object("spawn").position, (Vec2{1, 1}));
    EXPECT_EQ(coins[0]->position.x, 5);
    EXPECT_EQ(coins[0]->size.x, 6);
    EXPECT_EQ(info.shapes.size(), 1U);
    map.set_visible(*coins[0], false);
    EXPECT_FALSE(map.objects()[0].visible);
}

TEST_F(ReloadedWorld, SolidsFollowTheirLayer) {
    const TileMap map = open_level(layer(2, "sky", "0,0,0") + layer(1, "ground", "0,0,1"));
    Solids solids{layer_solids(map, map.layer("ground"))};
    const auto floor = [&solids] { return solids.move({2, 0, 2, 2}, {0, 100}).box.bottom(); };
    EXPECT_NEAR(floor(), 16, 0.1);
    edit("tiles.tsx", tileset("tiles.png", 4));
    EXPECT_NEAR(floor(), 20, 0.1);
    edit("level.tmx", level(layer(1, "ground", "0,1,0")));
    EXPECT_NEAR(floor(), 12, 0.1);
    edit("level.tmx", level(""));
    EXPECT_NEAR(floor(), 102, 0.1);
}

TEST_F(ReloadedWorld, AMapThatHasGoneIsNotReloadedAndLeavesNoError) {
    {
        const TileMap map = open_level(layer(1, "ground", "1,0,0"));
        edit("tiles.tsx", "<tileset");
        EXPECT_TRUE(shows_an_error());
    }
    edit("tiles.png", png({blue}));
    EXPECT_FALSE(shows_an_error());
}

TEST_F(ReloadedWorld, RunningAndNewEmittersPlayTheNewPattern) {
    const auto volley = [](int bullets) {
        return format(R"(<bulletml><action label="top"><repeat><times>{}</times><action><fire><bullet><action>
                         <wait>50</wait></action></bullet></fire></action></repeat><wait>99</wait></action></bulletml>)",
                      bullets);
    };
    save("volley.xml", volley(1));
    open();
    BulletPool pool;
    PatternRunner runner{pool};
    const auto fired_after_a_step = [&runner] {
        runner.advance({}, {-999, -999, 2000, 2000});
        return runner.fired();
    };
    const Pattern pattern = assets().pattern("volley.xml");
    const PatternEmitter gun = runner.start(pattern, {.repeat = true});
    EXPECT_EQ(fired_after_a_step(), 1U);
    edit("volley.xml", volley(5));
    edit("volley.xml", volley(10));
    edit("volley.xml", "<bulletml>");
    EXPECT_EQ(fired_after_a_step(), 11U);
    EXPECT_TRUE(runner.active(gun));
    runner.start(pattern);
    EXPECT_EQ(fired_after_a_step(), 21U);
}

}  // namespace
}  // namespace dunlin::test
