#include "bullets/steering.hpp"

#include <gtest/gtest.h>

namespace demo::bullets {
namespace {

using namespace dunlin;
using Event = InputEvent;

struct BulletsSteering : testing::Test {
    Input input{std::chrono::milliseconds{16}};
    Steering steering;
    Ship ship;
    const Vec2 start = ship.position.value();

    BulletsSteering() {
        input.actions().bind("fire", {Key::z});
        input.actions().bind("slow", {Key::left_shift});
        input.actions().bind("bomb", {Key::x});
    }
    Helm tick(std::initializer_list<Event> events = {}) {
        input.begin_tick({events.begin(), events.size()});
        const Helm helm = steering.read(input, ship.position.value());
        ship.steer(helm);
        return helm;
    }
    Vec2 settled() {
        for (int i = 0; i < 100; ++i) tick();
        return ship.position.value();
    }
};

TEST_F(BulletsSteering, KeysAndSticksMoveAtTheShipsSpeedAndFireOnlyWhenAsked) {
    EXPECT_EQ(tick({Event::key(Key::left, true)}), (Helm{.right = -54}));
    EXPECT_EQ(tick({Event::key(Key::left_shift, true), Event::key(Key::z, true), Event::key(Key::x, true)}),
              (Helm{-22, 0, true, true, true}));
    EXPECT_EQ(tick({Event::key(Key::left, false), Event::pad_axis(PadAxis::left_y, 0.6F)}), (Helm{0, 11, true, true}));
}

TEST_F(BulletsSteering, TheShipFollowsTheMouseWhoseButtonsFocusAndBomb) {
    tick({Event::mouse_move({500, 310})});
    EXPECT_TRUE(tick({Event::mouse_move({500, 300})}).firing);
    EXPECT_LT(distance(settled(), {500, 300}), 0.1F);
    EXPECT_TRUE(tick({Event::mouse_button(MouseButton::left, true, {500, 300})}).focused);
    EXPECT_TRUE(tick({Event::mouse_button(MouseButton::right, true, {500, 300})}).bombing);
    EXPECT_FALSE(tick().bombing);
}

TEST_F(BulletsSteering, AfterKeysTheMouseNeedsAClick) {
    tick({Event::key(Key::up, true)});
    tick({Event::key(Key::up, false), Event::mouse_move({400, 100}), Event::mouse_move({500, 300})});
    EXPECT_LT(distance(settled(), start), 6);
    tick({Event::mouse_button(MouseButton::left, true, {500, 300})});
    tick({Event::mouse_button(MouseButton::left, false, {500, 300})});
    EXPECT_LT(distance(settled(), {500, 300}), 0.1F);
}

TEST_F(BulletsSteering, AFingerDragsTheShipFromAnywhereAndASecondOneFocuses) {
    EXPECT_EQ(tick({Event::touch_down(0, {1100, 300})}), (Helm{.firing = true}));
    tick({Event::touch_move(0, {1060, 280})});
    const Vec2 dragged = settled();
    EXPECT_LT(distance(dragged, start + Vec2{-52, -26}), 0.1F);
    EXPECT_TRUE(tick({Event::touch_down(1, {200, 300})}).focused);
    tick({Event::touch_move(1, {250, 350})});
    EXPECT_EQ(settled(), dragged);
}

TEST_F(BulletsSteering, AFingerOnABombButtonBombsAndNeitherFliesNorFocuses) {
    const Vec2 button = Steering::bomb_buttons[0].center();
    EXPECT_TRUE(tick({Event::touch_down(0, button)}).bombing);
    EXPECT_FALSE(tick({Event::touch_move(0, button + Vec2{30, 0}), Event::touch_down(1, {900, 400})}).focused);
    tick({Event::touch_move(1, {900, 390})});
    EXPECT_LT(distance(settled(), start + Vec2{0, -13}), 0.1F);
}

}  // namespace
}  // namespace demo::bullets
