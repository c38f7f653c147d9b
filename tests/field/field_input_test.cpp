#include "field/field_session.hpp"

namespace demo::field {
namespace {

struct FieldInput : testing::Test, FieldSession {
    FieldInput() { start(); }

    float zoom() const { return scene().camera().zoom; }
    Vec2 looked() const { return scene().camera().center - hero(); }
    void tilt(PadAxis axis, float value, int frames) {
        send({InputEvent::pad_axis(axis, value)});
        run(frames);
        send({InputEvent::pad_axis(axis, 0)});
    }
    void squeeze(PadButton button, int frames) {
        send({InputEvent::pad_button(button, true)});
        run(frames);
        send({InputEvent::pad_button(button, false)});
    }
    // Walks until a foe is near, and gives its place on the screen.
    Vec2 meet_a_foe() {
        for (int i = 0; i < 100 && !field().nearest_foe(150); ++i) {
            const Vec2 foe = field().creatures()[field().nearest_foe(2000).value_or(0)].position.value();
            click(on_screen(hero() + limited(foe - hero(), 200)));
            run(8);
        }
        return on_screen(field().creatures()[field().nearest_foe(150).value_or(0)].body().center());
    }
    bool scores() {
        for (int i = 0; i < 30 && score() == 0; ++i) run(10);
        return score() > 0;
    }
};

TEST_F(FieldInput, AClickOrATapWalksThere) {
    click(on_screen(camp + Vec2{96, 0}));
    run(40);
    EXPECT_EQ(hero(), (camp + Vec2{96, 0}));
    tap(on_screen(camp));
    run(40);
    EXPECT_EQ(hero(), camp);
}

TEST_F(FieldInput, ALeftClickDoesNotAttackButARightClickDoes) {
    click(meet_a_foe());
    EXPECT_FALSE(scores());
    const Vec2 foe = meet_a_foe();
    send({InputEvent::mouse_button(MouseButton::right, true, foe),
          InputEvent::mouse_button(MouseButton::right, false, foe)});
    EXPECT_TRUE(scores());
}

TEST_F(FieldInput, ATapOnACreatureAttacksIt) {
    tap(meet_a_foe());
    EXPECT_TRUE(scores());
}

TEST_F(FieldInput, ADragLooksAtPaintedGroundAndTheNextOrderComesBack) {
    const auto is_lake = [&] {
        const Pixel pixel = app.screenshot()[{80, 62}];
        return pixel.b > pixel.g * 3 / 2 && pixel.b > pixel.r * 2 && pixel.b > 50;
    };
    EXPECT_FALSE(is_lake());
    send({InputEvent::touch_down(0, {1000, 500})});
    send({InputEvent::touch_move(0, {480, 306})});
    EXPECT_TRUE(is_lake());
    send({InputEvent::touch_cancel(0)});
    hold({Key::left}, 4);
    run(60);
    EXPECT_LT(length(looked()), 40);
}

TEST_F(FieldInput, APinchZoomsAboutTheFingersWithinLimitsAndGivesNoOrder) {
    const Vec2 between{800, 400};
    const Vec2 held = scene().camera().to_world(between, screen);
    const auto spread = [&](float half) {
        send({InputEvent::touch_move(0, between - Vec2{half, 0}), InputEvent::touch_move(1, between + Vec2{half, 0})});
    };
    send({InputEvent::touch_down(0, between - Vec2{100, 0}), InputEvent::touch_down(1, between + Vec2{100, 0})});
    spread(150);
    EXPECT_NEAR(zoom(), 1.5F, 0.01F);
    EXPECT_LT(distance(on_screen(held), between), 2);
    spread(400);
    EXPECT_EQ(zoom(), 2);
    spread(20);
    EXPECT_EQ(zoom(), 0.5F);
    send({InputEvent::touch_up(0, between - Vec2{20, 0}), InputEvent::touch_up(1, between + Vec2{20, 0})});
    run(10);
    EXPECT_EQ(hero(), camp);
}

TEST_F(FieldInput, AControllerWalksLooksZoomsAttacksAndPauses) {
    send({InputEvent::pad_connected(true)});
    tilt(PadAxis::left_x, 1, 15);
    EXPECT_GT(hero().x, camp.x + 60);
    run(10);
    const Vec2 rest = hero();
    tilt(PadAxis::right_y, -1, 20);
    EXPECT_LT(looked().y, -250);
    EXPECT_EQ(hero(), rest);
    squeeze(PadButton::right_shoulder, 10);
    EXPECT_GT(zoom(), 1.2F);
    squeeze(PadButton::left_shoulder, 14);
    EXPECT_LT(zoom(), 1);
    squeeze(PadButton::up, 15);
    EXPECT_LT(hero().y, rest.y - 60);

    meet_a_foe();
    press(PadButton::a);
    EXPECT_TRUE(scores());
    press(PadButton::start);
    EXPECT_NE(top<PauseDialog>(), nullptr);
}

TEST_F(FieldInput, AKeyboardWalksLooksZoomsAndAttacks) {
    hold({Key::left_shift, Key::right}, 20);
    EXPECT_GT(looked().x, 250);
    EXPECT_EQ(hero(), camp);
    hold({Key::equals}, 10);
    EXPECT_GT(zoom(), 1.2F);
    hold({Key::minus}, 14);
    EXPECT_LT(zoom(), 1);
    hold({Key::d}, 15);
    EXPECT_GT(hero().x, camp.x + 60);

    meet_a_foe();
    press(Key::space);
    EXPECT_TRUE(scores());
}

}  // namespace
}  // namespace demo::field
