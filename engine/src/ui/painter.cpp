#include <array>

#include "dunlin/render/canvas.hpp"
#include "ui/state.hpp"
#include "ui/utf8.hpp"

namespace dunlin {
namespace {

Theme faded(Theme theme, float alpha) {
    for (Color* color : {&theme.panel, &theme.well, &theme.widget, &theme.focused_widget, &theme.focus_ring,
                         &theme.accent, &theme.text, &theme.quiet_text, &theme.focused_text, &theme.accent_text})
        *color = color->faded(alpha);
    if (theme.focused_setting) theme.focused_setting = theme.focused_setting->faded(alpha);
    return theme;
}

// Text is cut to fit and rows fade at a list's ends, because a clip would start a new batch.
class Painter {
public:
    Painter(const UiState& state, Canvas& canvas, float alpha)
        : state_{state}, theme_{faded(state.theme, alpha)}, canvas_{canvas}, opacity_{alpha} {}

    void draw(const Widget& widget) {
        switch (widget.kind) {
            case Widget::Kind::panel: return panel(widget);
            case Widget::Kind::label: return label(widget);
            case Widget::Kind::readout: return pair(widget, widget.area, theme_.quiet_text, theme_.text);
            case Widget::Kind::progress: return progress(widget);
            case Widget::Kind::list_row: return list_row(widget);
            case Widget::Kind::button: return button(widget);
            case Widget::Kind::spot: return;
            case Widget::Kind::toggle: return toggle(widget);
            case Widget::Kind::slider: return slider(widget);
            case Widget::Kind::choice: return choice(widget);
            case Widget::Kind::list: return list(widget);
            case Widget::Kind::text_field: return text_field(widget);
        }
    }

private:
    std::string_view words(Widget::Text text) const { return state_.widgets[text]; }
    Rect padded(const Rect& area) const {
        return {area.x + theme_.padding, area.y, area.width - 2 * theme_.padding, area.height};
    }
    float lit(const Widget& widget) const {
        if (theme_.fade_ticks > 0) return widget.lit;
        return state_.focused(widget) ? 1 : 0;
    }
    std::optional<Color> setting_color(const Widget& widget) const {
        return widget.kind == Widget::Kind::button ? std::nullopt : theme_.focused_setting;
    }
    Color ink(const Widget& widget) const {
        return setting_color(widget) ? theme_.text : mix(theme_.text, theme_.focused_text, lit(widget));
    }
    float width_of(std::string_view text, float scale = 1) {
        return canvas_.measure(text, {.font = theme_.font, .size = theme_.text_size * scale}).x;
    }

    // The most bytes, up to `limit`, for which `fits` holds.
    static std::size_t longest(std::size_t limit, const auto& fits) {
        if (fits(limit)) return limit;
        std::size_t good = 0;
        while (limit - good > 1) {
            const std::size_t middle = (good + limit) / 2;
            (fits(middle) ? good : limit) = middle;
        }
        return good;
    }
    std::string_view start_that_fits(std::string_view text, float room, float scale = 1) {
        const auto start = [text](std::size_t size) { return text.substr(0, character_start(text, size)); };
        return start(longest(text.size(), [&](std::size_t size) { return width_of(start(size), scale) <= room; }));
    }
    std::string_view end_that_fits(std::string_view text, float room) {
        const auto end = [text](std::size_t size) { return text.substr(character_start(text, text.size() - size)); };
        return end(longest(text.size(), [&](std::size_t size) { return width_of(end(size)) <= room; }));
    }

