#include "field/field_labels.hpp"

namespace demo::field {
namespace {

using Kind = Field::Event::Kind;

constexpr float number_ticks = 52;
constexpr float names_within = 340;

}  // namespace

void FieldLabels::tick(const Field& field) {
    for (const Field::Event& event : field.events()) {
        if (event.kind == Kind::hit || (event.kind == Kind::death && event.breed != Breed::hero))
            numbers_.add(event, field.ticks());
    }
}

void FieldLabels::draw(Canvas& canvas, const Field& field, std::span<const ActorId> in_view, float now) const {
    const Vec2 hero = canvas.smooth(field.hero().position);
    for (const ActorId id : in_view) draw_name(canvas, field.creatures()[id], hero);
    for (const auto& [event, tick] : numbers_.entries) {
        const float age = (now - static_cast<float>(tick)) / number_ticks;
        if (age < 1) draw_number(canvas, event, age);
    }
}

// The lantern shows names, so that the dark beyond it stays calm. A creature at arm's length needs none, and would
// write it over the hero.
void FieldLabels::draw_name(Canvas& canvas, const Unit& creature, Vec2 hero) const {
    const Rect body = creature.body();
    const BreedTraits& traits = creature.traits();
    const Vec2 feet = canvas.smooth(creature.position);
    Vec2 above = feet - Vec2{0, body.height + 6};
    if (creature.health < traits.health) {
        const Rect bar = Rect::around(above, {body.width, 5});
        const float left = creature.health_share();
        canvas.rectangle(bar.grown(2), {.fill = palette::night.faded(0.8F), .corner_radius = 4.5F});
        canvas.rectangle({bar.x, bar.y, bar.width * left, bar.height}, {.fill = palette::rose, .corner_radius = 2.5F});
        above.y -= 6;
    }
    const float away = distance(feet, hero);
    const bool is_warden = creature.breed == Breed::warden;
    const float shown = is_warden ? 1 : ramp(names_within, names_within - 50, away) * ramp(60, 95, away);
    if (shown <= 0) return;
    const Color color = creature.chasing ? mix(palette::rose, palette::paper, 0.35F) : rgb(0xc6cce6);
    label(canvas, shell_.say(traits.name), above, is_warden ? 22 : 20, color.faded(shown));
}

void FieldLabels::draw_number(Canvas& canvas, const Field::Event& event, float age) const {
    const float risen = eased(Ease::out_cubic, age);
    const float left = ramp(1, 0.6F, age);
    const bool is_large = event.breed == Breed::warden;
    if (event.kind == Kind::death) {
        label(canvas, ShortText{"+{}", traits_of(event.breed).points}, event.position - Vec2{0, 14 + 26 * risen},
              is_large ? 40 : 26, palette::amber.faded(left));
        return;
    }
    // The hero's wounds fall and a creature's rise, so that the two never meet.
    const bool is_hero = event.breed == Breed::hero;
    const Vec2 start = is_hero    ? Vec2{0, 26}
                       : is_large ? Vec2{event.amount % 2 == 0 ? 84.0F : -84.0F, -64}
                                  : Vec2{0, -60};
    const Vec2 drift{static_cast<float>(event.amount % 5 - 2) * 10, is_hero ? 22.0F : -40.0F};
    label(canvas, ShortText{"{}", is_hero ? -event.amount : event.amount}, event.position + start + drift * risen, 26,
          (is_hero ? palette::rose : palette::paper).faded(left));
}

// Outlined, to be read over grass, sand and water alike, and as large on the screen at any zoom.
void FieldLabels::label(Canvas& canvas, std::string_view text, Vec2 bottom, float size, Color color) const {
    const auto unzoomed =
        canvas.transformed(Transform::place(bottom, {}, Vec2{1, 1} * (canvas.visible().width / screen.x)));
    shell_.art.text(canvas, text,
                    {.size = size,
                     .color = color,
                     .pivot = pivots::bottom,
                     .outline = palette::dusk.faded(0.85F),
                     .outline_thickness = 2});
}

}  // namespace demo::field
