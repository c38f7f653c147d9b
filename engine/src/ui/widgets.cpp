#include <utility>

#include "core/numbers.hpp"
#include "dunlin/core/format.hpp"
#include "ui/state.hpp"

namespace dunlin {
namespace {

constexpr float line_pitch = 1.45F;

// With as many decimals as the step has.
std::string_view number_pattern(const SliderOptions& options) {
    constexpr std::array patterns{"{:.0f}", "{:.1f}", "{:.2f}", "{:.3f}", "{:.4f}"};
    if (options.step <= 0) return patterns[2];
    int decimals = 0;
    for (float step = options.step; decimals < 4 && std::abs(step - std::round(step)) > std::min(step, 1.0F) / 1000;
         step *= 10)
        ++decimals;
    return patterns[decimals];
}

// In doubles, which hold every int and every float.
double slide(UiState& state, std::string_view label, double value, const SliderOptions& options) {
    Widget& widget = state.add_control(Widget::Kind::slider, label, state.theme.row_height);
    const double lowest = options.lowest;
    const double range = options.highest - lowest;
    const double step = up_to(options.step, std::numeric_limits<float>::max());
    const auto settle = [&](double above) {
        // A range that is reversed or endless has no places to slide to.
        if (!(range >= 0) || std::isinf(range)) return value;
        return lowest + up_to(step > 0 ? std::round(above / step) * step : above, range);
    };
    if (const Press* press = state.press_on(widget)) {
        const Rect track = widget.track(state.theme);
        value = settle(range * up_to((press->position.x - track.x) / track.width, 1));
    } else if (const int way = state.step_for(widget).x; way != 0) {
        value = settle(value - lowest + way * (step > 0 ? step : range / 20));
    }
    widget.share = range > 0 ? static_cast<float>(up_to((value - lowest) / range, 1)) : 0;
    widget.value = options.text.empty() ? state.widgets.keep(ShortText{number_pattern(options), value})
                                        : state.widgets.keep(options.text);
    return value;
}

}  // namespace

void Ui::label(std::string_view text, const LabelOptions& options) {
    const float lines = static_cast<float>(std::max(options.lines, 1));
    const float height = std::round(state_->theme.text_size * options.scale * line_pitch * lines);
    state_->add(Widget::Kind::label, text, height).style = options;
}

void Ui::readout(std::string_view name, std::string_view value) {
    Widget& widget = state_->add(Widget::Kind::readout, name, std::round(state_->theme.text_size * 1.2F));
    widget.value = state_->widgets.keep(value);
}

void Ui::progress(float share, std::string_view text) {
    const float height = std::round(state_->theme.text_size * (text.empty() ? 0.6F : line_pitch));
    state_->add(Widget::Kind::progress, text, height).share = up_to(share, 1);
}

bool Ui::button(std::string_view label, const ButtonOptions& options) {
    UiState& state = *state_;
    Widget& widget = options.enabled ? state.add_control(Widget::Kind::button, label, state.theme.row_height)
                                     : state.add(Widget::Kind::button, label, state.theme.row_height);
    widget.on = options.chosen;
    return options.enabled && state.requests.activated == widget.id;
}

Spot Ui::spot(std::string_view name, const Rect& area) {
    UiState& state = *state_;
    const Widget& widget = state.make_control(state.widgets.all.emplace_back(
        Widget{.kind = Widget::Kind::spot, .area = area, .label = state.widgets.keep(name)}));
    return {state.requests.activated == widget.id, state.focused(widget), widget.lit};
}

bool Ui::toggle(std::string_view label, bool& value) {
    Widget& widget = state_->add_control(Widget::Kind::toggle, label, state_->theme.row_height);
    const bool flipped = state_->requests.activated == widget.id;
    widget.on = value = value != flipped;
    return flipped;
}

bool Ui::slider(std::string_view label, float& value, const SliderOptions& options) {
    const float before = std::exchange(value, static_cast<float>(slide(*state_, label, value, options)));
    return before < value || before > value;
}

bool Ui::slider(std::string_view label, int& value, const SliderOptions& options) {
    SliderOptions whole = options;
    whole.step = std::max(std::round(options.step), 1.0F);
    using Limits = std::numeric_limits<int>;
    const double slid = std::clamp<double>(slide(*state_, label, value, whole), Limits::min(), Limits::max());
    const int before = std::exchange(value, static_cast<int>(slid));
    return before != value;
}

bool Ui::choice(std::string_view label, int& index, std::span<const std::string_view> names) {
    UiState& state = *state_;
    Widget& widget = state.add_control(Widget::Kind::choice, label, state.theme.row_height);
    int way = state.step_for(widget).x;
    if (state.requests.activated == widget.id) {
        const Press* press = state.press_on(widget);
        way = press != nullptr && press->position.x < widget.chooser().x + state.theme.row_height ? -1 : 1;
    }
    const auto count = static_cast<int>(names.size());
    const int before = index;
    if (way != 0 && count > 0) index = (std::clamp(index, 0, count - 1) + count + way) % count;
    if (index >= 0 && index < count) widget.value = state.widgets.keep(names[index]);
    return index != before;
}

}  // namespace dunlin
