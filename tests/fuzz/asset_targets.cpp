// The files that a game's author makes.
#include "dunlin/asset/file_kind.hpp"
#include "dunlin/nav/moving_ai.hpp"
#include "dunlin/nav/path_search.hpp"
#include "dunlin/world/bullets.hpp"
#include "dunlin/world/map_obstacles.hpp"
#include "fuzz/targets.hpp"

namespace dunlin::fuzz {
namespace {

using namespace std::chrono_literals;

// The misuse of something that loaded well may be refused too.
template <typename Use>
void attempt(Use use) {
    test::error_of(use);
}

void play(const Clip& clip, const Assets& assets) {
    Animation animation{clip};
    for (const Duration step : {Duration{}, Duration{16ms}, Duration{1s}}) {
        animation.advance(step);
        insist(assets.size(animation.sprite()).x >= 0, "a clip's frames have sizes");
    }
}

void use_layer(const TileMap& map, const MapLayer& layer) {
    const Rect area{-8, -8, 64, 64};
    std::vector<PlacedShape> shapes;
    map.shapes_in(layer, area, shapes);
    map.info(layer.tiles[map.cell_at(layer, area.center())]).properties.all();
    attempt([&] {
        Surfaces surfaces;
        layer_solids(map, layer)(area, surfaces);
    });
    if (std::max(map.cells().width, map.cells().height) > 64) return;
    attempt([&] {
        NavGrid grid = layer_grid(map, layer);
        PathSearch{grid}.find({}, grid.size() - IVec2{1, 1});
    });
}

void use_object(const TileMap& map, const MapObject& object) {
    std::vector<PlacedShape> shapes{object.placed()};
    map.shapes_of(object, shapes);
    std::vector<Vec2> corners;
    for (const PlacedShape& shape : shapes) {
        shape.contains(shape.bounds().center());
        shape.outline(corners);
    }
    insist(!map.objects_named(object.name).empty(), "an object is found by its name");
    for (const auto& property : object.properties.all()) {
        attempt([&] { object.properties.integer(property.first); });
        attempt([&] { object.properties.number(property.first); });
    }
}

}  // namespace

void try_atlas(const Workshop& workshop, std::string_view input) {
    workshop.lay_out(input);
    attempt([&] { kind_of_file(workshop.folder / "first"); });
    Assets assets{workshop.assets_options()};
    const Atlas& atlas = assets.atlas("first");
    for (const auto& [name, sprite] : atlas.frames()) {
        insist(assets.pages().find(sprite) != nullptr, "each frame has a sprite");
        atlas.borders(sprite);
    }
    for (const std::string& tag : atlas.tags()) attempt([&] { play(atlas.clip(tag), assets); });
    attempt([&] { play(atlas.clip("run"), assets); });
    attempt([&] { atlas.hit_box(atlas.frames().begin()->second, "hit", {.x = true}); });
}

void try_font(const Workshop& workshop, std::string_view input) {
    workshop.lay_out(input);
    Assets assets{workshop.assets_options()};
    attempt([&] { assets.atlas("second"); });
    const Font font = assets.font("first");
    Canvas canvas{assets};
    canvas.measure("AB\nBA", {.font = font});
    canvas.begin({.viewport = Viewport::fit({64, 64}, {64, 64})});
    canvas.text("ABA", {.font = font, .size = 2});
    canvas.finish();
}

void try_map(const Workshop& workshop, std::string_view input) {
    workshop.lay_out(input);
    Assets assets{workshop.assets_options()};
    TileMap map{assets, "first"};
    map.advance(250ms);
    map.bounds();
    for (const MapLayer& layer : map.layers()) use_layer(map, layer);
    for (const MapObject& object : map.objects()) use_object(map, object);
}

void try_pattern(const Workshop& /*workshop*/, std::string_view input) {
    const Pattern pattern = Pattern::from_bytes(input);
    BulletPool pool{64};
    PatternRunner runner{pool, {.labels = {{"dot", 1}}, .max_bullets = 500}};
    runner.start(pattern, {.repeat = input.size() % 2 == 0});
    for (int tick = 0; tick < 40; ++tick) runner.advance({10, 100}, Rect::around({}, {400, 400}));
    Hasher{}.add(pool, runner);
}

void try_grid(const Workshop& workshop, std::string_view input) {
    workshop.lay_out(input);
    NavGrid grid = load_moving_ai_map(workshop.folder / "first");
    PathSearch search{grid};
    for (const ScenarioQuery& query : load_moving_ai_scenario(workshop.folder / "second")) {
        const Path& path = search.find(query.from, query.to);
        if (!path.found()) continue;
        insist(path.waypoints.back() == query.to, "a path ends at its goal");
        for (const IVec2 cell : path.cells()) insist(!grid.is_wall(cell), "a path crosses no wall");
    }
}

}  // namespace dunlin::fuzz
