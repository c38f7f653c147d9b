#include "bullets/menagerie.hpp"

namespace demo::bullets {
namespace {

constexpr Color ice = rgb(0xc4dcf4);
constexpr Color deep_ice = rgb(0x6488c8);

Figure starfish_figure() {
    const auto outline = [](float radius) {
        std::vector<Vec2> points(40);
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Angle around = turns(static_cast<float>(i) / static_cast<float>(points.size()));
            const float arm = (1 + cos(around * 5)) / 2;
            points[i] = around.direction() * radius * (0.42F + 0.58F * arm * arm);
        }
        return points;
    };
    Figure figure;
    figure.polygon(outline(36), {.fill = rgb(0xb85c68)}).polygon(outline(28), {.fill = rgb(0xe8927c)});
    for (int arm = 0; arm < 5; ++arm) {
        const Vec2 way = turns(static_cast<float>(arm) / 5).direction();
        for (const float out : {7.0F, 14.0F, 21.0F}) figure.circle(way * out, 2.6F - out / 16, {.fill = rgb(0xffe3c0)});
    }
    return figure;
}

// A long diamond, lit on one side.
void add_prism(Figure& figure, Vec2 from, Vec2 to, float width) {
    const Vec2 waist = mix(from, to, 0.6F);
    const Vec2 across = normalized(perpendicular(to - from)) * width / 2;
    figure.polygon(std::array{from, waist + across, to, waist - across}, {.fill = deep_ice});
    figure.polygon(std::array{from, waist + across, to}, {.fill = ice});
}

Figure snowflake(int arms, float radius, int branches) {
    Figure figure;
    for (int arm = 0; arm < arms; ++arm) {
        const Angle way = turns(static_cast<float>(arm) / static_cast<float>(arms));
        for (int branch = 0; branch < branches; ++branch) {
            const float out = 0.62F - 0.28F * static_cast<float>(branch);
            for (const float side : {-50.0F, 50.0F}) {
                const Vec2 root = way.direction() * radius * out;
                add_prism(figure, root, root + (way + degrees(side)).direction() * radius * 0.33F, radius * 0.13F);
            }
        }
        add_prism(figure, {}, way.direction() * radius, radius * (branches == 0 ? 0.56F : 0.2F));
    }
    if (branches > 0) figure.circle({}, radius * 0.2F, {.fill = rgb(0x3c5294), .outline = ice, .thickness = 2});
    return figure;
}

Canvas::Scope posed(Canvas& canvas, const Pose& pose) {
    return canvas.transformed(Transform::place(pose.position, pose.turn, {pose.scale, pose.scale}));
}

}  // namespace

Menagerie::Menagerie(const Art& art)
    : dunlin_{art.atlas["bullets/dunlin-body"], art.atlas["bullets/dunlin-wing"], 0.4F, {3, -1}, 22, 0.34F, 13},
      moth_{art.atlas["bullets/moth-body"], art.atlas["bullets/moth-wing"], 0.45F, {1, -1}, 14, 0.5F, 6},
      dragonfly_{art.atlas["bullets/dragonfly-body"], art.atlas["bullets/dragonfly-wing"], 0.5F, {1, -14}, 7, 0.12F, 8},
      emperor_{art.atlas["bullets/moth-body"], art.atlas["bullets/emperor-wing"], 0.46F, {1, -1}, 36, 0.32F, 4},
      ray_{art.atlas["bullets/ray-body"], art.atlas["bullets/ray-wing"], 0.45F, {2, -15}, 70, 0.24F, 4},
      luna_{art.atlas["bullets/luna-body"], art.atlas["bullets/luna-wing"], 0.32F, {3, 0}, 90, 0.2F, 3},
      owl_{art.atlas["bullets/owl-body"], art.atlas["bullets/owl-wing"], 0.4F, {10, -4}, 84, 0.14F, 12},
      jelly_{art.atlas["bullets/jelly"]},
      lantern_{art.atlas["bullets/lantern-bell"]},
      tendril_{art.atlas["bullets/tendril"]},
      starfish_{starfish_figure()},
      shard_{snowflake(3, 23, 0)},
      flake_{snowflake(6, 35, 1)},
      crystal_{snowflake(6, 60, 2)} {}

