#include "atlas_samples.hpp"
#include "dunlin/asset/file_kind.hpp"
#include "rig.hpp"
#include "support/allocations.hpp"

namespace dunlin::test {
namespace {

using namespace std::chrono_literals;

class Atlases : public AssetRig {
public:
    Atlases() { save_sheet(1); }

    // The rest of the sheet is green, which shows if a frame takes too much or bleeds.
    void save_sheet(int turns) {
        Image stored = pattern({4, 2});
        for (int turn = turns; turn < 4; ++turn) stored = stored.turned_left();
        save("sheet.png", placed(stored, {2, 1}, {8, 8}, colors::green));
        assets.end_frame();
    }
    const Atlas& load(const std::string& text) { return assets.atlas(folder.write(format("{}.txt", ++files), text)); }
    std::string refusal(const std::string& text) {
        std::string message = error_of([&] { load(text); });
        EXPECT_THAT(message, HasSubstr(format("{}.txt", files)));
        return message;
    }
    /// Twelve frames of 8x8, each lasting 10 ms longer than the one before.
    static std::string aseprite(const std::string& meta) {
        std::string frames;
        for (int i = 0; i < 12; ++i) {
            frames += format(R"({}"a {}.ase": {{"frame": {{"x": 0, "y": 0, "w": 8, "h": 8}}, "duration": {}}})",
                             i == 0 ? "" : ",", i, 10 * (i + 1));
        }
        return R"({"frames": {)" + frames + R"(}, "meta": {"image": "sheet.png", )" + meta + "}}";
    }

