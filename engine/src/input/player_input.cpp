#include "dunlin/input/input.hpp"
#include "input/state.hpp"

namespace dunlin {
namespace {

// Calls visit(button, owner) for each real button that the controls stand for. A negative player means everyone.
template <typename Visitor>
void for_each_button(const InputState& state, std::span<const Control> controls, int player, Visitor visit) {
    for (const Control control : controls) {
        const bool on_every_pad = control.on_pad() && !control.player();
        const int first = control.player().value_or(0);
        const int last = on_every_pad ? max_players - 1 : first;
        for (int owner = first; owner <= last; ++owner) {
            if (player < 0 || player == owner) visit(state.buttons.at(control, owner), owner);
        }
    }
}

// What a set of buttons did in this tick.
struct Summary {
    bool pressed{};
    bool held{};
    bool let_go{};
    bool kept_down{};
    bool repeated{};
    float value{};

    bool released() const { return let_go && !kept_down; }
};

bool repeats_now(const InputState& state, const Button& button) {
    if (!button.held || button.pressed_at == TickTime::never) return false;
    const std::int64_t past_delay =
        state.time.now - button.pressed_at - state.time.ticks_in(state.options.repeat_delay);
    return past_delay >= 0 && past_delay % state.time.ticks_in(state.options.repeat_interval) == 0;
}

Summary summarize(const InputState& state, std::span<const Control> controls, int player) {
    Summary summary;
    for_each_button(state, controls, player, [&](const Button& button, int) {
        const bool pressed = button.pressed_at == state.time.now;
        const bool let_go = button.released_at == state.time.now;
        summary.pressed |= pressed;
        summary.held |= button.held;
        summary.let_go |= let_go;
        summary.kept_down |= button.held && !pressed;
        summary.repeated |= pressed || repeats_now(state, button);
        summary.value = std::max(summary.value, pressed && !button.held ? 1 : button.value);
    });
    return summary;
}

Summary summarize(const InputState& state, Action action, int player) {
    return summarize(state, state.actions.controls(action), player);
}

// A key asked for by name answers to whoever asks.
Summary summarize(const InputState& state, Control control, int player) {
    return summarize(state, std::span{&control, 1}, control.on_pad() ? player : -1);
}

}  // namespace

bool PlayerInput::pressed(Control control) const { return summarize(*state_, control, player_).pressed; }
bool PlayerInput::pressed(Action action) const { return summarize(*state_, action, player_).pressed; }
bool PlayerInput::held(Control control) const { return summarize(*state_, control, player_).held; }
bool PlayerInput::held(Action action) const { return summarize(*state_, action, player_).held; }
bool PlayerInput::released(Control control) const { return summarize(*state_, control, player_).released(); }
bool PlayerInput::released(Action action) const { return summarize(*state_, action, player_).released(); }
bool PlayerInput::repeated(Control control) const { return summarize(*state_, control, player_).repeated; }
bool PlayerInput::repeated(Action action) const { return summarize(*state_, action, player_).repeated; }
float PlayerInput::value(Control control) const { return summarize(*state_, control, player_).value; }
float PlayerInput::value(Action action) const { return summarize(*state_, action, player_).value; }

Vec2 PlayerInput::direction() const {
    const Vec2 heading = limited({axis("left", "right"), axis("up", "down")}, 1);
    // Rounding can leave a normalised vector a hair too long.
    return length(heading) > 1 ? heading * 0.999999F : heading;
}

bool PlayerInput::consume(Action action, int within_ticks) {
    InputState& state = *state_;
    const std::size_t index = state.actions.index_of(action);
    if (index >= state.consumed.size()) state.consumed.resize(index + 1);
    bool found = false;
    for_each_button(state, state.actions.controls(action), player_, [&](const Button& button, int owner) {
        std::int64_t& consumed_at = state.consumed[index][owner];
        if (button.pressed_at <= consumed_at || state.time.now - button.pressed_at > within_ticks) return;
        consumed_at = state.time.now;
        found = true;
    });
    return found;
}

bool PlayerInput::has_pad() const {
    for (int owner = 0; owner < max_players; ++owner) {
        if ((player_ == everyone || player_ == owner) && state_->buttons.has_pad(owner)) return true;
    }
    return false;
}

}  // namespace dunlin
