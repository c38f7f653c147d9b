#include "bullets/bullet_looks.hpp"

namespace demo::bullets {
namespace {

// Beyond this many no ground shows between them, so there is nothing for a rim to set them off from.
constexpr std::size_t most_with_rims = 20'000;

// A disc, or for a needle a capsule, `inset` smaller all round than the bullet's body.
void add_layer(Figure& figure, Form form, float inset, Color color) {
    constexpr std::array<Vec2, 4> sizes{{{8.6F, 8.6F}, {15, 15}, {17, 7.4F}, {30, 30}}};
    const Rect shape = Rect::around({}, sizes[static_cast<std::size_t>(form)]).grown(-inset);
    figure.rectangle(shape, {.fill = color, .corner_radius = shape.height / 2});
}

Figure rim_of(Form form) {
    Figure figure;
    add_layer(figure, form, -1.8F, rgb(0x080a18).faded(0.85F));
    return figure;
}

Figure body_of(Form form, Color color) {
    constexpr std::array core_insets{1.9F, 3.0F, 2.0F, 6.0F};
    Figure figure;
    add_layer(figure, form, 0, color);
    if (form == Form::moon) add_layer(figure, form, 3, mix(color, palette::paper, 0.5F));
    add_layer(figure, form, core_insets[static_cast<std::size_t>(form)], mix(palette::paper, color, 0.08F));
    return figure;
}

}  // namespace

void BulletLooks::draw(Canvas& canvas, const BulletPool& bullets) {
    // One texel to a pixel is the sharpest and the quickest.
    const float density = std::clamp(canvas.to_pixels().scale(), 0.25F, 4.0F);
    if (std::exchange(density_, density) != density) bake(density);
    // All the rims go first, so that a string of bullets is one bright line with one dark edge.
    if (bullets.size() <= most_with_rims) bullets.draw(canvas, rims_.looks);
    bullets.draw(canvas, bodies_.looks);
}

void BulletLooks::bake(float density) {
    constexpr std::array<Color, hue_count> hues{palette::rose, palette::violet, palette::sky, palette::mint};
    for (std::uint32_t kind = 0; kind < bullet_kind_count; ++kind) {
        const auto form = static_cast<Form>(kind / hue_count);
        const auto paint = [&](Coat& coat, Figure figure) {
            coat.figures[kind] = CachedFigure{assets_, std::move(figure), density};
            coat.looks[kind] = {.turns = form == Form::needle, .figure = &coat.figures[kind]};
        };
        paint(rims_, rim_of(form));
        paint(bodies_, body_of(form, hues[kind % hue_count]));
    }
}

}  // namespace demo::bullets
