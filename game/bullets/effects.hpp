#pragma once

#include "bullets/battle.hpp"
#include "bullets/sparks.hpp"
#include "common/art.hpp"
#include "common/motion.hpp"

namespace demo::bullets {

/// The sparks, feathers and shaking that follow what happens in a Battle.
class Effects {
public:
    Effects(const Art& art, Random random);

    void tick(const Battle& battle, dunlin::Duration period, bool calm);
    void draw(Canvas& canvas) const { sparks_.draw(canvas); }
    /// How far the world is knocked aside.
    Vec2 shake() const { return shake_.offset(); }

private:
    void show(const Happening& happening, const Battle& battle);

    Random random_;
    Sparks sparks_;
    Shake shake_{0.9F};
};

}  // namespace demo::bullets
