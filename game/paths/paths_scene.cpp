#include "paths/paths_scene.hpp"

namespace demo {
namespace {

constexpr IVec2 map_size{68, 64};

void paint_each(NavGrid& grid, const auto& is_wall) {
    for (int y = 0; y < map_size.y; ++y) {
        for (int x = 0; x < map_size.x; ++x) grid.set({x, y}, is_wall(IVec2{x, y}) ? Terrain::wall() : Terrain{});
    }
}

int walls_around(const NavGrid& grid, IVec2 cell) {
    int walls = 0;
    for (int i = 0; i < 9; ++i) walls += grid.is_wall(cell + IVec2{i % 3 - 1, i / 3 - 1}) ? 1 : 0;
    return walls;
}

// Noise, in which each cell then sides with most of its neighbours a few times.
NavGrid make_caves(Random& random) {
    NavGrid caves{map_size};
    paint_each(caves, [&](IVec2) { return random.chance(0.43F); });
    for (int pass = 0; pass < 3; ++pass) {
        NavGrid smoother{map_size};
        paint_each(smoother, [&](IVec2 cell) { return walls_around(caves, cell) >= 5; });
        caves = std::move(smoother);
    }
    return caves;
}

}  // namespace

PathsScene::PathsScene(App& app, const Art& art)
    : app_{app},
      grid_{make_caves(app.random())},
      debugger_{grid_, {.screen_size = screen, .theme = {.font = art.body, .text_size = 16}}} {}

void PathsScene::tick(const Tick& tick) {
    debugger_.tick(tick.input, tick.period);
    if (tick.input.pressed("back")) app_.scenes().pop();
}

}  // namespace demo
