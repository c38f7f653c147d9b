#pragma once

#include "common/shell.hpp"
#include "field/latest_events.hpp"

namespace demo::field {

/// What floats over heads in the Field: names, health bars, damage and points.
class FieldLabels {
public:
    explicit FieldLabels(const Shell& shell) : shell_{shell} {}

    void tick(const Field& field);
    /// Through the camera. `now` is the moment being drawn, in ticks.
    void draw(Canvas& canvas, const Field& field, std::span<const ActorId> in_view, float now) const;

private:
    void draw_name(Canvas& canvas, const Unit& creature, Vec2 hero) const;
    void draw_number(Canvas& canvas, const Field::Event& event, float age) const;
    void label(Canvas& canvas, std::string_view text, Vec2 bottom, float size, Color color) const;

    const Shell& shell_;
    LatestEvents<32> numbers_;
};

}  // namespace demo::field
