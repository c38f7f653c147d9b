#include <zlib.h>
#include <zstd.h>

#include "dunlin/core/random.hpp"
#include "samples.hpp"

namespace dunlin {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using MapReading = test::MapSamples;

// The tiles 1, 0, 3 mirrored, and 4.
constexpr std::string_view raw_cells{"\1\0\0\0\0\0\0\0\3\0\0\x80\4\0\0\0", 16};

std::string base64(std::string_view bytes) {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
        const auto byte = [&](std::size_t i) { return i < bytes.size() ? static_cast<std::uint8_t>(bytes[i]) : 0; };
        text += alphabet[(byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63];
    }
    return text + std::string((4 - text.size() % 4) % 4, '=');
}

std::string compressed(std::string_view method, std::string bytes) {
    if (method.empty()) return bytes;
    std::string out(bytes.size() + 100, '\0');
    if (method == "zstd") return out.substr(0, ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), 1));
    z_stream stream{};
    deflateInit2(&stream, 1, Z_DEFLATED, method == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    deflate(&stream, Z_FINISH);
    out.resize(stream.total_out);
    deflateEnd(&stream);
    return out;
}

std::string packed_layer(std::string_view method, std::string_view bytes, int side = 2) {
    return format(R"(<layer name="ground" width="{0}" height="{0}"><data encoding="base64" compression="{1}">)"
                  "\n {2}\n</data></layer>",
                  side, method, base64(bytes));
}

void expect_sample_cells(const TileMap& map, IVec2 at = {}) {
    const TileGrid& tiles = map.layer("ground").tiles;
    EXPECT_THAT((std::array{tiles[at].bits, tiles[at + IVec2{1, 0}].bits, tiles[at + IVec2{0, 1}].bits,
                            tiles[at + IVec2{1, 1}].bits}),
                ElementsAre(1, 0, 3 | Tile::flip_x, 4));
}

const std::string json_sheet =
    R"("tilesets": [{"firstgid": 1, "image": "sheet.png", "tilewidth": 8, "tileheight": 8}], )";

TEST_F(MapReading, EveryEncodingGivesTheSameCells) {
    const std::string start =
        json_sheet + R"("layers": [{"type": "tilelayer", "name": "ground", "width": 2, "height": 2, )";
    expect_sample_cells(load(tmx(sheet() + layer("\n1,0,\n2147483651,4\n"))));
    expect_sample_cells(load(tmx(sheet() + R"(<layer name="ground" width="2" height="2"><data>
        <tile gid="1"/><tile/><tile gid="2147483651"/><tile gid="4"/></data></layer>)")));
    expect_sample_cells(load(json(start + R"("data": [1, 0, 2147483651, 4]}])")));
    expect_sample_cells(load(json(start + R"("data": [1.0, 0, -2147483645, "4"]}])")));
    for (const char* method : {"", "zlib", "gzip", "zstd"}) {
        const std::string bytes = compressed(method, std::string{raw_cells});
        expect_sample_cells(load(tmx(sheet() + packed_layer(method, bytes))));
        expect_sample_cells(load(json(
            start + format(R"("encoding": "base64", "compression": "{}", "data": "{}"}}])", method, base64(bytes)))));
    }
}

TEST_F(MapReading, InfiniteMapsKeepOnlyTheirChunks) {
    const TileMap map = load(json(json_sheet + R"("infinite": true, "layers": [
        {"type": "tilelayer", "name": "blank", "chunks": []},
        {"type": "tilelayer", "name": "ground", "width": 900000, "height": 900000, "chunks": [
            {"x": -18, "y": -2, "width": 2, "height": 2, "data": [1, 0, 2147483651, 4]},
            {"x": 800000, "y": 800000, "width": 1, "height": 1, "data": [2]}]}])"));
    expect_sample_cells(map, {-18, -2});
    EXPECT_EQ(map.layer("ground").tiles.chunk_count(), 2U);
    EXPECT_EQ(map.cells(), IRect::from_edges(-32, -16, 800016, 800016));
}

TEST_F(MapReading, FilesSavedOnWindowsReadTheSame) {
    folder.write("Sets/Tiles.tsx",
                 "\xEF\xBB\xBF<tileset tilewidth='8' tileheight='8'>\r\n<image source='..\\SHEET.png'/></tileset>");
    std::string utf16 = "\xFF\xFE";
    for (const char letter :
         "<?xml version='1.0' encoding='UTF-16'?>\r\n" +
             tmx("<tileset firstgid='1' source='sets\\tiles.TSX'/>" + layer("\r\n1, 0,\r\n\r\n2147483651, 4,\r\n")))
        utf16 += {letter, '\0'};
    expect_sample_cells(load(utf16));
}

TEST_F(MapReading, PropertiesHaveTypesInEveryForm) {
    const std::string xml = tmx(R"(<properties><property name="lit" type="bool" value="true"/>
        <property name="lives" type="int" value="3"/><property name="sky" type="color" value="#80102030"/>
        <property name="art" type="file" value="Flag.png"/><property name="note">a
b</property><property name="boss" type="class"><properties><property name="speed" type="float" value="1.5"/>
        </properties></property></properties>)");
    const std::string listed = json(R"("properties": [{"name": "lit", "type": "bool", "value": true},
        {"name": "lives", "type": "int", "value": 3}, {"name": "sky", "type": "color", "value": "#80102030"},
        {"name": "art", "type": "file", "value": "Flag.png"}, {"name": "note", "value": "a\nb"},
        {"name": "boss", "type": "class", "value": {"speed": 1.5}}])");
    const std::string keyed = json(R"("propertytypes": {"sky": "color", "art": "file"}, "properties": {"lit": true,
        "lives": 3, "sky": "#80102030", "art": "Flag.png", "note": "a\nb", "boss.speed": 1.5})");
    for (const std::string& text : {xml, listed, keyed}) {
        const Properties properties = load(text).properties();
        EXPECT_TRUE(properties.flag("lit"));
        EXPECT_EQ(properties.integer("lives"), 3);
        EXPECT_EQ(properties.color("sky"), (Color{0x10, 0x20, 0x30, 0x80}));
        EXPECT_EQ(load_image(properties.text("art")).size(), (IVec2{4, 2}));
        EXPECT_EQ(properties.text("note"), "a\nb");
        EXPECT_EQ(properties.number("boss.speed"), 1.5F);
        EXPECT_EQ(properties.integer("absent", 7), 7);
        EXPECT_THAT(test::error_of([&] { properties.integer("boss.speed"); }), HasSubstr("'boss.speed' is not an int"));
        EXPECT_THAT(test::error_of([&] { properties.flag("note"); }), HasSubstr("level.map"));
    }
}

