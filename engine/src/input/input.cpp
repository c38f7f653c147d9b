#include "dunlin/input/input.hpp"

#include <utf8.h>

#include <iterator>

#include "core/numbers.hpp"
#include "input/state.hpp"

namespace dunlin {

Input::Input(Duration tick_period) : Input{std::make_unique<InputState>()} {
    owned_->time.period = checked_tick_period(tick_period);
    owned_->text.reserve(256);
    owned_->consumed.reserve(64);
}

Input::Input(std::unique_ptr<InputState> state) : PlayerInput{*state, everyone}, owned_{std::move(state)} {}
Input::Input(Input&& other) noexcept = default;
Input& Input::operator=(Input&& other) noexcept = default;
Input::~Input() = default;

void Input::begin_tick(std::span<const InputEvent> events) {
    InputState& state = *owned_;
    state.buttons.begin_tick(++state.time.now);
    state.pointers.begin_tick();
    state.gestures.begin_tick();
    state.text.clear();
    state.lost_focus = false;
    for (const InputEvent& event : events) {
        if (!event.valid()) continue;
        if (event.kind == InputEvent::Kind::text) utf8::unchecked::append(event.code, std::back_inserter(state.text));
        state.lost_focus |= event.kind == InputEvent::Kind::focus_lost;
        state.buttons.apply(event, state.options);
        const std::size_t known = state.pointers.events().size();
        state.pointers.apply(event);
        for (const PointerEvent& step : state.pointers.events().subspan(known)) {
            state.gestures.apply(*step, event.carried);
        }
    }
    state.gestures.end_tick();
}

PlayerInput Input::player(int index) const { return {*owned_, index >= 0 ? index : max_players}; }

Actions& Input::actions() { return owned_->actions; }
const Actions& Input::actions() const { return owned_->actions; }
InputOptions& Input::options() { return owned_->options; }
std::string_view Input::text() const { return owned_->text; }

bool Input::lost_focus() const { return owned_->lost_focus; }
Vec2 Input::pointer() const { return owned_->pointers.position(); }
bool Input::pointer_moved() const { return owned_->pointers.moved(); }
bool Input::pointer_down() const { return owned_->pointers.any_down(); }
Vec2 Input::wheel() const { return owned_->pointers.wheel(); }
std::span<const Touch> Input::touches() const { return owned_->pointers.touches(); }
std::span<const PointerEvent> Input::pointer_events() const { return owned_->pointers.events(); }
std::span<const Gesture> Input::gestures() const { return owned_->gestures.gestures(); }
void Input::cancel_gestures() { owned_->gestures.cancel(); }
void Input::set_multi_touch(bool on) { owned_->pointers.set_multi_touch(on); }
void Input::set_event_pool(bool on) { owned_->pointers.set_pooled(on); }

void Input::begin_capture() { owned_->buttons.set_capturing(true); }
void Input::cancel_capture() { owned_->buttons.set_capturing(false); }
bool Input::capturing() const { return owned_->buttons.capturing(); }
std::optional<Control> Input::captured() const { return owned_->buttons.captured(); }

void Input::reset() {
    InputState& state = *owned_;
    state.time.now = 0;
    state.buttons = {};
    state.pointers.reset();
    state.gestures.cancel();
    state.text.clear();
    state.lost_focus = false;
    state.consumed.clear();
}

void Input::restart(InputQueue& queue) {
    std::vector<InputEvent> still_held;
    owned_->buttons.describe_held(still_held);
    owned_->pointers.describe_held(still_held);
    for (InputEvent& event : still_held) event.carried = true;
    // Ahead of what is waiting, which may hold their releases.
    queue.push_front(still_held);
    reset();
}

}  // namespace dunlin
