// A steady flame that follows the pointer, and a burst of sparks for each click.
#include <dunlin/dunlin.hpp>

using namespace dunlin;
using namespace std::chrono_literals;

struct Fire : Scene {
    Sprite glow;
    Particles particles;
    Vec2 position{640, 520};
    ParticleEmitter flame{{.sprite = glow,
                           .life = {600ms, 1300ms},
                           .speed = {60, 160},
                           .direction = degrees(-90),
                           .spread = degrees(50),
                           .area = {70, 10},
                           .gravity = {0, -260},
                           .size = {1, 1.8F},
                           .end_size = 0.2F,
                           .color = rgb(0xff9a3c),
                           .end_color = rgb(0xc0203a),
                           .alpha = 0.5F,
                           .fade_in = 0.1F,
                           .blend = Blend::additive},
                          240};
    ParticleStyle sparks{.sprite = glow,
                         .life = {800ms, 1600ms},
                         .speed = {100, 700},
                         .gravity = {0, 400},
                         .drag = 1.5F,
                         .size = {0.15F, 0.35F},
                         .color = {rgb(0x4cc9f0), colors::white},
                         .blend = Blend::additive};

    explicit Fire(App& app)
        : glow{app.assets().sprite("glow.svg")}, particles{{.random = app.effects_random().fork()}} {}

    void tick(const Tick& tick) override {
        if (tick.input.pointer_moved()) position = tick.input.pointer();
        if (tick.input.pressed(MouseButton::left)) particles.burst(sparks, position, 300);
        particles.emit(flame, position, tick.period);
        particles.advance(tick.period);
    }

    void draw(Canvas& canvas) override { particles.draw(canvas); }
};

int main(int argc, char** argv) { return run<Fire>(argc, argv, {.title = "Particles"}); }
