// Ember Hill: a pixel-art platformer on a Tiled map, animated from Aseprite JSON.
#include <dunlin/app/app.hpp>
#include <dunlin/core/format.hpp>
#include <dunlin/world/follow_camera.hpp>
#include <dunlin/world/map_obstacles.hpp>
#include <dunlin/world/particles.hpp>
#include <dunlin/world/solids.hpp>

using namespace dunlin;
using namespace std::chrono_literals;

constexpr Color cream = rgb(0xfff1d6);
constexpr Color gold = rgb(0xffd75e);
constexpr Color ink = rgb(0x2a1b33);

constexpr Vec2 fox_size{8, 11};
constexpr float run_speed = 105;
constexpr float jump_speed = 250;
constexpr float gravity = 760;
constexpr int grace_ticks = 6;  // a jump still counts this long after a ledge, or before a landing

struct Beetle {
    Rect beat;  // where it walks to and fro
    Smooth<Vec2> feet{beat.point(pivots::bottom)};
    float speed{22};

    Rect box() const { return Rect::placed(feet.value(), {10, 6}, pivots::bottom); }
};

struct Hill : Scene {
    enum class Outcome { playing, won, lost };

    App& app;
    TileMap map{app.assets(), "level.tmx"};
    Solids solids{layer_solids(map, map.layer("ground"))};
    Rect beacon = map.object("beacon").placed().bounds();

    Font font = app.assets().font("font.fnt");
    Sprite spark = app.assets().sprite("spark.png");
    const Atlas& actors = app.assets().atlas("actors.json");
    Clip idle = actors.clip("idle");
    Clip running = actors.clip("run");
    Clip rising = actors.clip("jump");
    Clip falling = actors.clip("fall");
    Clip crawl = actors.clip("beetle");
    Clip flicker = actors.clip("ember");
    Sprite heart = actors.clip("heart").frames[0].sprite;
    Animation fox{idle};
    Animation beetle_pose{crawl};
    Animation ember_pose{flicker};
    Particles particles{{.random = app.effects_random().fork()}};

    Vec2 checkpoint = map.object("start").position;
    Rect box = Rect::placed(checkpoint, fox_size, pivots::bottom);
    Vec2 velocity;
    int ticks_in_air{};
    int safe_ticks{};
    bool faces_left{};
    int hearts{3};
    int embers_taken{};
    std::vector<Vec2> embers;
    std::vector<Beetle> beetles;
    Outcome outcome{};
    float title_alpha{1};
    FollowCamera camera{
        app.screen(), {.bounds = map.bounds(), .dead_zone = {24, 48}, .lag = 120ms, .snap = true}, checkpoint};

    explicit Hill(App& opened) : app{opened} {
        app.input().actions().bind("jump", {Key::space, Key::up, Key::w, PadButton::a});
        for (const MapObject* ember : map.objects_of_class("ember")) embers.push_back(ember->position);
        for (const MapObject* beat : map.objects_of_class("beetle")) beetles.push_back({beat->placed().bounds()});
        timeline().sequence({timeline().after(3s), timeline().tween(title_alpha, 0, 500ms)});
    }

    void tick(const Tick& tick) override {
        if (outcome == Outcome::playing) {
            move_fox(tick);
            meet_beetles(tick);
            touch_things();
        } else if (tick.input.pressed(Key::enter) || tick.input.pressed(PadButton::start)) {
            app.scenes().reset<Hill>().with({.kind = Transition::Kind::iris});
        }
        if (outcome == Outcome::won) feed_beacon();
        camera.follow(box.point(pivots::bottom), tick.period);
        for (Animation* pose : {&fox, &beetle_pose, &ember_pose}) pose->advance(tick.period);
        particles.advance(tick.period);
    }

    void move_fox(const Tick& tick) {
        const float steer = tick.input.axis("left", "right");
        if (steer != 0) faces_left = steer < 0;
        velocity.x = move_towards(velocity.x, steer * run_speed, 900 * tick.seconds);
        if (ticks_in_air < grace_ticks && tick.input.consume("jump", grace_ticks)) {
            velocity.y = -jump_speed;
            ticks_in_air = grace_ticks;
            puff(box.point(pivots::bottom), cream, 6);
        }
        const bool cut_short = velocity.y < 0 && !tick.input.held("jump");
        velocity.y = std::min(velocity.y + gravity * (cut_short ? 2.0F : 1.0F) * tick.seconds, 320.0F);

        const Movement moved = solids.move(box, velocity * tick.seconds, {.drop_through = tick.input.held("down")});
        box = moved.box;
        box.x = std::clamp(box.x, 0.0F, map.bounds().right() - box.width);
        if (moved.ground || moved.ceiling) velocity.y = 0;
        ticks_in_air = moved.ground ? 0 : ticks_in_air + 1;
        safe_ticks = std::max(safe_ticks - 1, 0);

        if (moved.ground) {
            fox.play(steer == 0 ? idle : running);
        } else {
            fox.play(velocity.y < 0 ? rising : falling);
        }
    }

