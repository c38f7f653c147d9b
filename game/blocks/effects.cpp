#include "blocks/effects.hpp"

#include "common/gem.hpp"

namespace demo::blocks {
namespace {

constexpr int big_group = 8;
constexpr int huge_group = 14;
constexpr std::size_t most_blocks_splintered = 120;

}  // namespace

Effects::Effects(Shell& shell)
    : shell_{shell},
      random_{shell.app.effects_random().fork()},
      splinters_{shell.art.atlas, random_.fork()},
      glow_{shell.art.atlas["blocks/glow"]} {}

void Effects::burst(const Board& board, const Pile& pile, std::span<const Spot> group, float zoom) {
    const Layout layout{board.size()};
    const int blocks = static_cast<int>(group.size());
    const int multiplier = board.multiplier_for(blocks);
    const Color color = glass_colors[board.color_at(group[0]) - 1];
    const float force = std::min(1.0F, static_cast<float>(blocks + 2 * multiplier - 4) / 18);
    const float cell = std::max(layout.cell, 26 / zoom);
    for (const Spot spot : group.first(std::min(group.size(), most_blocks_splintered))) {
        const Vec2 block = layout.to_world(pile.block_at(spot).position);
        splinters_.shatter(block, color, cell, force, 4 + multiplier);
        if (!shell_.settings().calm) splinters_.flash(block, color, cell);
    }
    Vec2 sum;
    for (const Spot spot : group) sum += pile.block_at(spot).position;
    const Vec2 at = layout.to_world(sum / static_cast<float>(blocks));
    const bool is_big = blocks >= big_group;
    if (is_big || multiplier > 1) {
        splinters_.ripple(at, color, cell, force);
        shake_.start(2 + 7 * force);
    }
    numbers_[next_number_++ % numbers_.size()] = {at, board.points_for(blocks), blocks, multiplier, 0};

    // A chain climbs a pentatonic scale, and a pair that is no part of one sounds below it.
    constexpr std::array notes{1.0F, 1.125F, 1.25F, 1.5F, 1.667F, 2.0F};
    const float pitch = blocks < Board::chain_group ? 0.833F : notes[std::min<std::size_t>(board.chain(), 5)];
    const float pan = (at.x - screen.x / 2) / screen.x;
    shell_.play("block-pop", {.pan = pan, .pitch = pitch});
    if (is_big) shell_.play("block-big", {.volume = 0.6F + 0.4F * force, .pan = pan, .pitch = pitch});
}

void Effects::land(int blocks) {
    if (blocks == 0 || ticks_since_landing_ < 5) return;
    ticks_since_landing_ = 0;
    shell_.play("block-land", {.volume = std::min(0.9F, 0.35F + 0.05F * static_cast<float>(blocks)),
                               .pitch = random_.uniform(0.92F, 1.08F)});
}

void Effects::celebrate(const Rect& area, int strength) {
    for (const Color color : glass_colors) splinters_.fountain(area, color, 16 * strength);
}

void Effects::tick(Duration period) {
    splinters_.step(period);
    for (Number& number : numbers_) number.age = std::min(1.0F, number.age + to_float_seconds(period) / 1.1F);
    ++ticks_since_landing_;
    shake_.advance(shell_.settings().calm, random_);
}

void Effects::draw_numbers(Canvas& canvas, const Camera& camera) const {
    for (const Number& number : numbers_) {
        if (number.age >= 1) continue;
        const float opacity = std::min(1.0F, 3.5F * (1 - number.age));
        const float full_size = std::min(68.0F, 24 + 2 * static_cast<float>(number.blocks + 2 * number.multiplier));
        const float size = full_size * mix(0.7F, 1, eased(Ease::out_back, 5 * number.age));
        const Vec2 at = Rect{350, 150, 620, 500}.clamp(camera.to_screen(number.position, screen)) -
                        Vec2{0, 56 * eased(Ease::out_cubic, number.age)};
        canvas.draw(glow_, {.position = at, .scale = {size / 9, size / 16}, .tint = palette::night, .alpha = opacity});
        const auto write = [&](std::string_view text, float down, float text_size, Color color) {
            shell_.art.text(canvas, text,
                            {.position = at + Vec2{0, down},
                             .size = text_size,
                             .color = color.faded(opacity),
                             .pivot = pivots::center,
                             .outline = palette::night,
                             .outline_thickness = 2});
        };
        write(ShortText{"+{}", grouped(number.points)}, 0, size, palette::amber);
        if (number.multiplier > 1)
            write(shell_.say("Chain ×{}", number.multiplier), size * 0.5F + 14, 24, palette::paper);
        if (number.blocks >= big_group) {
            write(shell_.say(number.blocks >= huge_group ? "Spring tide!" : "Big wave!"), -size * 0.5F - 16, 28,
                  palette::paper);
        }
    }
}

}  // namespace demo::blocks
