#include <SDL_surface.h>
#include <turbojpeg.h>

#include <filesystem>

#include "dunlin/asset/file_kind.hpp"
#include "dunlin/core/random.hpp"
#include "png_bytes.hpp"
#include "rig.hpp"

namespace dunlin::test {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using testing::ElementsAre;

std::string tga(char side, const std::string& pixels) {
    return "\0\0\2\0\0\0\0\0\0\0\0\0"s + std::string{side, 0, side, 0, 32, 0x28} + pixels;
}

/// Rows of `length` bytes, each with the next of PNG's five filters.
std::string with_every_filter(const std::string& samples, int length, int pixel_bytes) {
    const auto at = [&](int x, int y) {
        return x < 0 || y < 0 ? 0 : static_cast<std::uint8_t>(samples[y * length + x]);
    };
    std::string rows;
    for (int y = 0; y * length < std::ssize(samples); ++y) {
        const int filter = (y + 4) % 5;
        rows += static_cast<char>(filter);
        for (int x = 0; x < length; ++x) {
            const std::array near{at(x - pixel_bytes, y), at(x, y - 1), at(x - pixel_bytes, y - 1)};
            const int paeth =
                std::ranges::min(near, {}, [&](int n) { return std::abs(near[0] + near[1] - near[2] - n); });
            rows +=
                static_cast<char>(at(x, y) - std::array{0, near[0], near[1], (near[0] + near[1]) / 2, paeth}[filter]);
        }
    }
    return rows;
}

std::string jpeg(Image image, TJPF layout) {
    const std::unique_ptr<void, decltype(&tjDestroy)> encoder{tjInitCompress(), tjDestroy};
    std::string bytes(2 * tjBufSize(image.size().x, image.size().y, TJSAMP_444), '\0');
    auto* into = reinterpret_cast<unsigned char*>(bytes.data());
    unsigned long length = bytes.size();
    tjCompress2(encoder.get(), &image.pixels()[0].r, image.size().x, 0, image.size().y, layout, &into, &length,
                TJSAMP_444, 100, TJFLAG_NOREALLOC);
    return bytes.substr(0, length);
}

class Images : public AssetRig {
public:
    std::vector<Pixel> pixels_of(const std::string& bytes) const {
        const Image image = load_image(folder.write("picture", bytes));
        return {image.pixels().begin(), image.pixels().end()};
    }
    std::string refusal(const std::string& bytes) const {
        return error_of([&] { pixels_of(bytes); });
    }
};

TEST_F(Images, EveryKindOfPngGivesPremultipliedPixels) {
    constexpr Pixel white{255, 255, 255, 255};
    constexpr Pixel black{0, 0, 0, 255};
    EXPECT_THAT(pixels_of(png({2, 1}, 1, 0, "\0\x80"s)), ElementsAre(white, black));
    EXPECT_THAT(pixels_of(png({2, 1}, 8, 0, "\0\xFF\x07"s, chunk("tRNS\0\x07"s))), ElementsAre(white, Pixel{}));
    EXPECT_THAT(pixels_of(png({2, 1}, 16, 0, "\0\xFF\xFF\xFF\0"s, chunk("tRNS\xFF\0"s))), ElementsAre(white, Pixel{}));
    EXPECT_THAT(pixels_of(png({1, 1}, 8, 4, "\0\xFF\x80"s)), ElementsAre(Pixel{128, 128, 128, 128}));
    EXPECT_THAT(pixels_of(png({1, 1}, 16, 6, "\0\xFF\xFF\0\0\0\0\x80\x80"s)), ElementsAre(Pixel{128, 0, 0, 128}));
    EXPECT_THAT(pixels_of(png({2, 1}, 4, 3, "\0\x01"s, chunk("PLTE\xFF\0\0\0\0\xFF"s) + chunk("tRNS\x40"))),
                ElementsAre(Pixel{64, 0, 0, 64}, Pixel{0, 0, 255, 255}));
    EXPECT_THAT(pixels_of(png({2, 2}, 8, 0, "\0\xFF\0\0\0\0\xFF"s, "", 1)), ElementsAre(white, black, black, white));
    EXPECT_THAT(pixels_of(tga(1, "\1\2\3\xFF")), ElementsAre(Pixel{3, 2, 1, 255}));
}

TEST_F(Images, EveryFilterOfALargePngIsUndone) {
    constexpr IVec2 size{203, 131};
    struct Kind {
        char depth;
        char type;
        int pixel_bytes;
        std::array<int, 4> channels;  // -1 is 255
    };
    Random random{1};
    for (const Kind& kind : {Kind{8, 0, 1, {0, 0, 0, -1}}, Kind{8, 2, 3, {0, 1, 2, -1}}, Kind{8, 6, 4, {0, 1, 2, 3}},
                             Kind{16, 4, 4, {0, 0, 0, 2}}, Kind{16, 6, 8, {0, 2, 4, 6}}}) {
        std::string samples;
        std::vector<Pixel> expected;
        while (std::ssize(expected) < size.x * size.y) {
            const std::size_t first = samples.size();
            // Small values give ties in Paeth's choice.
            const int range = expected.size() % 64 < 32 ? 256 : 6;
            for (int byte = 0; byte < kind.pixel_bytes; ++byte) samples += static_cast<char>(255 - random.below(range));
            const auto channel = [&](int n) {
                return static_cast<std::uint8_t>(kind.channels[n] < 0 ? 255 : samples[first + kind.channels[n]]);
            };
            expected.push_back(to_pixel({channel(0), channel(1), channel(2), channel(3)}));
        }
        const std::string rows = with_every_filter(samples, size.x * kind.pixel_bytes, kind.pixel_bytes);
        EXPECT_TRUE(pixels_of(png(size, kind.depth, kind.type, rows)) == expected) << kind.pixel_bytes;
        EXPECT_TRUE(pixels_of(png(size, kind.depth, kind.type, rows + "spare")) == expected);
        EXPECT_THAT(refusal(png(size, kind.depth, kind.type, "\5" + rows.substr(1))), HasSubstr("damaged"));
        EXPECT_THAT(refusal(png(size, kind.depth, kind.type, rows.substr(1))), HasSubstr("damaged"));
    }
}

TEST_F(Images, AJpegMayHoldLightOrInks) {
    Image image{{9, 9}};
    std::ranges::fill(image.pixels(), Pixel{200, 100, 0, 128});
    for (const auto& [layout, red] : {std::pair{TJPF_RGBX, 200}, std::pair{TJPF_CMYK, 100}}) {
        const std::string whole = jpeg(image, layout);
        const Pixel last = pixels_of(whole).at(80);
        EXPECT_NEAR(last.r, red, 2);
        EXPECT_NEAR(last.g, red / 2.0, 2);
        EXPECT_EQ(last.a, 255);
        EXPECT_THAT(refusal(whole.substr(0, whole.size() - 5)), AllOf(HasSubstr("picture"), HasSubstr("cut short")));
    }
}

TEST_F(Images, ABmpOfAnyDepthGivesItsColours) {
    for (const auto layout : {SDL_PIXELFORMAT_INDEX8, SDL_PIXELFORMAT_BGR24, SDL_PIXELFORMAT_BGRA32}) {
        const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface{
            SDL_CreateRGBSurfaceWithFormat(0, 1, 2, 0, layout), SDL_FreeSurface};
        const SDL_Color orange{255, 128, 0, 255};
        if (surface->format->palette != nullptr) surface->format->palette->colors[1] = orange;
        const SDL_Rect top{0, 0, 1, 1};
        SDL_FillRect(surface.get(), &top, SDL_MapRGB(surface->format, orange.r, orange.g, orange.b));
        SDL_SaveBMP(surface.get(), (folder / "whole.bmp").c_str());
        const std::string whole = read_file(folder / "whole.bmp");
        EXPECT_THAT(pixels_of(whole), ElementsAre(Pixel{255, 128, 0, 255}, testing::Ne(Pixel{255, 128, 0, 255})));
        EXPECT_THAT(refusal(whole.substr(0, whole.size() - 4)), AllOf(HasSubstr("picture"), HasSubstr("cut short")));
    }
}

TEST_F(Images, OneThatIsCutShortOrGiantIsRefused) {
    save("whole.png", pattern({9, 9}));
    for (const std::string& whole : {read_file(folder / "whole.png"), tga(9, std::string(324, 'x'))}) {
        EXPECT_EQ(pixels_of(whole).size(), 81);
        for (std::size_t length = 0; length < whole.size(); ++length) {
            EXPECT_THAT(refusal(whole.substr(0, length)), HasSubstr("picture")) << length;
        }
    }
    EXPECT_THAT(refusal(png({16000, 16000}, 8, 6, "")), AllOf(HasSubstr("picture"), HasSubstr("limits")));
    EXPECT_THAT(refusal(png({900000, 900000}, 8, 6, "")), AllOf(HasSubstr("picture"), HasSubstr("limits")));
    EXPECT_THAT(refusal(R"(<svg width="90000" height="9"/>)"), HasSubstr("limits"));
    EXPECT_THAT(refusal("<svg/>"), HasSubstr("has no size"));
}

TEST_F(Images, AnSvgIsDrawnAtItsDensity) {
    for (const std::string& text :
         as_editors_save("<svg viewBox='0,0 8 4'>\n<rect width='4' height='4' fill='red'/></svg>")) {
        const Image image = load_image(folder.write("half@2x.svg", text), 2);
        EXPECT_EQ(image, placed(Image{{8, 8}, colors::red}, {}, {16, 8}));
    }
    const Sprite sprite = assets.sprite("half@2x.svg");
    EXPECT_EQ(assets.size(sprite), (Vec2{8, 4}));
    EXPECT_EQ(texels(sprite).size(), (IVec2{16, 8}));
}

using Loading = AssetRig;

TEST_F(Loading, AFileIsFoundAsWindowsWouldFindItAndLoadedOnce) {
    save("art/Ship.png", pattern({3, 2}));
    EXPECT_EQ(assets.sprite("art/Ship.png"), assets.sprite("ART\\ship.PNG"));
    EXPECT_EQ(texels(assets.sprite("art/Ship.png"), 1), pattern({3, 2}).extruded(1));
    EXPECT_THAT(error_of([&] { assets.sprite("boat.png"); }), AllOf(HasSubstr("boat.png"), HasSubstr(folder.path())));
}

TEST_F(Loading, AskingAgainDoesNotGoToTheDisk) {
    save("ship.png", pattern({3, 2}));
    const Sprite ship = assets.sprite("ship.png");
    std::filesystem::remove(folder / "ship.png");
    EXPECT_EQ(assets.sprite("ship.png"), ship);
}

TEST_F(Loading, TheKindOfAFileComesFromItsContent) {
    const auto kind = [this](const std::string& bytes) { return kind_of_file(folder.write("file.txt", bytes)); };
    EXPECT_EQ(kind(tga(1, "abcd")), FileKind::image);
    EXPECT_EQ(kind("<!-- <map> --><svg/>"), FileKind::image);
    EXPECT_EQ(kind(R"({"meta": {"layers": []}, "frames": {}})"), FileKind::atlas);
    EXPECT_EQ(kind(R"({"properties": {"frames": 1}, "layers": []})"), FileKind::map);
    EXPECT_EQ(kind("a.png\nsize: 1,1\n"), FileKind::atlas);
    EXPECT_EQ(kind("info size=3\ncommon lineHeight=3\n"), FileKind::font);
    EXPECT_EQ(kind("<bulletml/>"), FileKind::pattern);
    EXPECT_EQ(kind_of_file(built_in_font()), FileKind::font);
    EXPECT_THAT(error_of([&] { kind("Dear reader"); }), HasSubstr("not an image, atlas"));
}

TEST_F(Loading, BakedSpritesNeverOverlapAsTheyComeAndGo) {
    Random random{1};
    std::vector<std::pair<Sprite, Image>> live;
    for (int step = 0; step < 1500; ++step) {
        if (live.size() > 150 || (!live.empty() && random.chance(0.3F))) {
            std::swap(live[random.below(static_cast<int>(live.size()))], live.back());
            assets.free(live.back().first);
            EXPECT_EQ(assets.size(live.back().first), Vec2{});
            live.pop_back();
        } else {
            const Image image = pattern({1 + random.below(40), 1 + random.below(40)}, step);
            live.emplace_back(assets.bake(image), image);
        }
    }
    for (const auto& [sprite, image] : live) EXPECT_EQ(texels(sprite, 1), image.extruded(1));
    EXPECT_EQ(assets.pages().count(), 1);
    for (const auto& item : live) assets.free(item.first);
    assets.bake(Image{{510, 500}, colors::red});
    EXPECT_EQ(assets.pages().count(), 1) << "all the space came back";
}

TEST_F(Loading, OverflowAnotherFilterAndAHugeImageEachOpenAPage) {
    const auto page_of = [this](IVec2 size, SpriteOptions options = {}) {
        return assets.pages().find(assets.bake(Image{size, colors::red}, options))->page;
    };
    EXPECT_EQ(page_of({400, 400}), 0);
    EXPECT_EQ(page_of({400, 400}), 1);
    EXPECT_EQ(page_of({8, 8}), 0);
    EXPECT_EQ(page_of({8, 8}, {.filter = Filter::nearest}), 2);
    const Sprite wide = assets.bake(pattern({600, 2}));
    EXPECT_EQ(texels(wide), pattern({600, 2}));
    EXPECT_EQ(assets.pages().count(), 4);
    assets.free(wide);
    EXPECT_EQ(assets.pages().count(), 3);
    EXPECT_THAT(error_of([] { Pages{{.max_texture_side = 64}}.add(Image{{63, 1}}); }), HasSubstr("too large"));
}

TEST(PageSpace, LowPicturesFillTheRoomBesideATallOneAndGiveItBack) {
    Pages pages{{.page_size = {256, 256}}};
    pages.add(Image{{30, 240}});
    std::vector<Sprite> low;
    for (int i = 0; i < 200; ++i) {
        low.push_back(pages.add(Image{{14, 14}}));
        const IRect added = pages.find(low.back())->texels.grown(1);
        for (int earlier = 0; earlier < i; ++earlier)
            EXPECT_TRUE(added.clipped(pages.find(low[earlier])->texels.grown(1)).empty());
    }
    for (const Sprite sprite : low) pages.remove(sprite);
    pages.add(Image{{220, 240}});
    EXPECT_EQ(pages.count(), 1);
}

TEST(PageSpace, IsKeptWhileHeldOrShared) {
    Pages pages;
    const Image image = pattern({8, 8});
    const Sprite first = pages.add(image);
    const IRect place = pages.find(first)->texels;
    const Sprite alias = pages.add_alias(first, {}, {8, 8}, {});
    pages.remove(first);
    EXPECT_NE(pages.find(pages.add(image))->texels, place);
    pages.hold_space(true);
    pages.remove(alias);
    EXPECT_NE(pages.find(pages.add(image))->texels, place);
    pages.hold_space(false);
    EXPECT_EQ(pages.find(pages.add(image))->texels, place);
}

TEST_F(Loading, AGridHonoursMarginSpacingAndColourKeyAndSurvivesARebuild) {
    constexpr Color key = rgb(0xff00ff);
    Image sheet{{13, 10}, key};
    sheet.paste(pattern({3, 4}, 1), {1, 1});
    sheet.paste(pattern({3, 3}, 2), {6, 1});
    save("sheet.png", sheet);
    const SpriteGridOptions options{.cell_size = {3, 4}, .margin = 1, .spacing = 2, .color_key = key};
    const SpriteGrid& grid = assets.grid("sheet.png", options);
    EXPECT_EQ(&grid, &assets.grid(folder / "sheet.png", options));
    EXPECT_EQ(grid.cells.size(), 2);
    EXPECT_EQ(grid.clip(1, 1, {.frames_per_second = 4}).frames, (std::vector<Clip::Frame>{{grid[1], seconds(0.25)}}));
    EXPECT_THROW(grid.clip(1, 2), Error);
    const Sprite baked = assets.bake(pattern({5, 5}));
    const Sprite whole = assets.grid("sheet.png")[0];
    assets.free(whole);
    for (int pass = 0; pass < 2; ++pass) {
        EXPECT_EQ(texels(grid[0], 1), pattern({3, 4}, 1).extruded(1));
        EXPECT_EQ(texels(grid[1]), placed(pattern({3, 3}, 2), {}, {3, 4}));
        EXPECT_EQ(texels(whole), sheet);
        EXPECT_EQ(texels(baked), pattern({5, 5}));
        assets.end_frame();
        textures.clear();
        assets.rebuild_pages();
    }
    const Sprite blank = assets.grid("sheet.png", {.cell_size = {13, 5}, .color_key = key})[1];
    EXPECT_EQ(assets.size(blank), (Vec2{13, 5}));
    EXPECT_EQ(texels(blank), Image{});
    EXPECT_THAT(error_of([&] { grid[2]; }), HasSubstr("no cell 2"));
    EXPECT_THAT(error_of([&] { assets.grid("sheet.png", {.cell_size = {0, 3}}); }), HasSubstr("impossible"));
}

TEST_F(Loading, PreloadLeavesNothingToDoAndKeepsErrorsForLater) {
    save("a.png", pattern({4, 4}));
    folder.write("a.atlas", "a.png\nsize: 4,4\nhalf\nbounds: 0,0,2,4\n");
    folder.write("a.fnt", "common lineHeight=4\npage file=a.png\nchar id=65 x=0 y=0 width=2 height=2 xadvance=2\n");
    folder.write("bad.json", "{");
    FakeClock clock;
    JobQueue jobs{clock};
    bool done = false;
    assets.preload(jobs, {"bad.json", "gone.png", "a.png", "a.atlas", "a.fnt"}, {.on_done = [&done] { done = true; }});
    jobs.drain();
    EXPECT_TRUE(done);
    assets.end_frame();
    for (const char* name : {"a.png", "a.atlas", "a.fnt"}) folder.write(name, "no longer readable");
    EXPECT_EQ(texels(assets.sprite("a.png")), pattern({4, 4}));
    EXPECT_EQ(texels(assets.atlas("a.atlas")["half"]), pattern({2, 4}));
    EXPECT_TRUE(assets.font("a.fnt"));
    EXPECT_THAT(error_of([&] { assets.atlas("bad.json"); }), HasSubstr("bad.json:1"));
}

// The frame shown in each tenth of a second, with a dot after each that ends a round and a bang once finished.
std::string played(int frames, Playback playback, int repeat, int steps) {
    const Clip clip{.frames = std::vector<Clip::Frame>(frames), .playback = playback, .repeat = repeat};
    Animation animation{clip};
    std::string trace;
    for (int step = 0; step < steps && !animation.finished(); ++step) {
        trace += std::to_string(animation.frame());
        if (animation.advance(100ms).ended()) trace += '.';
    }
    return animation.finished() ? format("{}!{}", trace, animation.frame()) : trace;
}

TEST(Animations, FollowTheirPlaybackAndRepeatCount) {
    EXPECT_EQ(played(3, Playback::loop, 0, 7), "012.012.0");
    EXPECT_EQ(played(3, Playback::once, 0, 9), "012.!2");
    EXPECT_EQ(played(3, Playback::ping_pong, 0, 7), "0121.012");
    EXPECT_EQ(played(2, Playback::loop, 2, 9), "01.01.!1");
    EXPECT_EQ(played(3, Playback::ping_pong, 1, 9), "012.!2");
    EXPECT_EQ(played(3, Playback::ping_pong, 2, 9), "0121.0.!0");
    EXPECT_EQ(played(3, Playback::ping_pong, 3, 9), "0121.012.!2");
    EXPECT_EQ(played(1, Playback::ping_pong, 0, 2), "0.0.");
    EXPECT_EQ(played(0, Playback::loop, 0, 2), "00");
}

TEST(Animations, OneLongStepEndsWhereManyShortOnesDo) {
    for (const Playback playback : {Playback::loop, Playback::ping_pong}) {
        for (const int frames : {1, 2, 4}) {
            const Clip clip{.frames = std::vector<Clip::Frame>(frames), .playback = playback, .repeat = 9};
            Animation stepped{clip};
            for (int steps = 1; steps < 45; ++steps) {
                stepped.advance(100ms);
                Animation leaping{clip};
                leaping.advance(steps * 100ms);
                ASSERT_EQ(leaping.frame(), stepped.frame()) << frames << " frames, " << steps << " steps";
                ASSERT_EQ(leaping.finished(), stepped.finished()) << frames << " frames, " << steps << " steps";
            }
        }
    }
}

TEST(Animations, ReportSkippedFramesAndObeyTheirSpeed) {
    const Clip clip{.frames = std::vector<Clip::Frame>(4)};
    Animation animation{clip};
    const AnimationEvents first = animation.advance(250ms);
    EXPECT_TRUE(first.reached(0) && first.reached(1) && first.reached(2) && !first.reached(3));
    animation.play(clip);
    EXPECT_FALSE(animation.advance(10ms).reached(2));
    EXPECT_TRUE(animation.advance(1000h).ended());
    EXPECT_EQ(animation.frame(), 2);
    animation.set_speed(0);
    animation.advance(100ms);
    EXPECT_EQ(animation.frame(), 2);
    animation.set_speed(2);
    animation.advance(50ms);
    EXPECT_EQ(animation.frame(), 3);
    animation.restart();
    EXPECT_EQ(animation.frame(), 0);
}

}  // namespace
}  // namespace dunlin::test
