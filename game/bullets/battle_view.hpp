#pragma once

#include "bullets/battle.hpp"
#include "common/art.hpp"

namespace demo {

/// Draws a Battle, with its stars and explosions. Nothing here affects the rules.
class BattleView {
public:
    BattleView(const Art& art, Random random);
    BattleView(const BattleView&) = delete;
    BattleView& operator=(const BattleView&) = delete;
    ~BattleView() = default;

    void tick(const Battle& battle, Duration period);
    void draw(Canvas& canvas, Battle& battle) const;

private:
    struct Star {
        Vec2 start{};
        float depth{};
    };
    struct Explosion {
        Battle::Blast blast{};
        int age{};
    };

    void draw_stars(Canvas& canvas) const;
    void draw_ship(Canvas& canvas, const Battle::Ship& ship) const;
    void draw_explosions(Canvas& canvas) const;
    void draw_readouts(Canvas& canvas, Battle& battle) const;

    const Art& art_;
    Sprite glow_;
    Sprite ship_;
    Clip flame_clip_;
    Animation flame_{flame_clip_};
    std::array<BulletLook, 4> bullet_looks_;
    std::array<BulletLook, 1> shot_looks_;
    std::vector<Figure> figures_;
    std::array<Star, 90> stars_{};
    std::vector<Explosion> explosions_;
};

}  // namespace demo
