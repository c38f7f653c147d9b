#pragma once

#include "bullets/battle.hpp"
#include "common/shell.hpp"

namespace demo::bullets {

/// The words inside the airspace: title cards, bonuses, and the boss's health.
class Banners {
public:
    explicit Banners(const Shell& shell);

    void tick(const Battle& battle);
    void draw(Canvas& canvas, const Battle& battle) const;

private:
    struct Card {
        std::string_view heading{};
        std::string_view title{};
        Color accent{};
        float y{};
        float age{};
        float ticks{};  ///< How long it stays.
    };

    void draw_card(Canvas& canvas, const Card& card) const;
    void draw_boss_bar(Canvas& canvas) const;

    const Shell& shell_;
    Sprite glow_, spark_;
    int stage_{};
    int stage_age_{};
    std::int64_t bonus_{};
    float bar_shown_{};
    float bar_health_{};
};

}  // namespace demo::bullets
