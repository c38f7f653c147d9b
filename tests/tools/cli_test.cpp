#include <sys/wait.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "asset/atlas_samples.hpp"
#include "asset/rig.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin::test {
namespace {

using nlohmann::json;

class Command : public AssetRig {
public:
    /// Runs `dunlin` in the temporary folder, and returns its exit status.
    int run(const std::string& arguments) {
        const int status = std::system(
            format("cd '{}' && '{}' {} >out.log 2>err.log", folder.path(), DUNLIN_PROGRAM, arguments).c_str());
        out = read_file(folder / "out.log");
        err = read_file(folder / "err.log");
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }
    json inspect(const std::string& file) {
        EXPECT_EQ(run(format("inspect '{}' --json", file)), 0) << err;
        return json::parse(out);
    }
    Image render(const std::string& arguments) {
        EXPECT_EQ(run(format("render {} -o shown.png", arguments)), 0) << err;
        return load_image(folder / "shown.png");
    }

    std::string out;
    std::string err;
};

TEST_F(Command, PathSolvesAScenarioAndGivesNullWhereThereIsNoWay) {
    folder.write("m.map", "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n..@.\r\n..@.\r\n");
    folder.write("m.scen", "version 1\n0\tm.map\t4\t2\t0\t0\t1\t1\t1.414\n0\tm.map\t4\t2\t0\t0\t3\t0\t0\n");
    ASSERT_EQ(run("path m.map m.scen --json"), 0) << err;
    const json result = json::parse(out);
    EXPECT_NEAR(result.at("lengths").at(0).get<double>(), std::sqrt(2), 1e-3);
    EXPECT_TRUE(result.at("lengths").at(1).is_null());
    EXPECT_TRUE(result.contains("mean_us") && result.contains("prepare_ms"));
    EXPECT_EQ(run("path m.map m.scen --preset slow"), 2);
    EXPECT_EQ(run("path m.scen m.scen"), 1);
}

TEST_F(Command, ExitsWithOneForABadFileAndTwoForABadFlag) {
    save("a.png", pattern({2, 2}));
    folder.write("cut.xml", sparrow.substr(0, 60));
    for (const char* fine : {"--help", "--version", "inspect --help", "inspect a.png"}) {
        EXPECT_EQ(run(fine), 0) << fine;
        EXPECT_NE(out, "") << fine;
    }
    for (const char* usage : {"", "paint", "inspect", "inspect a.png --yaml", "render a.png", "pack . --max-size 3",
                              "render a.png -o b.png --frame x"}) {
        EXPECT_EQ(run(usage), 2) << usage;
    }
    for (const auto& [command, cause] : {std::pair{"inspect gone.xml", "gone.xml: there is no such file"},
                                         {"inspect cut.xml --json", "cut.xml:2: bad XML"},
                                         {"render a.png -o no/b.png", "cannot be written"},
                                         {"pack gone", "gone: there is no such"}}) {
        EXPECT_EQ(run(command), 1) << command;
        EXPECT_THAT(err, HasSubstr(cause));
        EXPECT_EQ(out, "");
    }
}

TEST_F(Command, PackTrimsSharesDuplicatesAndIsReadBack) {
    const Image ship = placed(pattern({4, 3}), {9, 5}, {30, 20});
    const Image moved = placed(pattern({4, 3}), {2, 2}, {10, 10});
    save("art/ship.png", ship);
    save("art/more/moved.png", moved);
    save("art/blank.png", Image{{6, 6}});
    folder.write("art/dot@2x.svg", "<svg width='5' height='5'><circle cx='2' cy='2' r='2'/></svg>");
    ASSERT_EQ(run("pack art -o out/atlas.xml"), 0) << err;
    EXPECT_THAT(out, HasSubstr("4 frames (1 shared) on 1 page"));
    EXPECT_THAT(err, HasSubstr("[4/4]"));
    const Atlas& atlas = assets.atlas("out/atlas.xml");
    EXPECT_EQ(untrimmed(atlas["ship"]), ship);
    EXPECT_EQ(untrimmed(atlas["more/moved"]), moved);
    EXPECT_EQ(untrimmed(atlas["blank"]), (Image{{6, 6}}));
    EXPECT_EQ(texels(atlas["ship"]).size(), (IVec2{6, 5}));
    EXPECT_EQ(assets.pages().find(atlas["ship"])->texels, assets.pages().find(atlas["more/moved"])->texels);
    EXPECT_EQ(assets.size(atlas["dot"]), (Vec2{5, 5}));
}

TEST_F(Command, PackSpillsOntoMorePagesAndRepeatsItsBytesEvenAmongItsInputs) {
    for (int i = 0; i < 9; ++i) save(format("art/tile{}.png", i), pattern({28, 28}, i));
    const auto packed = [this] {
        EXPECT_EQ(run("pack art -o art/atlas.xml --max-size 64 -q"), 0) << err;
        std::string bytes;
        for (const char* name : {"atlas.xml", "atlas.png", "atlas-2.png", "atlas-3.xml", "atlas-3.png"}) {
            bytes += read_file(folder / "art/" + name);
        }
        return bytes;
    };
    const std::string first = packed();
    EXPECT_TRUE(packed() == first);
    EXPECT_THAT(out, HasSubstr("9 frames (0 shared) on 3 pages"));
    const Clip tiles = assets.atlas("art/atlas.xml").clip("tile");
    for (int i = 0; i < 9; ++i) EXPECT_EQ(untrimmed(tiles.frames.at(i).sprite), pattern({28, 28}, i));
    EXPECT_EQ(inspect("art/atlas.xml")["warnings"], json::array());
    EXPECT_EQ(run("pack art/tile1.png --max-size 16"), 1);
    EXPECT_THAT(err, HasSubstr("raise --max-size"));
    EXPECT_EQ(run("pack art/tile1.png -o art/tile1.xml"), 1);
    EXPECT_THAT(err, HasSubstr("would overwrite"));
}

TEST_F(Command, PackRemovesThePagesThatItNoLongerNeeds) {
    for (int i = 0; i < 3; ++i) save(format("art/tile{}.png", i), pattern({50, 50}, i));
    const std::string pack = "pack art -o art/atlas.xml --max-size 64 -q";
    ASSERT_EQ(run(pack), 0) << err;
    for (const char* name : {"art/tile1.png", "art/tile2.png"}) std::filesystem::remove(folder / name);
    for (int again = 0; again < 2; ++again) {
        EXPECT_EQ(run(pack), 0) << err;
        EXPECT_THAT(out, HasSubstr("on 1 page"));
    }
    EXPECT_FALSE(std::filesystem::exists(folder / "art/atlas-3.xml"));
}

TEST_F(Command, PackBakesAFontIntoTheAtlasThatLooksLikeTheOriginal) {
    folder.write("art/Sans.v4.otf", read_file(built_in_font()));
    folder.write("extra.txt", "é");
    ASSERT_EQ(run("pack art -o out/atlas.xml --font-size 24 --characters extra.txt"), 0) << err;
    const json report = inspect("out/Sans.v4-24.fnt");
    EXPECT_EQ(report["glyphs"], 96);
    EXPECT_THAT(report["warnings"].dump(), HasSubstr("load the atlas that holds it"));
    const IRect baked = render("out/Sans.v4-24.fnt --text Héllo").visible_bounds();
    const IRect live = render("art/Sans.v4.otf --text Héllo").visible_bounds();
    EXPECT_GT(baked.width, 40);
    EXPECT_NEAR(baked.width, live.width, 3);
    EXPECT_NEAR(baked.height, live.height, 1);
    std::filesystem::remove(folder / "out/atlas.xml");
    EXPECT_EQ(run("inspect out/Sans.v4-24.fnt"), 1);
    EXPECT_THAT(err, HasSubstr("its page 'Sans.v4-24_0.png' is missing"));
}

TEST_F(Command, InspectPointsOutWhatWillHurt) {
    save("sheet.png", pattern({16, 16}));
    folder.write("tight.atlas",
                 "C:\\art\\sheet.png\nsize:16,16\na\nbounds:0,0,2,2\nb\nbounds:2,0,2,2\nb\nbounds:9,9,1,1\n");
    ASSERT_EQ(run("inspect tight.atlas"), 0);
    EXPECT_THAT(out, AllOf(HasSubstr("frames: 3\n"), HasSubstr("frame 'a', like 1 more, is unpadded"),
                           HasSubstr("mostly empty: 4%"), HasSubstr("frame 'b' repeats a name"),
                           HasSubstr("is not where the file says")));
    folder.write("odd.fnt",
                 "info face=\"\xE9\"\ncommon lineHeight=4\npage id=0 file=sheet.png\npage id=1 file=gone.png\n"
                 "char id=65 x=0 y=0 width=16 height=16 xadvance=2\n");
    EXPECT_THAT(inspect("odd.fnt")["warnings"].dump(), HasSubstr("glyph page 'gone.png' is missing"));
}

TEST_F(Command, RenderDrawsFramesAndTextOnAClearGround) {
    save("sheet.png", placed(pattern({4, 2}), {2, 1}, {8, 8}, colors::green));
    folder.write("a.atlas", libgdx("0") + "leaf\nbounds:0,0,1,1\n");
    const Image bird = placed(pattern({4, 2}), {1, 3}, {8, 6});
    EXPECT_EQ(render("a.atlas --frame bird"), bird);
    Image both = placed(bird, {}, {11, 6});
    both[{10, 0}] = to_pixel(colors::green);
    EXPECT_EQ(render("a.atlas"), both);
    EXPECT_EQ(run("render a.atlas -o x.png --frame brid"), 1);
    EXPECT_THAT(err, HasSubstr("did you mean 'bird'"));
    folder.write(
        "a.fnt",
        "common lineHeight=4\npage file=sheet.png\nchar id=65 x=2 y=1 width=4 height=2 yoffset=1 xadvance=5\n");
    EXPECT_EQ(render("a.fnt"), placed(pattern({4, 2}), {0, 1}, {5, 4}));
}

TEST_F(Command, MapsAndPatternsAreRecognisedToo) {
    save("tile.png", pattern({4, 4}));
    folder.write("level.xml", R"(<map orientation="orthogonal" width="2" height="1" tilewidth="4" tileheight="4">
        <tileset firstgid="1" tilewidth="4" tileheight="4"><image source="tile.png"/></tileset>
        <layer width="2" height="1"><data encoding="csv">0,1</data></layer></map>)");
    EXPECT_EQ(inspect("level.xml")["tile_layers"], 1);
    EXPECT_EQ(render("level.xml --no-objects"), placed(pattern({4, 4}), {4, 0}, {8, 4}));
    folder.write("shot.xml", R"(<bulletml><action label="top"><fire><bullet/></fire></action></bulletml>)");
    EXPECT_EQ(inspect("shot.xml")["kind"], "pattern");
    ASSERT_EQ(run("pattern shot.xml --json --frames 3"), 0) << err;
    EXPECT_EQ(json::parse(out)["fired"], 1);
    EXPECT_EQ(run("render shot.xml -o x.png"), 1);
}

TEST_F(Command, InspectCountsWhatTheCorpusHolds) {
    if (corpus_folder().empty()) GTEST_SKIP() << "DUNLIN_CORPUS is not set";
    const std::string table = read_file(corpus_folder() + "expected.tsv");
    std::string_view rows = table;
    take_until(rows, '\n');
    ASSERT_NE(rows, "");
    while (!rows.empty()) {
        const std::string_view row = take_until(rows, '\n');
        const std::string path{row.substr(0, row.find('\t'))};
        json report = inspect(corpus_folder() + path);
        const auto value = [&report](const char* key) { return report[key].dump(); };
        const std::map<std::string, std::string> counts{
            {"atlas", value("frames") + "\t" + value("animations")},
            {"font", value("glyphs") + "\t" + value("kerning_pairs")},
            {"map", value("tile_layers") + "\t" + value("width") + "x" + value("height")}};
        const std::string kind = report["kind"];
        EXPECT_EQ(format("{}\t{}\t{}", path, kind, counts.at(kind)), row);
    }
}

}  // namespace
}  // namespace dunlin::test
