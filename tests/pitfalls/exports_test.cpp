#include "asset/png_bytes.hpp"
#include "asset/rig.hpp"
#include "dunlin/core/text.hpp"
#include "dunlin/world/tile_map.hpp"

namespace dunlin::test {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using testing::ElementsAre;

class Exports : public AssetRig {
public:
    /// Saves `bytes` under a name that no earlier call used.
    std::string file_of(const std::string& bytes) { return folder.write(format("{}.data", ++files_), bytes); }

    template <typename Draw>
    Image shown(Draw draw) {
        return drawn(*backend_, draw, colors::clear);
    }
    Image letter(Font font, float size = 0, std::string_view text = "A") {
        return shown([&](Canvas& canvas) { canvas.text(text, {.position = {10, 10}, .font = font, .size = size}); });
    }

    static constexpr IVec2 screen{64, 64};

private:
    std::unique_ptr<Backend> backend_ = open_backend(BackendKind::cpu, {.size = screen, .headless = true});
    int files_{};
};

TEST_F(Exports, ALibgdxRegionTakesItsFieldsInAnyOrder) {
    save("sheet.png", placed(pattern({4, 2}).turned_left(), {2, 1}, {8, 8}, colors::green));
    using Fields = std::vector<std::string>;
    std::string text = "sheet.png\nsize:8,8\n";
    int regions = 0;
    for (Fields fields : {Fields{"bounds:2,1,4,2", "offsets:1,1,8,6", "rotate:90"},
                          Fields{"offset:1,1", "orig:8,6", "rotate:true", "size:4,2", "xy:2,1"}}) {
        do {
            text += format("bird{}\n{}\n", ++regions, join(fields, "\n"));
        } while (std::ranges::next_permutation(fields).found);
    }
    const Atlas& atlas = assets.atlas(file_of(text));
    ASSERT_EQ(std::ssize(atlas.frames()), regions);
    for (const auto& [name, sprite] : atlas.frames())
        ASSERT_EQ(untrimmed(sprite), placed(pattern({4, 2}), {1, 3}, {8, 6})) << name;
}

TEST_F(Exports, EachAsepriteDirectionShowsAnEndFrameOnlyOnce) {
    save("sheet.png", pattern({4, 1}));
    std::string frames;
    for (int i = 0; i < 4; ++i) {
        frames += format(R"({0}"{1}": {{"frame": {{"x": {1}, "y": 0, "w": 1, "h": 1}}, "duration": 100}})",
                         i == 0 ? "" : ",", i);
    }
    for (const auto& [direction, expected] : {std::pair{"forward", "012301230"},
                                              {"reverse", "321032103"},
                                              {"pingpong", "012321012"},
                                              {"pingpong_reverse", "321012321"}}) {
        const Atlas& atlas = assets.atlas(file_of(R"({"frames": {)" + frames + R"(}, "meta": {"image": "sheet.png",
            "frameTags": [{"name": "tag", "from": 0, "to": 3, "direction": ")" +
                                                  direction + R"("}]}})"));
        const Clip clip = atlas.clip("tag");
        std::string played;
        for (Animation animation{clip}; played.size() < 9; animation.advance(100ms)) {
            const auto name = std::ranges::find_if(
                atlas.frames(), [&](const auto& frame) { return frame.second == animation.sprite(); });
            ASSERT_TRUE(name != atlas.frames().end());
            played += name->first;
        }
        EXPECT_EQ(played, expected) << direction;
    }
}

/// A BMFont in its three syntaxes. "A" is all of "a.png", which is 4x6, and the space is blank and on page -1.
/// Its channel fields say that the glyph is in the alpha, and that red, green and blue are always one.
std::array<std::string, 3> bitmap_fonts(int size) {
    const std::string common = "lineHeight='13' base='9' alphaChnl='0' redChnl='4' greenChnl='4' blueChnl='4'";
    const std::string glyph = "id='65' x='0' y='0' width='4' height='6' xoffset='1' yoffset='3' xadvance='7' chnl='15'";
    const std::string space = "id='32' x='0' y='0' width='0' height='0' xadvance='5' page='-1'";
    const auto words = [](std::initializer_list<int> values) {
        std::string bytes;
        for (const int value : values) bytes += {static_cast<char>(value), static_cast<char>(value >> 8)};
        return bytes;
    };
    const auto block = [&](char type, const std::string& content) {
        return type + words({static_cast<int>(content.size()), 0}) + content;
    };
    return {replaced(
                format("info size={}\ncommon {}\npage id=0 file=a.png\nchar {}\nchar {}\n", size, common, glyph, space),
                "'", ""),
            format("<font><info size='{}'/><common {}/><pages><page id='0' file='a.png'/></pages>"
                   "<chars><char {}/><char {}/></chars></font>",
                   size, common, glyph, space),
            "BMF\3" + block(1, words({size, 0, 0, 0, 0, 0, 0}) + "A\0"s) +
                block(2, words({13, 9, 4, 6, 1}) + "\0\0\4\4\4"s) + block(3, "a.png\0"s) +
                block(4, words({65, 0, 0, 0, 4, 6, 1, 3, 7, 0x0F00, 32, 0, 0, 0, 0, 0, 0, 0, 5, 0x0FFF}))};
}

