#pragma once

#include "bullets/battle.hpp"
#include "bullets/sparks.hpp"
#include "common/art.hpp"

namespace demo {

/// The sparks, feathers and shaking that follow what happens in a Battle.
class Effects {
public:
    Effects(const Art& art, Random random);

    void tick(const Battle& battle, dunlin::Duration period, bool calm);
    void draw(Canvas& canvas) const { sparks_.draw(canvas); }
    /// How far the world is knocked aside.
    Vec2 shake() const { return shake_; }

private:
    void show(const Happening& happening, const Battle& battle);

    Random random_;
    Sparks sparks_;
    float tremor_{};
    Vec2 shake_;
};

}  // namespace demo
