#pragma once

#include <dunlin/world/y_sort.hpp>

#include "common/motion.hpp"
#include "common/shell.hpp"
#include "field/field_effects.hpp"
#include "field/field_labels.hpp"
#include "field/latest_events.hpp"

namespace demo::field {

/// Draws all that stands on the ground of a Field, through the camera. Nothing here affects the rules.
class FieldView {
public:
    FieldView(const Shell& shell, Random random);

    void tick(const Field& field, const Rect& view, Duration period);
    void draw(Canvas& canvas, const Field& field);

private:
    void draw_lights(Canvas& canvas, const Field& field) const;
    void draw_track(Canvas& canvas, const Field::Event& step, float age) const;
    void draw_ground_marks(Canvas& canvas, const Field& field) const;
    void draw_standing(Canvas& canvas, const Field& field);
    void draw_prop(Canvas& canvas, const Prop& prop, Vec2 hero) const;
    void draw_fire(Canvas& canvas, Vec2 foot, float size) const;
    void draw_unit(Canvas& canvas, const Unit& unit, Vec2 hero) const;
    void draw_hero_gear(Canvas& canvas, const Unit& hero, Vec2 feet) const;
    void draw_wave(Canvas& canvas, const Field::Event& event, float age) const;
    void oval(Canvas& canvas, Sprite sprite, Vec2 center, float width, Color color) const;
    void pool(Canvas& canvas, Vec2 center, float width, float strength) const;
    /// From 0, for a cold beacon, to 1.
    float blaze(const Field& field, std::size_t beacon) const;
    float wave(float period, float shift = 0) const { return demo::wave(now_, period, shift); }
    float flicker() const { return shell_.settings().calm ? 0 : 0.6F * wave(41) + 0.4F * wave(17); }

    const Shell& shell_;
    Sprite disc_, pool_, ripple_, portal_, beacon_, fire_, tent_, sword_, slash_, lantern_;
    std::array<Sprite, 4> hero_frames_;
    std::array<Sprite, breeds.size()> breed_sprites_;
    std::array<Sprite, 7> prop_sprites_;
    FieldEffects effects_;
    FieldLabels labels_;
    LatestEvents<512> tracks_;
    LatestEvents<8> waves_;
    std::vector<ActorId> in_view_;
    YSort order_;
    float now_{};  // The moment being drawn, in ticks.
};

}  // namespace demo::field
