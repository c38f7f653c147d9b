#include "common/art.hpp"

namespace demo {

Art::Art(Assets& assets)
    : atlas{assets.atlas("atlas.xml")},
      small{assets.font("default-22.fnt")},
      body{assets.font("default-44.fnt")},
      title{assets.font("default-96.fnt")} {}

Theme Art::menu_theme() const {
    return {.font = body,
            .text_size = 24,
            .row_height = 56,
            .spacing = 10,
            .padding = 20,
            .corner_radius = 17,
            .well = palette::night,
            .widget = palette::slate,
            .focused_widget = palette::amber,
            .focus_ring = colors::clear,
            .accent = palette::amber,
            .text = palette::paper,
            .quiet_text = palette::mist,
            .focused_text = palette::night,
            .widget_skin = {atlas["shell/button"], Insets::all(22), {0, -2}},
            .always_focused = true,
            .focused_setting = mix(palette::slate, palette::mist, 0.15F),
            .fade_ticks = 6};
}

void Art::panel(Canvas& canvas, const Rect& area, float opacity) const {
    canvas.nine_patch(atlas["shell/panel"], area, Insets::all(22), colors::white.faded(opacity));
}

void Art::text(Canvas& canvas, std::string_view text, TextStyle style) const {
    if (style.size <= 0) style.size = body_size;
    if (style.color == colors::white) style.color = palette::paper;
    style.font = font_for(canvas, style.size);
    canvas.text(text, style);
}

Vec2 Art::measure(Canvas& canvas, std::string_view text, TextStyle style) const {
    if (style.size <= 0) style.size = body_size;
    style.font = font_for(canvas, style.size);
    return canvas.measure(text, style);
}

void Art::button(Canvas& canvas, const Rect& area, Color color) const {
    canvas.nine_patch(atlas["shell/button"], area, Insets::all(std::min(22.0F, area.height / 2)), color);
}

void Art::glow(Canvas& canvas, Vec2 center, Vec2 size, Color color) const {
    canvas.draw(atlas["glow"], {.position = center, .scale = size / 64, .tint = color, .blend = Blend::additive});
}

void Art::icon_button(Canvas& canvas, const Rect& area, Sprite icon, bool lit) const {
    if (lit) {
        button(canvas, area, palette::amber);
    } else {
        panel(canvas, area);
    }
    canvas.draw(icon, {.position = area.center(), .tint = lit ? palette::night : palette::paper});
}

Transition nightfall(Transition::Kind kind) {
    const std::chrono::milliseconds half{kind == Transition::Kind::fade ? 200 : 350};
    return {.kind = kind, .color = palette::night, .cover = half, .reveal = half};
}

ShortText grouped(std::int64_t number) {
    if (number > -1000 && number < 1000) return ShortText{"{}", number};
    return ShortText{"{},{:03}", grouped(number / 1000), std::abs(number % 1000)};
}

}  // namespace demo
