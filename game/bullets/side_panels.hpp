#pragma once

#include "bullets/battle.hpp"
#include "bullets/menagerie.hpp"
#include "bullets/steering.hpp"
#include "common/shell.hpp"

namespace demo::bullets {

/// What the panels show that a Battle does not know.
struct Cockpit {
    enum class Flier : std::uint8_t { player, bot, replay };

    Flier flier{};
    Steering::Device device{};
    std::int64_t best_score{};
};

/// The route, the controls and the score. They cover what leaves the airspace: a clip would cost a second draw call.
class SidePanels {
public:
    SidePanels(const Shell& shell, const Menagerie& menagerie);

    void tick(const Battle& battle);
    void draw(Canvas& canvas, const Battle& battle, const Cockpit& cockpit) const;

private:
    /// A number that is shown on its way to its true value.
    using Gauge = Smooth<float>;

    void draw_backdrop(Canvas& canvas, bool on_right) const;
    void draw_route(Canvas& canvas, const Battle& battle, float alpha) const;
    void draw_boss(Canvas& canvas, const Battle& battle, float alpha) const;
    void draw_controls(Canvas& canvas, const Cockpit& cockpit) const;
    void draw_score(Canvas& canvas, const Battle& battle, const Cockpit& cockpit) const;
    void draw_stock(Canvas& canvas, float y, std::string_view label, Sprite icon, float count) const;
    void draw_power(Canvas& canvas, float y) const;
    void draw_bomb_buttons(Canvas& canvas, const Battle& battle) const;
    void draw_row(Canvas& canvas, Vec2 start, std::string_view label, std::string_view value) const;

    const Shell& shell_;
    const Art& art_;
    const Menagerie& menagerie_;
    Sprite fade_, glow_, spark_, dune_, rushes_, heart_, moon_;
    std::int64_t score_{};
    Gauge lives_, bombs_, power_, journey_;
    Gauge boss_shown_;  ///< The route's card turns into the boss's.
};

}  // namespace demo::bullets
