#pragma once

#include "common/art.hpp"

namespace demo::bullets {

/// The kinds of particle that Bullets uses.
class Sparks {
public:
    Sparks(const Atlas& atlas, Random random);

    /// While `calm`, new flares are dim.
    void step(dunlin::Duration period, bool calm);
    void draw(Canvas& canvas) const;

    /// A flare, sparkles and falling feathers, for a creature of this radius.
    void burst(Vec2 position, Color color, float radius);
    void sparkle(Vec2 position, Color color, int count, float speed);
    void flare(Vec2 position, Color color, float radius);

private:
    Sprite glow_, spark_, feather_;
    Particles particles_;
    bool calm_{};
};

}  // namespace demo::bullets
