#pragma once

#include <array>
#include <span>

#include "dunlin/input/options.hpp"
#include "dunlin/input/pointer.hpp"
#include "input/tick_time.hpp"

namespace dunlin {

/// Finds gestures in the pointer stream. It follows one thing at a time: a mouse button, or the fingers.
class GestureRecognizer {
public:
    /// Both are borrowed.
    GestureRecognizer(const TickTime& time, const InputOptions& options);

    void begin_tick();
    /// A carried press began before a restart, so it can drag but not tap.
    void apply(const PointerData& event, bool carried);
    void end_tick();
    void cancel();

    std::span<const Gesture> gestures() const { return gestures_; }

private:
    enum class Phase : std::uint8_t { idle, pressed, dragging, pinching };

    struct Press {
        Phase phase{Phase::idle};
        bool is_touch{};
        MouseButton button{};
        bool may_tap{};
        std::int64_t began_at{};
        Vec2 start{};
        Vec2 position{};  ///< In a pinch, midway between the fingers.
        float spread{};
    };

    struct Tap {
        Press press{};
        std::int64_t ended_at{TickTime::never};
    };

    void apply_mouse(const PointerData& event, bool carried);
    void apply_touch(const PointerData& event, bool carried);
    void begin_press(const PointerData& event, Vec2 position, bool may_tap);
    void move_to(Vec2 position);
    void lift(Vec2 position);
    void abandon();
    void tap();
    void begin_pinch(std::span<const Touch> touches);
    void move_pinch(std::span<const Touch> touches);
    Vec2 velocity() const;
    Gesture& emit(Gesture::Kind kind, Vec2 position);
    Gesture& extend(Gesture::Kind kind, Vec2 position);

    const TickTime* time_;
    const InputOptions* options_;
    std::vector<Gesture> gestures_;
    Press press_;
    Tap last_tap_;
    std::array<Vec2, 128> trail_{};  ///< Where the press was as each recent tick began.
};

}  // namespace dunlin
