#include "blocks/splinters.hpp"

namespace demo::blocks {
namespace {

using namespace std::chrono_literals;

constexpr Color moonlight = rgb(0xfff6e0);

}  // namespace

Splinters::Splinters(const Atlas& atlas, Random random)
    : atlas_{atlas}, particles_{{.capacity = 2048, .random = random}} {}

void Splinters::shatter(Vec2 at, Color color, float cell, float force, int count) {
    const float size = cell / 76;
    particles_.burst({.sprite = atlas_["blocks/shard"],
                      .life = {450ms, 900ms},
                      .speed = {cell * 1.2F, cell * (4 + 4 * force)},
                      .area = Vec2{cell, cell} / 2,
                      .velocity = {0, -cell},
                      .gravity = {0, 9 * cell},
                      .drag = 2.4F,
                      .size = {0.45F * size, 1.1F * size},
                      .end_size = 0.4F,
                      .color = {color, mix(color, moonlight, 0.5F)},
                      .fade_out = 0.4F,
                      .rotation = {turns(0), turns(1)},
                      .spin = {turns(-1.5F), turns(1.5F)}},
                     at, count);
    particles_.burst({.sprite = atlas_["blocks/bubble"],
                      .life = {700ms, 1300ms},
                      .speed = {0, cell},
                      .area = Vec2{cell, cell} / 2,
                      .gravity = {0, -2.5F * cell},
                      .drag = 2,
                      .size = {0.4F * size, size},
                      .color = moonlight,
                      .alpha = 0.5F},
                     at, 2);
}

void Splinters::flash(Vec2 at, Color color, float cell) {
    particles_.burst({.sprite = atlas_["blocks/glow"],
                      .life = 350ms,
                      .speed = 0,
                      .size = cell / 45,
                      .end_size = 1.4F,
                      .color = color,
                      .alpha = 0.6F,
                      .blend = Blend::additive},
                     at, 1);
}

void Splinters::ripple(Vec2 at, Color color, float cell, float force) {
    particles_.burst({.sprite = atlas_["blocks/ring"],
                      .life = 400ms,
                      .speed = 0,
                      .size = cell / 110,
                      .end_size = 3 + 3 * force,
                      .color = color,
                      .alpha = 0.6F,
                      .blend = Blend::additive},
                     at, 1);
}

void Splinters::fountain(const Rect& area, Color color, int count) {
    particles_.burst({.sprite = atlas_["blocks/spark"],
                      .life = {900ms, 1900ms},
                      .speed = {250, 1150},
                      .direction = degrees(-90),
                      .spread = degrees(44),
                      .area = {area.width * 0.7F, 0},
                      .gravity = {0, 200},
                      .drag = 1.7F,
                      .size = {0.4F, 1.3F},
                      .end_size = 0.3F,
                      .color = {color, mix(color, moonlight, 0.5F)},
                      .fade_out = 0.4F,
                      .spin = {turns(-0.5F), turns(0.5F)},
                      .blend = Blend::additive},
                     {area.center().x, area.bottom()}, count);
}

void Splinters::step(Duration period) { particles_.advance(period); }

void Splinters::draw(Canvas& canvas) const { particles_.draw(canvas); }

}  // namespace demo::blocks
