#include "bullets/soundtrack.hpp"

namespace demo::bullets {

void Soundtrack::tick(const Battle& battle) {
    constexpr std::array<std::string_view, stage_count> stage_tracks{"stage1", "stage2", "stage3"};
    const std::string_view track =
        battle.act() == Act::waves ? stage_tracks[static_cast<std::size_t>(battle.stage_index())] : "boss";
    if (std::exchange(track_, track) != track) shell_.music(track);
    ++ticks_;
    for (const Happening& happening : battle.happenings()) sound(happening, battle);
    if (battle.act() == Act::boss_falling && battle.act_ticks() % 18 == 17) shell_.play("enemy-down", {.pitch = 0.7F});
}

bool Soundtrack::is_due(Happening::Kind kind, int gap_ticks) {
    int& due = due_[static_cast<std::size_t>(kind)];
    if (ticks_ < due) return false;
    due = ticks_ + gap_ticks;
    return true;
}

void Soundtrack::sound(const Happening& happening, const Battle& battle) {
    using Kind = Happening::Kind;
    const auto play = [&](std::string_view name, float volume = 1, float pitch = 1) {
        const float pan = (happening.position.x - airspace.center().x) / airspace.width;
        shell_.play(name, {.volume = volume, .pan = pan, .pitch = pitch});
    };
    // A few pitches in turn keep a repeated sound from droning.
    const float varied = std::array{1.0F, 1.125F, 0.9F}[static_cast<std::size_t>(ticks_ % 3)];
    switch (happening.kind) {
        case Kind::shot: return play("shot", 0.5F, varied);
        case Kind::enemy_hit:
            if (is_due(happening.kind, 7)) play("enemy-hit", 0.6F, varied);
            return;
        case Kind::enemy_down:
            return play("enemy-down", 1, traits_of(static_cast<Species>(happening.value)).drops > 3 ? 0.75F : varied);
        case Kind::graze:
            if (is_due(happening.kind, 4)) play("graze", 0.8F, varied);
            return;
        case Kind::bomb: return play("bomb");
        case Kind::caught:
            if (static_cast<Prize>(happening.value) == Prize::life) return play("extra-life");
            if (static_cast<Prize>(happening.value) == Prize::bomb) return play("power-up", 1, 0.75F);
            if (is_due(happening.kind, 4)) play("pickup", 0.7F, varied);
            return;
        case Kind::level_up: return play("power-up");
        case Kind::ship_down: return play("player-down");
        case Kind::phase_ended: return play("boss-phase");
        case Kind::act_began:
            if (battle.act() == Act::warning) play("boss-warning");
            if (battle.act() == Act::cleared) play("boss-down");
            return;
    }
}

}  // namespace demo::bullets
