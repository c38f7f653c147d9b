#include <gmock/gmock.h>

#include "render/rig.hpp"
#include "support/allocations.hpp"
#include "support/files.hpp"

namespace dunlin::test {
namespace {

using testing::ElementsAre;

class Switching : public testing::Test {
public:
    Rig rig{{96, 64}};
    Canvas& canvas = rig.canvas;
    Pages& pages = rig.assets.pages();
    TempFolder folder;

    std::string save(std::string_view name, const Image& image) const {
        const std::string path = folder.write(name, "");
        save_png(path, image);
        return path;
    }
    /// Its one glyph, "A", is a solid 4x6 block.
    Font block_font() {
        save("block.png", Image{{4, 6}, colors::white});
        return rig.assets.font(folder.write("block.fnt",
                                            "info size=8\ncommon lineHeight=8 base=6\npage id=0 file=block.png\n"
                                            "char id=65 x=0 y=0 width=4 height=6 xadvance=8\n"));
    }
    std::vector<std::string> trace(const std::function<void()>& scene) {
        canvas.trace_next_frame();
        rig.draw(scene);
        std::vector<std::string> lines;
        for (const auto& [cause, from, to] : canvas.batch_breaks())
            lines.push_back(format("{}: {} > {}", name_of(cause), from, to));
        return lines;
    }
};

TEST_F(Switching, WithoutAnAtlasEachPictureHasItsOwnTextureAndLooksTheSame) {
    const SpriteGrid& grid = rig.assets.grid(save("sheet.png", noise({16, 8}, 2)), {.cell_size = {8, 8}});
    std::vector sprites{rig.assets.sprite(save("bird.png", noise({9, 7}))), grid[0], grid[1],
                        rig.assets.bake(noise({5, 5}))};
    const Font font = block_font();
    RenderTarget target{rig.assets, {8, 8}};
    rig.draw([&] { const auto scope = canvas.into(target, {.clear = colors::red}); });
    const auto scene = [&] {
        Vec2 at{8, 8};
        for (const Sprite sprite : sprites) canvas.draw(sprite, {.position = at += {14, 0}, .scale = 1.5F});
        canvas.draw(target, {.position = {80, 50}});
        canvas.circle({10, 30}, 6, {.fill = colors::green});
        canvas.text("AA", {.position = {20, 25}, .font = font});
        canvas.text("true", {.position = {20, 35}});
    };
    const Image packed = rig.picture(scene);
    const std::size_t bytes = pages.texture_bytes();
    for (int round = 0; round < 2; ++round) {
        rig.assets.set_atlas(false);
        EXPECT_LE(largest_difference(rig.picture(scene), packed), 1);
        EXPECT_EQ(rig.list.batches.size(), 6U) << "four pictures, the target, and the page of glyphs and shapes";
        rig.assets.set_atlas(true);
        EXPECT_LE(largest_difference(rig.picture(scene), packed), 1);
        EXPECT_EQ(rig.list.batches.size(), 3U);
        EXPECT_EQ(pages.texture_bytes(), bytes);
    }
    EXPECT_FALSE(target.lost());
}

TEST_F(Switching, TheAtlasSwitchWaitsForTheEndOfAFrameAndAppliesToLaterPictures) {
    const Sprite first = rig.assets.bake(noise({96, 64}), from_corner);
    EXPECT_EQ(noise({96, 64}), rig.picture([&] {
        canvas.draw(first, {});
        rig.assets.set_atlas(false);
    }));
    const Sprite second = rig.assets.bake(noise({4, 4}));
    EXPECT_EQ(pages.count(), 2);
    rig.assets.free(second);
    EXPECT_EQ(pages.count(), 1);
    EXPECT_EQ(noise({96, 64}), rig.picture([&] { canvas.draw(first, {}); }));
}

TEST_F(Switching, TextureSortGroupsOnlyFreeLayersAndKeepsEachPagesOrder) {
    rig.assets.set_atlas(false);
    const std::array sprites{rig.assets.bake(noise({2, 2}), from_corner), rig.assets.bake(noise({2, 2}), from_corner)};
    const auto scene = [&](bool reorder) {
        return [&, reorder] {
            {
                const auto free = canvas.layer(1, {.reorder = reorder});
                for (int i = 0; i < 6; ++i) canvas.draw(sprites[1 - i % 2], {.position = to_vec2({i + 1, 0})});
            }
            canvas.draw(sprites[1], {});
        };
    };
    const auto order = [&](const std::function<void()>& frame) {
        rig.draw(frame);
        std::string places;
        for (const Record& record : rig.list.records) places += std::to_string(round_to_int(record.x));
        return format("{} in {}", places, rig.list.batches.size());
    };
    EXPECT_EQ(order(scene(false)), "0123456 in 6");
    EXPECT_EQ(order(scene(true)), "0246135 in 3");
    const std::function<void()> sorted = scene(true);
    const AllocationCount allocations;
    rig.draw(sorted);
    EXPECT_EQ(allocations.value(), 0U);
    rig.options.texture_sort = false;
    EXPECT_EQ(order(scene(true)), "0123456 in 6");
}

TEST_F(Switching, WithoutBitmapFontsEachStringKeepsATextureWhileItIsDrawn) {
    const Font font = block_font();
    const std::function<void()> scene = [&] {
        canvas.text("AA\nA", {.position = {90, 2}, .font = font, .color = colors::green, .align = Align::right});
        canvas.text("Wave 3", {.position = {3, 2}, .size = 15, .outline = colors::blue, .shadow = colors::black});
        canvas.text("faded 世", {.position = {3, 30}, .color = colors::red.faded(0.5F)});
        canvas.text(" ");
    };
    const Image from_glyphs = rig.picture(scene);
    EXPECT_EQ(rig.list.batches.size(), 1U);
    rig.options.bitmap_font = false;
    const Image from_strings = rig.picture(scene);
    keep_picture("string-textures", from_strings);
    EXPECT_LE(largest_difference(from_strings, from_glyphs), 3);
    EXPECT_EQ(rig.list.records.size(), 3U);
    EXPECT_EQ(rig.list.batches.size(), 3U);
    EXPECT_EQ(pages.count(), 4);
    const AllocationCount allocations;
    rig.draw(scene);
    EXPECT_EQ(allocations.value(), 0U);
    rig.assets.rebuild_pages();
    EXPECT_EQ(rig.picture(scene), from_strings);
    rig.draw([] {});
    EXPECT_EQ(pages.count(), 1);
}

TEST_F(Switching, AStringTooLongForATextureIsStillDrawn) {
    rig.options.bitmap_font = false;
    const Font font = block_font();
    EXPECT_EQ(ink(rig.picture([&] { canvas.text(std::string(3000, 'A'), {.font = font}); })), 12 * 24);
}

TEST_F(Switching, AnOutlineSurroundsTheLettersAndAShadowLiesBehindBoth) {
    const TextStyle style{.position = {10, 10},
                          .font = block_font(),
                          .outline = colors::red,
                          .outline_thickness = 2,
                          .shadow = colors::blue,
                          .shadow_offset = {20, 3}};
    for (const bool bitmap_font : {true, false}) {
        rig.options.bitmap_font = bitmap_font;
        const Image picture = rig.picture([&] { canvas.text("A", style); });
        const auto row = [&](int x, int y) { return picture.cropped({x, y, 10, 1}); };
        Image expected{{10, 1}};
        expected.paste(Image{{8, 1}, colors::blue}, {1, 0});
        EXPECT_EQ(row(27, 15), expected);
        expected.paste(Image{{8, 1}, colors::red}, {1, 0});
        expected.paste(Image{{4, 1}, colors::white}, {3, 0});
        EXPECT_EQ(row(7, 12), expected);
        EXPECT_EQ(picture.visible_bounds(), IRect::from_edges(8, 8, 36, 21));
    }
    EXPECT_EQ(canvas.measure("A", style), (Vec2{8, 8}));
}

TEST_F(Switching, ACachedFigureIsOneRecordOrElseLiveShapes) {
    std::optional<CachedFigure> dot{std::in_place, rig.assets, Figure{}.circle({}, 6, {.fill = colors::red})};
    const std::array<Vec2, 2> places{{{10, 10}, {30, 12}}};
    const auto scene = [&] {
        canvas.draw(*dot, places, {.position = {2, 3}, .alpha = 0.5F});
        canvas.draw(*dot, {.position = {60, 40}});
    };
    const Image baked = rig.picture(scene);
    EXPECT_EQ(rig.list.records.size(), 3U);
    rig.options.cached_shapes = false;
    EXPECT_LE(largest_difference(rig.picture(scene), baked), 3);
    EXPECT_GT(rig.list.records.size(), 30U);
    const Sprite sprite = dot->sprite();
    dot.reset();
    EXPECT_EQ(pages.find(sprite), nullptr);
}

TEST_F(Switching, TheTraceNamesWhatBrokeEachBatch) {
    rig.assets.set_atlas(false);
    save("bird.png", noise({4, 4}));
    const Sprite bird =
        rig.assets.atlas(folder.write("a.atlas", "bird.png\nsize: 4,4\nwing\nbounds: 0,0,2,4\n"))["wing"];
    const Sprite gem = rig.assets.bake(noise({4, 4}), {.name = "gem"});
    RenderTarget target{rig.assets, {8, 8}};
    EXPECT_THAT(trace([&] {
                    canvas.draw(bird, {});
                    canvas.text("Score");
                    canvas.text("Lives\nleft");
                    canvas.rectangle({0, 0, 4, 4}, {.fill = colors::red, .blend = Blend::multiply});
                    canvas.draw(gem, {});
                    const auto clipped = canvas.clip({0, 0, 9, 9});
                    canvas.draw(gem, {});
                    const auto inside = canvas.into(target);
                    canvas.draw(gem, {});
                }),
                ElementsAre("target: gem > wing", "texture: wing > text \"Score\"", "blend: text \"Lives...\" > shape",
                            "texture: shape > gem", "clip: gem > gem"));
    rig.draw([] {});
    EXPECT_EQ(canvas.batch_breaks().size(), 5U);
    rig.options.batching = false;
    EXPECT_THAT(trace([&] { canvas.draw(gem, std::array<Vec2, 2>{}); }), ElementsAre("batching off: gem > gem"));
}

/// One white pixel in every eight, along both axes.
Image fine_dots(IVec2 size) {
    Image image{size, colors::black};
    for (int i = 0; i < size.x * size.y; ++i) {
        if (i % size.x % 8 == 0 && i / size.x % 8 == 0) image.pixels()[i] = to_pixel(colors::white);
    }
    return image;
}

TEST_F(Switching, MipmapsKeepAShrunkenSpriteEvenThroughRepackingAndRebuilding) {
    const Image dots = fine_dots({256, 256});
    save("dots.png", dots);
    const Atlas& atlas = rig.assets.atlas(
        folder.write("a.atlas", "dots.png\nsize: 256,256\na\nbounds: 0,0,256,256\nb\nbounds: 0,0,256,256\n"),
        {.mipmaps = true});
    const auto error_of_small = [&](Sprite sprite) {
        const Image picture = rig.picture([&] {
            const auto far = canvas.through({.zoom = 0.25F});
            canvas.draw(sprite, {.scale = {-0.23F, 0.23F}});
        });
        return largest_difference(picture.cropped({43, 27, 10, 10}), Image{{10, 10}, {4, 4, 4}});
    };
    EXPECT_GT(error_of_small(rig.assets.bake(dots)), 40);
    const std::array sprites{rig.assets.bake(dots, {.mipmaps = true}), atlas["a"], atlas["b"]};
    for (const bool packed : {true, false, true}) {
        rig.assets.set_atlas(packed);
        for (const Sprite sprite : sprites) EXPECT_LE(error_of_small(sprite), 1);
        rig.assets.rebuild_pages();
        EXPECT_LE(error_of_small(sprites[0]), 1);
    }
}

TEST_F(Switching, MipmapsChangeNeitherThePlaceNorTheFullSizePicture) {
    rig.assets.set_atlas(false);
    const Sprite sprite = rig.assets.bake(noise({37, 21}), {.pivot = pivots::top_left, .mipmaps = true});
    const Image picture = rig.picture([&] {
        canvas.draw(sprite, {.position = {50, 0}, .scale = 0.2F});
        canvas.draw(sprite, {});
        canvas.draw(sprite, {.position = {70, 0}, .scale = 0.2F});
    });
    EXPECT_EQ(picture.cropped({0, 0, 37, 21}), noise({37, 21}));
    EXPECT_EQ(picture.cropped({50, 0, 20, 20}).visible_bounds(), (IRect{0, 0, 7, 4}));
    EXPECT_LE(largest_difference(picture.cropped({50, 0, 20, 20}), picture.cropped({70, 0, 20, 20})), 1);
    rig.assets.free(sprite);
    EXPECT_EQ(pages.count(), 0);
}

TEST_F(Switching, SmallBitmapTextKeepsItsThinStrokes) {
    Image stroke{{40, 64}};
    stroke.paste(Image{{2, 64}, colors::white}, {19, 0});
    save("thin.png", stroke);
    const Font font =
        rig.assets.font(folder.write("thin.fnt",
                                     "info size=64\ncommon lineHeight=64 base=64\npage id=0 file=thin.png\n"
                                     "char id=65 x=0 y=0 width=40 height=64 xadvance=41\n"));
    for (const float size : {6.0F, 8.0F, 11.0F, 16.0F, 21.0F}) {
        const float expected = 2 * 64 * (size / 64) * (size / 64);
        EXPECT_NEAR(ink(rig.picture([&] { canvas.text("A", {.position = {5, 5}, .font = font, .size = size}); })),
                    expected, expected * 0.55F)
            << size;
    }
}

TEST_F(Switching, PagesCanBeListedAndShown) {
    rig.assets.bake(noise({254, 254}));
    const Sprite large = rig.assets.bake(Image{{600, 10}, colors::red}, {.filter = Filter::nearest});
    const std::vector<PageInfo> all = pages.list();
    ASSERT_EQ(all.size(), 2U);
    EXPECT_TRUE(all[0].shared && all[0].used == 0.25F && all[0].size == (IVec2{512, 512}));
    EXPECT_TRUE(!all[1].shared && all[1].used == 1 && all[1].filter == Filter::nearest);
    const auto show = [&] { canvas.draw_page(all[1].id, {0, 0, 96, 64}); };
    EXPECT_EQ(rig.picture(show), Image({96, 64}, colors::red));
    rig.assets.free(large);
    EXPECT_EQ(ink(rig.picture(show)), 0);
}

}  // namespace
}  // namespace dunlin::test
