#include <dunlin/dunlin.hpp>

struct Hello : dunlin::Scene {
    dunlin::Sprite bird;
    dunlin::Smooth<dunlin::Vec2> position{{640, 360}};

    explicit Hello(dunlin::App& app) : bird{app.assets().sprite("bird.svg")} {}
    void tick(const dunlin::Tick& tick) override { position += tick.input.direction() * 300 * tick.seconds; }
    void draw(dunlin::Canvas& canvas) override {
        canvas.draw(bird, {.position = position, .rotation = dunlin::degrees(15)});
        canvas.text("Hello, 世界", {.position = {20, 20}});
    }
};

int main(int argc, char** argv) { return dunlin::run<Hello>(argc, argv, {.title = "Hello"}); }
