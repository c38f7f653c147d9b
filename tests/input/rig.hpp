#pragma once

#include <gmock/gmock.h>

#include <ostream>

#include "dunlin/input/input.hpp"

namespace dunlin {

inline std::ostream& operator<<(std::ostream& out, Vec2 v) { return out << '{' << v.x << ", " << v.y << '}'; }

namespace test {

/// A queue feeding an Input at 60 ticks a second.
struct InputRig : testing::Test {
    InputQueue queue;
    Input input{seconds(1.0 / 60)};

    void tick(std::initializer_list<InputEvent> events = {}) {
        for (const InputEvent& event : events) queue.push(event);
        input.begin_tick(queue.take_tick());
    }
    void wait(int ticks) {
        for (; ticks > 0; --ticks) tick();
    }
    std::vector<Gesture::Kind> gesture_kinds() const {
        std::vector<Gesture::Kind> kinds;
        for (const Gesture& gesture : input.gestures()) kinds.push_back(gesture.kind);
        return kinds;
    }
};

constexpr InputEvent down(Key key) { return InputEvent::key(key, true); }
constexpr InputEvent up(Key key) { return InputEvent::key(key, false); }

}  // namespace test
}  // namespace dunlin
