#pragma once

#include <array>
#include <vector>

#include "dunlin/input/options.hpp"
#include "input/slots.hpp"
#include "input/tick_time.hpp"

namespace dunlin {

struct Button {
    std::int64_t pressed_at{TickTime::never};
    std::int64_t released_at{TickTime::never};
    float value{};
    bool held{};
    bool swallowed{};  ///< Its press was captured, so it counts as up until it is let go.
};

/// The state of every key, button and direction of a stick.
class Buttons {
public:
    void begin_tick(std::int64_t tick);
    void apply(const InputEvent& event, const InputOptions& options);
    /// Adds the events that would bring fresh Buttons to this state. The mouse is the pointer stream's to describe.
    void describe_held(std::vector<InputEvent>& events) const;

    const Button& at(Control control, int player) const;
    bool has_pad(int player) const { return pads_[player].connected; }

    void set_capturing(bool on) { capturing_ = on; }
    bool capturing() const { return capturing_; }
    std::optional<Control> captured() const { return captured_; }

private:
    struct Pad {
        std::array<float, pad_axis_count> raw_axes{};
        bool connected{};
    };

    void set(Control control, const InputEvent& cause, bool down, float value);
    void move_axis(const InputEvent& event, const InputOptions& options);
    void set_axis(int axis, const InputEvent& cause, float value);
    void release(Button& button) const;
    void release_pad(int player);

    std::array<Button, slot_count> buttons_{};
    std::array<Pad, max_players> pads_{};
    std::int64_t tick_{};
    bool capturing_{};
    std::optional<Control> captured_;
};

}  // namespace dunlin
