#pragma once

#include "common/art.hpp"
#include "common/motion.hpp"

namespace demo::lab {

/// The middle of what the lab's panel leaves uncovered.
inline constexpr Vec2 stage_center{432, 360};

struct Sprites {
    const Atlas& atlas;
    Sprite sky = atlas["lab/sky"];
    Sprite deep = atlas["lab/deep"];
    Sprite hills = atlas["lab/hills"];
    Sprite moon = atlas["lab/moon"];
    Sprite glow = atlas["lab/glow"];
    Sprite mote = atlas["lab/mote"];
    std::array<Sprite, 2> bird{atlas["lab/bird-up"], atlas["lab/bird-down"]};
    std::array<Sprite, 3> swimmers{atlas["lab/fish"], atlas["lab/koi"], atlas["lab/ray"]};
    std::array<Sprite, 2> leaves{atlas["lab/leaf"], atlas["lab/petal"]};
    Sprite wader = atlas["lab/wader"];
    Sprite jelly = atlas["lab/jelly"];
    Sprite lantern = atlas["lab/lantern"];
    Sprite hare = atlas["lab/hare"];
    Sprite crab = atlas["lab/crab"];
    Sprite pine = atlas["lab/pine"];
    Sprite willow = atlas["lab/willow"];
    Sprite reed = atlas["lab/reed"];
    Sprite pad = atlas["lab/pad"];
    Sprite lotus = atlas["lab/lotus"];
};

inline constexpr std::array accents{palette::sky, palette::mint, palette::amber, palette::rose, palette::violet};

/// Stars, the moon and hills over still water.
void draw_sky(Canvas& canvas, const Sprites& sprites, float seconds);
/// The dark under the surface.
void draw_deep(Canvas& canvas, const Sprites& sprites, float seconds);
/// Banks of sand, one behind another.
void draw_sands(Canvas& canvas, const Sprites& sprites, float seconds);
/// A soft light, `size` across.
void draw_glow(Canvas& canvas, const Sprites& sprites, Vec2 center, float size, Color color);

/// Of the estuary, which has no edges: water below 0, and at most 1 either way.
float height_at(Vec2 point);
/// A random point of `area` with a height between the two.
Vec2 point_between(Random& random, const Rect& area, float lowest, float highest);
/// The side of the smallest world, which just holds the flight.
inline constexpr int least_world_side = 3000;
/// A slow round over the estuary.
Camera flight(float seconds);
/// The estuary from above, painted at `density` pixels to a unit, with the water at the height of `tide`.
MapSections paint_estuary(App& app, Vec2 size, float density = 1, float tide = 0);
/// In pixels.
inline constexpr int section_side = 256;

}  // namespace demo::lab
