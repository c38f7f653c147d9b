#pragma once

#include "common/art.hpp"
#include "field/field.hpp"

namespace demo::field {

/// Where a beacon's fire stands, from its site.
inline constexpr Vec2 beacon_bowl{0, -85};

/// The Field's particles: what feet kick up, sparks, embers, fireflies and the glitter on the water.
class FieldEffects {
public:
    FieldEffects(const Atlas& atlas, Random random);

    /// Takes the last tick's events. `calm` leaves out the bright bursts.
    void tick(const Field& field, const Rect& view, Duration period, bool calm);
    /// What lies under the actors.
    void draw_low(Canvas& canvas) const;
    void draw_high(Canvas& canvas) const;

private:
    void kick_up(const Field::Event& step);
    void show(const Field::Event& event, bool calm);
    void add_night_life(const Field& field, const Rect& view);
    void sparkle(Vec2 position, Color color, float speed, int count);
    void smoulder(Vec2 position, Vec2 area, Color color);

    Sprite glow_, disc_, leaf_, spark_, glint_;
    Random random_;
    Particles low_;
    Particles high_;
};

}  // namespace demo::field
