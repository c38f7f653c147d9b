// The experiments that are all drawing. Where a thing is follows from its number and the time, so they have no state.
#include "lab/experiment.hpp"

namespace demo::lab {
namespace {

/// One member of a swarm, with four numbers from 0 to 1 that are its own.
struct Member {
    int index;
    float depth;  ///< Rises with the index, so the near ones are drawn last.
    float a;
    float b;
    float c;
    float d;

    Member(int number, int count) : index{number}, depth{static_cast<float>(number) / static_cast<float>(count)} {
        const std::uint64_t bits = scramble(number + 1);
        const auto part = [bits](unsigned shift) { return static_cast<float>((bits >> shift) & 0xffffU) / 65536; };
        a = part(0);
        b = part(16);
        c = part(32);
        d = part(48);
    }
    /// From -1 to 1, and mostly near 0.
    float bell() const { return c + d - 1; }
};

template <typename DrawMember>
class Swarm final : public Experiment {
public:
    Swarm(const Kit& kit, DrawMember draw_member, bool any_order)
        : sprites_{kit.sprites}, draw_member_{draw_member}, any_order_{any_order} {}

    void draw(Canvas& canvas, const Moment& moment) override {
        const auto layer = canvas.layer(any_order_ ? 1 : 0, {.reorder = any_order_});
        for (int i = 0; i < moment.load; ++i) draw_member_(canvas, sprites_, Member{i, moment.load}, moment);
    }

private:
    const Sprites& sprites_;
    DrawMember draw_member_;
    bool any_order_;
};

template <typename DrawMember>
Made swarm(const Kit& kit, DrawMember draw_member, bool any_order = false) {
    return std::make_unique<Swarm<DrawMember>>(kit, draw_member, any_order);
}

/// One moment of another experiment, under the sky.
class Still final : public Experiment {
public:
    Still(const Kit& kit, Made moving) : sprites_{kit.sprites}, moving_{std::move(moving)} {}