TEST_F(MapReading, ObjectsInheritFromTemplatesAndTiles) {
    folder.write("sets/items.tsj", R"({"image": "../sheet.png", "tilewidth": 8, "tileheight": 8,
        "tiles": {"2": {"type": "coin"}}, "tileproperties": {"2": {"worth": 1, "shine": 1, "weight": 1}}})");
    folder.write("things/coin.tx", R"(<template><tileset firstgid="7" source="../sets/items.tsj"/>
        <object name="gold" gid="2147483657" rotation="90"><properties><property name="worth" type="int" value="2"/>
        <property name="shine" type="int" value="2"/></properties></object></template>)");
    const TileMap map = load(tmx(sheet() + R"(<objectgroup><object id="4" template="things/coin.tx" x="5" y="6">
        <properties><property name="worth" type="int" value="3"/></properties></object>
        <object id="5" template="things/coin.tx" name="fake" gid="1" width="20"/></objectgroup>)"));
    const MapObject& gold = map.object("gold");
    EXPECT_EQ(gold.class_name, "coin");
    EXPECT_EQ(gold.size, (Vec2{8, 8}));
    EXPECT_EQ(gold.rotation, degrees(90));
    EXPECT_TRUE(gold.tile.has(Tile::flip_x));
    EXPECT_EQ(gold.properties.all(), (Properties::Values{{"worth", 3.0}, {"shine", 2.0}, {"weight", 1.0}}));
    EXPECT_EQ(map.object("fake").tile, Tile{1});
    EXPECT_EQ(map.object("fake").size, (Vec2{20, 8}));
}

