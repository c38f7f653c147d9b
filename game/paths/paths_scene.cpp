#include "paths/paths_scene.hpp"

namespace demo {
namespace {

constexpr IVec2 map_size{68, 64};
constexpr Rect back_button{18, 654, 256, 48};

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

PathsScene::PathsScene(Shell& shell)
    : shell_{shell},
      grid_{make_caves(shell.app.random())},
      debugger_{grid_, screen, {.theme = {.text_size = 16, .accent = palette::amber}}} {}

void PathsScene::tick(const Tick& tick) {
    shell_.tick(tick.input);
    const auto taps_back = [](const Gesture& gesture) {
        return gesture.kind == Gesture::Kind::tap && back_button.contains(gesture.position);
    };
    if (tick.input.pressed("back") || std::ranges::any_of(tick.input.gestures(), taps_back)) {
        shell_.play("ui-back");
        shell_.app.scenes().pop().with(nightfall());
    } else if (!back_button.contains(tick.input.pointer()) || !tick.input.pointer_down()) {
        debugger_.tick(tick.input, tick.period);
    }
}

void PathsScene::draw(Canvas& canvas) {
    debugger_.draw(canvas);
    const Art& art = shell_.art;
    art.button(canvas, back_button, palette::slate);
    canvas.draw(art.atlas["shell/icon-back"], {.position = {back_button.x + 30, back_button.center().y - 2}});
    art.text(canvas, shell_.say("Menu"), {.position = back_button.center() - Vec2{0, 2}, .pivot = pivots::center});
    shell_.draw_notice(canvas, *this);
}

}  // namespace demo
