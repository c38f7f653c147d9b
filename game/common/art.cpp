#include "common/art.hpp"

namespace demo {

Art::Art(Assets& assets)
    : atlas{assets.atlas("atlas.xml")},
      small{assets.font("default-22.fnt")},
      body{assets.font("default-44.fnt")},
      title{assets.font("default-96.fnt")} {}

Theme Art::menu_theme() const {
    return {.font = body,
            .text_size = body_size,
            .row_height = 58,
            .spacing = 10,
            .widget = palette::slate,
            .focused_widget = palette::amber,
            .focus_ring = colors::clear,
            .text = palette::paper,
            .focused_text = palette::night,
            .widget_skin = {atlas["button"], Insets::all(18), {0, -2}},
            .always_focused = true};
}

void Art::panel(Canvas& canvas, const Rect& area) const { canvas.nine_patch(atlas["panel"], area, Insets::all(18)); }

void Art::readout(Canvas& canvas, Vec2 position, std::string_view heading, std::string_view value, Align align) const {
    canvas.text(
        heading,
        {.position = position, .font = font_for(canvas, 18), .size = 18, .color = palette::mist, .align = align});
    canvas.text(
        value, {.position = position + Vec2{0, 20}, .font = body, .size = 34, .color = palette::paper, .align = align});
}

}  // namespace demo
