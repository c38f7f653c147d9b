#include "cases.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/world/particles.hpp"
#include "sdl_screen.hpp"
#include "stage.hpp"
#include "workload.hpp"

namespace dunlin::bench {
namespace {

constexpr float tick = 1.0F / 60;
constexpr Vec2 origin{640, 260};
constexpr ParticleStyle sparks{.life = {seconds(0.2), seconds(2)},
                               .speed = {50, 300},
                               .gravity = {0, 400},
                               .drag = 1,
                               .size = {0.5F, 1},
                               .color = {colors::red, colors::white},
                               .blend = Blend::additive};

// What a game would write for this one effect, with no more fields than it needs.
struct PlainParticle {
    Vec2 position{};
    Vec2 velocity{};
    Vec2 gravity{};
    float drag{};
    float age{};
    float life{};
    Sprite sprite{};
    float size{};
    Color color{};
};

/// The same fountain, kept full, on each side.
struct Fountains {
    std::size_t count{};
    ParticleStyle style{sparks};
    Particles pool{{.capacity = count}};
    std::vector<PlainParticle> plain{};
    Random random{1};

    void step_ours() {
        pool.burst(style, origin, static_cast<int>(count - pool.size()));
        pool.advance(seconds(tick));
    }

    void step_theirs() {
        while (plain.size() < count) {
            plain.push_back({.position = origin,
                             .velocity = random.angle().direction() * random.uniform(50, 300),
                             .gravity = style.gravity,
                             .drag = style.drag,
                             .life = random.uniform(0.2F, 2),
                             .size = random.uniform(0.5F, 1),
                             .color = mix(colors::red, colors::white, random.fraction())});
        }
        for (PlainParticle& each : plain) {
            each.velocity = (each.velocity + each.gravity * tick) * (1 / (1 + each.drag * tick));
            each.position += each.velocity * tick;
            each.age += tick;
        }
        std::erase_if(plain, [](const PlainParticle& each) { return each.age >= each.life; });
    }

    /// Until there are particles of every age.
    void settle() {
        for (int step = 0; step < 180; ++step) {
            step_ours();
            step_theirs();
        }
    }
};

void add_step_case(const Table& table, std::size_t count) {
    const std::string work = format("spawn, move and retire {} particles", count);
    if (!table.wants(work)) return;
    Fountains both{count};
    both.settle();
    table.compare(work, "a vector of structs", [&] { both.step_ours(); }, [&] { both.step_theirs(); });
}

void add_draw_case(const Table& table, std::size_t count) {
    const std::string work = format("cpu: {} particles, 8 to 16 px, additive, fading", count);
    if (!table.wants(work)) return;
    const Image spark = Workload{Look::glow}.frame(Workload::frames - 1);
    Stage stage{usual_screen};
    const SdlScreen peer{usual_screen, false};
    const auto quads = std::make_unique<QuadBatch>(peer, peer.texture(spark, true));
    Fountains both{count};
    both.style.sprite = stage.assets().bake(spark);
    both.settle();
    const auto ours = [&](Canvas& canvas) {
        both.step_ours();
        both.pool.draw(canvas);
    };
    const auto theirs = [&] {
        both.step_theirs();
        for (const PlainParticle& each : both.plain) {
            const Pixel light = to_pixel(each.color.faded(1 - each.age / each.life));
            const Vec2 half = to_vec2(spark.size()) * (each.size / 2);
            quads->add(each.position, {half.x, 0}, {0, half.y}, {0, 0, 1, 1}, {light.r, light.g, light.b, 0});
        }
        quads->flush();
    };
    table.compare(work, std::array{stage.side(ours), peer.side("SDL_RenderGeometry", theirs)});
}

}  // namespace

void add_particle_cases(const Table& table) {
    for (const std::size_t count : {2000, 100'000}) {
        add_draw_case(table.detail(count == 2000), count);
        add_step_case(table.detail(), count);
    }
}

}  // namespace dunlin::bench