    void put(std::string_view text, Vec2 middle_left, Color color, float scale = 1) {
        const float size = theme_.text_size * scale;
        canvas_.text(
            text, {.position = middle_left, .font = theme_.font, .size = size, .color = color, .pivot = pivots::left});
    }
    // Returns the width that it took.
    float line(std::string_view text, const Rect& area, Color color, Align align = Align::left, float scale = 1) {
        const float width = width_of(text, scale);
        if (width <= area.width) {
            const float indent = (area.width - width) * static_cast<float>(align) / 2;
            put(text, {area.x + indent, area.center().y}, color, scale);
            return width;
        }
        constexpr std::string_view dots = "...";
        const std::string_view kept = start_that_fits(text, area.width - width_of(dots, scale), scale);
        put(kept, {area.x, area.center().y}, color, scale);
        put(dots, {area.x + width_of(kept, scale), area.center().y}, color, scale);
        return area.width;
    }
    void pair(const Widget& widget, Rect area, Color label_color, Color value_color, float scale = 1) {
        area.width -= line(words(widget.value), area, value_color, Align::right, scale) + theme_.spacing;
        if (area.width > 0) line(words(widget.label), area, label_color, Align::left, scale);
    }

    void rounded(const Rect& area, Color color, float radius) {
        canvas_.rectangle(area, {.fill = color, .corner_radius = radius});
    }
    void box(const Widget& widget, Color color) {
        const Press* press = state_.press_on(widget);
        const bool sunk = press != nullptr && widget.kind == Widget::Kind::button && !state_.requests.released &&
                          widget.area.contains(press->position);
        const Rect area = widget.area.grown(sunk ? -2 : 0);
        if (theme_.widget_skin.sprite) {
            canvas_.nine_patch(theme_.widget_skin.sprite, area, theme_.widget_skin.borders, color);
        } else {
            rounded(area, color, theme_.corner_radius);
        }
        const Color ring = (setting_color(widget) ? theme_.accent : theme_.focus_ring).faded(lit(widget));
        if (ring.a > 0)
            canvas_.rectangle(area, {.outline = ring, .thickness = 2, .corner_radius = theme_.corner_radius});
    }
    void face(const Widget& widget) {
        box(widget, mix(theme_.widget, setting_color(widget).value_or(theme_.focused_widget), lit(widget)));
    }

    void panel(const Widget& widget) {
        if (theme_.panel_skin.sprite)
            return canvas_.nine_patch(theme_.panel_skin.sprite, widget.area, theme_.panel_skin.borders,
                                      colors::white.faded(opacity_));
        canvas_.rectangle(
            widget.area,
            {.fill = theme_.panel, .outline = theme_.widget, .corner_radius = theme_.corner_radius * 1.5F});
    }

    void label(const Widget& widget) {
        const LabelOptions& style = widget.style;
        const Color color = style.quiet ? theme_.quiet_text : theme_.text;
        if (style.lines <= 1) {
            line(words(widget.label), widget.area, color, style.align, style.scale);
            return;
        }
        const float indent = widget.area.width * static_cast<float>(style.align) / 2;
        canvas_.text(words(widget.label), {.position = widget.area.top_left() + Vec2{indent, 0},
                                           .font = theme_.font,
                                           .size = theme_.text_size * style.scale,
                                           .color = color,
                                           .align = style.align,
                                           .wrap_width = widget.area.width});
    }

    void progress(const Widget& widget) {
        const float radius = std::min(theme_.corner_radius, widget.area.height / 2);
        Rect filled = widget.area;
        filled.width *= widget.share;
        rounded(widget.area, theme_.well, radius);
        rounded(filled, widget.label.size == 0 ? theme_.accent : mix(theme_.accent, theme_.well, 0.5F), radius);
        line(words(widget.label), widget.area, theme_.text, Align::center, 0.85F);
    }

    void button(const Widget& widget) {
        Color color = widget.on ? theme_.accent_text : ink(widget);
        if (widget.id == 0) {
            box(widget, theme_.widget.faded(0.45F));
            color = theme_.quiet_text.faded(0.6F);
        } else if (widget.on) {
            box(widget, theme_.accent);
        } else {
            face(widget);
        }
        line(words(widget.label), widget.area.grown(-3).moved(theme_.widget_skin.text_offset), color, Align::center);
    }