    void meet_beetles(const Tick& tick) {
        for (Beetle& beetle : beetles) {
            beetle.feet += {beetle.speed * tick.seconds, 0};
            if (beetle.feet->x < beetle.beat.x || beetle.feet->x > beetle.beat.right()) beetle.speed = -beetle.speed;
        }
        const auto met = std::ranges::find_if(beetles, [&](const Beetle& each) { return each.box().overlaps(box); });
        if (met == beetles.end()) return;
        if (velocity.y > 0) {
            velocity.y = -0.8F * jump_speed;
            puff(met->feet.value(), rgb(0xc09af0), 16);
            beetles.erase(met);
        } else if (safe_ticks == 0) {
            hurt();
        }
    }

    void touch_things() {
        for (const Vec2 ember : embers) {
            if (box.grown(5).contains(ember)) puff(ember, gold, 12);
        }
        embers_taken += static_cast<int>(std::erase_if(embers, [&](Vec2 at) { return box.grown(5).contains(at); }));
        for (const MapObject* place : map.objects_of_class("checkpoint")) {
            if (place->position.x < box.x && place->position.x > checkpoint.x) checkpoint = place->position;
        }
        for (const MapObject* thorns : map.objects_of_class("thorns")) {
            if (safe_ticks == 0 && thorns->placed().bounds().overlaps(box)) hurt();
        }
        if (box.y > map.bounds().bottom()) {
            hurt();
            box = Rect::placed(checkpoint, fox_size, pivots::bottom);
            velocity = {};
            camera.jump_to(checkpoint);
        }
        if (ticks_in_air == 0 && box.right() > beacon.x - 12) {
            outcome = Outcome::won;
            fox.play(idle);
        }
    }

    void hurt() {
        if (--hearts == 0) outcome = Outcome::lost;
        safe_ticks = 80;
        velocity = {-velocity.x, -140};
        camera.shake(3);
        puff(box.center(), rgb(0xf0504f), 14);
    }

    void puff(Vec2 at, Color color, int count) {
        particles.burst({.sprite = spark, .life = 400ms, .speed = {15, 60}, .color = color}, at, count);
    }

    void feed_beacon() {
        particles.burst({.sprite = spark,
                         .life = {300ms, 900ms},
                         .speed = 10,
                         .area = {10, 2},
                         .gravity = {0, -90},
                         .size = {1, 2},
                         .color = gold,
                         .end_color = rgb(0xf0504f)},
                        beacon.point(pivots::top), 3);
    }

    void draw(Canvas& canvas) override {
        draw_world(canvas);
        for (int each = 0; each < 3; ++each) {
            canvas.draw(heart, {.position = to_vec2({10 + 10 * each, 5}), .tint = each < hearts ? colors::white : ink});
        }
        canvas.draw(ember_pose.sprite(), {.position = {286, 5}});
        canvas.text(ShortText{"{}/{}", embers_taken, map.objects_of_class("ember").size()},
                    {.position = {294, 5}, .font = font, .color = cream, .shadow = ink});

        if (outcome == Outcome::playing) {
            banner(canvas, "EMBER HILL", "LIGHT THE BEACON!\nARROWS RUN. SPACE JUMPS. DOWN DROPS.", title_alpha);
        } else {
            banner(canvas, outcome == Outcome::won ? "THE BEACON BURNS" : "NIGHT FALLS", "ENTER PLAYS AGAIN", 1);
        }
    }

    void draw_world(Canvas& canvas) const {
        const auto world = canvas.through(camera.shown(canvas));
        map.draw(canvas);
        canvas.draw(ember_pose.sprite(), embers, {.position = {0, -3}});
        for (const Beetle& beetle : beetles) {
            canvas.draw(beetle_pose.sprite(),
                        {.position = beetle.feet, .pivot = pivots::bottom, .flip_x = beetle.speed < 0});
        }
        if (outcome != Outcome::lost) {
            canvas.draw(fox.sprite(), {.position = camera.shown_target(canvas),
                                       .pivot = pivots::bottom,
                                       .flip_x = faces_left,
                                       .flash = outcome == Outcome::playing && safe_ticks % 16 > 8 ? 1.0F : 0.0F});
        }
        particles.draw(canvas);
    }

    void banner(Canvas& canvas, std::string_view title, std::string_view hint, float alpha) const {
        canvas.rectangle({0, 22, 320, 50}, {.fill = ink.faded(0.8F * alpha)});
        canvas.text(title, {.position = {160, 24},
                            .font = font,
                            .size = 24,
                            .color = gold.faded(alpha),
                            .align = Align::center,
                            .shadow = ink,
                            .shadow_offset = {0, 2}});
        canvas.text(
            hint,
            {.position = {160, 52}, .font = font, .color = cream.faded(alpha), .align = Align::center, .shadow = ink});
    }

    void hash(Hasher& hasher) const override { hasher.add(box, velocity, hearts, embers, beetles.size()); }
};

inline AppOptions options() { return {.title = "Ember Hill", .size = {320, 180}, .pixel_art = true}; }

int main(int argc, char** argv) { return run<Hill>(argc, argv, options()); }
