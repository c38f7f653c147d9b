#include "debug/overlay/switch_pages.hpp"

#include <algorithm>
#include <filesystem>

#include "core/path.hpp"
#include "debug/overlay/look.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/frame/pacer.hpp"

namespace dunlin {
namespace {

constexpr int setting_rows = 9;
constexpr int toggles_on_sheet = 20;
constexpr float row_pitch = look::theme.row_height + look::theme.spacing;
constexpr Rect explanation{look::page.x, look::page.bottom() - 78, look::page.width, 78};

}  // namespace

// Returns how many controls it declared.
int SwitchPages::choose_shown(Ui& ui, bool toggles, int per_sheet, int& sheet) {
    shown_.clear();
    int count = 0;
    for (const Switch& each : subjects_.switches.all()) {
        if ((each.kind == Switch::Kind::toggle) == toggles && count++ / per_sheet == sheet) shown_.push_back(&each);
    }
    if (count <= per_sheet) return 0;
    const int sheets = (count + per_sheet - 1) / per_sheet;
    if (ui.button(ShortText{"More ({} of {})", sheet + 1, sheets})) sheet = (sheet + 1) % sheets;
    return 1;
}

void SwitchPages::declare_toggles(Ui& ui, int first_control) {
    Switches& switches = subjects_.switches;
    ui.row(std::ranges::count(switches.all(), Switch::Kind::toggle, &Switch::kind) > toggles_on_sheet ? 3 : 2);
    if (ui.button("All on")) switches.turn("all", true);
    if (ui.button("All off")) switches.turn("all", false);
    follow_focus(ui, first_control + 2 + choose_shown(ui, true, toggles_on_sheet, toggle_sheet_));
    for (std::size_t i = 0; i < shown_.size(); ++i) {
        if (i % 2 == 0) ui.row(2);
        bool on = shown_[i]->on();
        if (ui.toggle(shown_[i]->name, on)) switches.turn(shown_[i]->name, on);
    }
}

void SwitchPages::declare_settings(Ui& ui, int first_control) {
    declare_time(ui);
    ui.row(2);
    if (ui.button("Save a trace")) save_trace();
    const int more = choose_shown(ui, false, setting_rows, setting_sheet_);
    ui.row(1);
    follow_focus(ui, first_control + 4 + more);
    for (const Switch* setting : shown_) declare_setting(ui, *setting);
}

void SwitchPages::declare_time(Ui& ui) {
    constexpr std::array<std::string_view, 5> names{"0.1×", "0.5×", "1×", "2×", "4×"};
    constexpr std::array<float, 5> scales{0.1F, 0.5F, 1, 2, 4};
    Pacer& pacer = subjects_.pacer;
    ui.row(3);
    if (ui.button("Freeze", {.chosen = pacer.paused()})) pacer.set_paused(!pacer.paused());
    if (ui.button("One tick")) {
        pacer.set_paused(true);
        pacer.step();
    }
    auto index = static_cast<int>(std::ranges::lower_bound(scales, pacer.time_scale()) - scales.begin());
    if (ui.choice("", index, names)) pacer.set_time_scale(scales[index]);
}

void SwitchPages::declare_setting(Ui& ui, const Switch& setting) {
    Switches& switches = subjects_.switches;
    if (setting.kind == Switch::Kind::choice) {
        names_.assign(setting.choices.begin(), setting.choices.end());
        auto index = static_cast<int>(setting.value);
        if (ui.choice(setting.name, index, names_)) switches.set(setting.name, names_[index]);
    } else if (setting.presets.empty()) {
        auto value = static_cast<float>(setting.value);
        if (!ui.slider(setting.name, value, {static_cast<float>(setting.lowest), static_cast<float>(setting.highest)}))
            return;
        switches.set(setting.name, format("{}", std::clamp<double>(value, setting.lowest, setting.highest)));
    } else {
        // A value from the command line need not be a preset, and then it is listed among them.
        const auto place = std::ranges::lower_bound(setting.presets, setting.value, {}, &Switch::Preset::value);
        const bool is_odd = place == setting.presets.end() || place->value != setting.value;
        const auto present = static_cast<int>(place - setting.presets.begin());
        const ShortText odd_name{"{}", setting.value};
        names_.clear();
        for (const Switch::Preset& preset : setting.presets) names_.emplace_back(preset.name);
        if (is_odd) names_.insert(names_.begin() + present, odd_name);
        int index = present;
        if (!ui.choice(setting.name, index, names_)) return;
        switches.set(setting.name, format("{}", setting.presets[index - (is_odd && index > present ? 1 : 0)].value));
    }
}

void SwitchPages::save_trace() {
    try {
        std::filesystem::path path;
        for (int number = 1; path.empty() || std::filesystem::exists(path); ++number)
            path = std::filesystem::current_path() / format("trace-{}.json", number);
        subjects_.profile.save_trace(to_utf8(path));
        overlay_.notify(format("Saved {}. Open it in Perfetto or chrome://tracing.", to_utf8(path)));
    } catch (const std::exception& error) {
        overlay_.notify(error.what());
    }
}

void SwitchPages::follow_focus(const Ui& ui, int first_switch) {
    const int index = ui.focus() - first_switch;
    if (index >= 0 && index < std::ssize(shown_)) explained_ = shown_[index];
    if (std::ranges::count(shown_, explained_) == 0) explained_ = nullptr;
}

void SwitchPages::draw(Canvas& canvas) const {
    for (std::size_t i = 0; i < shown_.size(); ++i) {
        const FlipEffects::Effect* effect = effects_.of(*shown_[i]);
        if (effect == nullptr) continue;
        const bool is_toggle = shown_[i]->kind == Switch::Kind::toggle;
        const std::size_t row = is_toggle ? 1 + i / 2 : 2 + i;
        const float right = !is_toggle ? 160.0F : i % 2 == 0 ? 181.0F : 411.0F;
        look::text(canvas, effect->brief, look::page.top_left() + Vec2{right, row_pitch * static_cast<float>(row) + 8},
                   look::flip, Align::right, 10);
    }
    canvas.rectangle(explanation, {.fill = look::theme.well, .corner_radius = look::theme.corner_radius});
    const Rect inside = explanation.grown(-6);
    TextStyle style{.position = inside.top_left(),
                    .size = look::theme.text_size,
                    .color = explained_ != nullptr ? look::theme.text : look::theme.quiet_text,
                    .wrap_width = inside.width};
    const std::string_view help = explained_ != nullptr ? std::string_view{explained_->help}
                                                        : "Point at one to see what it does. Change it to see "
                                                          "the milliseconds of work a frame, before → after.";
    canvas.text(help, style);
    const FlipEffects::Effect* effect = explained_ != nullptr ? effects_.of(*explained_) : nullptr;
    if (effect == nullptr) return;
    style.position = inside.top_left() + Vec2{0, canvas.measure(help, style).y + 2};
    style.color = look::flip;
    canvas.text(effect->full, style);
}

}  // namespace dunlin
