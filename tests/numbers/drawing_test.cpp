#include "dunlin/app/transition.hpp"
#include "dunlin/core/log.hpp"
#include "dunlin/debug/path_debugger.hpp"
#include "dunlin/frame/clock.hpp"
#include "dunlin/input/input.hpp"
#include "dunlin/ui/ui.hpp"
#include "dunlin/world/bullets.hpp"
#include "dunlin/world/map_sections.hpp"
#include "dunlin/world/particles.hpp"
#include "dunlin/world/tile_map.hpp"
#include "numbers/sweep.hpp"
#include "render/rig.hpp"
#include "support/files.hpp"
#include "support/heap.hpp"

namespace dunlin::test {
namespace {

constexpr IRect left_half{0, 0, 32, 32};
constexpr IRect right_half{32, 0, 32, 32};

constexpr std::string_view small_map =
    R"(<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="set" tilewidth="8" tileheight="8" tilecount="4" columns="2">
<image source="sheet.png" width="16" height="16"/>
<tile id="0"><objectgroup><object id="1" x="0" y="0" width="8" height="4"/></objectgroup>
<animation><frame tileid="0" duration="100"/><frame tileid="1" duration="100"/></animation></tile></tileset>
<imagelayer id="1" name="sky" repeatx="1" repeaty="1" parallaxx="0.5"><image source="sheet.png"/></imagelayer>
<layer id="2" name="ground" width="2" height="2"><data encoding="csv">1,2,3,4</data></layer>
<objectgroup id="3" name="things"><object id="2" gid="2" x="4" y="12" width="8" height="8"/></objectgroup></map>)";

/// A canvas, and one of everything that can be drawn on it.
struct Studio : Rig {
    TempFolder folder;
    std::string sheet = save_sheet();
    TileMap map{assets, folder.write("map.tmx", small_map)};
    Sprite sprite = assets.bake(noise({8, 8}));
    Sprite mipmapped = assets.bake(noise({16, 16}), {.mipmaps = true});
    CachedFigure figure{assets, Figure{}.circle({}, 4, {.fill = colors::red, .outline = colors::blue})};
    RenderTarget target{assets, {16, 16}};

    explicit Studio(BackendKind kind = BackendKind::cpu) : Rig{{64, 32}, kind} {}

