#include "audio/listener.hpp"
#include "dunlin/asset/translations.hpp"
#include "studio.hpp"

namespace dunlin::test {
namespace {

using testing::ElementsAre;
using ReloadedAssets = Studio;

struct Cut {
    std::string name{};
    int x{};
    int side{8};
    int milliseconds{100};
};

std::string atlas_json(const std::vector<Cut>& cuts, std::string_view meta = "") {
    std::string frames;
    for (const Cut& cut : cuts) {
        frames += format(R"({}{{"filename":"{}","frame":{{"x":{},"y":0,"w":{},"h":{}}},"duration":{}}})",
                         frames.empty() ? "" : ",", cut.name, cut.x, cut.side, cut.side, cut.milliseconds);
    }
    return format(R"({{"frames":[{}],"meta":{{"image":"sheet.png"{}}}}})", frames, meta);
}

std::string bmfont(int x, int advance) {
    return format(
        "info size=8\ncommon lineHeight=8 base=8 pages=1\npage id=0 file=\"letters.png\"\n"
        "char id=65 x={} y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance={} page=0\n",
        x, advance);
}

TEST_F(ReloadedAssets, AnImageTakesNewPixelsAndANewSize) {
    save("ship.png", png({red}));
    open();
    const Sprite ship = assets().sprite("ship.png");
    const Sprite small = assets().sprite("ship.png", {.density = 2, .mipmaps = true});
    edit("ship.png", png({green}, 20));
    EXPECT_EQ(color_of(ship), green);
    EXPECT_EQ(color_of(small), green);
    EXPECT_EQ(assets().size(ship), (Vec2{20, 20}));
    EXPECT_EQ(assets().size(small), (Vec2{10, 10}));
    EXPECT_EQ(assets().sprite("ship.png"), ship);
    EXPECT_THAT(heard, ElementsAre("ship.png"));

    edit("ship.png", png({colors::clear}));
    EXPECT_EQ(color_of(ship), black);
    edit("ship.png", png({blue}));
    EXPECT_EQ(color_of(ship), blue);
}

TEST_F(ReloadedAssets, AGridGrowsAndShrinks) {
    save("cells.png", png({red, green}));
    open();
    const SpriteGrid& grid = assets().grid("cells.png", {.cell_size = {8, 8}});
    const std::span<const Sprite> held = grid.cells;
    edit("cells.png", png({blue, red, green}));
    EXPECT_EQ(grid.columns, 3);
    EXPECT_EQ(color_of(held[1]), red);
    EXPECT_EQ(color_of(grid[2]), green);
    edit("cells.png", png({green}));
    EXPECT_EQ(grid.columns, 1);
    EXPECT_EQ(color_of(held[0]), green);
    EXPECT_EQ(color_of(grid[2]), black);
}

TEST_F(ReloadedAssets, FramesAreMovedResizedAddedAndRemoved) {
    save("sheet.png", png({red, green, blue}));
    save("sheet.json", atlas_json({{"a", 0}, {"twin", 0}, {"b", 8}}));
    open();
    const Atlas copy = assets().atlas("sheet.json");
    const Sprite a = copy["a"];
    const Sprite twin = copy["twin"];
    const Sprite b = copy["b"];

    edit("sheet.json", atlas_json({{"c", 8}, {"twin", 0}, {"a", 16, 4}}));
    EXPECT_EQ(color_of(a), blue);
    EXPECT_EQ(assets().size(a), (Vec2{4, 4}));
    EXPECT_EQ(color_of(twin), red);
    EXPECT_EQ(color_of(copy["c"]), green);
    EXPECT_FALSE(copy.contains("b"));
    EXPECT_EQ(copy["b"], b);
    EXPECT_EQ(color_of(b), black);

    edit("sheet.json", atlas_json({{"b", 0}}));
    EXPECT_EQ(color_of(b), red);
    heard.clear();
    edit("sheet.png", png({blue}));
    EXPECT_EQ(color_of(b), blue);
    EXPECT_THAT(heard, ElementsAre("sheet.json"));
}

TEST_F(ReloadedAssets, AnAtlasThatDoesNotFitItsImageWaitsForTheImage) {
    save("sheet.png", png({red}));
    save("sheet.json", atlas_json({{"a", 0}}));
    open();
    const Sprite a = assets().atlas("sheet.json")["a"];
    edit("sheet.json", atlas_json({{"a", 8}}));
    EXPECT_TRUE(shows_an_error());
    EXPECT_EQ(color_of(a), red);
    edit("sheet.png", png({red, green}));
    EXPECT_FALSE(shows_an_error());
    EXPECT_EQ(color_of(a), green);
}

TEST_F(ReloadedAssets, AnAnimationPlaysTheNewFramesAndDurations) {
    save("sheet.png", png({red, green, blue}));
    save("sheet.json", atlas_json({{"run1", 0}, {"run2", 8}, {"run3", 16}}));
    open();
    const Atlas& atlas = assets().atlas("sheet.json");
    const Clip run = atlas.clip("run");
    Animation animation{run};
    animation.advance(seconds(0.25));
    ASSERT_EQ(animation.frame(), 2);

    edit("sheet.json", atlas_json({{"run1", 16, 8, 1000}}));
    EXPECT_EQ(animation.frame(), 0);
    EXPECT_FALSE(animation.advance(seconds(0.5)).ended());
    edit("sheet.json", atlas_json({{"run1", 16, 8, 600}, {"run7", 8}}));
    animation.advance(seconds(0.1));
    EXPECT_EQ(color_of(animation.sprite()), green);

    edit("sheet.json", atlas_json({{"walk1", 0}}));
    EXPECT_EQ(atlas.clip("run").frames.size(), 2U);
}

TEST_F(ReloadedAssets, HitBoxesMoveAndMayGo) {
    const auto with_box = [](int x) {
        return atlas_json({{"a", 0}}, format(R"(,"slices":[{{"name":"box","keys":[{{"frame":0,"bounds":)"
                                             R"({{"x":{},"y":0,"w":2,"h":2}}}}]}}])",
                                             x));
    };
    save("sheet.png", png({red}));
    save("sheet.json", with_box(1));
    open();
    const Atlas& atlas = assets().atlas("sheet.json");
    const Sprite a = atlas["a"];
    edit("sheet.json", with_box(5));
    EXPECT_EQ(atlas.hit_box(a, "box"), (Rect{1, -4, 2, 2}));
    edit("sheet.json", atlas_json({{"a", 0}}));
    EXPECT_EQ(atlas.hit_box(a, "box"), std::nullopt);
}

TEST_F(ReloadedAssets, FontsChangeTheirMetricsPagesAndKind) {
    save("letters.png", png({red, green}));
    save("title.fnt", bmfont(0, 8));
    open();
    const Font font = assets().font("title.fnt");
    float width = 0;
    const auto ink = [&] {
        return color_at({4, 4}, [&](Canvas& canvas) {
            canvas.text("A", {.font = font});
            width = canvas.measure("AAA", {.font = font}).x;
        });
    };
    ASSERT_EQ(ink(), red);
    edit("title.fnt", bmfont(8, 12));
    EXPECT_EQ(ink(), green);
    EXPECT_EQ(width, 36);
    edit("letters.png", png({red, blue}));
    EXPECT_EQ(ink(), blue);

    const std::string outlines = read_file(Assets{}.locate("dunlin-fonts/default.otf"));
    edit("title.fnt", outlines.substr(0, outlines.size() / 2));
    EXPECT_EQ(ink(), blue);
    edit("title.fnt", outlines);
    EXPECT_NE(ink(), blue);
    EXPECT_GT(width, 36);
}

TEST_F(ReloadedAssets, AFontFollowsItsPageAroundAnAtlas) {
    save("sheet.png", png({red, green}));
    save("sheet.json", atlas_json({{"letters", 0}}));
    save("title.fnt", bmfont(0, 8));
    open();
    assets().atlas("sheet.json");
    const Font font = assets().font("title.fnt");
    const auto ink = [&] { return color_at({4, 4}, [font](Canvas& canvas) { canvas.text("A", {.font = font}); }); };
    edit("sheet.json", atlas_json({{"letters", 8}}));
    EXPECT_EQ(ink(), green);
    save("sheet.json", "{");
    edit("sheet.png", png({blue, red}));
    EXPECT_EQ(ink(), green);
    edit("sheet.json", atlas_json({{"letters", 0}}));
    EXPECT_EQ(ink(), blue);
}

TEST_F(ReloadedAssets, SoundsAndMusicAreHeardAnew) {
    save("hum.wav", wav(Signal(4800, 0.0F)));
    save("tune.wav", wav(Signal(4800, 0.0F)));
    open();
    const auto loudness = [this] {
        Signal samples(2048);
        app.audio().mix(samples);
        return peak(samples);
    };
    const Sound hum = app.audio().sound("hum.wav");
    app.audio().play_music("tune.wav");
    play();
    edit("hum.wav", wav(Signal(4800, 0.5F)));
    edit("hum.wav", "RIFF");
    EXPECT_TRUE(shows_an_error());
    EXPECT_EQ(loudness(), 0);
    app.audio().play(hum);
    EXPECT_GT(loudness(), 0.1);

    app.audio().stop("effects");
    loudness();
    ASSERT_EQ(loudness(), 0);
    edit("tune.wav", wav(Signal(4800, 0.5F)));
    EXPECT_GT(loudness(), 0.1);
}

TEST_F(ReloadedAssets, TranslationsAreLoadedAgainByAWatch) {
    save("words.json", R"({"Play": {"de": "Spielen"}})");
    open();
    Translations words;
    words.set_language("de");
    words.load(assets().locate("words.json"));
    Watch watch = assets().watch("words.json", [&words](const std::string& path) { words.load(path); });
    edit("words.json", R"({"Play": {"de": "Los"}})");
    EXPECT_EQ(words("Play"), "Los");
    edit("words.json", R"({"Play": )");
    EXPECT_TRUE(shows_an_error());
    watch = {};
    edit("words.json", R"({"Play": {"de": "Weiter"}})");
    EXPECT_EQ(words("Play"), "Los");
    EXPECT_FALSE(shows_an_error());
}

TEST_F(ReloadedAssets, RepeatedReloadsTakeNoMoreSpace) {
    const auto save_all = [this](int side) {
        save("ship.png", png({red}, side));
        save("letters.png", png({red, green}, side));
        save("sheet.png", png({red, green}, side));
        save("sheet.json", atlas_json({{"a", 0, side}, {"twin", 0, side}, {format("only{}", side), side, side}}));
    };
    save_all(16);
    save("title.fnt", bmfont(0, 8));
    Assets own{{.folders = {folder.path()}, .pages = {.page_size = {128, 128}}, .hot_reload = true}};
    own.sprite("ship.png", {.mipmaps = true});
    own.grid("letters.png", {.cell_size = {8, 8}});
    own.atlas("sheet.json");
    own.font("title.fnt");
    const float used = own.pages().list().at(0).used;
    int reloaded = 0;
    for (const int side : {32, 8, 40, 24, 33, 9, 16}) {
        save_all(side);
        for (int frame = 0; frame < 4; ++frame) {
            clock.advance(seconds(0.1));
            own.reload_changed(clock.now(), [&reloaded](const std::string& /*path*/) { ++reloaded; });
        }
    }
    EXPECT_EQ(reloaded, 7 * 4);
    ASSERT_EQ(own.pages().count(), 1);
    EXPECT_EQ(own.pages().list().at(0).used, used);
}

TEST_F(ReloadedAssets, AnAtlasThatFailsHalfWayLeavesNothingBehind) {
    save("sheet.png", png({red, green}, 64));
    save("sheet.json", atlas_json({{"a", 0}}));
    Assets own{{.folders = {folder.path()}, .pages = {.max_texture_side = 64}, .hot_reload = true}};
    own.atlas("sheet.json");
    const float used = own.pages().list().at(0).used;
    save("sheet.json", R"({"frames":{"a":{"frame":{"x":0,"y":0,"w":9,"h":9}},"twin":{"frame":{"x":0,"y":0,"w":9,"h":9}},
                           "wide":{"frame":{"x":0,"y":0,"w":100,"h":2}}},"meta":{"image":"sheet.png"}})");
    own.reload_changed(seconds(0), {});
    const std::optional<ReloadNews> news = own.reload_changed(seconds(1), {});
    EXPECT_THAT(news.value().errors, ElementsAre(testing::HasSubstr("too large for this device")));
    EXPECT_EQ(own.pages().list().at(0).used, used);
}

}  // namespace
}  // namespace dunlin::test
