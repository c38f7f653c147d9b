#include <SDL.h>
#include <gmock/gmock.h>

#include "app/scripted.hpp"
#include "asset/rig.hpp"

namespace dunlin::test {
namespace {

using namespace std::chrono_literals;

/// One of each kind of thing that keeps pixels in a texture.
struct Gallery {
    static void write_files(const TempFolder& folder) {
        save_png(folder / "sheet.png", pattern({16, 8}));
        folder.write("sheet.atlas", "sheet.png\nsize:16,8\nturned\nrotate:90\nbounds:1,1,4,6\n");
        folder.write("a.fnt",
                     "common lineHeight=8\npage file=sheet.png\nchar id=65 x=3 y=0 width=5 height=7 xadvance=6\n");
        folder.write("a.tmx", R"(<map width="2" height="1" tilewidth="8" tileheight="8">
            <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>
            <layer width="2" height="1"><data encoding="csv">2,1</data></layer></map>)");
    }

    void draw(Canvas& canvas) {
        if (cached.lost()) {
            ++repaints;
            const auto inside = canvas.into(cached, {.clear = colors::green});
            canvas.draw(loose, {});
        }
        map.draw(canvas);
        sections.draw(canvas);
        canvas.draw(loose, {.position = {30, 10}});
        canvas.draw(frame, {.position = {50, 10}, .flash = 0.5F});
        canvas.draw(mipmapped, {.position = {70, 10}, .scale = 0.25F});
        canvas.draw(figure, {.position = {90, 10}});
        canvas.draw(cached, {.position = {110, 10}});
        canvas.circle({130, 10}, 6, {.fill = colors::blue});
        canvas.text("A", {.position = {5, 25}, .font = font, .outline = colors::red});
        canvas.text("Abc", {.position = {30, 20}});
    }

    Assets& assets;
    JobQueue& jobs;
    Sprite loose = assets.sprite("sheet.png");
    Sprite frame = assets.atlas("sheet.atlas")["turned"];
    Sprite mipmapped = assets.bake(pattern({32, 32}, 1), {.mipmaps = true});
    Font font = assets.font("a.fnt");
    CachedFigure figure{assets, Figure{}.circle({}, 6, {.fill = colors::red})};
    RenderTarget cached{assets, {12, 12}};
    TileMap map{assets, "a.tmx"};
    MapSections sections{assets,
                         jobs,
                         [](IVec2 at) { return pattern({16, 16}, at.x); },
                         {.size = {32, 16}, .section_size = {16, 16}, .position = {0, 60}, .wait_for_view = true}};
    int repaints{};
};

// Pictures are packed from a page's top left, so the corner holds all of these.
void spoil_textures(App& app) {
    Uploads rubbish;
    for (const PageInfo& page : app.assets().pages().list()) {
        const IVec2 corner{std::min(page.size.x, 512), std::min(page.size.y, 256)};
        rubbish.writes.push_back({page.id, {}, Image{corner, rgb(0x808000)}});
    }
    app.window().backend().upload(rubbish);
}

using LostTextures = testing::TestWithParam<std::tuple<BackendKind, bool>>;
INSTANTIATE_TEST_SUITE_P(All, LostTextures,
                         testing::Combine(testing::Values(BackendKind::cpu, BackendKind::gl, BackendKind::sdl),
                                          testing::Bool()),
                         [](const auto& test) {
                             return format("{}_{}", name_of(std::get<0>(test.param)),
                                           std::get<1>(test.param) ? "pixel_art" : "smooth");
                         });

TEST_P(LostTextures, AllComeBackAfterEitherResetEvent) {
    const auto [backend, pixel_art] = GetParam();
    const TempFolder folder;
    Gallery::write_files(folder);
    FakeClock clock;
    App app{{.size = small_screen, .pixel_art = pixel_art}, &clock};
    app.open({.backend = backend, .window_size = small_screen, .assets = folder.path()});
    Gallery gallery{app.assets(), app.jobs()};
    app.scenes().push<Scripted>(Hooks{.draw = [&](Canvas& canvas) { gallery.draw(canvas); }});
    run_frames(app, 1);
    const Image before = app.screenshot();

    for (const Uint32 type : {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET}) {
        spoil_textures(app);
        ASSERT_FALSE(app.screenshot() == before);
        SDL_Event reset{};
        reset.type = type;
        SDL_PushEvent(&reset);
        run_frames(app, 1);
        EXPECT_TRUE(app.screenshot() == before) << (type == SDL_RENDER_TARGETS_RESET ? "targets" : "device");
    }
    EXPECT_EQ(gallery.repaints, 3);
}

TEST(AnimationEvents, OutliveTheActorThatTheyEnd) {
    struct Actor {
        Clip clip{.frames = std::vector<Clip::Frame>(3), .playback = Playback::once};
        Animation animation{clip};
    };
    std::optional<Actor> actor{std::in_place};
    actor->animation.advance(150ms);
    const AnimationEvents events = actor->animation.advance(1s);
    // A new actor in the same memory would give other answers, if the events still looked there.
    actor.emplace();
    EXPECT_TRUE(events.ended() && events.reached(2));
    EXPECT_FALSE(events.reached(0) || events.reached(1));
}

}  // namespace
}  // namespace dunlin::test