    void toggle(const Widget& widget) {
        face(widget);
        Rect inside = padded(widget.area);
        const float radius = std::min(theme_.text_size * 0.65F, widget.area.height * 0.35F);
        const Rect slot{inside.right() - 3.6F * radius, inside.center().y - radius, 3.6F * radius, 2 * radius};
        rounded(slot, widget.on ? theme_.accent : theme_.well, radius);
        canvas_.circle({widget.on ? slot.right() - radius : slot.x + radius, slot.center().y}, radius * 0.72F,
                       {.fill = widget.on ? theme_.accent_text : theme_.quiet_text});
        inside.width -= slot.width + theme_.spacing;
        line(words(widget.label), inside, ink(widget));
    }

    void slider(const Widget& widget) {
        face(widget);
        Rect caption = padded(widget.area);
        caption.height *= 0.66F;
        pair(widget, caption, ink(widget), ink(widget), 0.88F);
        Rect track = widget.track(theme_);
        rounded(track, theme_.well, 2);
        track.width *= widget.share;
        rounded(track, theme_.accent, 2);
        canvas_.circle({track.right(), track.center().y}, widget.area.height * 0.16F, {.fill = theme_.text});
    }

    void choice(const Widget& widget) {
        face(widget);
        const Rect chooser = widget.chooser();
        const Rect inside = padded(widget.area);
        if (widget.label.size > 0)
            line(words(widget.label), {inside.x, inside.y, chooser.x - inside.x, inside.height}, ink(widget));
        for (const float side : {-1.0F, 1.0F}) {
            const Vec2 tip = chooser.center() + Vec2{side * (chooser.width / 2 - theme_.padding), 0};
            canvas_.polygon(std::array{tip, tip + Vec2{-8 * side, -6}, tip + Vec2{-8 * side, 6}},
                            {.fill = theme_.accent});
        }
        const Vec2 size{chooser.width - 2 * (theme_.padding + 10), chooser.height};
        line(words(widget.value), Rect::around(chooser.center(), size), ink(widget), Align::center);
    }

    void list(const Widget& widget) {
        list_area_ = widget.area;
        box(widget, theme_.well);
        if (widget.content <= widget.area.height) return;
        const float room = widget.area.height - 12;
        const float thumb = std::max(room * widget.area.height / widget.content, 16.0F);
        const float offset = (room - thumb) * widget.scroll / (widget.content - widget.area.height);
        rounded({widget.area.right() - 8, widget.area.y + 6 + offset, 4, thumb}, theme_.quiet_text, 2);
    }

    void list_row(const Widget& widget) {
        const Rect shown =
            Rect::between(list_area_.clamp(widget.area.top_left()), list_area_.clamp(widget.area.bottom_right()));
        if (widget.on)
            rounded({shown.x + 4, shown.y + 4, shown.width - 16, shown.height - 8}, theme_.accent,
                    theme_.corner_radius * 0.6F);
        const float margin = std::max((widget.area.height - theme_.text_size) / 2, 1.0F);
        const float alpha = 1 - (widget.area.height - shown.height) / margin;
        if (alpha <= 0) return;
        line(words(widget.label), padded(widget.area), (widget.on ? theme_.accent_text : theme_.text).faded(alpha));
    }

    void text_field(const Widget& widget) {
        box(widget, theme_.well);
        const Rect inside = padded(widget.area);
        const std::string_view text = words(widget.value);
        if (text.empty()) line(words(widget.label), inside, theme_.quiet_text.faded(0.7F));
        if (state_.editing != widget.id) {
            line(text, inside, theme_.text);
            return;
        }
        const std::size_t caret = character_start(text, state_.caret);
        const std::string_view before = end_that_fits(text.substr(0, caret), inside.width);
        const Vec2 start{inside.x, inside.center().y};
        put(start_that_fits(text.substr(caret - before.size()), inside.width), start, theme_.text);
        canvas_.rectangle(Rect::around(start + Vec2{width_of(before), 0}, {2, theme_.text_size * 1.2F}),
                          {.fill = theme_.accent});
    }

    const UiState& state_;
    Theme theme_;
    Canvas& canvas_;
    float opacity_;
    Rect list_area_;
};

}  // namespace

void Ui::draw(Canvas& canvas, float alpha) const {
    Painter painter{*state_, canvas, alpha};
    for (const Widget& widget : state_->widgets.all) painter.draw(widget);
}

}  // namespace dunlin
