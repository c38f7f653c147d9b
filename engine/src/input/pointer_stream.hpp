#pragma once

#include <array>
#include <memory>
#include <span>

#include "dunlin/input/event.hpp"
#include "dunlin/input/pointer.hpp"

namespace dunlin {

/// Tracks the mouse and the fingers, and lends out one tick's PointerEvents.
class PointerStream {
public:
    PointerStream();

    void begin_tick();
    void apply(const InputEvent& event);
    void reset();
    /// Adds the events that would bring a fresh stream to this state.
    void describe_held(std::vector<InputEvent>& events) const;

    void set_multi_touch(bool on) { multi_touch_ = on; }
    void set_pooled(bool on) { pooled_ = on; }

    std::span<const PointerEvent> events() const { return events_; }
    std::span<const Touch> touches() const { return touches_; }
    Vec2 position() const { return position_; }
    bool moved() const { return moved_; }
    Vec2 wheel() const { return wheel_; }
    bool any_down() const;

private:
    void move_mouse(const InputEvent& event);
    void add_touch(const InputEvent& event);
    void change_touch(const InputEvent& event, PointerData::Kind kind);
    void cancel_all();
    PointerData& emit(PointerData::Kind kind, const Touch& pointer, Vec2 delta);
    PointerData& next_data();

    std::vector<std::unique_ptr<PointerData>> pool_;
    std::vector<std::unique_ptr<PointerData>> unpooled_;
    std::vector<PointerEvent> events_;
    std::uint64_t loan_{};
    bool pooled_{true};
    bool multi_touch_{true};

    std::vector<Touch> touches_;
    Touch mouse_;
    std::array<bool, mouse_button_count> mouse_down_{};
    std::uint32_t window_{};
    Vec2 position_;
    Vec2 wheel_;
    bool moved_{};
};

}  // namespace dunlin
