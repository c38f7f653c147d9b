#pragma once

#include <dunlin/world/y_sort.hpp>

#include "common/art.hpp"
#include "field/field.hpp"

namespace demo {

/// Draws all that stands on the ground of a Field, through the camera. Nothing here affects the rules.
class FieldView {
public:
    explicit FieldView(const Art& art);

    void tick(const Field& field);
    void draw(Canvas& canvas, const Field& field);

private:
    /// The latest events of some kind. A new one takes the place of the oldest.
    template <std::size_t count>
    struct Recent {
        struct Entry {
            Field::Event event{};
            int tick{Unit::long_ago};
        };
        std::array<Entry, count> entries{};
        std::size_t next{};

        void add(const Field::Event& event, int tick) { entries[next++ % count] = {event, tick}; }
    };

    void draw_track(Canvas& canvas, const Field::Event& step, float age) const;
    void draw_ground_marks(Canvas& canvas, const Field& field) const;
    void draw_standing(Canvas& canvas, const Field& field);
    void draw_prop(Canvas& canvas, const Prop& prop, Vec2 hero) const;
    void draw_beacon(Canvas& canvas, Vec2 site, bool lit) const;
    void draw_unit(Canvas& canvas, const Unit& unit) const;
    void draw_sword(Canvas& canvas, const Unit& hero, Vec2 feet) const;
    void draw_name(Canvas& canvas, const Unit& creature) const;
    void draw_effect(Canvas& canvas, const Field::Event& event, float age) const;
    void oval(Canvas& canvas, Sprite sprite, Vec2 center, float width, Color color) const;
    void label(Canvas& canvas, std::string_view text, Vec2 bottom, float size, Color color) const;
    float wave(float period, float shift = 0) const { return sin(turns(now_ / period + shift)); }

    const Art& art_;
    Sprite glow_, disc_, ripple_, portal_, beacon_, fire_, tent_, sword_, slash_;
    std::array<Sprite, 3> hero_frames_;
    std::array<Sprite, breeds.size()> breed_sprites_;
    std::array<Sprite, 7> prop_sprites_;
    Recent<512> tracks_;
    Recent<64> effects_;
    std::vector<ActorId> in_view_;
    YSort order_;
    float now_{};  // The moment being drawn, in ticks.
};

}  // namespace demo
