#include "field/field_sounds.hpp"

namespace demo::field {
namespace {

using Kind = Field::Event::Kind;

constexpr float small_feet_carry = 300;

std::optional<FieldSound> footstep_of(const Field::Event& step, float away) {
    if (step.amount % Unit::footsteps_to_a_pace != 0) return {};
    const std::string_view name = step.ground == Ground::water  ? "step-water"
                                  : step.ground == Ground::sand ? "step-sand"
                                                                : "step-grass";
    if (step.breed == Breed::hero) return FieldSound{name};
    if (step.breed == Breed::warden) return FieldSound{name, {.volume = 1.5F, .pitch = 0.55F, .priority = -1}};
    if (away > small_feet_carry) return {};
    return FieldSound{name, {.volume = 0.4F * ramp(small_feet_carry, 0, away), .pitch = 1.3F, .priority = -1}};
}

std::optional<FieldSound> close_up(const Field::Event& event, float away) {
    const bool is_hero = event.breed == Breed::hero;
    const bool is_warden = event.breed == Breed::warden;
    switch (event.kind) {
        case Kind::footstep: return footstep_of(event, away);
        case Kind::swing:
            if (is_hero) return FieldSound{"slash"};
            return is_warden ? std::optional{FieldSound{"slash", {.volume = 1.4F, .pitch = 0.35F}}} : std::nullopt;
        case Kind::hit:
            return is_hero ? FieldSound{"hurt"}
                           : FieldSound{"enemy-hit", {.volume = 1.6F, .pitch = is_warden ? 0.6F : 0.85F}};
        case Kind::death: return FieldSound{is_hero ? "player-down" : "enemy-down", {.pitch = is_warden ? 0.6F : 1}};
        case Kind::slam: return FieldSound{"block-land", {.volume = 2.5F, .pitch = 0.45F}};
        case Kind::beacon_lit: return FieldSound{"beacon", {.priority = 1}};
        case Kind::teleport: return FieldSound{"teleport", {.priority = 1}};
    }
    return {};
}

}  // namespace

std::optional<FieldSound> sound_of(const Field::Event& event, const Rect& view, Random& random) {
    const Vec2 from_middle = event.position - view.center();
    std::optional<FieldSound> sound = close_up(event, length(from_middle));
    if (!sound) return {};
    PlayOptions& style = sound->style;
    style.pan = 0.8F * std::clamp(2 * from_middle.x / view.width, -1.0F, 1.0F);
    style.volume *= mix(0.35F, 1, ramp(view.width, view.width / 4, length(from_middle)));
    // The chimes must stay in tune with the music.
    if (event.kind != Kind::beacon_lit && event.kind != Kind::teleport) style.pitch *= random.uniform(0.92F, 1.08F);
    return sound;
}

}  // namespace demo::field
