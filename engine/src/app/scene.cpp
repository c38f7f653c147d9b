#include "dunlin/app/scene.hpp"

namespace dunlin {

void Scene::draw_loading(Canvas& canvas, float progress) {
    const Rect track = Rect::around(canvas.size() / 2, canvas.size() * Vec2{0.4F, 0.015F});
    canvas.rectangle(track, {.fill = colors::white.faded(0.2F), .corner_radius = track.height});
    canvas.rectangle({track.x, track.y, track.width * progress, track.height},
                     {.fill = colors::white, .corner_radius = track.height});
}

}  // namespace dunlin
