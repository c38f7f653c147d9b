#include "input/rig.hpp"
#include "support/allocations.hpp"

namespace dunlin::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using enum Gesture::Kind;
using Step = PointerData::Kind;
using Pointers = InputRig;
using Gestures = InputRig;

InputEvent press(Vec2 at, MouseButton button = MouseButton::left) { return InputEvent::mouse_button(button, true, at); }
InputEvent lift(Vec2 at, MouseButton button = MouseButton::left) { return InputEvent::mouse_button(button, false, at); }

TEST_F(Pointers, EventsCarryTheChangedAndAllTouches) {
    tick({InputEvent::touch_down(7, {10, 10}), InputEvent::touch_down(2, {50, 50})});
    tick({InputEvent::touch_move(2, {55, 50}), InputEvent::touch_up(7, {10, 10}), InputEvent::touch_move(9, {})});
    const Touch first{7, {10, 10}, {10, 10}};
    const Touch second{2, {55, 50}, {50, 50}};
    const std::span<const PointerEvent> events = input.pointer_events();
    ASSERT_EQ(events.size(), 2U);
    EXPECT_EQ(events[0]->delta, (Vec2{5, 0}));
    EXPECT_THAT(events[0]->changed, ElementsAre(second));
    EXPECT_THAT(events[0]->touches, ElementsAre(first, second));
    EXPECT_THAT(events[1]->changed, ElementsAre(first));
    EXPECT_THAT(events[1]->touches, ElementsAre(second));
}

TEST_F(Pointers, WithoutMultiTouchOnlyTheFirstFingerCounts) {
    input.set_multi_touch(false);
    tick({InputEvent::touch_down(0, {10, 10}), InputEvent::touch_down(1, {50, 50}), InputEvent::touch_move(1, {}),
          InputEvent::touch_up(0, {10, 10})});
    EXPECT_EQ(input.pointer_events().size(), 2U);
    EXPECT_THAT(gesture_kinds(), ElementsAre(tap));
    EXPECT_FALSE(input.pointer_down());
}

TEST_F(Pointers, ExtraFingersAreIgnored) {
    for (int finger = 0; finger < 30; ++finger) queue.push(InputEvent::touch_down(finger, {}));
    tick();
    EXPECT_EQ(std::ssize(input.touches()), max_touches);
}

TEST_F(Pointers, ACopyOutlivesItsTickAndALoanDoesNot) {
    tick({InputEvent::touch_down(0, {1, 2})});
    const PointerEvent loan = input.pointer_events()[0];
    const PointerData kept = loan.copy();
    tick({InputEvent::touch_up(0, {3, 4})});
    EXPECT_THAT(kept.touches, ElementsAre(Touch{0, {1, 2}, {1, 2}}));
#ifndef NDEBUG
    EXPECT_DEATH(loan.copy(), "lasts for one tick");
#endif
}