    void draw(Canvas& canvas, const Moment& moment) override {
        draw_sky(canvas, sprites_, 0);
        moving_->draw(canvas, {0, moment.load});
    }

private:
    const Sprites& sprites_;
    Made moving_;
};

// The more motes there are the fainter each is, so that their light adds up to about the same.
void draw_mote(Canvas& canvas, const Sprites& sprites, Vec2 position, Color color, float strength, int count) {
    const float alpha = std::clamp(strength * 14000 / static_cast<float>(count), 0.012F, 0.8F);
    canvas.draw(sprites.mote, {.position = position, .tint = color, .alpha = alpha, .blend = Blend::additive});
}

}  // namespace

Made make_murmuration(const Kit& kit) {
    return swarm(kit, [](Canvas& canvas, const Sprites& sprites, const Member& bird, const Moment& moment) {
        const float along = moment.seconds / 14 - bird.a * 0.8F;
        const float swell = 22 + 64 * wave(bird.a / 2) * (1 + 0.5F * wave(bird.a * 2 + moment.seconds / 6));
        const Vec2 spine =
            Vec2{stage_center.x, 300} + Vec2{320 * wave(along), 130 * wave(2 * along + moment.seconds / 40)};
        const Vec2 aside = turns(bird.b + along).direction() * swell * std::abs(bird.bell()) * 1.5F;
        const float heading = wave(along + 0.25F);
        canvas.draw(
            sprites.bird[cycle(moment.seconds * 3 + bird.c) < 0.5F ? 0 : 1],
            {.position = spine + aside,
             .rotation = degrees(28 * wave(2 * along + 0.25F + moment.seconds / 40) * (heading < 0 ? -1.0F : 1.0F)),
             .scale = 0.3F + 0.5F * bird.depth * bird.depth * bird.depth,
             .flip_x = heading < 0,
             .tint = mix(rgb(0x4a558c), palette::paper, bird.depth * bird.depth)});
    });
}

Made make_shoal(const Kit& kit) {
    return swarm(kit, [](Canvas& canvas, const Sprites& sprites, const Member& fish, const Moment& moment) {
        const int kind = fish.index % 3;
        const float radius = 60 + 440 * fish.a;
        const Angle around = turns(static_cast<float>(kind) / 3 + fish.bell() * 0.13F - fish.a * 0.8F +
                                   moment.seconds / 16 + 0.01F * wave(moment.seconds / 3 + fish.b));
        canvas.draw(sprites.swimmers[kind],
                    {.position = stage_center + around.direction() * Vec2{1, 0.85F} * radius,
                     .rotation = around + degrees(96 + 8 * wave(moment.seconds * 1.5F + fish.b)),
                     .scale = (0.4F + 0.7F * fish.depth) * (0.6F + 0.5F * fish.a),
                     .tint = mix(palette::slate, colors::white, fish.depth)});
    });
}

Made make_leaves(const Kit& kit) {
    const auto draw_leaf = [](Canvas& canvas, const Sprites& sprites, const Member& leaf, const Moment& moment) {
        const float across = cycle(leaf.a + moment.seconds * (0.03F + 0.04F * leaf.b));
        const float gust =
            150 + 260 * across + 100 * wave(across * 1.4F - moment.seconds / 11 + (leaf.index % 2 == 0 ? 0 : 0.3F));
        const float size = 0.35F + 0.65F * leaf.b * leaf.b;
        canvas.draw(sprites.leaves[leaf.index % 2],
                    {.position = {across * (screen.x + 40) - 20, gust + 170 * leaf.bell() * std::abs(leaf.bell())},
                     .rotation = turns(leaf.c + moment.seconds * (leaf.d - 0.5F)),
                     .scale = {size, size * (0.65F + 0.35F * wave(moment.seconds * 0.7F + leaf.d))},
                     .tint = mix(palette::mist, colors::white, leaf.b)});
    };
    return swarm(kit, draw_leaf, true);
}

Made make_aurora(const Kit& kit) {
    return swarm(kit, [](Canvas& canvas, const Sprites& sprites, const Member& mote, const Moment& moment) {
        const auto curtain = static_cast<float>(mote.index % 3);
        const float drift = moment.seconds / 5 + curtain * 0.31F;
        const float up = mote.b * (0.25F + 0.75F * mote.c) * (0.75F + 0.25F * wave(mote.a * 23 + drift));
        const Vec2 hem{mote.a * (screen.x + 120) - 60 + 46 * wave(mote.a * 4 + drift),
                       410 - 85 * curtain + 55 * wave(mote.a * 1.3F - drift)};
        draw_mote(canvas, sprites, hem + Vec2{40, -250} * up,
                  mix(mote.index % 3 == 1 ? palette::sky : palette::mint, palette::violet, std::min(up * 2, 1.0F)),
                  0.6F * (1 - up), moment.load);
    });
}

Made make_galaxy(const Kit& kit) {
    return swarm(kit, [](Canvas& canvas, const Sprites& sprites, const Member& star, const Moment& moment) {
        const float arm = static_cast<float>(star.index % 3) / 3;
        const Angle around = turns(arm + 0.2F * star.bell() * std::abs(star.bell()) - star.a + moment.seconds / 9);
        const Vec2 flat = around.direction() * Vec2{1, 0.66F} * (8 + 470 * star.a + 24 * star.b);
        const Color color = star.a < 0.3F ? mix(palette::amber, palette::rose, star.a / 0.3F)
                                          : mix(palette::violet, palette::sky, (star.a - 0.3F) / 0.7F);
        draw_mote(canvas, sprites, stage_center + rotated(flat, degrees(-18)), color, 0.2F + 0.6F * star.a,
                  moment.load);
    });
}

Made make_jellies(const Kit& kit) {
    return swarm(kit, [](Canvas& canvas, const Sprites& sprites, const Member& jelly, const Moment& moment) {
        const float near = jelly.depth * jelly.depth * jelly.depth * jelly.depth;
        const float size = 0.5F + 1.3F * near * near;
        const float stroke = wave(moment.seconds * 0.5F + jelly.c);
        const Vec2 position{jelly.a * screen.x + 16 * wave(moment.seconds / 9 + jelly.d),
                            (1 - cycle(jelly.b + moment.seconds * size / 50)) * (screen.y + 160) - 80 + 3 * stroke};
        const Color color = std::array{palette::sky, palette::violet, palette::sky, palette::rose}[jelly.index % 4];
        draw_glow(canvas, sprites, position, 70 * size, color.faded(0.08F + 0.4F * near));
        canvas.draw(sprites.jelly, {.position = position,
                                    .rotation = degrees(14 * wave(moment.seconds / 9 + jelly.d + 0.25F)),
                                    .scale = Vec2{1 + 0.1F * stroke, 1 - 0.1F * stroke} * size,
                                    .tint = mix(color, colors::white, 0.35F * near),
                                    .alpha = 0.25F + 0.75F * near});
    });
}

Made make_lanterns(const Kit& kit) {
    return swarm(kit, [](Canvas& canvas, const Sprites& sprites, const Member& lantern, const Moment& moment) {
        const float near = lantern.depth * lantern.depth * lantern.depth * lantern.depth;
        const float size = 0.2F + 0.3F * near + 0.9F * near * near * near * near;
        const float risen = cycle(lantern.b + moment.seconds * (0.3F + size) / 50);
        const Vec2 position{stage_center.x + lantern.bell() * (420 + 620 * risen) + 260 * risen * risen +
                                9 * wave(moment.seconds / 7 + lantern.a),
                            mix(560 + 110 * size, -70, risen)};
        const float lit = std::min(risen * 14, 1.0F) * (0.4F + 0.6F * near);
        draw_glow(canvas, sprites, position, 40 + 90 * size, rgb(0xff9a4d).faded(0.22F * lit * (0.3F + size)));
        canvas.draw(sprites.lantern, {.position = position,
                                      .rotation = degrees(6 * wave(moment.seconds / 4 + lantern.a)),
                                      .scale = size,
                                      .alpha = lit});
    });
}

Made make_still_lanterns(const Kit& kit) { return std::make_unique<Still>(kit, make_lanterns(kit)); }

Made make_lily_pads(const Kit& kit) {
    return swarm(kit, [](Canvas& canvas, const Sprites& sprites, const Member& pad, const Moment& moment) {
        // They crowd on the two banks of a winding channel.
        const float x = pad.a * (screen.x + 80) - 40;
        const float side = pad.index % 2 == 0 ? -1 : 1;
        const float y = 360 + 90 * wave(x / 900) + side * (80 + 110 * pad.depth * pad.c + 340 * pad.b);
        const Vec2 position = Vec2{x, y} + turns(moment.seconds / 8 + x / 700).direction() * (4 + 8 * pad.depth);
        const Angle rotation = turns(pad.d + 0.02F * wave(moment.seconds / 6 + pad.c));
        const Color green = mix(rgb(0x2f9d8c), palette::mint, pad.c);
        canvas.draw(sprites.pad, {.position = position,
                                  .rotation = rotation,
                                  .scale = 0.9F + 0.7F * pad.d,
                                  .tint = mix(rgb(0x16304a), green, pad.depth * pad.depth * pad.depth * 0.85F)});
        if (pad.index % 19 == 0)
            canvas.draw(sprites.lotus, {.position = position, .rotation = rotation, .scale = 1.2F});
    });
}

Made make_hares(const Kit& kit) {
    return swarm(kit, [](Canvas& canvas, const Sprites& sprites, const Member& hare, const Moment& moment) {
        const float run = cycle(hare.a + moment.seconds * (0.02F + 0.04F * hare.b)) * 2 - 1;
        const float hop = cycle(hare.c + moment.seconds * (1.1F - 0.6F * hare.d));
        const float rise =
            4 * hop * (1 - hop) * (24 + 330 * hare.d * hare.d * hare.d * hare.d * (1 - 0.7F * hare.depth));
        canvas.draw(sprites.hare,
                    {.position = {std::abs(run) * screen.x, 545 + 165 * hare.depth - rise},
                     .flip_x = run < 0,
                     .tint = mix(rgb(0x4a558c), hare.index % 9 == 0 ? palette::amber : palette::paper, hare.depth)});
    });
}

}  // namespace demo::lab