void Menagerie::draw_flier(Canvas& canvas, const Flier& flier, const Pose& pose, float bank) {
    const auto space = posed(canvas, pose);
    const Vec2 beat = turns(pose.ticks / flier.beat_ticks).direction();
    for (const float side : {-1.0F, 1.0F}) {
        const float span = (1 - flier.fold * (1 + beat.y) / 2) * (1 - 0.3F * std::max(side * bank, 0.0F));
        canvas.draw(flier.wing, {.position = flier.shoulder * Vec2{side, 1},
                                 .rotation = degrees(side * flier.sweep_degrees * beat.x),
                                 .scale = {side * span, 1},
                                 .pivot = Vec2{0, flier.hinge},
                                 .alpha = pose.alpha,
                                 .flash = pose.flash});
    }
    canvas.draw(flier.body, {.alpha = pose.alpha, .flash = pose.flash});
}

void Menagerie::draw_jelly(Canvas& canvas, Sprite bell, float width, int tendrils, const Pose& pose) const {
    const auto space = posed(canvas, pose);
    const float pulse = sin(turns(pose.ticks / 70));
    for (int i = 0; i < tendrils; ++i) {
        const float side = (static_cast<float>(i) + 0.5F) / static_cast<float>(tendrils) - 0.5F;
        const float sway = sin(turns(pose.ticks / 110 + side * 1.3F));
        const float length = width / 80 * (1.15F - std::abs(side) * 0.7F - 0.08F * pulse);
        canvas.draw(tendril_, {.position = Vec2{side * 0.8F, 0.22F} * width,
                               .rotation = degrees(7 * sway - side * (16 + 10 * pulse)),
                               .scale = {(i % 2 == 0 ? 1.0F : -0.7F) * (0.4F + width / 170), length},
                               .pivot = pivots::top,
                               .tint = i % 2 == 0 ? rgb(0xe0a8e8) : rgb(0x9c90f0),
                               .alpha = pose.alpha});
    }
    canvas.draw(bell, {.scale = {1 + 0.05F * pulse, 1 - 0.05F * pulse}, .alpha = pose.alpha, .flash = pose.flash});
}

void Menagerie::draw_dunlin(Canvas& canvas, const Pose& pose, float bank) const {
    draw_flier(canvas, dunlin_, pose, bank);
}

void Menagerie::draw_enemy(Canvas& canvas, Species species, Pose pose) const {
    const auto spin = [&](const Figure& figure, float period_ticks) {
        canvas.draw(figure,
                    {.position = pose.position, .rotation = turns(pose.ticks / period_ticks), .flash = pose.flash});
    };
    switch (species) {
        case Species::moth: return draw_flier(canvas, moth_, pose);
        case Species::dragonfly: return draw_flier(canvas, dragonfly_, pose);
        case Species::emperor: return draw_flier(canvas, emperor_, pose);
        case Species::ray: return draw_flier(canvas, ray_, pose);
        case Species::jelly:
            pose.turn = degrees(8 * sin(turns(pose.ticks / 140)));
            return draw_jelly(canvas, jelly_, 44, 4, pose);
        case Species::medusa:
            pose.turn = {};
            pose.scale = 0.48F;
            return draw_jelly(canvas, lantern_, 190, 6, pose);
        case Species::starfish: return spin(starfish_, 200);
        case Species::shard: return spin(shard_, 70);
        case Species::flake: return spin(flake_, -240);
        case Species::crystal: return spin(crystal_, 400);
    }
}

void Menagerie::draw_boss(Canvas& canvas, int stage, const Pose& pose) const {
    if (stage == 1) return draw_jelly(canvas, lantern_, 190, 11, pose);
    draw_flier(canvas, stage == 0 ? luna_ : owl_, pose);
}

Color Menagerie::color_of(Species species) {
    constexpr std::array<Color, species_count> colors{
        rgb(0xe3c3cf), rgb(0x86e6d4), rgb(0xe9a080), rgb(0xd0a8f0), rgb(0x7fb4dc),
        rgb(0xe8927c), rgb(0xf0b8d8), ice,           ice,           ice};
    return colors[static_cast<std::size_t>(species)];
}

Color Menagerie::boss_color(int stage) {
    return std::array<Color, stage_count>{rgb(0x9fdcc0), rgb(0xd8a0e0), ice}[static_cast<std::size_t>(stage)];
}

}  // namespace demo::bullets
