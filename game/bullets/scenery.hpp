#pragma once

#include "common/art.hpp"

namespace demo::bullets {

/// How the ground is to look in one frame.
struct Weather {
    int stage{};
    float ticks{};
    float darkness{};  ///< From 0 to 1, which hides everything.
    bool lightning{};
};

/// The land and sea that pass beneath. It keeps no state: each row of each layer follows from its number.
class Scenery {
public:
    explicit Scenery(const Art& art);
    void draw(Canvas& canvas, const Weather& weather) const;

private:
    class Painter;

    Sprite fade_, glow_, bank_, cloud_, reeds_, lily_, wave_, spruce_, ribbon_;
};

}  // namespace demo::bullets
