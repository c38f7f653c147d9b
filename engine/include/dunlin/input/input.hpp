#pragma once

#include <memory>

#include "dunlin/input/actions.hpp"
#include "dunlin/input/options.hpp"
#include "dunlin/input/pointer.hpp"
#include "dunlin/input/queue.hpp"

namespace dunlin {

struct InputState;

/// The keys and controller of one player, valid as long as its Input. An unknown action throws Error.
class PlayerInput {
public:
    /// Went down in this tick. For an action any of its controls counts, even while another is held.
    bool pressed(Control control) const;
    bool pressed(Action action) const;
    /// Is down at the end of this tick.
    bool held(Control control) const;
    bool held(Action action) const;
    /// Went up in this tick. An action is released when the last of its controls is.
    bool released(Control control) const;
    bool released(Action action) const;
    /// Pressed, and then again at intervals while held, as menus and text fields want.
    bool repeated(Control control) const;
    bool repeated(Action action) const;

    /// From 0 to 1, past the dead zone. A tap shorter than a tick counts for that tick.
    float value(Control control) const;
    float value(Action action) const;
    /// From -1 to 1: one action's value less another's.
    float axis(Action negative, Action positive) const { return value(positive) - value(negative); }
    /// From "left", "right", "up" and "down". No longer than 1.
    Vec2 direction() const;

    /// True once for a press made at most `within_ticks` ago, so that a jump pressed just before landing counts.
    bool consume(Action action, int within_ticks);

    /// Whether a controller is plugged in.
    bool has_pad() const;

protected:
    static constexpr int everyone = -1;
    PlayerInput(InputState& state, int player) : state_{&state}, player_{player} {}

private:
    friend class Input;

    InputState* state_;
    int player_;
};

/// What the rules see in one tick, from all players together. It depends only on the events and the count of ticks.
class Input : public PlayerInput {
public:
    explicit Input(Duration tick_period);
    Input(Input&& other) noexcept;
    Input& operator=(Input&& other) noexcept;
    ~Input();

    /// Ends the previous tick, and with it every span and view of text that it gave out.
    void begin_tick(std::span<const InputEvent> events);

    /// From 0 to max_players - 1. Any other has no controller, and triggers no action.
    PlayerInput player(int index) const;
    Actions& actions();
    const Actions& actions() const;
    /// A game may change these at any time.
    InputOptions& options();

    /// UTF-8 typed in this tick, while text input is on.
    std::string_view text() const;

    /// The window lost the focus in this tick, which released everything. A game may want to pause.
    bool lost_focus() const;

    /// Where the mouse or a finger last was, in logical coordinates.
    Vec2 pointer() const;
    /// Whether pointer() changed in this tick.
    bool pointer_moved() const;
    /// Whether any mouse button or finger is down.
    bool pointer_down() const;
    /// This tick's total, in clicks. Away from the player is +y.
    Vec2 wheel() const;
    /// The fingers that are down, oldest first.
    std::span<const Touch> touches() const;
    /// This tick's steps of the mouse and fingers, in order.
    std::span<const PointerEvent> pointer_events() const;
    /// This tick's gestures, in order.
    std::span<const Gesture> gestures() const;
    /// Drops this tick's gestures. What is down now makes no more of them, not even a drag_end.
    void cancel_gestures();

    /// When off, a finger is ignored if another is down.
    void set_multi_touch(bool on);
    /// When off, every pointer event is allocated, for comparison.
    void set_event_pool(bool on);

    /// For a rebinding screen: the next control pressed goes to captured(), and triggers no action.
    void begin_capture();
    void cancel_capture();
    bool capturing() const;
    /// Set for the one tick in which a capture ends with a press.
    std::optional<Control> captured() const;

    /// Forgets all that has happened. Bindings, options and the two settings are kept.
    void reset();
    /// reset(), then queues what was held as `carried` events, so that a recording can start here.
    void restart(InputQueue& queue);

private:
    explicit Input(std::unique_ptr<InputState> state);

    std::unique_ptr<InputState> owned_;
};

}  // namespace dunlin
