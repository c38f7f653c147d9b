// A clip cut from a plain sheet, played at three speeds. Two of its frames leave a footprint.
#include <dunlin/dunlin.hpp>

using namespace dunlin;

struct Race : Scene {
    struct Runner {
        float speed{};
        Smooth<Vec2> position;
        Animation animation{};
    };

    Clip running;  // an atlas gives one ready made: assets.atlas("bird.json").clip("run")
    std::array<Runner, 3> runners{{{0.5F, Smooth{Vec2{0, 220}}}, {1, Smooth{Vec2{0, 400}}}, {2, Smooth{Vec2{0, 580}}}}};
    Recent<Vec2> footprints{40};

    explicit Race(App& app) {
        const SpriteGrid& sheet = app.assets().grid("run.png", {.cell_size = {96, 80}, .pivot = pivots::bottom});
        running = sheet.clip(0, sheet.columns, {.frames_per_second = 10});
    }

    void tick(const Tick& tick) override {
        for (Runner& runner : runners) {
            runner.animation.play(running);  // does nothing once it is playing
            runner.animation.set_speed(runner.speed);
            const AnimationEvents events = runner.animation.advance(tick.period);
            if (events.reached(1) || events.reached(3)) footprints.push(runner.position.value());

            runner.position += Vec2{200 * runner.speed * tick.seconds, 0};
            if (runner.position->x > tick.screen.x + 50) runner.position.jump_to({-50, runner.position->y});
        }
    }

    void draw(Canvas& canvas) override {
        for (const Vec2 footprint : footprints.values()) canvas.circle(footprint, 4, {.fill = rgb(0xb89c62)});
        for (const Runner& runner : runners) canvas.draw(runner.animation.sprite(), {.position = runner.position});
    }
};

int main(int argc, char** argv) { return run<Race>(argc, argv, {.title = "Animation", .background = rgb(0xdcc590)}); }
