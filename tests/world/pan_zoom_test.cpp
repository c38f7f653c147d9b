#include "dunlin/world/pan_zoom.hpp"

#include <gtest/gtest.h>

#include "dunlin/input/event.hpp"

namespace dunlin {
namespace {

struct PanZoomTest : testing::Test {
    static constexpr Duration period = seconds(1.0 / 60);
    Input input{period};
    PanZoom view{{400, 300}, {.bounds = {0, 0, 4000, 3000}, .min_zoom = 0.05F, .max_zoom = 4}};

    PanZoomTest() { view.look_at({.center = {2000, 1500}}); }
    void tick(const std::vector<InputEvent>& events = {}) {
        input.begin_tick(events);
        view.advance(input, period);
    }
    void swipe() {
        tick({InputEvent::touch_down(0, {300, 100})});
        for (int i = 1; i <= 8; ++i) tick({InputEvent::touch_move(0, {300 - 20 * static_cast<float>(i), 100})});
    }
};

TEST_F(PanZoomTest, TheWorldStaysUnderADraggingFinger) {
    const Vec2 grabbed = view.to_world({300, 100});
    swipe();
    EXPECT_LT(distance(view.to_world({140, 100}), grabbed), 0.01F);
}

TEST_F(PanZoomTest, AFlingGlidesToAStopAndATouchCatchesIt) {
    swipe();
    tick({InputEvent::touch_up(0, {140, 100})});
    const float released_at = view.camera().center.x;
    const float speed = -input.gestures().back().velocity.x;
    EXPECT_GT(speed, 800);
    for (int i = 0; i < 120; ++i) tick();
    EXPECT_FALSE(view.gliding());
    EXPECT_NEAR(view.camera().center.x - released_at, speed * 0.3, 5);

    swipe();
    tick({InputEvent::touch_up(0, {140, 100})});
    EXPECT_TRUE(view.gliding());
    tick({InputEvent::touch_down(0, {140, 100})});
    EXPECT_FALSE(view.gliding());
}

TEST_F(PanZoomTest, TheWorldStaysUnderBothFingersOfAPinch) {
    const Vec2 left = view.to_world({100, 100});
    const Vec2 right = view.to_world({200, 100});
    tick({InputEvent::touch_down(0, {100, 100}), InputEvent::touch_down(1, {200, 100})});
    tick({InputEvent::touch_move(0, {80, 150}), InputEvent::touch_move(1, {330, 150})});
    EXPECT_LT(distance(view.to_world({80, 150}), left), 0.05F);
    EXPECT_LT(distance(view.to_world({330, 150}), right), 0.05F);
}

TEST_F(PanZoomTest, TheWheelZoomsAboutTheCursorUpToTheLimit) {
    const Vec2 pointed_at = view.to_world({50, 250});
    for (int i = 0; i < 30; ++i) tick({InputEvent::wheel({0, 1}, {50, 250})});
    EXPECT_EQ(view.camera().zoom, 4);
    EXPECT_LT(distance(view.to_world({50, 250}), pointed_at), 0.05F);
}

TEST_F(PanZoomTest, TheViewStaysInsideTheBoundsOrCentresThem) {
    view.pan({1e6F, -1e6F});
    EXPECT_EQ(view.to_world({0, 300}), (Vec2{0, 3000}));
    view.zoom(0.001F, {});
    EXPECT_EQ(view.camera().center, (Vec2{2000, 1500}));
}

}  // namespace
}  // namespace dunlin