TEST_F(Exports, ABitmapFontScalesUprightFromTheMagnitudeOfItsSize) {
    save("a.png", placed(Image{{4, 3}, colors::red}, {}, {4, 6}, colors::blue));
    for (const int size : {8, -8}) {
        for (const std::string& bytes : bitmap_fonts(size)) {
            SCOPED_TRACE(format("{} at {}", bytes.substr(0, 3), size));
            const Image doubled = letter(assets.font(file_of(bytes)), 16);
            EXPECT_EQ(doubled.visible_bounds(), (IRect{12, 16, 8, 12}));
            EXPECT_EQ((doubled[{14, 17}]), to_pixel(colors::red));
            EXPECT_EQ((doubled[{14, 26}]), to_pixel(colors::blue));
        }
    }
}

TEST_F(Exports, ABitmapFontKeepsItsColoursWhateverItsChannelFieldsSay) {
    const Image glyph = placed(pattern({3, 5}), {1, 1}, {4, 6}, colors::red.faded(0.5F));
    save("a.png", glyph);
    for (const std::string& bytes : bitmap_fonts(8))
        EXPECT_EQ(letter(assets.font(file_of(bytes))), placed(glyph, {11, 13}, screen)) << bytes.substr(0, 3);
}

TEST_F(Exports, ABlankGlyphOnNoPageStillAdvances) {
    save("a.png", pattern({4, 6}));
    for (const std::string& bytes : bitmap_fonts(8)) {
        EXPECT_EQ(letter(assets.font(file_of(bytes)), 0, " A").visible_bounds(), (IRect{16, 13, 4, 6}))
            << bytes.substr(0, 3);
    }
}

TEST_F(Exports, AFallbackMadeForADenserDisplayMatchesTheMainFontAtAnyWindowScale) {
    save("a.png", Image{{4, 6}, colors::red});
    save("b.png", Image{{8, 12}, colors::blue});
    const Font font = assets.font(file_of(bitmap_fonts(8)[0]));
    assets.add_fallback(font, assets.font(file_of("info size=16\ncommon lineHeight=26 base=18\npage id=0 file=b.png\n"
                                                  "char id=66 x=0 y=0 width=8 height=12 xoffset=2 yoffset=6 "
                                                  "xadvance=14\n")));
    for (const float scale : {1.0F, 2.0F, 3.0F}) {
        const auto bounds_of = [&](std::string_view text) {
            return shown([&](Canvas& canvas) {
                       const auto dense = canvas.transformed(Transform::place({}, {}, {scale, scale}));
                       canvas.text(text, {.font = font});
                   })
                .visible_bounds();
        };
        EXPECT_EQ(to_vec2(bounds_of("BB").size()), (Vec2{11, 6} * scale));
        EXPECT_EQ(bounds_of("BB"), bounds_of("AA")) << scale;
    }
}

