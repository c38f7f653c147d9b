#pragma once

#include "bullets/banners.hpp"
#include "bullets/bullet_looks.hpp"
#include "bullets/effects.hpp"
#include "bullets/scenery.hpp"
#include "bullets/side_panels.hpp"

namespace demo::bullets {

/// Draws a Battle. Nothing here affects the rules.
class BattleView {
public:
    explicit BattleView(Shell& shell);

    /// After each step of the battle.
    void tick(const Battle& battle, dunlin::Duration period);
    void draw(Canvas& canvas, const Battle& battle, const Cockpit& cockpit);

private:
    void draw_foes(Canvas& canvas, const Battle& battle, float ticks) const;
    void draw_pickups(Canvas& canvas, const Battle& battle, float ticks) const;
    void draw_ship(Canvas& canvas, const Ship& ship, float ticks) const;
    void draw_hit_circle(Canvas& canvas, const Ship& ship) const;
    void draw_sweeps(Canvas& canvas, const Battle& battle) const;

    const Shell& shell_;
    Scenery scenery_;
    Menagerie menagerie_;
    BulletLooks bullet_looks_;
    Effects effects_;
    Banners banners_;
    SidePanels panels_;
    Sprite glow_, spark_;
    std::array<Sprite, prize_count> prizes_;
    std::array<BulletLook, 1> shot_looks_;
    int ticks_{};
    float darkness_{0.6F};
    float focus_{};
    float bank_{};
    float last_ship_x_{airspace.center().x};
};

}  // namespace demo::bullets
