#include <algorithm>

#include "asset/rig.hpp"

namespace dunlin::test {
namespace {

constexpr IVec2 screen{64, 64};

class Edges : public AssetRig, public testing::WithParamInterface<BackendKind> {
public:
    static bool is_all(const Image& picture, Color color) {
        return std::ranges::all_of(picture.pixels(), [wanted = to_pixel(color)](Pixel pixel) {
            return std::max(
                       {std::abs(pixel.r - wanted.r), std::abs(pixel.g - wanted.g), std::abs(pixel.b - wanted.b)}) <= 1;
        });
    }

    std::unique_ptr<Backend> backend = open_backend(GetParam(), {.size = screen, .headless = true});
};
INSTANTIATE_TEST_SUITE_P(All, Edges, testing::Values(BackendKind::cpu, BackendKind::gl, BackendKind::sdl),
                         [](const auto& test) { return std::string{name_of(test.param)}; });

TEST_P(Edges, AScaledBitmapGlyphShowsNothingOfThoseThatTouchItOnItsSheet) {
    save("sheet.png", placed(Image{{4, 4}, colors::green}, {4, 4}, {12, 12}, colors::red));
    std::string text = "info size=4\ncommon lineHeight=4 base=4\npage id=0 file=sheet.png\n";
    for (int i = 0; i < 9; ++i)
        text += format("char id={} x={} y={} width=4 height=4 xadvance=4\n", 'A' + i, i % 3 * 4, i / 3 * 4);
    const Font font = assets.font(folder.write("tight.fnt", text));
    for (const float size : {2.7F, 4.0F, 5.3F, 13.0F, 37.0F}) {
        const Image picture = drawn(*backend, [&](Canvas& canvas) {
            canvas.text("E", {.position = {3, 3}, .font = font, .size = size});
            const auto turned = canvas.transformed(Transform::place({40, 10}, degrees(33), {1, 1}));
            canvas.text("E", {.font = font, .size = size});
        });
        const auto count = [&](Color color) { return std::ranges::count(picture.pixels(), to_pixel(color)); };
        EXPECT_GT(count(colors::green), 0) << size;
        EXPECT_EQ(count(colors::green) + count(colors::black), screen.x * screen.y) << size;
    }
}

TEST_P(Edges, AScaledOutlineGlyphLooksTheSameWhateverLiesAroundItOnThePage) {
    const auto write = [](Canvas& canvas) {
        canvas.text("Hi.", {.position = {2, 2}, .size = 70});
        const auto turned = canvas.transformed(Transform::place({9.3F, 1.6F}, degrees(21), {1.7F, 1.2F}));
        canvas.text("Hi.", {.size = 17});
    };
    const Image on_a_blank_page = drawn(*backend, write);
    ASSERT_FALSE(is_all(on_a_blank_page, colors::black));
    assets.end_frame();

    // The glyphs are dropped, and will be written again to a page that is red all over.
    assets.rebuild_pages();
    upload();
    backend->upload({.textures = {{0, {512, 512}}}, .writes = {{0, {}, Image{{512, 512}, colors::red}}}});
    EXPECT_TRUE(drawn(*backend, write) == on_a_blank_page);
}

TEST_P(Edges, ASpriteAtThePagesLastTexelNeitherFadesNorWraps) {
    assets.bake(Image{{8, 8}, colors::red});
    // The first fills a page from side to side, and the second is too large for one.
    for (const IVec2 size : {IVec2{510, 490}, {600, 3}}) {
        const Sprite sprite = assets.bake(Image{size, colors::green});
        for (const Vec2 corner : {Vec2{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
            const Placement magnified{.position = corner * to_vec2(screen), .scale = 40, .pivot = corner};
            EXPECT_TRUE(is_all(drawn(*backend, [&](Canvas& canvas) { canvas.draw(sprite, magnified); }), colors::green))
                << size.x << " wide, corner " << corner.x << ", " << corner.y;
        }
    }
}

TEST_P(Edges, TheColourUnderClearPixelsLeavesNoFringe) {
    // A TGA of white, and of red under an alpha of zero, which an Image could not hold.
    using namespace std::string_literals;
    folder.write("half.tga", "\0\0\2\0\0\0\0\0\0\0\0\0\2\0\1\0\x20\x28\xFF\xFF\xFF\xFF\0\0\xFF\0"s);
    const Sprite sprite = assets.sprite("half.tga");
    const auto draw = [&](Canvas& canvas) { canvas.draw(sprite, {.position = {32, 32}, .scale = 25}); };
    EXPECT_TRUE(is_all(drawn(*backend, draw, colors::white), colors::white));
    const Pixel between = drawn(*backend, draw)[{32, 32}];
    EXPECT_NEAR(between.r, 123, 8);
    EXPECT_EQ(between.g, between.r);
}

}  // namespace
}  // namespace dunlin::test
