#pragma once

#include "common/art.hpp"

namespace demo::blocks {

/// The particles of Blocks, in the world. `cell` sets their scale, and `force` goes from 0 to 1.
class Splinters {
public:
    Splinters(const Atlas& atlas, Random random);

    void shatter(Vec2 at, Color color, float cell, float force, int count);
    void flash(Vec2 at, Color color, float cell);
    void ripple(Vec2 at, Color color, float cell, float force);
    /// Rises from the bottom of `area`.
    void fountain(const Rect& area, Color color, int count);

    void step(dunlin::Duration period);
    void draw(Canvas& canvas) const;

private:
    const Atlas& atlas_;
    Particles particles_;
};

}  // namespace demo::blocks
