#pragma once

#include <cstdint>
#include <vector>

#include "dunlin/core/check.hpp"
#include "dunlin/core/vec2.hpp"
#include "dunlin/input/keys.hpp"

namespace dunlin {

/// A finger on the screen, or the mouse. Positions are logical.
struct Touch {
    static constexpr int mouse = -1;

    int id{mouse};  ///< Stays the same until the finger lifts, and may then be reused.
    Vec2 position{};
    Vec2 start{};  ///< Where it went down.

    friend constexpr bool operator==(const Touch&, const Touch&) = default;
};

/// One step of the mouse or a finger.
struct PointerData {
    /// `cancel` ends a press that must not count as a click.
    enum class Kind : std::uint8_t { down, move, up, cancel, wheel };

    Kind kind{Kind::move};
    bool is_touch{};
    MouseButton button{MouseButton::left};  ///< For down, up and cancel. A finger counts as the left button.
    std::uint32_t window{};                 ///< SDL's id of the window, or 0.
    Vec2 position{};
    Vec2 delta{};                  ///< Since this pointer's previous event.
    Vec2 wheel{};                  ///< In clicks. Away from the player is +y.
    std::vector<Touch> changed{};  ///< The pointers that this event is about.
    std::vector<Touch> touches{};  ///< Every finger that is down afterwards, oldest first.
};

/// A loan of pooled PointerData that ends with its tick: `event->position`. Later use trips a check.
class PointerEvent {
public:
    const PointerData& operator*() const {
        DUNLIN_CHECK(*current_loan_ == loan_, "a PointerEvent lasts for one tick: copy() it to keep it");
        return *data_;
    }
    const PointerData* operator->() const { return &**this; }
    /// Yours to keep. It allocates.
    PointerData copy() const { return **this; }

private:
    friend class PointerStream;
    PointerEvent(const PointerData& data, const std::uint64_t& current_loan)
        : data_{&data}, current_loan_{&current_loan}, loan_{current_loan} {}

    const PointerData* data_;
    const std::uint64_t* current_loan_;
    std::uint64_t loan_;
};

/// What the mouse or the fingers meant. Positions are logical.
struct Gesture {
    enum class Kind : std::uint8_t {
        tap,         ///< On release, at the place of the press. Never after a drag, pinch or long press.
        double_tap,  ///< Follows the second tap.
        long_press,  ///< While still held. A drag may follow.
        drag_begin,  ///< At the place of the press.
        drag,        ///< The first one's delta reaches back to the press.
        drag_end,    ///< Also when cancelled or turned into a pinch, and then with no velocity.
        fling,       ///< Follows a fast drag_end.
        pinch,       ///< Move by `delta`, then zoom by `scale` about `position`, midway between the fingers.
    };

    Kind kind{Kind::tap};
    Vec2 position{};
    Vec2 delta{};                           ///< Since the previous drag or pinch.
    Vec2 velocity{};                        ///< Units a second, for drag, drag_end and fling.
    float scale{1};                         ///< Since the previous pinch. Above 1 when the fingers spread.
    MouseButton button{MouseButton::left};  ///< A finger counts as the left button.
    bool is_touch{};
};

}  // namespace dunlin