TEST_F(Pointers, AFloodAllocatesNothingAndKeepsItsEnd) {
    tick({InputEvent::touch_down(0, {}), InputEvent::touch_down(1, {})});
    const AllocationCount allocations;
    for (int frame = 0; frame < 3; ++frame) {
        for (int step = 1; step <= 10'000; ++step) {
            const Vec2 at = to_vec2({step, frame});
            queue.push(InputEvent::touch_move(step % 2, at));
            queue.push(InputEvent::wheel({0, 0.5F}, at));
            queue.push(InputEvent::mouse_move(at));
            if (step == 5000) queue.push(frame % 2 == 0 ? press(at) : lift(at));
        }
        tick();
    }
    EXPECT_EQ(allocations.value(), 0U);
    EXPECT_LT(std::ssize(input.pointer_events()), InputQueue::max_moves_per_tick + 10);
    EXPECT_EQ(input.pointer(), (Vec2{10'000, 2}));
    EXPECT_EQ(input.touches()[1].position, (Vec2{9999, 2}));
    EXPECT_EQ(input.wheel(), (Vec2{0, 5000}));
    EXPECT_TRUE(input.pressed(MouseButton::left) && input.pointer_moved());
    tick();
    EXPECT_FALSE(input.pointer_moved());
}

TEST_F(Pointers, WithThePoolOffEachEventAllocates) {
    input.set_event_pool(false);
    tick({InputEvent::touch_down(0, {})});
    const AllocationCount allocations;
    tick({InputEvent::touch_move(0, {1, 1})});
    EXPECT_EQ(allocations.value(), 3U);
    EXPECT_EQ(input.pointer_events()[0]->touches[0].position, (Vec2{1, 1}));
}

TEST_F(Gestures, ATapMayWobble) {
    tick({press({100, 100}, MouseButton::right), InputEvent::mouse_move({103, 102})});
    tick({lift({103, 102}, MouseButton::right)});
    ASSERT_THAT(gesture_kinds(), ElementsAre(tap));
    EXPECT_EQ(input.gestures()[0].position, (Vec2{100, 100}));
    EXPECT_EQ(input.gestures()[0].button, MouseButton::right);
}

TEST_F(Gestures, ADoubleTapIsTwoNearAndQuickTaps) {
    const auto click = [&](Vec2 at, MouseButton button = MouseButton::left) {
        tick({press(at, button), lift(at, button)});
        return gesture_kinds();
    };
    EXPECT_THAT(click({}), ElementsAre(tap));
    EXPECT_THAT(click({5, 5}), ElementsAre(tap, double_tap));
    EXPECT_THAT(click({}), ElementsAre(tap));
    EXPECT_THAT(click({200, 0}), ElementsAre(tap));
    wait(18);
    EXPECT_THAT(click({200, 0}), ElementsAre(tap));
    EXPECT_THAT(click({200, 0}, MouseButton::right), ElementsAre(tap));
}

TEST_F(Gestures, ALongPressComesOnceAndIsNoTap) {
    tick({InputEvent::touch_down(0, {9, 9})});
    wait(30);
    EXPECT_THAT(gesture_kinds(), ElementsAre(long_press));
    tick();
    EXPECT_THAT(gesture_kinds(), IsEmpty());
    tick({InputEvent::touch_up(0, {9, 9})});
    EXPECT_THAT(gesture_kinds(), IsEmpty());
}

TEST_F(Gestures, ADragIncludesItsSlopAndIsNoTapEvenWhenItReturns) {
    tick({press({100, 100}), InputEvent::mouse_move({104, 100})});
    EXPECT_THAT(gesture_kinds(), IsEmpty());
    tick({InputEvent::mouse_move({110, 100}), InputEvent::mouse_move({120, 100})});
    ASSERT_THAT(gesture_kinds(), ElementsAre(drag_begin, drag));
    EXPECT_EQ(input.gestures()[0].position, (Vec2{100, 100}));
    EXPECT_EQ(input.gestures()[1].delta, (Vec2{20, 0}));
    tick({InputEvent::mouse_move({100, 100})});
    wait(6);
    tick({lift({100, 100})});
    EXPECT_THAT(gesture_kinds(), ElementsAre(drag_end));
}

TEST(Fling, HasTheSameVelocityAtAnyTickRate) {
    for (const int rate : {30, 60, 240}) {
        Input input{seconds(1.0 / rate)};
        Vec2 at;
        input.begin_tick(std::array{InputEvent::touch_down(0, at)});
        for (int step = 0; step < rate; ++step) {
            at.y -= 1200 / static_cast<float>(rate);
            input.begin_tick(std::array{step + 1 < rate ? InputEvent::touch_move(0, at) : InputEvent::touch_up(0, at)});
        }
        ASSERT_FALSE(input.gestures().empty());
        EXPECT_EQ(input.gestures().back().kind, fling);
        EXPECT_NEAR(input.gestures().back().velocity.y, -1200, 1);
    }
}

TEST_F(Gestures, APinchEndsADragAndNeverTaps) {
    tick({InputEvent::touch_down(0, {50, 100}), InputEvent::touch_move(0, {100, 100})});
    tick({InputEvent::touch_down(1, {200, 100})});
    EXPECT_THAT(gesture_kinds(), ElementsAre(drag_end));
    tick({InputEvent::touch_move(0, {50, 110}), InputEvent::touch_move(1, {250, 110})});
    ASSERT_THAT(gesture_kinds(), ElementsAre(pinch));
    EXPECT_NEAR(input.gestures()[0].scale, 2, 1e-5F);
    EXPECT_EQ(input.gestures()[0].position, (Vec2{150, 110}));
    EXPECT_EQ(input.gestures()[0].delta, (Vec2{0, 10}));
    tick({InputEvent::touch_up(0, {50, 110}), InputEvent::touch_up(1, {250, 110})});
    EXPECT_THAT(gesture_kinds(), IsEmpty());
}

TEST_F(Gestures, TheFingerLeftFromAPinchDragsWithoutAJump) {
    tick({InputEvent::touch_down(0, {}), InputEvent::touch_down(1, {300, 0}), InputEvent::touch_up(0, {})});
    tick({InputEvent::touch_move(1, {320, 0})});
    ASSERT_THAT(gesture_kinds(), ElementsAre(drag_begin, drag));
    EXPECT_EQ(input.gestures()[1].delta, (Vec2{20, 0}));
}

TEST_F(Gestures, FingersOnOneSpotGiveAFiniteScale) {
    tick({InputEvent::touch_down(0, {}), InputEvent::touch_down(1, {}), InputEvent::touch_move(1, {10, 0})});
    ASSERT_THAT(gesture_kinds(), ElementsAre(pinch));
    EXPECT_EQ(input.gestures()[0].scale, 10);
}

TEST_F(Gestures, ACancelledTouchNeitherTapsNorFlings) {
    tick({InputEvent::touch_down(0, {5, 5}), InputEvent::touch_cancel(0)});
    EXPECT_THAT(gesture_kinds(), IsEmpty());
    EXPECT_EQ(input.pointer_events().back()->kind, Step::cancel);
    EXPECT_EQ(input.pointer_events().back()->position, (Vec2{5, 5}));
    tick({InputEvent::touch_down(0, {}), InputEvent::touch_move(0, {500, 0}), InputEvent::touch_cancel(0)});
    ASSERT_THAT(gesture_kinds(), ElementsAre(drag_begin, drag, drag_end));
    EXPECT_EQ(input.gestures().back().velocity, Vec2{});
}

TEST_F(Gestures, APressFromBeforeACancelMakesNone) {
    tick({press({})});
    input.cancel_gestures();
    tick({lift({})});
    EXPECT_THAT(gesture_kinds(), IsEmpty());
    tick({press({}), lift({})});
    EXPECT_THAT(gesture_kinds(), ElementsAre(tap));
}

}  // namespace
}  // namespace dunlin::test
