#include "common/controls_sheet.hpp"

namespace demo {
namespace {

constexpr float label_width = 150;
constexpr float row_pitch = 38;
constexpr float device_gap = 20;
// Listening ends by itself, since every button of a controller could be the answer.
constexpr int listening_ticks = 300;

// The function keys are the engine's, and Pause always pauses.
bool is_reserved(Control control) {
    return control.kind() == Control::Kind::key && control.code() >= static_cast<int>(Key::f1) &&
           control.code() <= static_cast<int>(Key::pause);
}

}  // namespace

ControlsSheet::ControlsSheet(Shell& shared) : Sheet{shared, phrase("Controls"), {1000, 700}} {
    ui.theme().row_height = 52;
}

void ControlsSheet::hash(Hasher& hasher) const {
    Sheet::hash(hasher);
    hasher.add(listening_.value_or(-1));
}

Slot ControlsSheet::slot_of(int cell) {
    const int column = cell % columns;
    return {&bindings.at(cell / columns), column < KeyNames::slots_per_device ? Device::keys : Device::pad,
            column % KeyNames::slots_per_device};
}

Rect ControlsSheet::area_of(int cell) const {
    const float pitch = (inside.width - label_width - device_gap) / columns;
    const Vec2 place = to_vec2({cell % columns, cell / columns});
    const float gap = slot_of(cell).device == Device::pad ? device_gap : 0;
    return {inside.x + label_width + pitch * place.x + gap + 6, inside.y + 24 + row_pitch * place.y, pitch - 6,
            row_pitch - 3};
}

bool ControlsSheet::read(const Tick& tick) {
    if (!listening_) return Sheet::read(tick);
    listen(tick.input, slot_of(*listening_));
    return false;
}

void ControlsSheet::listen(Input& input, const Slot& slot) {
    const std::optional<Control> control = input.captured();
    const auto goes_down = [](const PointerEvent& event) { return event->kind == PointerData::Kind::down; };
    const bool clicked = std::ranges::any_of(input.pointer_events(), goes_down) ||
                         (control && control->kind() == Control::Kind::mouse_button);
    const bool escaped =
        control == Control{Key::escape} && (slot.binding->action != "back" || slot.device == Device::pad);
    const bool other_device = control && control->on_pad() != (slot.device == Device::pad);
    if (clicked || escaped || other_device || --ticks_left_ == 0) {
        shell.play("ui-back");
    } else if (!control) {
        return;
    } else if (is_reserved(*control)) {
        news_ = shell.say("{} is reserved.", name_of(*control, shell.words()));
        shell.play("block-deny");
    } else {
        take(slot, *control);
    }
    input.cancel_capture();
    listening_.reset();
}

void ControlsSheet::take(const Slot& slot, Control control) {
    Actions actions = app.input().actions();
    const Rebound result = rebind(actions, slot, control);
    shell.play(result.refused ? "block-deny" : "ui-select");
    if (result.rival != nullptr) {
        const std::string_view pattern = result.refused   ? phrase("{} is all that “{}” has. Change that one first.")
                                         : result.swapped ? phrase("{} was used for “{}”, so the two were swapped.")
                                                          : phrase("{} is no longer used for “{}”.");
        news_ = shell.words().format(pattern, name_of(control, shell.words()), shell.say(result.rival->label));
    }
    Settings wanted = shell.settings();
    wanted.bindings = actions.to_text();
    shell.change(wanted);
}

void ControlsSheet::widgets() {
    for (int cell = 0; cell < cells; ++cell) {
        const Spot state = spot(ShortText{"{}", cell}, area_of(cell));
        lit_[cell] = state.lit;
        if (!state.pressed) continue;
        listening_ = cell;
        ticks_left_ = listening_ticks;
        news_.clear();
        app.input().begin_capture();
    }
    footer(2);
    if (button(phrase("Reset to defaults"))) {
        Settings wanted = shell.settings();
        wanted.bindings.clear();
        shell.change(wanted);
        news_ = shell.say("The controls are back to their defaults.");
    }
    if (button(phrase("Back"))) close();
}

void ControlsSheet::draw_cell(Canvas& canvas, int cell) const {
    const Slot slot = slot_of(cell);
    const Rect area = area_of(cell);
    const std::string_view name = shell.key_names()(slot.binding->action, slot.device, slot.index);
    if (listening_ == cell) {
        const float left = static_cast<float>(ticks_left_) / listening_ticks;
        canvas.rectangle(area,
                         {.fill = palette::night, .outline = palette::amber, .thickness = 2, .corner_radius = 11});
        canvas.rectangle(Rect::around(area.center(), {6 + (area.width - 40) * left, 6}),
                         {.fill = palette::amber, .corner_radius = 3});
        return;
    }
    const Color resting = palette::slate.faded(name.empty() ? 0.35F : 1);
    canvas.rectangle(area, {.fill = mix(resting, palette::amber, lit_[cell]).faded(shown()), .corner_radius = 11});
    write(canvas, name.empty() ? "+" : name,
          {.position = area.center(),
           .size = 20,
           .color = mix(name.empty() ? palette::mist.faded(0.6F) : palette::paper, palette::night, lit_[cell]),
           .pivot = pivots::center});
}

void ControlsSheet::contents(Canvas& canvas) {
    const auto head = [&](int column, std::string_view title) {
        write(canvas, title,
              {.position = {area_of(column).right() + 3, inside.y + 4},
               .size = 20,
               .color = palette::mist,
               .pivot = pivots::center});
    };
    head(0, shell.say("Keyboard"));
    head(KeyNames::slots_per_device, shell.say("Controller"));
    for (int cell = 0; cell < cells; ++cell) {
        if (cell % columns == 0) {
            write(canvas, shell.say(slot_of(cell).binding->label),
                  {.position = {inside.x + 4, area_of(cell).center().y}, .pivot = pivots::left});
        }
        draw_cell(canvas, cell);
    }

    const auto tell = [&](std::string_view text, Color color) {
        write(canvas, text,
              {.position = {screen.x / 2, inside.bottom() - 76}, .size = 20, .color = color, .pivot = pivots::center});
    };
    if (listening_) {
        const Slot slot = slot_of(*listening_);
        const std::string_view pattern = slot.device == Device::keys
                                             ? phrase("Press a key for “{}”, or wait to cancel.")
                                             : phrase("Press a button for “{}”, or wait to cancel.");
        tell(shell.say(pattern, shell.say(slot.binding->label)), palette::amber);
    } else if (news_.empty()) {
        tell(shell.say("Choose a control to change it."), palette::mist);
    } else {
        tell(news_, palette::sky);
    }
}

}  // namespace demo
