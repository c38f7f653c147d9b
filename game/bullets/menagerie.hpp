#pragma once

#include "bullets/stages.hpp"
#include "common/art.hpp"

namespace demo::bullets {

struct Pose {
    Vec2 position{};
    Angle turn{};  ///< Zero has the head at the top.
    float scale{1};
    float ticks{};  ///< Beats the wings.
    float flash{};
    float alpha{1};
};

/// Draws everything that flies or swims. Wings and tendrils are separate sprites, moved like a paper puppet's.
class Menagerie {
public:
    explicit Menagerie(const Art& art);

    /// `bank` is from -1, a hard left turn, to 1.
    void draw_dunlin(Canvas& canvas, const Pose& pose, float bank = 0) const;
    void draw_enemy(Canvas& canvas, Species species, Pose pose) const;
    void draw_boss(Canvas& canvas, int stage, const Pose& pose) const;

    /// Of its glow, and of what it bursts into.
    static Color color_of(Species species);
    static Color boss_color(int stage);

private:
    struct Flier {
        Sprite body{};
        Sprite wing{};    ///< The right one.
        float hinge{};    ///< How far down the wing's left edge it is joined, from 0 to 1.
        Vec2 shoulder{};  ///< From the middle of the body.
        float beat_ticks{};
        float fold{};  ///< How much of its span a wing loses at the top of a beat.
        float sweep_degrees{};
    };

    static void draw_flier(Canvas& canvas, const Flier& flier, const Pose& pose, float bank = 0);
    void draw_jelly(Canvas& canvas, Sprite bell, float width, int tendrils, const Pose& pose) const;

    Flier dunlin_, moth_, dragonfly_, emperor_, ray_, luna_, owl_;
    Sprite jelly_, lantern_, tendril_;
    // These never stop turning, so they are live shapes.
    Figure starfish_, shard_, flake_, crystal_;
};

}  // namespace demo::bullets
