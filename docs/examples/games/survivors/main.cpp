// Last Lantern: a survivors-like. Keep the lantern alight until dawn, among 20,000 moths.
#include <dunlin/app/app.hpp>
#include <dunlin/core/format.hpp>
#include <dunlin/world/follow_camera.hpp>
#include <dunlin/world/particles.hpp>
#include <dunlin/world/spatial_index.hpp>

using namespace dunlin;
using namespace std::chrono_literals;

constexpr Color cream = rgb(0xfff1d6);
constexpr Color amber = rgb(0xffb347);
constexpr Color night = rgb(0x0d1424);
constexpr std::array moth_colors{rgb(0x8f86c9), rgb(0x6a7fb5), rgb(0xb69ac9), rgb(0x5f6699)};

constexpr float moth_spacing = 13;
constexpr ActorId ticks_per_thought = 8;  // moths take turns to look around, and fly straight in between

struct Night {
    int moths{20'000};
    int seconds{90};
};

struct Moth {
    Smooth<Vec2> position;
    Vec2 velocity{};
};

struct Bolt {
    Smooth<Vec2> position;
    Vec2 velocity;
    int ticks_left{45};
};

enum class Gift { bolts, wisps, flare };

// Pauses the game for a choice, and pops with it.
struct LevelUp : Scene {
    App& app;

    explicit LevelUp(App& opened) : app{opened} {}
    bool see_through() const override { return true; }

    void tick(const Tick& tick) override {
        if (tick.input.pressed(Key::digit_1))
            app.scenes().pop(Gift::bolts);
        else if (tick.input.pressed(Key::digit_2))
            app.scenes().pop(Gift::wisps);
        else if (tick.input.pressed(Key::digit_3))
            app.scenes().pop(Gift::flare);
    }

    void draw(Canvas& canvas) override {
        Rect card{250, 470, 240, 130};
        for (const char* gift : {"1\nOne more bolt", "2\nOne more wisp", "3\nA wider flare"}) {
            canvas.rectangle(card, {.fill = night.faded(0.92F), .outline = amber, .thickness = 2, .corner_radius = 12});
            canvas.text(gift, {.position = card.center(),
                               .size = 28,
                               .color = cream,
                               .pivot = pivots::center,
                               .align = Align::center});
            card.x += 270;
        }
    }
};

struct Moor : Scene {
    enum class Outcome { playing, won, lost };

    App& app;
    Night rules;
    Sprite keeper = app.assets().sprite("keeper.svg");
    Sprite glow = app.assets().sprite("glow.svg");
    Sprite bottle = app.assets().sprite("flask.svg");
    Sprite tuft = app.assets().sprite("tuft.svg");
    std::array<Sprite, 2> wings{app.assets().sprite("moth1.svg"), app.assets().sprite("moth2.svg")};
    Particles particles{{.random = app.effects_random().fork()}};
    FollowCamera camera{app.screen(), {.lag = 150ms}};

    std::vector<Moth> moths;
    SpatialIndex index{2 * moth_spacing};
    std::vector<ActorId> found;  // kept, so that a search allocates nothing
    std::vector<Bolt> bolts;
    Smooth<Vec2> position;
    Smooth<float> elapsed;
    Vec2 flask{220, -60};
    bool faces_left{};
    float oil{1};
    int burnt{};
    int level{1};
    int bolt_count{2};
    int wisp_count{2};
    float flare_reach{150};
    float flare_glow{};
    Outcome outcome{};

    Moor(App& opened, Night chosen) : app{opened}, rules{chosen}, moths(static_cast<std::size_t>(chosen.moths)) {
        for (ActorId id = 0; id < moths.size(); ++id) hatch(id, 330);
    }

    // A moth that burns comes back out of sight, so there are always as many.
    void hatch(ActorId id, float nearest) {
        const Vec2 outwards = app.random().angle().direction();
        moths[id].position.jump_to(position.value() + outwards * (nearest + app.random().uniform(0, 900)));
        moths[id].velocity = {};
        index.place(id, moths[id].position.value());
    }

