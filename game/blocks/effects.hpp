#pragma once

#include "blocks/layout.hpp"
#include "blocks/pile.hpp"
#include "blocks/splinters.hpp"
#include "common/motion.hpp"
#include "common/shell.hpp"

namespace demo::blocks {

/// What makes a move felt: splinters, sounds, floating numbers and shake. The rules never see it.
class Effects {
public:
    explicit Effects(Shell& shell);

    /// Call it before the board and the pile lose the group. `zoom` is the camera's.
    void burst(const Board& board, const Pile& pile, std::span<const Spot> group, float zoom);
    void land(int blocks);
    /// A fountain from the floor of the pool, which grows with `strength`.
    void celebrate(const Rect& area, int strength);
    void tick(dunlin::Duration period);

    /// How far to move the picture, on the screen.
    Vec2 shake() const { return shake_.offset(); }
    void draw_particles(Canvas& canvas) const { splinters_.draw(canvas); }
    /// On the screen, so that numbers keep their size at any zoom.
    void draw_numbers(Canvas& canvas, const Camera& camera) const;

private:
    struct Number {
        Vec2 position{};
        std::int64_t points{};
        int blocks{};
        int multiplier{};
        float age{1};  ///< From 0 to 1.
    };

    Shell& shell_;
    Random random_;
    Splinters splinters_;
    Sprite glow_;
    std::array<Number, 8> numbers_{};
    std::size_t next_number_{};
    Shake shake_{0.82F};
    int ticks_since_landing_{};
};

}  // namespace demo::blocks