// A sheet may end with its last tile, and a margin taken twice would then lose a row and a column.
TEST_F(Exports, ASheetsMarginCountsOnce) {
    Image sheet{{17, 12}, colors::green};
    for (int i = 0; i < 6; ++i) sheet.paste(pattern({4, 4}, i), IVec2{3, 3} + IVec2{i % 3, i / 3} * 5);
    save("sheet.png", sheet);
    const SpriteGrid& grid = assets.grid("sheet.png", {.cell_size = {4, 4}, .margin = 3, .spacing = 1});
    ASSERT_EQ((IVec2{grid.columns, grid.rows}), (IVec2{3, 2}));

    const TileMap map{assets, file_of(R"(<map width="1" height="1" tilewidth="4" tileheight="4">
        <tileset firstgid="1" name="sheet" tilewidth="4" tileheight="4" margin="3" spacing="1">
        <image source="sheet.png"/></tileset></map>)")};
    for (int i = 0; i < 6; ++i) EXPECT_EQ(texels(map.sprite(map.tile("sheet", i))), pattern({4, 4}, i)) << i;
}

TEST_F(Exports, AChunkLeftOfAndAboveTheOriginIsDrawnThereInEveryOrientation) {
    save("tile.png", pattern({8, 8}));
    // Where the box of the cell at -15, -15 lies, which is in an odd row and an odd column.
    const std::vector<std::pair<std::string, Vec2>> orientations{
        {"'orthogonal'", {-120, -120}},
        {"'isometric'", {12, -120}},
        {"'staggered' staggeraxis='y' staggerindex='odd'", {-116, -60}},
        {"'staggered' staggeraxis='x' staggerindex='even'", {-60, -120}},
        {"'hexagonal' hexsidelength='4' staggeraxis='y' staggerindex='odd'", {-116, -90}},
        {"'hexagonal' hexsidelength='4' staggeraxis='y' staggerindex='even'", {-120, -90}},
        {"'hexagonal' hexsidelength='4' staggeraxis='x' staggerindex='odd'", {-90, -116}}};
    for (const auto& each : orientations) {
        const TileMap map{assets, file_of("<map orientation=" + each.first + R"( infinite="1" width="4" height="4"
            tilewidth="8" tileheight="8"><tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tile.png"/>
            </tileset><layer width="4" height="4"><data encoding="csv">
            <chunk x="-16" y="-16" width="2" height="2">0,0,0,1</chunk></data></layer></map>)")};
        const Image picture = shown([&](Canvas& canvas) {
            const auto world = canvas.through({.center = each.second});
            map.draw(canvas);
        });
        EXPECT_TRUE(picture == placed(pattern({8, 8}), {32, 32}, screen)) << each.first;
    }
}

/// A PNG of one column, with a row of bytes for each pixel. Each extra chunk starts with its name.
std::string column_png(char depth, char type, const std::vector<std::string>& rows,
                       const std::vector<std::string>& chunks) {
    std::string filtered;
    for (const std::string& row : rows) filtered += '\0' + row;
    std::string extra;
    for (const std::string& content : chunks) extra += chunk(content);
    return png({1, static_cast<int>(rows.size())}, depth, type, filtered, extra);
}

TEST_F(Exports, APngOfAnyDepthClearsItsKeyAndNothingThatOnlyLooksLikeIt) {
    const auto pixels = [this](char depth, char type, const std::vector<std::string>& rows,
                               const std::vector<std::string>& chunks = {}) {
        const Image image = load_image(file_of(column_png(depth, type, rows, chunks)));
        return std::vector<Pixel>{image.pixels().begin(), image.pixels().end()};
    };
    constexpr char grey = 0;
    constexpr char color = 2;
    constexpr char palette = 3;
    constexpr Pixel clear{};
    constexpr Pixel magenta{255, 0, 255, 255};
    constexpr Pixel dark{1, 2, 3, 255};
    const std::string twice_magenta = "PLTE\xFF\0\xFF\xFF\0\xFF\1\2\3"s;

    EXPECT_THAT(pixels(2, palette, {"\x40", "\x80"}, {twice_magenta}), ElementsAre(magenta, dark));
    EXPECT_THAT(pixels(8, palette, {"\0"s, "\1", "\2"}, {twice_magenta, "tRNS\0"s}), ElementsAre(clear, magenta, dark));
    EXPECT_THAT(pixels(4, grey, {"\x50"}), ElementsAre(Pixel{85, 85, 85, 255}));
    EXPECT_THAT(pixels(16, grey, {"\x12\x34"}), ElementsAre(Pixel{18, 18, 18, 255}));
    EXPECT_THAT(pixels(8, color, {"\1\2\3", "\xFF\0\xFF"s}), ElementsAre(dark, magenta));
    EXPECT_THAT(pixels(8, color, {"\1\2\3", "\xFF\0\xFF"s}, {"tRNS\0\xFF\0\0\0\xFF"s}), ElementsAre(dark, clear));
    EXPECT_THAT(pixels(16, color, {"\1\1\2\2\3\3", "\1\1\2\2\3\4"}, {"tRNS\1\1\2\2\3\3"}), ElementsAre(clear, dark));
}

}  // namespace
}  // namespace dunlin::test