    void tick(const Tick& tick) override {
        particles.advance(tick.period);
        flare_glow *= 0.9F;
        if (outcome != Outcome::playing) {
            if (tick.input.pressed("confirm")) app.scenes().reset<Moor>(rules).with({.kind = Transition::Kind::iris});
            return;
        }
        elapsed += tick.seconds;
        const Vec2 direction = tick.input.direction();
        position += direction * 120 * tick.seconds;
        if (direction.x != 0) faces_left = direction.x < 0;
        camera.follow(position.value(), tick.period);

        move_moths(tick);
        use_weapons(tick);
        tend_lantern(tick);

        if (oil <= 0) {
            outcome = Outcome::lost;
        } else if (dawn() >= 1) {
            outcome = Outcome::won;
        } else if (burnt >= needed_for(level + 1)) {
            ++level;
            app.scenes().push<LevelUp>().then<Gift>([this](Gift gift) { take(gift); });
        }
    }

    void tend_lantern(const Tick& tick) {
        const int bites = burn({position.value(), 14});
        if (bites > 0) camera.shake(3);
        oil -= 0.03F * tick.seconds + 0.01F * static_cast<float>(bites);
        if (distance(position.value(), flask) > 30) return;
        oil = std::min(oil + 0.2F, 1.0F);
        flare();
        flask += tick.random.angle().direction() * 270;
    }

    void flare() {
        burn({position.value(), flare_reach});
        flare_glow = 1;
    }

    static int needed_for(int next_level) { return 350 * (next_level - 1) * next_level; }
    float dawn() const { return elapsed.value() / static_cast<float>(rules.seconds); }

    void take(Gift gift) {
        if (gift == Gift::bolts) ++bolt_count;
        if (gift == Gift::wisps) ++wisp_count;
        if (gift == Gift::flare) flare_reach += 25;
    }

    void move_moths(const Tick& tick) {
        const auto timed = app.profile().scope("moths");
        const auto turn = static_cast<ActorId>(tick.count % ticks_per_thought);
        for (ActorId id = turn; id < moths.size(); id += ticks_per_thought) think(id);
        for (ActorId id = 0; id < moths.size(); ++id) {
            moths[id].position += moths[id].velocity * tick.seconds;
            index.place(id, moths[id].position.value());
        }
    }

    // Towards the light and away from its neighbours. Waiting behind those ahead keeps the swarm from collapsing.
    void think(ActorId id) {
        const Vec2 here = moths[id].position.value();
        if (distance(here, position.value()) > 1700) return hatch(id, 760);
        const Vec2 forward = normalized(position.value() - here);
        float pace = mix(50.0F, 140.0F, dawn());
        Vec2 apart;
        index.find(Circle{here, moth_spacing}, found);
        for (const ActorId other : found) {
            const Vec2 away = here - moths[other].position.value();
            apart += normalized(away) * (moth_spacing - length(away));
            if (dot(away, forward) < 0) pace *= 0.5F;
        }
        const float swirl = id % 3 == 0 ? -10 : 14;
        moths[id].velocity = forward * pace + perpendicular(forward) * swirl + limited(apart * 4, 50);
    }

    void use_weapons(const Tick& tick) {
        if (tick.count % 30 == 0) fire_bolts();
        for (Bolt& bolt : bolts) {
            bolt.position += bolt.velocity * tick.seconds;
            bolt.ticks_left -= 1 + burn({bolt.position.value(), 10});
        }
        std::erase_if(bolts, [](const Bolt& bolt) { return bolt.ticks_left <= 0; });
        for (int wisp = 0; wisp < wisp_count; ++wisp) burn({position.value() + orbit(wisp, elapsed.value()), 20});
        if (tick.count % 300 == 299) flare();
    }

    void fire_bolts() {
        const std::optional<ActorId> target = index.nearest(position.value(), {.reach = 400});
        if (!target) return;
        const Angle aim = angle_of(moths[*target].position.value() - position.value());
        for (int bolt = 0; bolt < bolt_count; ++bolt) {
            const Angle fan = degrees(static_cast<float>(6 * (2 * bolt + 1 - bolt_count)));
            bolts.push_back({Smooth{position.value()}, (aim + fan).direction() * 560});
        }
    }

    Vec2 orbit(int wisp, float time) const {
        return turns(0.6F * time + static_cast<float>(wisp) / static_cast<float>(wisp_count)).direction() * 72;
    }

