#include "field/field_effects.hpp"

namespace demo::field {
namespace {

using namespace std::chrono_literals;

using Kind = Field::Event::Kind;

constexpr Angle upwards = degrees(-90);
constexpr Color dust = rgb(0xc9bcd4), ember = rgb(0xffc060), wound = rgb(0xff6f96), mote = rgb(0xc2a4ff),
                spray = rgb(0x7fd8f5), moonshine = rgb(0xfff0d0);
constexpr std::array<Color, breeds.size()> breed_colors{rgb(0xffb454), rgb(0xdcdcf0), rgb(0x7cecc0),
                                                        rgb(0xcf93a8), rgb(0xff85a2), rgb(0xa3acd6)};

}  // namespace

FieldEffects::FieldEffects(const Atlas& atlas, Random random)
    : glow_{atlas["glow"]},
      disc_{atlas["disc"]},
      leaf_{atlas["field/leaf"]},
      spark_{atlas["shell/spark"]},
      glint_{atlas["shell/glint"]},
      random_{random},
      low_{{.capacity = 512, .random = random_.fork()}},
      high_{{.capacity = 768, .random = random_.fork()}} {}

void FieldEffects::draw_low(Canvas& canvas) const { low_.draw(canvas); }

void FieldEffects::draw_high(Canvas& canvas) const { high_.draw(canvas); }

void FieldEffects::tick(const Field& field, const Rect& view, Duration period, bool calm) {
    low_.advance(period);
    high_.advance(period);
    for (const Field::Event& event : field.events()) show(event, calm);
    // A new view is not left empty while they gather.
    const bool arrived =
        field.ticks() == 1 || std::ranges::count(field.events(), Kind::teleport, &Field::Event::kind) > 0;
    for (int i = 0; i < (arrived ? 90 : 1); ++i) add_night_life(field, view);

    const Rect near = view.grown(120);
    for (std::size_t i = 0; i < beacon_sites.size(); ++i) {
        if (field.lit(i) && near.contains(beacon_sites[i]) && random_.chance(0.3F))
            smoulder(beacon_sites[i] + beacon_bowl - Vec2{0, 20}, {30, 20}, ember);
    }
    if (near.contains(campfire_site) && random_.chance(0.07F)) smoulder(campfire_site - Vec2{0, 14}, {12, 8}, ember);
    for (const Portal& portal : portals) {
        if (near.contains(portal.position) && random_.chance(0.25F)) smoulder(portal.position, {80, 34}, mote);
    }
}

// Blades fly from grass, drops from water, and dust hangs over sand.
void FieldEffects::kick_up(const Field::Event& step) {
    const bool is_small = step.breed != Breed::hero && step.breed != Breed::warden;
    if (is_small && step.amount % Unit::footsteps_to_a_pace != 0) return;
    ParticleStyle style{.life = {300ms, 450ms},
                        .speed = {50, 110},
                        .direction = upwards,
                        .spread = degrees(100),
                        .area = {step.breed == Breed::warden ? 70.0F : 12.0F, 4},
                        .velocity = step.facing * -30,
                        .gravity = {0, 420},
                        .fade_out = 0.5F};
    if (step.ground == Ground::water) {
        style.sprite = disc_;
        style.size = {0.08F, 0.16F};
        style.color = {spray, moonshine};
        low_.burst(style, step.position, 5);
    } else if (step.ground == Ground::sand) {
        low_.burst({.sprite = disc_,
                    .life = {400ms, 700ms},
                    .speed = {8, 24},
                    .area = style.area,
                    .velocity = style.velocity - Vec2{0, 14},
                    .drag = 2,
                    .size = {0.2F, 0.35F},
                    .end_size = 2.2F,
                    .color = dust,
                    .alpha = 0.4F},
                   step.position, 2);
    } else {
        style.sprite = leaf_;
        style.size = {0.5F, 0.8F};
        style.color = {rgb(0x4aa596), rgb(0x9fe0c4)};
        style.face_motion = true;
        low_.burst(style, step.position, 2);
    }
}

void FieldEffects::show(const Field::Event& event, bool calm) {
    const bool is_large = event.breed == Breed::warden;
    const Vec2 chest = event.position - Vec2{0, is_large ? 56.0F : 20.0F};
    const Color color = breed_colors[static_cast<std::size_t>(event.breed)];
    const auto shreds = [&](int count, float speed) {
        high_.burst({.sprite = leaf_,
                     .life = {400ms, 900ms},
                     .speed = {speed / 3, speed},
                     .area = Vec2{16, 16} * (is_large ? 4.0F : 1.0F),
                     .velocity = {0, -70},
                     .gravity = {0, 330},
                     .drag = 2.5F,
                     .size = {0.7F, is_large ? 1.8F : 1.2F},
                     .color = {color, color * rgb(0xa0a0c8)},
                     .fade_out = 0.4F,
                     .rotation = {Angle{}, turns(1)},
                     .spin = {turns(-2), turns(2)}},
                    chest, count);
    };
    switch (event.kind) {
        case Kind::footstep: return kick_up(event);
        case Kind::swing: return;
        case Kind::hit:
            shreds(4, 200);
            return sparkle(chest, event.breed == Breed::hero ? wound : ember, 260, calm ? 2 : 6);
        case Kind::death: return shreds(is_large ? 70 : 20, is_large ? 420 : 240);
        case Kind::slam:
            return low_.burst({.sprite = disc_,
                               .life = {400ms, 700ms},
                               .speed = {380, 520},
                               .drag = 4,
                               .size = {0.3F, 0.6F},
                               .end_size = 2,
                               .color = dust,
                               .alpha = 0.45F},
                              event.position, 28);
        case Kind::beacon_lit: return sparkle(event.position + beacon_bowl, ember, 700, calm ? 24 : 90);
        case Kind::teleport: return sparkle(chest, mote, 420, calm ? 12 : 40);
    }
}

// A place is drawn at random, and its ground decides what appears there.
void FieldEffects::add_night_life(const Field& field, const Rect& view) {
    const Vec2 place = world_bounds.grown(-1).clamp(random_.point_in(view.grown(160)));
    const Ground ground = field.ground_at(cell_at(place));
    if (ground == Ground::deep) {
        low_.burst({.sprite = glint_,
                    .life = {1500ms, 2500ms},
                    .speed = 0,
                    .velocity = {7, 0},
                    .size = {0.3F, 0.6F},
                    .end_size = 1.4F,
                    .color = {spray, moonshine},
                    .alpha = 0.6F,
                    .fade_in = 0.5F,
                    .fade_out = 0.5F},
                   place, 1);
    } else if (ground == Ground::grass && random_.chance(0.2F)) {
        // A halo and its spark, on one and the same curve.
        ParticleStyle firefly{.sprite = glow_,
                              .life = seconds(random_.uniform(2.5F, 4.5F)),
                              .speed = 0,
                              .velocity = random_.angle().direction() * 22,
                              .gravity = random_.angle().direction() * 12,
                              .size = 0.6F,
                              .color = rgb(0xffc040),
                              .alpha = 0.65F,
                              .fade_in = 0.25F,
                              .fade_out = 0.4F,
                              .blend = Blend::additive};
        high_.burst(firefly, place, 1);
        firefly.sprite = disc_;
        firefly.size = 0.12F;
        firefly.color = rgb(0xffe9a8);
        firefly.alpha = 1;
        high_.burst(firefly, place, 1);
    }
}

void FieldEffects::sparkle(Vec2 position, Color color, float speed, int count) {
    high_.burst({.sprite = spark_,
                 .life = {seconds(speed / 1000), seconds(speed / 500)},
                 .speed = {speed / 4, speed},
                 .drag = 3,
                 .size = {0.5F, 1.1F},
                 .end_size = 0.3F,
                 .color = {color, mix(color, moonshine, 0.6F)},
                 .fade_out = 0.5F,
                 .blend = Blend::additive},
                position, count);
}

void FieldEffects::smoulder(Vec2 position, Vec2 area, Color color) {
    high_.burst({.sprite = spark_,
                 .life = {900ms, 1800ms},
                 .speed = {25, 70},
                 .direction = upwards,
                 .spread = degrees(40),
                 .area = area,
                 .gravity = {-10, -12},
                 .size = {0.3F, 0.6F},
                 .end_size = 0.4F,
                 .color = color,
                 .fade_in = 0.15F,
                 .fade_out = 0.6F,
                 .blend = Blend::additive},
                position, 1);
}

}  // namespace demo::field
