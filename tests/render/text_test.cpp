#include "dunlin/core/file.hpp"
#include "render/rig.hpp"
#include "support/files.hpp"

namespace dunlin::test {
namespace {

class Text : public testing::Test {
protected:
    /// A BMFont of solid boxes, 4 by 6, whose lengths are not exact in ems.
    Font box_font(const std::string& name, std::string_view letters, Color color) {
        save_png(folder / (name + ".png"), Image{{4, 6}, color});
        std::string text = format("info size=11\ncommon lineHeight=13 base=9\npage id=0 file=\"{}.png\"\n", name);
        for (const char letter : letters)
            text += format("char id={} x=0 y=0 width=4 height=6 xoffset=1 yoffset=3 xadvance=7\n", int{letter});
        text += "char id=32 x=0 y=0 width=0 height=0 xadvance=3\nkerning first=65 second=86 amount=-2\n";
        return rig.assets.font(folder.write(name + ".fnt", text));
    }

    Image picture_of(std::string_view text, const TextStyle& style = {}) {
        return rig.picture([&] { canvas.text(text, style); });
    }

    static Image boxes(const std::vector<IVec2>& pens, Color color = colors::red) {
        Image image{{400, 120}};
        for (const IVec2 pen : pens) image.paste(Image{{4, 6}, color}, pen + IVec2{1, 3});
        return image;
    }

