#include "field/scout.hpp"

#include "common/art.hpp"

namespace demo::field {
namespace {

// Where a warden is winding up to strike.
std::optional<Vec2> blow_coming(const Field& field) {
    for (const Unit& warden : field.creatures().first(beacon_sites.size())) {
        if (warden.health > 0 && field.ticks() - warden.swung_at < warden.traits().wind_up)
            return warden.position.value();
    }
    return {};
}

}  // namespace

void scout_as_bot(const Field& field, const Camera& camera, InputQueue& queue) {
    constexpr int ticks_between_clicks = 12;
    constexpr int fit_for_a_warden = 90;
    constexpr int badly_hurt = 55;
    if (field.ticks() % ticks_between_clicks != 0 || field.outcome() != Outcome::playing) return;
    const auto click = [&](MouseButton button, Vec2 point) {
        for (const bool down : {true, false})
            queue.push(InputEvent::mouse_button(button, down, camera.to_screen(point, screen)));
    };

    const Vec2 here = field.hero().position.value();
    const Field::Lead lead = field.lead();
    if (const auto danger = blow_coming(field); danger && field.hero().health < badly_hurt)
        return click(MouseButton::left, here + normalized(here - *danger) * 130);

    const auto small_chaser = [&field](ActorId id) {
        return field.creatures()[id].chasing && field.creatures()[id].breed != Breed::warden;
    };
    std::optional<ActorId> foe = field.bodies().nearest(here, {.reach = 130, .accept = small_chaser});
    if (!foe && field.hero().health < badly_hurt && distance(here, lead.position) > 400) return;
    if (!lead.is_portal) {
        const float way = distance(here, lead.position);
        if (!foe && way > 400 && way < 800 && field.hero().health < fit_for_a_warden) return;
        // A lit beacon heals, so a warden at hand comes before all else.
        if (way < (foe ? 150.0F : 280.0F)) foe = field.creature_at(lead.position, 1);
    }
    if (!foe) {
        click(MouseButton::left, here + limited(lead.position - here, 260));
    } else if (foe != field.target()) {
        click(MouseButton::right, field.creatures()[*foe].body().center());
    }
}

}  // namespace demo::field