TEST_F(MapReading, BadFilesNameTheFileThePlaceAndTheCause) {
    folder.write("a.tsx", "<tileset source='b.tsx'/>");
    folder.write("b.tsx", "<tileset source='a.tsx'/>");
    folder.write("loop.tx", "<template><object template='loop.tx'/></template>");
    folder.write("broken.png", "not an image");
    std::string deep;
    for (int i = 0; i < 100; ++i) deep = "<group>" + deep.append("</group>");
    const auto expect = [this](const std::string& text, const char* place, const char* cause) {
        EXPECT_THAT(error_in(text), AllOf(HasSubstr(place), HasSubstr(cause)));
    };
    expect("", "level.map", "empty");
    expect("<tileset/>", "level.map:1", "expected <map>");
    expect(R"({"frames": []})", "level.map", "not a Tiled map");
    expect(tmx("", "tilewidth='0' tileheight='8' width='1' height='1'"), "level.map:1", "'tilewidth' is 0");
    expect(tmx("", std::string{grid} + " orientation='round'"), "level.map:1", "one of orthogonal");
    expect(tmx("<imagelayer><image source='gone.png'/></imagelayer>"), "level.map:2", "image 'gone.png' is missing");
    expect(tmx("<imagelayer><image source='broken.png'/></imagelayer>"), "level.map", "broken.png");
    expect(tmx("<imagelayer><image source='flag.png' width='99999'/></imagelayer>"), "level.map:2", "16384");
    expect(tmx("<tileset firstgid='1' source='gone.tsx'/>"), "level.map:2", "tileset 'gone.tsx' is missing");
    expect(tmx("<tileset firstgid='1' source='a.tsx'/>"), "b.tsx:1", "cycle");
    expect(tmx("<objectgroup><object template='loop.tx'/></objectgroup>"), "loop.tx:1", "cycle");
    expect(tmx("<objectgroup><object gid='9'/></objectgroup>"), "level.map:2", "tile 9 is in no tileset");
    expect(tmx(sheet() + "<objectgroup><object id='3' gid='9'/></objectgroup>"), "object 3", "lacks");
    expect(tmx("<objectgroup><object><polygon points='0,0 1'/></object></objectgroup>"), "level.map:2", "point 2");
    expect(tmx(sheet() + layer("1,1,1,5")), "layer 'ground', cell 1,1", "id 4 of the tileset 'sheet'");
    expect(tmx(sheet() + layer("1,1,1")), "level.map:2", "only 3 tiles");
    expect(tmx(sheet() + layer("1,1,1,1,1")), "level.map:2", "more tiles");
    expect(tmx(sheet() + layer("1,x,1,1")), "level.map:2", "'x' is not a tile");
    expect(tmx(sheet("<tile id='0'><animation><frame tileid='9' duration='1'/></animation></tile>")), "tile 0",
           "lacks");
    expect(tmx("<tileset firstgid='1'><tile id='0' x='3' width='2' height='2'><image "
               "source='flag.png'/></tile></tileset>"),
           "tile 0", "outside");
    expect(tmx(packed_layer("", raw_cells, 100000)), "level.map:2", "limit");
    expect(tmx(packed_layer("", raw_cells, 8000)), "level.map:2", "only 4 tiles");
    expect(tmx(deep), "level.map:2", "nested deeper");
    expect(json(R"("layers": [{"type": "tilelayer", "width": 2, "height": 2, "data": [1]}])"), "layers[0].data",
           "only 1");
    expect(json(R"("layers": [{"type": "group", "tintcolor": "pink"}])"), "layers[0]", "not a colour");
    for (const char* method : {"zlib", "gzip", "zstd"}) {
        const std::string bytes = compressed(method, std::string{raw_cells});
        expect(tmx(packed_layer(method, bytes.substr(0, bytes.size() - 3))), "level.map:2", "cut short");
        expect(tmx(packed_layer(method, compressed(method, std::string(1 << 20, '\0')))), "level.map:2", "more tiles");
    }
}

TEST_F(MapReading, DamagedFilesLoadOrThrowError) {
    const std::string xml = tmx(sheet("<tile id='1'><animation><frame tileid='2' duration='5'/></animation></tile>") +
                                packed_layer("zlib", compressed("zlib", std::string{raw_cells})) +
                                "<objectgroup><object gid='2' x='1'/></objectgroup>");
    const std::string listed = json(json_sheet + R"("properties": [{"name": "a", "value": [1]}], "layers": [
        {"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2]},
        {"type": "objectgroup", "objects": [{"polygon": [{"x": 1}], "text": {"text": "a"}}]}])");
    Random random{1};
    for (const std::string& whole : {xml, listed}) {
        ASSERT_EQ(error_in(whole), "(no error)");
        for (std::size_t at = 0; at < whole.size(); ++at) {
            EXPECT_THAT(error_in(whole.substr(0, at)), HasSubstr("level.map"));
            std::string damaged = whole;
            damaged[at] = "09-e \"[{<A"[random.below(10)];
            EXPECT_NO_THROW(error_in(damaged)) << damaged;
        }
    }
}

TEST_F(MapReading, WarnsOfWhatWillLookDifferent) {
    const TileMap map = load(tmx(R"(<tileset firstgid="1" tilewidth="8" tileheight="8">
        <image source="sheet.png" width="16" height="8"/></tileset>)" +
                                 layer("1,1,1,1", "mode='screen'")));
    EXPECT_THAT(map.file().warnings, ElementsAre(HasSubstr("blend mode"), HasSubstr("is 32x8, but was 16x8")));
}

}  // namespace
}  // namespace dunlin