    TempFolder folder;
    Rig rig{{400, 120}};
    Canvas& canvas = rig.canvas;
    Font font = box_font("boxes", "AV-", colors::red);
};

TEST_F(Text, ABitmapFontLandsOnItsOwnPixels) {
    EXPECT_EQ(picture_of("AVA A\r\n\nV", {.position = {10, 20}, .font = font}),
              boxes({{10, 20}, {15, 20}, {22, 20}, {32, 20}, {10, 46}}));
    EXPECT_EQ(round_to_int(canvas.measure("AVA A\r\n\nV", {.font = font})), (IVec2{29, 39}));
    EXPECT_EQ(picture_of("A", {.position = {10.4F, 19.6F}, .font = font, .color = colors::black}),
              boxes({{10, 20}}, colors::black));
    EXPECT_EQ(picture_of("A", {.font = font, .size = 33}).visible_bounds(), (IRect{3, 9, 12, 18}));
}

TEST_F(Text, ALongLineOfABitmapFontKeepsEvenSpacing) {
    std::string text;
    std::vector<IVec2> pens;
    for (int pen = 0; pen < 380; pen += 22) {
        text += "AVA ";
        pens.insert(pens.end(), {{pen, 0}, {pen + 5, 0}, {pen + 12, 0}});
    }
    for (int size = 7; size < 40; ++size) {
        const std::string file = folder.write(
            format("{}.fnt", size), format("info size={}{}", size, read_file(folder / "boxes.fnt").substr(12)));
        EXPECT_EQ(largest_difference(picture_of(text, {.font = rig.assets.font(file)}), boxes(pens)), 0) << size;
        const TextStyle exact_fit{.font = rig.assets.font(file), .wrap_width = static_cast<float>(pens.back().x + 7)};
        EXPECT_EQ(round_to_int(canvas.measure(text, exact_fit).y), 13) << size;
    }
}

TEST_F(Text, AlignsLinesAndPlacesThePivot) {
    TextStyle style{.position = {100, 20}, .font = font, .align = Align::right};
    EXPECT_EQ(picture_of("AAAA\nAA", style), boxes({{72, 20}, {79, 20}, {86, 20}, {93, 20}, {86, 33}, {93, 33}}));
    style.align = Align::center;
    EXPECT_EQ(picture_of("AAAA\nAA", style), boxes({{86, 20}, {93, 20}, {100, 20}, {107, 20}, {93, 33}, {100, 33}}));
    style.pivot = Vec2{0, 1};
    EXPECT_EQ(picture_of("A", style), boxes({{100, 7}}));
    EXPECT_EQ(picture_of("A\nA", {.font = font, .line_spacing = 2}), boxes({{0, 0}, {0, 26}}));
}

TEST_F(Text, WrapsAtSpacesAndHyphensAndInsideAWordOnlyIfItMust) {
    const auto wraps_as = [&](std::string_view text, float width, std::string_view lines) {
        return picture_of(text, {.position = {99, 0}, .font = font, .align = Align::right, .wrap_width = width}) ==
               picture_of(lines, {.position = {99, 0}, .font = font, .align = Align::right});
    };
    EXPECT_TRUE(wraps_as("AA AA AA", 32, "AA AA\nAA"));
    EXPECT_TRUE(wraps_as("AA AA AA", 31, "AA AA\nAA"));
    EXPECT_TRUE(wraps_as("AA    AA", 20, "AA\nAA"));
    EXPECT_TRUE(wraps_as("AA-AAA", 30, "AA-\nAAA"));
    EXPECT_TRUE(wraps_as("A AAAAA", 22, "A\nAAA\nAA"));
    EXPECT_TRUE(wraps_as("AAA", 0, "A\nA\nA"));
    for (int count = 1; count < 50; ++count) {
        const Vec2 box =
            canvas.measure(std::string(count, 'A'), {.font = font, .wrap_width = static_cast<float>(7 * count)});
        EXPECT_EQ(round_to_int(box.y), 13) << count << " letters that fit exactly";
    }
}

TEST_F(Text, ChineseWrapsBetweenCharactersButNotBeforeAFullStop) {
    const TextStyle narrow{.size = 20, .wrap_width = 65};
    EXPECT_EQ(picture_of("你好世界和平", narrow), picture_of("你好世\n界和平", {.size = 20}));
    EXPECT_EQ(picture_of("你好世。和", narrow), picture_of("你好\n世。和", {.size = 20}));
    EXPECT_NE(picture_of("世"), picture_of("界"));
}

TEST_F(Text, TrueTypeIsKernedAndStaysInsideItsMeasuredBox) {
    EXPECT_LT(canvas.measure("AV").x, canvas.measure("A").x + canvas.measure("V").x - 0.5F);
    EXPECT_EQ(canvas.measure("").x, 0);
    for (const float size : {9.0F, 24.0F, 40.0F}) {
        const TextStyle style{.position = {10, 10}, .size = size, .wrap_width = 300};
        const IRect inked = picture_of("Hamburg, quickly 世界", style).visible_bounds();
        const IRect box = IRect::at({10, 10}, round_to_int(canvas.measure("Hamburg, quickly 世界", style)));
        EXPECT_TRUE(box.grown(1).contains(inked)) << size;
        EXPECT_NEAR(inked.width, box.width, size / 4);
    }
}

TEST_F(Text, MissingCharactersComeFromFallbacksAndThenTheBuiltInFonts) {
    rig.assets.add_fallback(font, box_font("second", "AB", colors::blue));
    Image expected = boxes({{0, 0}});
    expected.paste(Image{{4, 6}, colors::blue}, {8, 3});
    EXPECT_EQ(picture_of("AB", {.font = font}), expected);
    EXPECT_NEAR(ink(picture_of("Q世", {.font = font})), ink(picture_of("Q世", {.size = 11})), 0.01);
}

TEST_F(Text, BadBytesAndUnknownCharactersShowAsOneMarkEach) {
    const Image marked = picture_of("a\uFFFDb");
    EXPECT_GT(ink(marked), ink(picture_of("ab")));
    EXPECT_EQ(picture_of("a\xFF"
                         "b"),
              marked);
    EXPECT_EQ(picture_of("a\xE4"
                         "b"),
              marked);
    EXPECT_EQ(picture_of("a\U0010FFF0b"), marked);
    EXPECT_EQ(picture_of("\uFEFFa\u200Bb"), picture_of("ab"));
}

TEST_F(Text, AScaledWindowGetsGlyphsOfItsOwnSizeInEveryFont) {
    const Image large = picture_of("Sharp 世界", {.position = {20, 10}, .size = 40});
    const Vec2 box = canvas.measure("Sharp 世界");
    rig.options.viewport = Viewport::fit({200, 60}, {400, 120});
    EXPECT_EQ(picture_of("Sharp 世界", {.position = {10, 5}, .size = 20}), large);
    EXPECT_EQ(canvas.measure("Sharp 世界"), box);
}

TEST(GlyphStream, EndlessNewGlyphsStayOnOnePage) {
    Rig rig{{400, 120}, BackendKind::cpu, PagesOptions{}.page_size};
    const auto steady = [&] { rig.canvas.text("Score 世界", {.position = {5, 5}}); };
    const Image before = rig.picture(steady);
    char32_t next = 0x4E00;
    // Together about twice the page's area.
    for (int frame = 0; frame < 130; ++frame) {
        rig.draw([&] {
            for (int i = 0; i < 8; ++i, ++next) {
                const std::string utf8{static_cast<char>(0xE0 | next >> 12U),
                                       static_cast<char>(0x80 | (next >> 6U & 63U)),
                                       static_cast<char>(0x80 | (next & 63U))};
                rig.canvas.text(utf8, {.size = static_cast<float>(60 + (frame * 8 + i) * 37 % 140)});
            }
        });
        ASSERT_EQ(rig.assets.pages().count(), 1) << frame;
    }
    EXPECT_EQ(rig.picture(steady), before);
}

}  // namespace
}  // namespace dunlin::test
