#pragma once

#include <dunlin/dunlin.hpp>

using namespace dunlin;
using namespace std::chrono_literals;

constexpr Rect sand{40, 100, 1200, 600};
constexpr Rect feeding_ground{60, 170, 1160, 330};

struct GameOver : Scene {
    App& app;
    int score;
    int best;

    GameOver(App& opened, int final_score) : app{opened}, score{final_score} {
        SaveData saved = app.store().load("scores");
        best = std::max(score, saved.get("best", 0));
        app.store().save("scores", saved.set("best", best));
    }

    bool see_through() const override { return true; }
    void tick(const Tick& tick) override;  // below Beach, which it needs

    void draw(Canvas& canvas) override {
        canvas.rectangle(Rect::at({}, canvas.size()), {.fill = rgb(0x0f1326).faded(0.6F)});
        canvas.text("Swept away!", {.position = {640, 220}, .size = 88, .align = Align::center});
        canvas.text(ShortText{"Score {}, best {}\nPress Space to play again", score, best},
                    {.position = {640, 360}, .size = 36, .align = Align::center, .line_spacing = 1.4F});
    }
};

struct Beach : Scene {
    App& app;
    Sprite standing = app.assets().sprite("bird.png");
    Clip run_clip = app.assets().atlas("frames.xml").clip("run", {.frames_per_second = 16});
    Sprite shrimp_sprite = app.assets().sprite("shrimp.png");
    Sprite drop = app.assets().sprite("drop.png");
    Sound peck = app.audio().sound("peck.wav");
    Sound splash = app.audio().sound("splash.wav");

    Smooth<Vec2> position{{640, 660}};
    Animation running{run_clip};
    bool moving{};
    bool faces_left{};
    std::array<Vec2, 6> shrimps{};
    int score{};
    Smooth<float> shore{120};
    Particles particles{{.random = app.effects_random().fork()}};
    const Switch& foam_switch = app.switches()["foam"];

    explicit Beach(App& opened) : app{opened} {
        for (Vec2& shrimp : shrimps) shrimp = app.random().point_in(feeding_ground);
        timeline().start(waves());
    }

    Script waves() {
        for (double pace = 1;; pace = std::min(pace + 0.06, 2.5)) {
            co_await seconds(app.random().uniform(1, 3) / pace);
            co_await timeline().tween(shore, 50, seconds(0.9 / pace), {.ease = Ease::in_out_sine});  // the warning
            app.audio().play(splash);
            const float reach = app.random().uniform(400, 620);
            co_await timeline().tween(shore, reach, seconds(1.1 / pace), {.ease = Ease::out_sine});
            co_await timeline().tween(shore, 120, 1200ms, {.ease = Ease::in_out_sine});
        }
    }

    void tick(const Tick& tick) override {
        move(tick);
        eat(tick);
        spray(tick);
        if (position->y < shore.value()) app.scenes().push<GameOver>(score);
    }

    void move(const Tick& tick) {
        const Vec2 direction = tick.input.direction();
        position = sand.clamp(position.value() + direction * 380 * tick.seconds);
        moving = direction != Vec2{};
        if (direction.x != 0) faces_left = direction.x < 0;
        running.advance(tick.period);
    }

    void eat(const Tick& tick) {
        for (Vec2& shrimp : shrimps) {
            if (!overlaps(Circle{position.value(), 34}, Circle{shrimp, 16})) continue;
            score += shrimp.y < 280 ? 3 : 1;
            app.audio().play(peck, {.pan = shrimp.x / 640 - 1, .pitch = shrimp.y < 280 ? 1.5F : 1});
            particles.burst({.sprite = drop, .life = 500ms, .speed = {60, 220}, .color = rgb(0xf0705f)}, shrimp, 16);
            shrimp = tick.random.point_in(feeding_ground);
        }
    }

    void spray(const Tick& tick) {
        const ParticleStyle foam{.sprite = drop, .life = 350ms, .speed = 30, .area = {1280, 12}, .size = {0.5F, 1.6F}};
        if (foam_switch.on()) particles.burst(foam, {640, shore.value()}, 14);
        particles.advance(tick.period);
    }

    void draw(Canvas& canvas) override {
        canvas.draw(shrimp_sprite, shrimps);
        const float edge = canvas.smooth(shore);
        canvas.rectangle({0, 0, 1280, edge}, {.fill = rgb(0x2b8fc4).faded(0.7F)});
        canvas.rectangle({0, 0, 1280, edge * 0.6F}, {.fill = rgb(0x1d6fa8).faded(0.6F)});
        particles.draw(canvas);
        canvas.draw(moving ? running.sprite() : standing,
                    {.position = position, .pivot = pivots::bottom, .flip_x = faces_left});
        canvas.text(ShortText{"Score {}", score}, {.position = {24, 16}, .size = 40, .outline = rgb(0x1d4e73)});
    }

    void hash(Hasher& hasher) const override { hasher.add(position, shrimps, score, shore); }
};

inline void GameOver::tick(const Tick& tick) {
    if (tick.input.pressed("confirm")) app.scenes().reset<Beach>().with({.kind = Transition::Kind::iris});
}

inline void add_switches(App& app) { app.switches().add("foam", "Throws up foam along the edge of the sea"); }
