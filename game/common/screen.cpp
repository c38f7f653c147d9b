#include "common/screen.hpp"

namespace demo {
namespace {

constexpr int fade_ticks = 12;
// Going is quicker than coming, since the player is waiting for it.
constexpr int leaving_speed = 2;

}  // namespace

void Screen::tick(const Tick& tick) {
    shell.tick(tick.input);
    const int focus_before = focus();
    if (!leaving() && read(tick) && !leaving()) {
        ui.begin(tick.input);
    } else {
        ui.begin();
    }
    widgets();
    if (focus() != focus_before && fade_ > 0) shell.play("ui-move");

    fade_ = std::clamp(fade_ + (leaving() ? -leaving_speed : 1), 0, fade_ticks);
    visibility_ = eased(Ease::out_quad, static_cast<float>(fade_) / fade_ticks);
    if (fade_ == 0 && leaving()) std::exchange(after_fading_, {})();
}

void Screen::draw(Canvas& canvas) {
    shown_ = canvas.smooth(visibility_);
    backdrop(canvas);
    if (shown_ > 0) {
        const auto rising = canvas.transformed({.origin = {0, 18 * (1 - shown_)}});
        paint(canvas);
        ui.theme().font = art.font_for(canvas, ui.theme().text_size);
        ui.draw(canvas, shown_);
    }
    shell.draw_notice(canvas, *this);
}

void Screen::leave(Callback<void()> next) {
    if (!leaving()) after_fading_ = std::move(next);
}

bool Screen::button(std::string_view english, const ButtonOptions& options) {
    const bool pressed = ui.button(shell.say(english), options);
    if (pressed) shell.play("ui-select");
    return pressed;
}

Spot Screen::spot(std::string_view name, const Rect& area) {
    const Spot state = ui.spot(name, area);
    if (state.pressed) shell.play("ui-select");
    return state;
}

void Screen::write(Canvas& canvas, std::string_view text, TextStyle style) const {
    style.color = (style.color == colors::white ? palette::paper : style.color).faded(shown_);
    art.text(canvas, text, style);
}

}  // namespace demo