    const Image bird = placed(pattern({4, 2}), {1, 3}, {8, 6});
    int files{};
};

std::string names_in(const Atlas& atlas, const Clip& clip) {
    std::string names;
    for (const Clip::Frame& frame : clip.frames) {
        for (const auto& [name, sprite] : atlas.frames()) names += sprite == frame.sprite ? name + ";" : "";
    }
    return names;
}

TEST_F(Atlases, EveryFormatGivesTheSameSpriteHoweverItIsSaved) {
    for (const AtlasSample& sample : atlas_samples()) {
        save_sheet(sample.turns);
        for (const std::string& text : as_editors_save(sample.text)) {
            EXPECT_EQ(untrimmed(load(text)["bird"]), bird) << sample.label;
        }
    }
    const Atlas& last = load(atlas_samples().back().text);
    EXPECT_EQ(last["dunlin"], last["bird"]);
}

TEST_F(Atlases, AFileCutAnywhereLoadsOrIsRefusedByName) {
    for (const AtlasSample& sample : atlas_samples()) {
        for (std::size_t length = 0; length < sample.text.size(); length += 3) {
            const std::string message = error_of([&] { load(sample.text.substr(0, length)); });
            // A libGDX file has no end mark, so some cuts leave a whole file.
            if (message == "(no error)" && sample.label.find("libGDX") != std::string::npos) continue;
            EXPECT_THAT(message, HasSubstr(format("{}.txt", files))) << sample.label << length;
        }
    }
}

TEST_F(Atlases, SparrowSpreadsPivotsKeepsBlankFramesAndFlips) {
    const Atlas& atlas = load(R"(<TextureAtlas imagePath="sheet.png">
        <SubTexture name="run0" x="0" y="0" width="4" height="2" pivotX="1" pivotY="1.5"/>
        <SubTexture name="run10" x="0" y="0" width="2" height="6"/> <SubTexture name="run2" x="0" y="0" w="0" h="0"/>
        <SubTexture name="runFast1" x="0" y="0" width="1" height="1"/></TextureAtlas>)");
    EXPECT_EQ(names_in(atlas, atlas.clip("run")), "run0;run2;run10;");
    EXPECT_EQ(atlas.clip("run", {.frames_per_second = 4}).frames[0].duration, 250ms);
    EXPECT_EQ(assets.pages().find(atlas["run10"])->pivot, (Vec2{0.5F, 0.25F}));
    EXPECT_EQ(assets.pages().find(atlas["runFast1"])->pivot, pivots::center);
    EXPECT_THAT(error_of([&] { atlas["runfats1"]; }), HasSubstr("did you mean 'runFast1'"));
    EXPECT_THAT(error_of([&] { atlas.clip("walk"); }), HasSubstr("no tag or numbered frames named 'walk'"));
    EXPECT_EQ(untrimmed(load(replaced(sparrow, "rotated", "flipX='true' rotated"))["bird"]), bird.flipped(true, false));
}

TEST_F(Atlases, JsonMayBeginWithAComment) {
    for (const char* comment : {"// by hand\n", "\n/* by hand */"}) {
        EXPECT_EQ(untrimmed(load(comment + std::string{json_hash})["bird"]), bird);
        EXPECT_EQ(kind_of_file(folder.write("noted.json", comment + std::string{json_hash})), FileKind::atlas);
    }
}

TEST_F(Atlases, MultipacksMayNameEachOtherAndShareAnimations) {
    folder.write("one.json", R"({"animations": {"fly": ["bird", "dot", "bird"]},
        "frames": {"dot": {"frame": {"x": 0, "y": 0, "w": 4, "h": 2}, "trimmed": false, "sourceSize": {"w": 9, "h": 9}}},
        "meta": {"image": "sheet.png", "scale": "2", "related_multi_packs": ["two.json"]}})");
    folder.write("two.json", replaced(json_hash, R"("image")", R"("related_multi_packs": ["ONE.json"], "image")"));
    const Atlas& atlas = assets.atlas("one.json");
    EXPECT_EQ(names_in(atlas, atlas.clip("fly")), "bird;dot;bird;");
    EXPECT_EQ(assets.size(atlas["dot"]), (Vec2{2, 1}));
}

TEST_F(Atlases, LibgdxHasPagesIndexedClipsAndPremultipliedImages) {
    save("glow.png", Image{{1, 1}, Color{255, 0, 0, 128}});
    const Atlas& atlas = load(
        "sheet.png\nsize:8,8\nrun\nindex:10\nbounds:0,0,1,1\nnovel:1\n\n"
        "glow.png\npma:true\nrun\nbounds:0,0,1,1\nindex:2\n");
    EXPECT_EQ(names_in(atlas, atlas.clip("run")), "run_2;run_10;");
    EXPECT_EQ(texels(atlas["run_2"]).pixels()[0], (Pixel{255, 0, 0, 128}));
    EXPECT_EQ(texels(atlas["run_10"]).pixels()[0], to_pixel(colors::green));
}

TEST_F(Atlases, AsepriteTagsGoByPositionWithDurationsAndDirections) {
    const Atlas& atlas = load(aseprite(R"("frameTags": [{"name": "walk", "from": 1, "to": 2},
        {"name": "rock", "from": 9, "to": 11, "direction": "pingpong_reverse", "repeat": "3"}])"));
    EXPECT_THAT(atlas.tags(), testing::ElementsAre("rock", "walk"));
    EXPECT_EQ(names_in(atlas, atlas.clip("walk")), "a 1.ase;a 2.ase;");
    const Clip rock = atlas.clip("rock");
    EXPECT_EQ(names_in(atlas, rock), "a 11.ase;a 10.ase;a 9.ase;");
    EXPECT_EQ(rock.frames[0].duration, 120ms);
    EXPECT_EQ(rock.playback, Playback::ping_pong);
    EXPECT_EQ(rock.repeat, 3);
    EXPECT_EQ(atlas.clip("rock", {.playback = Playback::loop}).repeat, 0);
    EXPECT_EQ(atlas.clip("a").frames[11].duration, 120ms);
    EXPECT_THAT(error_of([&] { atlas.clip("wlak"); }), HasSubstr("did you mean 'walk'"));
}

TEST_F(Atlases, SlicesAreHitBoxesThatLastUntilTheNextKey) {
    const Atlas& atlas = load(aseprite(R"("slices": [{"name": "sword", "keys": [
        {"frame": 1, "bounds": {"x": 5, "y": 1, "w": 3, "h": 2}, "pivot": {"x": 1, "y": 0}},
        {"frame": 3, "bounds": {"x": 0, "y": 0, "w": 0, "h": 0}}]},
        {"name": "panel", "keys": [{"frame": 0, "bounds": {"x": 2, "y": 1, "w": 4, "h": 5},
                                    "center": {"x": 1, "y": 2, "w": 1, "h": 2}}]}])"));
    EXPECT_EQ(atlas.hit_box(atlas["a 0.ase"], "sword"), std::nullopt);
    EXPECT_EQ(atlas.hit_box(atlas["a 2.ase"], "sword"), (Rect{1, -3, 3, 2}));
    EXPECT_EQ(atlas.hit_box(atlas["a 2.ase"], "sword", {.x = true}), (Rect{-4, -3, 3, 2}));
    EXPECT_EQ(atlas.hit_box(atlas["a 2.ase"], "sword", {.y = true}), (Rect{1, 1, 3, 2}));
    EXPECT_EQ(atlas.hit_box(atlas["a 4.ase"], "sword"), std::nullopt);
    EXPECT_EQ(atlas.hit_box(Sprite{}, "sword"), std::nullopt);
    EXPECT_EQ(atlas.slice(atlas["a 1.ase"], "sword")->pivot, (Vec2{1, 0}));
    EXPECT_THAT(error_of([&] { atlas.slice({}, "swrod"); }), HasSubstr("did you mean 'sword'"));
    EXPECT_EQ(atlas.borders(atlas["panel"]), (Insets{1, 2, 2, 1}));
    EXPECT_EQ(untrimmed(atlas["panel"]), load_image(folder / "sheet.png").cropped({2, 1, 4, 5}));
    const AllocationCount allocations;
    atlas.hit_box(atlas["a 2.ase"], "sword");
    EXPECT_EQ(allocations.value(), 0);
}

