#pragma once

#include "common/pictures.hpp"
#include "common/screen.hpp"
#include "menu/estuary.hpp"
#include "menu/resting_clock.hpp"

namespace demo {

/// The title screen. Left alone, it comes to rest, has the bots show off each game once, and then stays still.
class MenuScene final : public Screen {
public:
    /// With `autoplay`, the games that it starts are played by their bots.
    MenuScene(Shell& shared, bool autoplay);

    void report(Report& report) const override;

    static constexpr int idle_ticks_before_attract = 20 * 60;

private:
    enum class Entry : std::uint8_t { lab, paths, scores, help, settings, quit };
    static constexpr std::size_t entries = 6;

    bool read(const Tick& tick) override;
    void widgets() override;
    void backdrop(Canvas& canvas) override;
    void paint(Canvas& canvas) override;

    void play(GameKind game);
    void go_to(Entry entry);
    void attract();
    void draw_card(Canvas& canvas, std::size_t index) const;
    void draw_entry(Canvas& canvas, std::size_t index) const;

    bool autoplay_;
    Estuary estuary_;
    Pictures pictures_;
    std::array<Smooth<float>, games.size()> cards_lit_{};
    std::array<float, entries> entries_lit_{};
    GameKind last_focused_{};
    Vec2 pointed_{};
    Smooth<Vec2> lean_;
    RestingClock clock_;
    int idle_ticks_{};
    std::size_t shows_left_{games.size()};
    std::size_t games_shown_off_{};
};

}  // namespace demo
