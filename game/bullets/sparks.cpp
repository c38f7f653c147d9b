#include "bullets/sparks.hpp"

namespace demo::bullets {

Sparks::Sparks(const Atlas& atlas, Random random)
    : glow_{atlas["glow"]},
      spark_{atlas["bullets/spark"]},
      feather_{atlas["bullets/feather"]},
      particles_{{.capacity = 2048, .random = random}} {}

void Sparks::step(Duration period, bool calm) {
    calm_ = calm;
    particles_.advance(period);
}

void Sparks::draw(Canvas& canvas) const { particles_.draw(canvas); }

void Sparks::burst(Vec2 position, Color color, float radius) {
    flare(position, color, 2 * radius);
    sparkle(position, color, round_to_int(radius / 3), 7 * radius);
    particles_.burst({.sprite = feather_,
                      .life = {seconds(0.5), seconds(0.7 + radius / 90)},
                      .speed = {2 * radius, 8 * radius},
                      .gravity = {0, 130},
                      .drag = 3.2F,
                      .size = {0.45F, 0.7F + radius / 130},
                      .color = color,
                      .fade_out = 0.6F,
                      .rotation = {Angle{}, turns(1)},
                      .spin = {turns(-1), turns(1)}},
                     position, round_to_int(radius / 2));
}

void Sparks::sparkle(Vec2 position, Color color, int count, float speed) {
    particles_.burst({.sprite = spark_,
                      .life = {seconds(0.2), seconds(0.35 + speed / 1600)},
                      .speed = {speed / 3, speed},
                      .drag = 3,
                      .size = {0.45F, 0.85F + speed / 1600},
                      .end_size = 0.2F,
                      .color = color,
                      .fade_out = 0.5F,
                      .blend = Blend::additive},
                     position, count);
}

void Sparks::flare(Vec2 position, Color color, float radius) {
    particles_.burst({.sprite = glow_,
                      .life = seconds(0.25 + radius / 600),
                      .speed = 0,
                      .size = radius / 36,
                      .end_size = 1.8F,
                      .color = color,
                      .alpha = calm_ ? 0.25F : 0.85F,
                      .blend = Blend::additive},
                     position, 1);
}

}  // namespace demo::bullets