TEST_F(Atlases, ABadFileIsRefusedWithItsPlaceAndCauseAndTakesNoSpace) {
    const auto expect = [this](const std::string& text, const char* words) {
        EXPECT_THAT(refusal(text), HasSubstr(words));
    };
    expect(replaced(sparrow, "sheet.png", "gone.png"), "its image 'gone.png' is missing");
    expect(replaced(sparrow, R"(x="2")", R"(x="7")"), "frame 'bird' (2x4 at 7,1) lies outside its 8x8 image");
    expect(replaced(sparrow, R"(x="2")", R"(x="two")"), ":2: x=\"two\"");
    expect(replaced(sparrow, R"(x="2")", R"(x="2000000000")"), "frame 'bird' has an impossible position");
    expect(replaced(sparrow, "imagePath", "dunlinVersion='2' imagePath"), "newer version");
    expect(replaced(json_hash, R"("x": 2)", R"("x": [])"), "frames.bird.frame.x: not a usable number");
    expect(replaced(json_hash, R"("w": 8)", R"("w": 8,,)"), ":2: bad JSON");
    expect(replaced(json_hash, R"("image")", R"("scale": 0, "image")"), "scale");
    expect(replaced(json_hash, R"("image")", R"("related_multi_packs": ["b.json"], "image")"), "'b.json' is missing");
    expect(replaced(json_hash, R"("meta")", R"("animations": {"fly": ["bat"]}, "meta")"), "missing frame 'bat'");
    expect(aseprite(R"("frameTags": [{"name": "t", "from": 0, "to": 12}])"), "meta.frameTags[0]: tag 't' runs");
    expect(R"({"frames": )" + std::string(100'000, '['), "nested deeper");
    expect(libgdx("45"), ":4: 'rotate'");
    expect(replaced(libgdx("0"), "2,1,4,2", "2,1"), ":5: 'bounds' needs 4 numbers");
    expect(plist("2", "<key>frame</key><string>{2,1}</string>"), ":2: 'frame' needs 4 numbers");
    expect(plist("4", ""), "formats 0 to 3");
    save(format("{}.png", files + 1), bird);
    expect(libgdx("0") + "\nsecond.png\nsize:8,8\nbat\nbounds:0,0,1,1\n", "'second.png' is missing");
    save("sheet.png", Image{{1024, 1024}});
    assets.end_frame();
    std::string greedy = "sheet.png\nsize:1024,1024\n";
    for (int i = 0; i < 400; ++i) greedy += format("f{}\nbounds:{},{},1000,1000\n", i, i % 20, i / 20);
    expect(greedy, "more than the limit");
    EXPECT_EQ(assets.pages().count(), 0);
}

TEST_F(Atlases, RealExportsOfTheSameArtGiveTheSamePixels) {
    if (corpus_folder().empty()) GTEST_SKIP() << "DUNLIN_CORPUS is not set";
    const auto compare = [this](const std::string& first, const std::string& second) {
        const Atlas& one = assets.atlas(corpus_folder() + "atlas/" + first);
        const Atlas& other = assets.atlas(corpus_folder() + "atlas/" + second);
        ASSERT_EQ(one.frames().size(), other.frames().size());
        auto twin = other.frames().begin();
        for (const auto& [name, sprite] : one.frames()) {
            EXPECT_TRUE(untrimmed(sprite) == untrimmed((twin++)->second)) << second << ": " << name;
        }
    };
    compare("three-formats/atlas-test.json", "three-formats/atlas-test.xml");
    compare("three-formats/atlas-test.json", "three-formats/atlas-test-spine.atlas.txt");
    compare("gdx-new-plain/SinglePageAtlasMap.atlas", "gdx-new-trimmed/SingleTrimmedPageAtlasMap.atlas");
    compare("gdx-new-plain/SinglePageAtlasMap.atlas", "gdx-old-multipage/MultipleTrimmedPageAtlasMap.atlas");
    compare("plist-formats/v1.plist", "plist-formats/v2.plist");
}

class AtlasesOnBackend : public Atlases, public testing::WithParamInterface<BackendKind> {
public:
    static constexpr IVec2 screen{32, 32};
    std::unique_ptr<Backend> backend = open_backend(GetParam(), {.size = screen, .headless = true});

    static void expect_on_black(const Image& shown, const Image& expected) {
        int worst = 0;
        for (std::size_t i = 0; i < shown.pixels().size(); ++i) {
            const Pixel a = shown.pixels()[i];
            const Pixel b = expected.pixels()[i];
            worst = std::max({worst, std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
        }
        EXPECT_LE(worst, 2);
    }
};

TEST_P(AtlasesOnBackend, ARotatedTrimmedFrameFlipsAndTurnsAboutItsPivot) {
    const std::vector<std::string> files_with_pivot{
        replaced(sparrow, "rotated", "pivotX='2' pivotY='6' rotated"),
        replaced(json_hash, R"("rotated")", R"("anchor": {"x": 0.25, "y": 1}, "rotated")"),
        replaced(atlas_samples().back().text, "<key>aliases",
                 "<key>anchor</key><string>{0.25,0}</string><key>aliases")};
    const Image upright = placed(bird, IVec2{16, 16} - IVec2{2, 6}, screen);
    for (const std::string& text : files_with_pivot) {
        const Sprite sprite = load(text)["bird"];
        for (int way = 0; way < 16; ++way) {
            SCOPED_TRACE(way);
            const Flips flips{way % 2 == 1, way / 2 % 2 == 1};
            const int turns = way / 4;
            Image expected = upright.flipped(flips.x, flips.y);
            for (int turn = 0; turn < turns; ++turn) expected = expected.turned_left();
            const Placement placement{.position = {16, 16},
                                      .rotation = degrees(-90.0F * static_cast<float>(turns)),
                                      .flip_x = flips.x,
                                      .flip_y = flips.y};
            expect_on_black(drawn(*backend, [&](Canvas& canvas) { canvas.draw(sprite, placement); }), expected);
        }
    }
}

TEST_P(AtlasesOnBackend, ARotatedTrimmedNinePatchKeepsItsBordersUnderEveryFlip) {
    save_sheet(3);
    const Atlas& atlas =
        assets.atlas(folder.write("ui.atlas", libgdx("90") + "split:2,5,4,1\n"), {.filter = Filter::nearest});
    const Insets borders = atlas.borders(atlas["bird"]);
    ASSERT_EQ(borders, (Insets{2, 4, 5, 1}));
    Image expected{screen};
    const auto source = [](int at, int before, int after) {
        return std::min(at, before) + std::max(at - (31 - after), 0);
    };
    for (int i = 0; i < 32 * 32; ++i) expected[{i % 32, i / 32}] = bird[{source(i % 32, 2, 5), source(i / 32, 4, 1)}];
    for (const Rect& target :
         {Rect{0, 0, 32, 32}, Rect{32, 0, -32, 32}, Rect{0, 32, 32, -32}, Rect{32, 32, -32, -32}}) {
        expect_on_black(drawn(*backend, [&](Canvas& canvas) { canvas.nine_patch(atlas["bird"], target, borders); }),
                        expected.flipped(target.width < 0, target.height < 0));
    }
}

TEST_P(AtlasesOnBackend, SeparateExportsAndAFontAreOneBatch) {
    folder.write("a.fnt", "common lineHeight=4\npage file=sheet.png\nchar id=65 x=0 y=0 width=2 height=2 xadvance=2\n");
    std::vector<Sprite> sprites{assets.sprite("sheet.png"), assets.grid("sheet.png", {.cell_size = {4, 4}})[3]};
    for (const AtlasSample& sample : atlas_samples()) sprites.push_back(load(sample.text)["bird"]);
    drawn(*backend, [&](Canvas& canvas) {
        for (const Sprite sprite : sprites) canvas.draw(sprite, {.position = {16, 16}});
        canvas.text("AA", {.font = assets.font("a.fnt")});
    });
    EXPECT_EQ(batches, 1);
}

INSTANTIATE_TEST_SUITE_P(All, AtlasesOnBackend, testing::Values(BackendKind::cpu, BackendKind::gl, BackendKind::sdl),
                         [](const auto& test) { return std::string{name_of(test.param)}; });

}  // namespace
}  // namespace dunlin::test
