#include "rig.hpp"

namespace dunlin::test {
namespace {

using namespace std::string_literals;

// 'A' is on page 0 and 'B' on page 1. Both are 2x3, one pixel below the top of the line, and kerned to touch.
const std::string text_font = R"(info face="Tiny Sans" size=-5 charset= unicode=
common  lineHeight=5 base=4 pages=2 packed=0 alphaChnl=0
page id=1 file="b.png"
page id=0 file="a.png"
chars count=1
char id=32 x=0 y=0 width=1 height=1 xadvance=2 page=-1 letter=" "
char id=65 x=1 y=0 width=2 height=3 xoffset=0 yoffset=1 xadvance=3 page=0 chnl=4 letter="""
char id=66 x=0 y=1 width=2 height=3 xoffset=-1 yoffset=1 xadvance=2 page=1 chnl=8 letter="="
kerning first=65 second=66 amount=0
kerning first=66 second=65 amount=-1
)";

const std::string xml_font = R"(<font><info size="5"/><common lineHeight="5" base="4"/>
<pages><page id="0" file="a.png"/><page id="1" file="b.png"/></pages><chars>
<char id="65" x="1" y="0" width="2" height="3" yoffset="1" xadvance="3"/>
<char id="66" x="0" y="1" width="2" height="3" xoffset="-1" yoffset="1" xadvance="2" page="1"/></chars>
<kernings><kerning first="66" second="65" amount="-1"/></kernings></font>)";

std::string words(std::initializer_list<int> values) {
    std::string bytes;
    for (const int value : values) bytes += {static_cast<char>(value), static_cast<char>(value >> 8)};
    return bytes;
}

std::string binary_font(char flags = 0) {
    const auto block = [](char type, const std::string& content) {
        return type + words({static_cast<int>(content.size()), 0}) + content;
    };
    return "BMF\3" + block(1, words({-5, 0, 0, 0, 0, 0, 0}) + "Tiny\0"s) +
           block(2, words({5, 4, 4, 4, 2}) + flags + words({0, 0})) + block(3, "a.png\0b.png\0"s) +
           block(4, words({65, 0, 1, 0, 2, 3, 0, 1, 3, 0x0400, 66, 0, 0, 1, 2, 3, -1, 1, 2, 0x0801})) +
           block(5, words({66, 0, 65, 0, -1}));
}

class BitmapFonts : public AssetRig {
public:
    BitmapFonts() {
        save("a.png", placed(a, {1, 0}, {4, 4}));
        save("b.png", placed(b, {0, 1}, {4, 4}));
    }

    Image written(const std::string& bytes, Color background = colors::clear) {
        assets.end_frame();
        const Font font = assets.font(folder.write(format("font {}.fnt", ++files), bytes));
        return drawn(*backend, [font](Canvas& canvas) { canvas.text("ABA", {.font = font}); }, background);
    }
    std::string refusal(const std::string& bytes) {
        return error_of([&] { written(bytes); });
    }
    static Image line_of(const Image& first, const Image& second) {
        Image line = placed(first, {0, 1}, screen);
        line.paste(second, {2, 1});
        line.paste(first, {4, 1});
        return line;
    }
    static Image ink(Pixel pixel) {
        Image glyph{{2, 3}};
        std::ranges::fill(glyph.pixels(), pixel);
        return glyph;
    }

    static constexpr IVec2 screen{8, 6};
    const Image a = pattern({2, 3}, 1);
    const Image b = pattern({2, 3}, 2);
    std::unique_ptr<Backend> backend = open_backend(BackendKind::cpu, {.size = screen, .headless = true});
    int files{};
};

TEST_F(BitmapFonts, TextXmlAndBinaryDrawAlike) {
    for (const std::string& text : as_editors_save(text_font)) EXPECT_EQ(written(text), line_of(a, b));
    for (const std::string& text : as_editors_save(xml_font)) EXPECT_EQ(written(text), line_of(a, b));
    EXPECT_EQ(written(binary_font()), line_of(a, b));
}

TEST_F(BitmapFonts, APackedGlyphIsOneChannelWhateverTheOthersHold) {
    // Written by hand, since an Image cannot hold colour under an alpha of zero. The order is blue, green, red, alpha.
    const auto save_tga = [this](const char* name, const std::string& pixel) {
        std::string bytes = words({0, 2, 0, 0, 0, 0, 4, 4, 0x2820});
        for (int i = 0; i < 16; ++i) bytes += pixel;
        folder.write(name, bytes);
    };
    save_tga("a.png", "\x10\x20\xC0\0"s);
    save_tga("b.png", "\xFF\xFF\xFF\x40");
    const std::string packed = replaced(text_font, "packed=0", "packed=1");
    EXPECT_EQ(written(packed), line_of(ink({192, 192, 192, 192}), ink({64, 64, 64, 64})));
    EXPECT_EQ(written(binary_font(1)), written(packed));
    EXPECT_EQ(written(replaced(packed, "alphaChnl=0", "alphaChnl=2")),
              line_of(ink({129, 129, 129, 255}), ink({0, 0, 0, 128})));
}

TEST_F(BitmapFonts, AGreyPageIsCoverageWithNoBlackBox) {
    save("a.png", Image{{4, 4}, rgb(0x808080)});
    save("b.png", Image{{4, 4}, colors::black});
    EXPECT_EQ(written(text_font), line_of(ink({128, 128, 128, 128}), ink({})));
}

TEST_F(BitmapFonts, APageMayBeATurnedAndTrimmedFrameOfAnAtlas) {
    const std::string font = replaced(text_font, "a.png", "tiny.v2_0.png");
    EXPECT_THAT(refusal(font), HasSubstr("its page 'tiny.v2_0.png' is missing"));
    // The packer has cut off the glyph's last row too, and what lies beyond is another frame's.
    const Image kept = a.cropped({0, 0, 2, 2});
    Image stored = placed(kept, {}, {3, 2});
    for (const int degrees : {0, 90, 180, 270}) {
        save("all.png", placed(stored, {3, 2}, {8, 8}, colors::green));
        assets.end_frame();
        assets.atlas(folder.write(
            format("{}.atlas", degrees),
            format("all.png\nsize:8,8\nfonts/tiny.v2_0\nbounds:3,2,3,2\noffsets:1,2,4,4\nrotate:{}\n", degrees)));
        EXPECT_EQ(written(font), line_of(kept, b)) << degrees;
        stored = stored.turned_left();
    }
}

TEST_F(BitmapFonts, ABadFileIsRefusedWithItsPlaceAndCause) {
    EXPECT_THAT(refusal(replaced(text_font, "x=1", "x=3")), HasSubstr(".fnt: glyph 65 (2x3 at 3,0) lies outside"));
    EXPECT_THAT(refusal(replaced(text_font, "x=1", "x=one")), HasSubstr(".fnt:7: x=one"));
    EXPECT_THAT(refusal(replaced(text_font, "page=1", "page=7")), HasSubstr("glyph 66 is on page 7"));
    EXPECT_THAT(refusal(text_font.substr(0, text_font.find("height=3"))), HasSubstr(":7: 'char' has no 'height'"));
    EXPECT_THAT(refusal(xml_font.substr(0, 140)), HasSubstr(":3: bad XML"));
    EXPECT_THAT(refusal("BMF\2"), HasSubstr("version 2"));
    EXPECT_THAT(refusal("BMF\3\4\xFF\xFF\xFF\x7F"), HasSubstr("cut short at byte 9"));
    EXPECT_THAT(refusal(read_file(built_in_font()).substr(0, 5000)), HasSubstr(".fnt"));
    const std::string binary = binary_font();
    const std::size_t without_kerning = binary.size() - 15;
    for (std::size_t length = 0; length < binary.size(); ++length) {
        if (length == without_kerning) continue;
        EXPECT_THAT(refusal(binary.substr(0, length)), HasSubstr(".fnt: ")) << length;
    }
    EXPECT_EQ(assets.pages().count(), 0);
}

TEST_F(BitmapFonts, AMissingCharacterComesFromTheFallback) {
    const Font font = assets.font(folder.write("main.fnt", replaced(xml_font, R"(id="66")", R"(id="-1")")));
    Canvas canvas{assets};
    const float built_in = canvas.measure("B", {.font = font}).x;
    EXPECT_GT(built_in, 0);
    assets.add_fallback(
        font, assets.font(folder.write("wide.fnt", replaced(xml_font, R"(xadvance="2")", R"(xadvance="40")"))));
    EXPECT_FLOAT_EQ(canvas.measure("B", {.font = font}).x, 40);
}

}  // namespace
}  // namespace dunlin::test
