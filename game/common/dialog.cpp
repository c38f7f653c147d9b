#include "common/dialog.hpp"

namespace demo {

using namespace std::chrono_literals;

Dialog::Dialog(App& app, const Art& art, std::string heading, std::string detail, bool can_resume)
    : app_{app},
      art_{art},
      heading_{std::move(heading)},
      detail_{std::move(detail)},
      can_resume_{can_resume},
      panel_{Rect::around(screen / 2, {440, can_resume ? 388.0F : 320.0F})},
      ui_{art.menu_theme()},
      opening_{timeline().tween(shown_, 1, can_resume ? 150ms : 500ms, {.ease = Ease::out_cubic})} {
    ui_.begin();
    buttons();
}

std::optional<Choice> Dialog::buttons() {
    std::optional<Choice> chosen;
    ui_.column({(screen.x - button_width) / 2, panel_.y + 154}, button_width);
    if (can_resume_ && ui_.button("Resume")) chosen = Choice::resume;
    if (ui_.button(can_resume_ ? "Restart" : "Play again")) chosen = Choice::restart;
    if (ui_.button("Menu")) chosen = Choice::menu;
    return chosen;
}

void Dialog::tick(const Tick& tick) {
    // The results wait a moment, so that a last shot or click does not dismiss them unseen.
    if (!can_resume_ && timeline().active(opening_)) return;
    ui_.begin(tick.input);
    if (const std::optional<Choice> chosen = buttons()) {
        app_.scenes().pop(*chosen);
    } else if (tick.input.pressed("back") || tick.input.pressed("pause")) {
        app_.scenes().pop(can_resume_ ? Choice::resume : Choice::menu);
    }
}

void Dialog::draw(Canvas& canvas) {
    const float shown = canvas.smooth(shown_);
    canvas.rectangle(Rect::at({}, screen), {.fill = palette::night.faded(0.7F * shown)});
    const auto rising = canvas.transformed({.origin = {0, 40 * (1 - shown)}});
    art_.panel(canvas, panel_);
    canvas.text(heading_, {.position = {screen.x / 2, panel_.y + 34},
                           .font = art_.title,
                           .size = title_size,
                           .color = palette::paper,
                           .align = Align::center});
    canvas.text(detail_, {.position = {screen.x / 2, panel_.y + 100},
                          .font = art_.body,
                          .size = body_size,
                          .color = palette::mist,
                          .align = Align::center});
    ui_.draw(canvas);
}

}  // namespace demo