    int burn(const Circle& area) {
        index.find(area, found);
        for (const ActorId id : found) {
            particles.burst({.sprite = glow,
                             .life = {200ms, 600ms},
                             .speed = 50,
                             .size = 0.25F,
                             .color = amber,
                             .blend = Blend::additive},
                            moths[id].position.value(), 1);
            hatch(id, 760);
        }
        burnt += static_cast<int>(found.size());
        return static_cast<int>(found.size());
    }

    void draw(Canvas& canvas) override {
        draw_world(canvas);
        canvas.rectangle({0, 0, 1280, 56}, {.fill = night.faded(0.85F)});
        canvas.text("Last Lantern", {.position = {24, 8}, .size = 32, .color = amber});
        canvas.rectangle({440, 20, 400 * std::max(oil, 0.0F), 16}, {.fill = amber, .corner_radius = 8});
        canvas.rectangle({440, 20, 400, 16}, {.outline = cream, .thickness = 2, .corner_radius = 8});
        const int left = rules.seconds - floor_to_int(elapsed.value());
        canvas.text(ShortText{"Level {}    Burnt {}    Dawn in {}", level, burnt, left},
                    {.position = {1256, 15}, .size = 22, .color = cream, .align = Align::right});

        const auto say = [&canvas](std::string_view words, float y, float size, float alpha) {
            canvas.text(words, {.position = {640, y},
                                .size = size,
                                .color = cream.faded(alpha),
                                .align = Align::center,
                                .outline = night,
                                .outline_thickness = 4});
        };
        say("Walk with the arrows. Fetch oil, and keep out of the moths", 640, 28, 5 - elapsed.value());
        if (outcome == Outcome::playing) return;
        say(outcome == Outcome::won ? "Dawn at last" : "The lantern is out", 170, 72, 1);
        say("Press Space to play again", 480, 28, 1);
    }

    void draw_world(Canvas& canvas) const {
        canvas.rectangle(Rect::at({}, canvas.size()), {.fill = mix(night, rgb(0x5a3550), dawn() * dawn())});
        const auto world = canvas.through(camera.shown(canvas));
        const Vec2 here = canvas.smooth(position);
        const float now = canvas.smooth(elapsed);
        const auto shine = [&](Vec2 at, float radius, Color color) {
            canvas.draw(glow, {.position = at, .scale = radius / 32, .tint = color, .blend = Blend::additive});
        };
        draw_tufts(canvas);
        shine(here, 260, amber.faded(0.5F * oil));

        // The canvas culls, which is quicker than asking the index when so many are in view.
        const auto beat = static_cast<std::size_t>(now * 60);
        for (std::size_t id = 0; id < moths.size(); ++id) {
            canvas.draw(wings[(beat + id) / 7 % 2],
                        {.position = moths[id].position, .tint = moth_colors[id % 4], .snap = true});
        }
        shine(flask, 60, amber);
        canvas.draw(bottle, {.position = flask});
        canvas.draw(keeper, {.position = here, .flip_x = faces_left});
        for (const Bolt& bolt : bolts) shine(canvas.smooth(bolt.position), 20, cream);
        for (int wisp = 0; wisp < wisp_count; ++wisp) shine(here + orbit(wisp, now), 38, rgb(0x7fffd4));
        if (flare_glow > 0.02F) shine(here, flare_reach * 1.6F, cream.faded(flare_glow));
        particles.draw(canvas);
    }

    // Each cell seeds its own tuft, so the moor has no end and takes no memory.
    void draw_tufts(Canvas& canvas) const {
        const IVec2 corner = floor_to_int(canvas.visible().top_left() / 128);
        for (int y = corner.y - 1; y < corner.y + 8; ++y) {
            for (int x = corner.x - 1; x < corner.x + 12; ++x) {
                Random random{static_cast<std::uint64_t>(x * 7919 + y)};
                canvas.draw(tuft, {.position = random.point_in(Rect::at(to_vec2({x, y}) * 128, {128, 128}))});
            }
        }
    }

    void hash(Hasher& hasher) const override { hasher.add(position, oil, burnt); }
};

inline AppOptions options() { return {.title = "Last Lantern", .background = night}; }

int main(int argc, char** argv) {
    App app{options()};
    Night rules;
    app.flags().number("--moths", rules.moths, 1, 200'000, "How many moths there are");
    app.flags().number("--night", rules.seconds, 1, 3600, "The seconds until dawn");
    return app.run(argc, argv, [&](App& opened) { opened.scenes().push<Moor>(rules); });
}
