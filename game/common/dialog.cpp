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
      buttons_{{screen.x / 2, panel_.y + 154},
               can_resume ? std::vector<std::string_view>{"Resume", "Restart", "Menu"}
                          : std::vector<std::string_view>{"Play again", "Menu"}},
      opening_{timeline().tween(shown_, 1, can_resume ? 150ms : 500ms, {.ease = Ease::out_cubic})} {}

void Dialog::tick(const Tick& tick) {
    // The results wait a moment, so that a last shot or click does not dismiss them unseen.
    if (!can_resume_ && timeline().active(opening_)) return;
    if (const std::optional<int> chosen = buttons_.update(tick.input)) {
        app_.scenes().pop(static_cast<Choice>(*chosen + (can_resume_ ? 0 : 1)));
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
    buttons_.draw(canvas, art_);
}

}  // namespace demo