    std::string save_sheet() const {
        save_png(folder / "sheet.png", noise({16, 16}));
        return folder / "sheet.png";
    }
    /// What is drawn on the right, before and after `scene`.
    Image neighbours_of(const std::function<void()>& scene) {
        const auto all = [&] {
            canvas.draw(sprite, {.position = {40, 8}});
            scene();
            canvas.text("Ag", {.position = {44, 12}, .size = 12});
            canvas.circle({56, 8}, 4, {.fill = colors::green});
        };
        return picture(all).cropped(right_half);
    }
};

Placement placement(Wild& n) {
    return {.position = n.point(12, 12),
            .rotation = n(degrees(20)),
            .scale = n.point(1.5F, 1),
            .pivot = n.point(0.5F, 0.5F),
            .alpha = n(0.8F),
            .flash = n(0.0F)};
}

ShapeStyle shape(Wild& n) {
    return {.fill = colors::red, .outline = colors::white, .thickness = n(2.0F), .corner_radius = n(3.0F)};
}

TextStyle lettering(Wild& n) {
    return {.position = n.point(2, 2),
            .size = n(10.0F),
            .pivot = n.point(0, 0),
            .wrap_width = n(20.0F),
            .line_spacing = n(1.0F),
            .outline = colors::black,
            .outline_thickness = n(1.0F),
            .shadow = colors::blue,
            .shadow_offset = n.point(1, 1)};
}

void draw_a_bit_of_everything(Studio& s) {
    s.canvas.draw(s.mipmapped, {.position = {3, 3}});
    s.canvas.circle({}, 5, {.fill = colors::red, .outline = colors::white});
    s.canvas.line({}, {9, 5});
    s.canvas.text("i", {.size = 8});
    s.canvas.nine_patch(s.sprite, {0, 0, 12, 12}, Insets::all(2));
    s.map.draw(s.canvas);
    draw_transition(s.canvas, {.kind = Transition::Kind::iris}, 0.5F, false);
}

struct Call {
    const char* name;
    void (*draw)(Studio& s, Wild& n);
};

constexpr auto calls = std::to_array<Call>({
    {"sprite", [](Studio& s, Wild& n) { s.canvas.draw(s.sprite, placement(n)); }},
    {"upright", [](Studio& s, Wild& n) { s.canvas.draw(s.sprite, {.position = n.point(8, 8), .scale = n.point(1, 1), .snap = true}); }},
    {"multiplied", [](Studio& s, Wild& n) { s.canvas.draw(s.mipmapped, {.position = n.point(8, 8), .scale = n(0.3F), .blend = Blend::multiply}); }},
    {"crowd", [](Studio& s, Wild& n) { s.canvas.draw(s.sprite, std::array{n.point(4, 4), Vec2{9, 9}}); }},
    {"cached figure", [](Studio& s, Wild& n) { s.canvas.draw(s.figure, placement(n)); }},
    {"figure", [](Studio& s, Wild& n) { s.canvas.draw(Figure{}.circle(n.point(9, 9), n(5.0F), shape(n)), {}); }},
    {"mesh",
     [](Studio& s, Wild& n) {
         const std::array<MeshVertex, 3> corners{{{n.point(0, 0), n.point(0, 0)}, {{9, 0}, {1, 0}}, {{0, 9}, n.point(0, 1)}}};
         s.canvas.mesh(s.sprite, corners, std::array{0, 1, 2}, placement(n));
     }},
    {"part", [](Studio& s, Wild& n) { s.canvas.draw_part(s.sprite, n.rect({1, 1, 4, 4}), n.rect({2, 2, 9, 9})); }},
    {"page", [](Studio& s, Wild& n) { s.canvas.draw_page(static_cast<PageId>(n(0)), n.rect({2, 2, 9, 9})); }},
    {"nine-patch", [](Studio& s, Wild& n) { s.canvas.nine_patch(s.sprite, n.rect({2, 2, 20, 20}), {n(2.0F), n(2.0F), n(2.0F), n(2.0F)}); }},
    {"line", [](Studio& s, Wild& n) { s.canvas.line(n.point(1, 1), n.point(20, 9), {.thickness = n(2.0F)}); }},
    {"rectangle", [](Studio& s, Wild& n) { s.canvas.rectangle(n.rect({2, 2, 20, 9}), shape(n)); }},
    {"plain rectangle", [](Studio& s, Wild& n) { s.canvas.rectangle(n.rect({2, 2, 20, 9}), {.fill = colors::red}); }},
    {"circle", [](Studio& s, Wild& n) { s.canvas.circle(n.point(9, 9), n(6.0F), shape(n)); }},
    {"polygon", [](Studio& s, Wild& n) { s.canvas.polygon(std::array{n.point(1, 1), Vec2{20, 1}, n.point(8, 8), Vec2{1, 20}}, shape(n)); }},
    {"text", [](Studio& s, Wild& n) { s.canvas.text("l i\n.", lettering(n)); }},
    {"camera",
     [](Studio& s, Wild& n) {
         const auto seen = s.canvas.through({n.point(8, 8), n(1.0F), n(Angle{})});
         draw_a_bit_of_everything(s);
     }},
    {"transform",
     [](Studio& s, Wild& n) {
         const auto moved = s.canvas.transformed({n.point(1, 0), n.point(0, 1), n.point(2, 2)});
         draw_a_bit_of_everything(s);
     }},
    {"clip and layer",
     [](Studio& s, Wild& n) {
         const auto clipped = s.canvas.clip(n.rect({2, 2, 9, 9}));
         const auto layered = s.canvas.layer(n(1));
         draw_a_bit_of_everything(s);
     }},
    {"target",
     [](Studio& s, Wild& n) {
         const auto inside = s.canvas.into(s.target);
         s.canvas.draw(s.sprite, placement(n));
     }},
    {"tile map",
     [](Studio& s, Wild& n) {
         for (MapLayer& layer : s.map.layers()) {
             layer.offset = n.point(0, 0);
             layer.parallax = n.point(1, 1);
             layer.opacity = n(1.0F);
         }
         s.map.advance(n(tick_period));
         s.map.draw(s.canvas, n(0), n(3));
         for (MapLayer& layer : s.map.layers()) layer.offset = {};
     }},
    {"transition",
     [](Studio& s, Wild& n) {
         for (const auto kind : {Transition::Kind::fade, Transition::Kind::wipe, Transition::Kind::iris})
             draw_transition(s.canvas, {.kind = kind, .direction = n(Angle{}), .center = n.point(9, 9)}, n(0.5F), false);
     }},
    {"bullets",
     [](Studio& s, Wild& n) {
         BulletPool pool{1};
         pool.add({n.point(9, 9), n.point(1, 1), 2, static_cast<std::uint32_t>(n(0))});
         pool.draw(s.canvas, std::array{BulletLook{.sprite = s.sprite, .turns = true}});
     }},
    {"particles",
     [](Studio& s, Wild& n) {
         Particles particles{{.capacity = 4}};
         ParticleEmitter emitter{{.sprite = s.sprite, .life = n(seconds(1)), .speed = n(9.0F), .direction = n(Angle{}),
                                  .spread = n(turns(1)), .area = n.point(2, 2), .velocity = n.point(1, 1),
                                  .gravity = n.point(0, 9), .drag = n(1.0F), .size = n(1.0F), .end_size = n(2.0F),
                                  .alpha = n(1.0F), .fade_in = n(0.1F), .fade_out = n(0.5F), .rotation = n(Angle{}),
                                  .spin = n(turns(1)), .face_motion = true},
                                 n(20.0F)};
         particles.burst(emitter.style, n.point(9, 9), n(1));
         particles.emit(emitter, n.point(9, 9), n(seconds(0.1)));
         particles.advance(n(seconds(0.1)));
         particles.draw(s.canvas);
         EXPECT_LE(particles.size(), 4U);
         EXPECT_TRUE(is_finite(particles.position(n(std::size_t{0}))));
     }},
});

class WildDrawing : public testing::TestWithParam<BackendKind> {};

TEST_P(WildDrawing, LeavesTheRestOfThePictureAlone) {
    Studio studio{GetParam()};
    const CanvasOptions usual = studio.options;
    CanvasOptions plain = usual;
    plain.culling = plain.bitmap_font = plain.cached_shapes = false;
    CanvasOptions pixel_art = usual;
    pixel_art.pixel_art = true;
    for (const CanvasOptions& options : {usual, plain, pixel_art}) {
        studio.options = options;
        const Image undisturbed = studio.neighbours_of([] {});
        ASSERT_GT(ink(undisturbed), 100);
        for (const Call& call : calls) {
            const auto every_wild_form = [&] {
                const auto fenced = studio.canvas.clip(to_rect(left_half));
                sweep([&](Wild& n) { call.draw(studio, n); });
            };
            EXPECT_TRUE(studio.neighbours_of(every_wild_form) == undisturbed) << call.name;
        }
    }
}

TEST_P(WildDrawing, DrawsNothingAtAPlaceThatIsNoNumber) {
    Studio studio{GetParam()};
    for (const float x : {not_a_number, infinity, -infinity, 1e30F}) {
        const Image picture = studio.picture([&] {
            studio.canvas.draw(studio.sprite, {.position = {x, 9}});
            studio.canvas.text("A", {.position = {x, 9}});
            studio.canvas.circle({x, 9}, 5, {.fill = colors::red});
            studio.canvas.rectangle({x, 9, 5, 5}, {.fill = colors::red});
            const auto seen = studio.canvas.through({.center = {x, 9}});
            studio.map.draw(studio.canvas, studio.map.layer("ground"));
            studio.canvas.draw(studio.figure, {});
        });
        EXPECT_EQ(ink(picture), 0) << x;
    }
}

TEST_P(WildDrawing, AWindowOfOnePixelShowsTheGame) {
    Rig rig{{1, 1}, GetParam()};
    for (const bool pixel_art : {false, true}) {
        rig.options = {.viewport = Viewport::fit({320, 180}, {1, 1}), .pixel_art = pixel_art};
        const Image picture = rig.picture([&] {
            rig.canvas.text("Dunlin");
            rig.canvas.rectangle({-200, -200, 900, 900}, {.fill = colors::red});
        });
        EXPECT_EQ((picture[{0, 0}]), to_pixel(colors::red));
    }
}

TEST_P(WildDrawing, AFullPageOpensAnother) {
    Rig rig{{8, 8}, GetParam(), {64, 64}};
    std::vector<Sprite> sprites;
    sprites.reserve(120);
    for (std::uint64_t seed = 0; seed < 120; ++seed) sprites.push_back(rig.assets.bake(noise({8, 8}, seed)));
    EXPECT_GT(rig.assets.pages().count(), 3);
    for (std::uint64_t seed = 0; seed < sprites.size(); seed += 7)
        EXPECT_TRUE(rig.picture([&] { rig.canvas.draw(sprites[seed], {.position = {4, 4}}); }) == noise({8, 8}, seed));
}

TEST_P(WildDrawing, StaleHandlesNeverShowAnotherPicture) {
    Studio studio{GetParam()};
    const Sprite freed = studio.assets.bake(Image{{8, 8}, colors::red});
    studio.assets.free(freed);
    const Sprite heir = studio.assets.bake(Image{{8, 8}, colors::green});
    for (const Sprite stale : {freed, Sprite{UINT32_MAX, 7}}) {
        studio.assets.free(stale);
        EXPECT_EQ(studio.assets.size(stale), Vec2{});
        const Image picture = studio.picture([&] {
            studio.canvas.draw(stale, {.position = {8, 8}});
            studio.canvas.nine_patch(stale, {0, 0, 9, 9}, {});
            studio.canvas.mesh(stale, {}, {});
            studio.canvas.draw(heir, {.position = {50, 8}});
        });
        EXPECT_EQ((picture[{8, 8}]), to_pixel(rgb(0xff00ff)));
        EXPECT_EQ((picture[{50, 8}]), to_pixel(colors::green));
    }
    const Font stale_font{UINT32_MAX, 7};
    studio.assets.add_fallback(stale_font, stale_font);
    EXPECT_TRUE(studio.picture([&] { studio.canvas.text("A", {.font = stale_font}); }) ==
                studio.picture([&] { studio.canvas.text("A"); }));
}

INSTANTIATE_TEST_SUITE_P(EachBackend, WildDrawing, testing::ValuesIn(all_backends),
                         [](const auto& kind) { return std::string{name_of(kind.param)}; });

TEST(EndlessGlyphs, TakeBoundedMemory) {
    Rig rig{{64, 64}, BackendKind::cpu, {2048, 1024}};
    const Image first = rig.picture([&] { rig.canvas.text("A"); });
    int character = 0;
    const auto heap_after = [&](int glyphs) {
        for (const int end = character + glyphs; character < end; ++character) {
            const int code = 0x4E00 + character;
            const std::array bytes{static_cast<char>(0xE0 | code >> 12), static_cast<char>(0x80 | (code >> 6 & 63)),
                                   static_cast<char>(0x80 | (code & 63))};
            rig.draw([&] { rig.canvas.text({bytes.data(), bytes.size()}, {.size = 96}); });
        }
        return heap_bytes();
    };
    const std::int64_t warm = heap_after(400);
    EXPECT_LT(heap_after(800) - warm, 100'000);
    EXPECT_EQ(rig.assets.pages().count(), 1);
    EXPECT_TRUE(rig.picture([&] { rig.canvas.text("A"); }) == first);
}

TEST(WildSizes, OfPicturesAreRefusedOrHarmless) {
    Studio studio;
    Assets& assets = studio.assets;
    const Image undisturbed = studio.neighbours_of([] {});
    const auto show_and_free = [&](Sprite sprite) {
        studio.draw([&] { studio.canvas.draw(sprite, {}); });
        assets.free(sprite);
    };
    sweep_or_refuse([&](Wild& n) {
        show_and_free(assets.bake(Image{n.cell(4, 4)}, {.pivot = n.point(0, 0), .density = n(1.0F), .mipmaps = true}));
    });
    sweep_or_refuse(
        [&](Wild& n) { show_and_free(Figure{}.circle(n.point(0, 0), n(4.0F), shape(n)).bake(assets, n(1.0F))); });
    sweep_or_refuse([&](Wild& n) {
        RenderTarget target{assets, n.cell(4, 4), {.density = n(1.0F)}};
        studio.draw([&] {
            const auto inside = studio.canvas.into(target, {.clear = colors::red});
            draw_a_bit_of_everything(studio);
        });
    });
    sweep_or_refuse([&](Wild& n) {
        const Sprite sprite = assets.pages().add_texture(n.cell(4, 4));
        assets.pages().write(sprite, n.cell(1, 1), noise({2, 2}));
        show_and_free(sprite);
    });
    sweep_or_refuse([&](Wild& n) {
        show_and_free(assets.sprite(studio.sheet, {.pivot = n.point(0, 0), .density = n(1.0F)}));
        EXPECT_EQ(assets.pages().find(assets.sprite(studio.sheet))->pivot, pivots::center);
    });
    sweep_or_refuse([&](Wild& n) {
        show_and_free(assets.grid(
            studio.sheet, {.cell_size = n.cell(8, 8), .margin = n(0), .spacing = n(0), .pivot = n.point(0, 0)})[n(0)]);
    });
    const std::string svg =
        studio.folder.write("dot.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>)");
    sweep_or_refuse([&](Wild& n) { EXPECT_FALSE(load_image(svg, n(1.0F)).bounds().empty()); });
    EXPECT_TRUE(studio.neighbours_of([] {}) == undisturbed);
}

TEST(WildSizes, OfWindowsAndPagesAreRefusedOrWork) {
    sweep_or_refuse([](Wild& n) {
        Assets assets{{.pages = {.page_size = n.cell(64, 64), .max_texture_side = n(64)}}};
        Canvas canvas{assets};
        const auto backend = open_backend(BackendKind::cpu, {.size = n.cell(4, 4), .headless = true});
        const Viewport viewport = Viewport::fit(n.cell(4, 4), backend->target_size());
        canvas.begin({.viewport = viewport});
        canvas.rectangle(canvas.visible(), {.fill = colors::red});
        const DrawList list = canvas.finish();
        backend->upload(assets.pages().take_uploads());
        backend->draw(list);
        EXPECT_EQ(backend->read()[viewport.area.top_left()], to_pixel(colors::red));
    });
    sweep([](Wild& n) { EXPECT_GT(Viewport::fit(n.cell(4, 4), n.cell(8, 8)).scale, 0); });
}

TEST(WildPlaces, InAnImageAreCutOffOrRefused) {
    const Image red{{4, 4}, colors::red};
    sweep([&](Wild& n) {
        Image image = red;
        image.paste(red, n.cell(1, 1));
        EXPECT_TRUE(image == red);
    });
    sweep_or_refuse([&](Wild& n) { EXPECT_LE(ink(red.cropped(n.cells({1, 1, 2, 2}))), 16); });
    sweep_or_refuse([&](Wild& n) { EXPECT_GE(ink(red.extruded(n(1))), 16); });
    sweep_or_refuse([&](Wild& n) { EXPECT_EQ(red[n.cell(1, 1)], to_pixel(colors::red)); });
}

TEST(WildPlaces, OnATileMapFindNothingFalse) {
    Studio studio;
    MapLayer& ground = studio.map.layer("ground");
    sweep([&](Wild& n) {
        std::vector<PlacedShape> shapes;
        studio.map.shapes_in(ground, n.rect({0, 0, 16, 16}), shapes);
        EXPECT_LE(shapes.size(), n.gave_nan() ? 0U : 1U);
        studio.map.shapes_at(ground, studio.map.cell_at(ground, n.point(1, 1)), shapes);
        EXPECT_TRUE(is_finite(studio.map.center_of(ground, n.cell(1, 1))));
        EXPECT_LE(ground.tiles[n.cell(1, 1)].gid(), 4U);
    });
    for (const Orientation orientation :
         {Orientation::orthogonal, Orientation::isometric, Orientation::staggered, Orientation::hexagonal}) {
        const MapGeometry geometry{.orientation = orientation, .size = {2, 2}, .cell_size = {8, 8}, .hex_side = 4};
        sweep([&](Wild& n) {
            EXPECT_TRUE(is_finite(geometry.center_of(geometry.cell_at(n.point(1, 1)))));
            EXPECT_TRUE(is_finite(geometry.box_around(n.cells({0, 0, 2, 2})).center()));
            geometry.runs_in({0, 0, 9, 9}, n.cells({0, 0, 2, 2}), [](CellRun run) { EXPECT_LE(run.count, 5); });
            geometry.runs_in(n.rect({0, 0, 9, 9}), {0, 0, 2, 2}, [](CellRun run) { EXPECT_LE(run.count, 2); });
        });
    }
    sweep_or_refuse([&](Wild& n) {
        TileGrid grid;
        const IVec2 cell = n.cell(1, 1);
        grid.set_row(cell, std::array<Tile, 20>{});
        grid.set(cell, studio.map.tile("set", n(1)));
        EXPECT_TRUE(grid[cell]);
    });
}

TEST(WildViews, OfAStreamedMapLoadABoundedPart) {
    Rig rig;
    FakeClock clock;
    JobQueue jobs{clock, 0};
    const auto red = [](IVec2 /*section*/) { return Image{{64, 64}, colors::red}; };
    const auto show = [&](MapSections& map, const Camera& camera) {
        return rig.picture([&] {
            const auto seen = rig.canvas.through(camera);
            map.draw(rig.canvas);
        });
    };
    sweep_or_refuse([&](Wild& n) {
        MapSections map{rig.assets,
                        jobs,
                        red,
                        {.size = n.cell(64, 64),
                         .section_size = n.cell(64, 64),
                         .position = n.point(0, 0),
                         .density = n(1.0F),
                         .look_ahead = n(0.0F),
                         .pixels_per_frame = n(999)}};
        map.finish(n.rect({0, 0, 9, 9}));
        show(map, {});
        EXPECT_LE(map.slots(), 9);
    });
    MapSections vast{rig.assets, jobs, red, {.size = {1 << 22, 1 << 22}, .section_size = {64, 64}, .look_ahead = 0}};
    for (const float zoom : {1e-6F, 1e-30F, 0.0F, not_a_number}) show(vast, {{99, 99}, zoom});
    sweep([&](Wild& n) { EXPECT_EQ(ink(show(vast, {n.point(99, 99), 1, n(Angle{})})), 0); });
    vast.finish({0, 0, 200, 200});
    EXPECT_EQ(ink(show(vast, {{99, 99}})), 64 * 64);
}

void click(Input& input, Vec2 at) {
    input.begin_tick(std::array{InputEvent::mouse_button(MouseButton::left, true, at),
                                InputEvent::mouse_button(MouseButton::left, false, at)});
}

TEST(WildWidgets, LeaveTheirNeighbourWorking) {
    Rig rig;
    constexpr std::array<std::string_view, 3> names{"a", "b", "c"};
    sweep([&](Wild& n) {
        Ui ui{{.text_size = n(10.0F),
               .row_height = n(10.0F),
               .spacing = n(1.0F),
               .padding = n(1.0F),
               .corner_radius = n(1.0F),
               .fade_ticks = n(2)}};
        const Rect panel = n.rect({0, 0, 60, 0});
        const SliderOptions range{n(0.0F), n(9.0F), n(1.0F)};
        const LabelOptions label{.scale = n(1.0F), .lines = n(1)};
        const float share = n(0.5F);
        const int count = n(2);
        float amount = n(1.0F);
        std::array<int, 3> chosen{n(1), n(1), n(1)};
        std::string typed;
        const auto declare = [&] {
            ui.panel(panel);
            ui.list("l", chosen[0], names, {.rows = count});
            ui.slider("", amount, range);
            ui.slider("", chosen[1], range);
            ui.choice("", chosen[2], names);
            ui.row(count);
            ui.text_field("", typed, {.max_characters = count});
            ui.progress(share);
            ui.space(share);
            ui.label("i", label);
            return ui.spot("neighbour", {100, 100, 9, 9}).pressed;
        };
        Input input{tick_period};
        ui.begin();
        declare();
        for (const int focus : {0, 1, 2, 3, 4, n(0)}) {
            ui.set_focus(focus);
            const Key key = focus == 0 ? Key::down : Key::right;
            input.begin_tick(std::array{InputEvent::key(key, true), InputEvent::key(key, false)});
            ui.begin(input);
            declare();
        }
        rig.draw([&] { ui.draw(rig.canvas, n(1.0F)); });
        for (const Vec2 at : {Vec2{9, 5}, Vec2{9, 28}, Vec2{9, 39}, Vec2{104, 104}}) {
            click(input, at);
            ui.begin(input);
            EXPECT_EQ(declare(), at.x > 100);
        }
    });
}

TEST(WildOptions, OfThePathDebuggerLeaveItUsable) {
    Rig rig;
    NavGrid grid{{8, 8}};
    Input input{tick_period};
    sweep([&](Wild& n) {
        PathDebugger debugger{grid, n.point(1280, 720), {.start = n.cell(1, 1), .goal = n.cell(5, 5)}};
        debugger.tick(input, n(tick_period));
        rig.draw([&] { debugger.draw(rig.canvas); });
        EXPECT_EQ(debugger.path().found(), grid.contains(debugger.start()) && grid.contains(debugger.goal()));
    });
}

}  // namespace
}  // namespace dunlin::test
