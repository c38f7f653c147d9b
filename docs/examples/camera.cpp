// A camera that trails the player through a world larger than the screen.
#include <dunlin/dunlin.hpp>

using namespace dunlin;

struct Meadow : Scene {
    static constexpr Rect world{0, 0, 4000, 3000};
    Sprite bird;
    Smooth<Vec2> position{world.center()};
    FollowCamera camera;
    std::vector<Vec2> flowers;

    explicit Meadow(App& app)
        : bird{app.assets().sprite("bird.svg")},
          camera{app.screen(), {.bounds = world, .dead_zone = {160, 100}, .lag = seconds(0.2)}, world.center()} {
        for (int i = 0; i < 800; ++i) flowers.push_back(app.random().point_in(world));
    }

    void tick(const Tick& tick) override {
        position = world.clamp(position.value() + tick.input.direction() * 500 * tick.seconds);
        if (tick.input.pressed(MouseButton::left)) flowers.push_back(camera.to_world(tick.input.pointer()));
        if (tick.input.pressed("confirm")) camera.shake(20);
        camera.set_zoom(std::clamp(camera.camera().zoom * (1 + tick.input.wheel().y / 10), 0.5F, 3.0F));
        camera.follow(position.value(), tick.period);
    }

    void draw(Canvas& canvas) override {
        {
            const auto in_world = canvas.through(camera.shown(canvas));  // until the end of this block
            for (const Vec2 flower : flowers)
                canvas.circle(flower, 8, {.fill = rgb(0xffc857), .outline = colors::white, .thickness = 6});
            canvas.draw(bird, {.position = position, .scale = 0.5F});
        }
        canvas.text("Arrows move, the wheel zooms, a click plants, Space shakes", {.position = {20, 20}});
    }
};

int main(int argc, char** argv) { return run<Meadow>(argc, argv, {.title = "Camera", .background = rgb(0x3f7d52)}); }
