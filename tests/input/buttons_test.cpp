#include <array>

#include "dunlin/core/random.hpp"
#include "input/rig.hpp"
#include "support/files.hpp"

namespace dunlin::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Keys = InputRig;
using Sticks = InputRig;
using Bindings = InputRig;
using Restart = InputRig;

TEST_F(Keys, EdgesLastOneTick) {
    tick({down(Key::z)});
    EXPECT_TRUE(input.pressed(Key::z) && input.held(Key::z) && !input.released(Key::z));
    tick({down(Key::z)});
    EXPECT_TRUE(!input.pressed(Key::z) && input.held(Key::z));
    tick({up(Key::z)});
    EXPECT_TRUE(!input.held(Key::z) && input.released(Key::z));
    tick({up(Key::z)});
    EXPECT_FALSE(input.released(Key::z));
}

TEST_F(Keys, ATapShorterThanATickCounts) {
    tick({down(Key::d), up(Key::d)});
    EXPECT_TRUE(input.pressed("right") && input.released("right") && !input.held("right"));
    EXPECT_EQ(input.direction(), (Vec2{1, 0}));
    tick();
    EXPECT_EQ(input.direction(), Vec2{});
}

TEST_F(Keys, ASecondPressWaitsWithAllThatFollowsIt) {
    tick({down(Key::z), up(Key::z), down(Key::z), down(Key::x)});
    EXPECT_TRUE(input.pressed(Key::z) && !input.pressed(Key::x));
    tick();
    EXPECT_TRUE(input.pressed(Key::z) && input.pressed(Key::x));
}

// Counts edges up as they are made, and down as ticks report them.
struct Edges : InputRig {
    struct Tally {
        Control control;
        InputEvent event;
        int presses{};
        int releases{};
    };
    std::array<Tally, 4> tallies{{{Key::a, up(Key::a)},
                                  {Key::space, up(Key::space)},
                                  {MouseButton::right, InputEvent::mouse_button(MouseButton::right, false, {})},
                                  {PadButton::x, InputEvent::pad_button(PadButton::x, false, 3)}}};

    void act(Random& random) {
        if (random.chance(0.05F)) {
            queue.push(InputEvent::focus_lost());
            for (Tally& tally : tallies) tally.releases += std::exchange(tally.event.down, false) ? 1 : 0;
            return;
        }
        Tally& tally = random.pick(tallies);
        tally.event.down = !tally.event.down;
        ++(tally.event.down ? tally.presses : tally.releases);
        queue.push(tally.event);
        for (int move = random.below(30); move > 0; --move) queue.push(InputEvent::mouse_move({1, 2}));
    }

    bool tick_had_events() {
        const std::span<const InputEvent> events = queue.take_tick();
        input.begin_tick(events);
        for (Tally& tally : tallies) {
            tally.presses -= input.pressed(tally.control) ? 1 : 0;
            tally.releases -= input.released(tally.control) ? 1 : 0;
        }
        return !events.empty();
    }
};

TEST_F(Edges, AreNeverLostOrDoubledWhateverTheTicksPerFrame) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Random random{seed};
        for (int frame = 0; frame < 60; ++frame) {
            for (int left = random.below(8); left > 0; --left) act(random);
            for (int left = random.below(4); left > 0; --left) tick_had_events();
        }
        while (tick_had_events()) {
        }
        for (const Tally& tally : tallies) {
            ASSERT_EQ(tally.presses, 0) << "seed " << seed;
            ASSERT_EQ(tally.releases, 0) << "seed " << seed;
            ASSERT_EQ(input.held(tally.control), tally.event.down) << "seed " << seed;
        }
    }
}

TEST_F(Keys, RepeatAfterADelay) {
    std::vector<int> repeats;
    queue.push(down(Key::down));
    for (int now = 0; now <= 30; ++now) {
        tick();
        EXPECT_EQ(input.repeated(Key::down), input.repeated("down"));
        if (input.repeated(Key::down)) repeats.push_back(now);
    }
    EXPECT_THAT(repeats, ElementsAre(0, 24, 27, 30));
}

TEST_F(Keys, TextLastsOneTick) {
    queue.push_text("é世😀");
    tick({InputEvent::text(0xD800)});
    EXPECT_EQ(input.text(), "é世😀");
    tick();
    EXPECT_EQ(input.text(), "");
}

TEST_F(Sticks, HaveARoundDeadZoneAndNeverExceedOne) {
    const auto tilt = [&](Vec2 to) {
        tick({InputEvent::pad_axis(PadAxis::left_x, to.x), InputEvent::pad_axis(PadAxis::left_y, to.y)});
        return input.direction();
    };
    EXPECT_EQ(tilt({0.13F, -0.13F}), Vec2{});
    EXPECT_NEAR(tilt({0.6F, 0}).x, 0.5F, 1e-6F);
    const Vec2 shallow = tilt({0.9F, 0.09F});
    EXPECT_NEAR(shallow.y / shallow.x, 0.1F, 1e-5F);
    tick({down(Key::up)});
    Random random;
    for (int round = 0; round < 500; ++round) ASSERT_LE(length(tilt(random.point_in({-1, -1, 2, 2}))), 1);
}

TEST_F(Sticks, DoNotPressAgainWhenTrembling) {
    int presses = 0;
    for (const float value : {-0.59F, -0.62F, -0.58F, -0.63F, -0.55F, 0.0F, -1.0F}) {
        tick({InputEvent::pad_axis(PadAxis::left_y, value)});
        presses += input.pressed("up") ? 1 : 0;
    }
    EXPECT_EQ(presses, 2);
}

TEST_F(Sticks, AFloodFromTheMouseHidesNoPullOfATrigger) {
    for (int move = 0; move < 1000; ++move) queue.push(InputEvent::mouse_move({1, 2}));
    tick({InputEvent::pad_axis(PadAxis::right_trigger, 1), InputEvent::pad_axis(PadAxis::right_trigger, 0)});
    EXPECT_TRUE(input.pressed(PadAxis::right_trigger) && input.released(PadAxis::right_trigger));
}

TEST_F(Bindings, AnActionIsReleasedWithItsLastControl) {
    tick({down(Key::a), down(Key::left)});
    tick({up(Key::a)});
    EXPECT_TRUE(input.held("left") && !input.released("left"));
    tick({up(Key::left)});
    EXPECT_TRUE(input.released("left"));
}

TEST_F(Bindings, BadNamesAreExplained) {
    EXPECT_EQ(error_of([&] { input.held("confrim"); }), "no action is named 'confrim'; did you mean 'confirm'?");
    EXPECT_THAT(error_of([&] { input.actions().bind("a=b", {}); }), HasSubstr("cannot name an action"));
}

TEST_F(Bindings, ABufferedPressIsConsumedOnceByEachAction) {
    input.actions().bind("jump", {Key::space});
    EXPECT_FALSE(input.consume("jump", 100));
    tick({down(Key::space), up(Key::space)});
    wait(3);
    EXPECT_FALSE(input.consume("jump", 2));
    EXPECT_TRUE(input.consume("jump", 3));
    EXPECT_FALSE(input.consume("jump", 3));
    EXPECT_TRUE(input.consume("confirm", 3));
    tick({down(Key::space)});
    EXPECT_TRUE(input.consume("jump", 0));
}

TEST_F(Bindings, EachPlayerHasTheirOwnKeysAndController) {
    input.actions().bind("fire", {Key::z, Control{Key::m}.for_player(1), PadButton::a});
    tick({down(Key::m), InputEvent::pad_button(PadButton::a, true, 2)});
    EXPECT_FALSE(input.player(0).pressed("fire"));
    EXPECT_TRUE(input.player(1).consume("fire", 0));
    EXPECT_TRUE(input.player(2).consume("fire", 0));
    EXPECT_FALSE(input.player(1).held(PadButton::a));
    EXPECT_TRUE(input.held(PadButton::a));
    tick({down(Key::z)});
    EXPECT_TRUE(input.player(0).pressed("fire") && !input.player(1).pressed("fire"));
}

TEST_F(Bindings, ACapturedPressTriggersNothing) {
    tick({down(Key::enter)});
    input.begin_capture();
    tick({InputEvent::pad_axis(PadAxis::left_x, 0.3F)});
    EXPECT_TRUE(input.capturing());
    tick({down(Key::escape)});
    EXPECT_EQ(input.captured(), Control{Key::escape});
    EXPECT_FALSE(input.capturing() || input.pressed("back") || input.held("back"));
    tick({up(Key::escape)});
    EXPECT_FALSE(input.captured() || input.released("back"));
    input.begin_capture();
    tick({InputEvent::pad_axis(PadAxis::left_x, -1)});
    EXPECT_EQ(input.captured(), Control::negative(PadAxis::left_x));
    input.begin_capture();
    input.cancel_capture();
    tick({down(Key::escape)});
    EXPECT_TRUE(input.pressed("back"));
}

TEST_F(Bindings, APlayersChoiceOutlivesLaterDefaults) {
    Actions earlier;
    earlier.bind("Fire", {Key::z});
    earlier.rebind("fire", {Control{Key::x}.for_player(1), MouseButton::right, Control::negative(PadAxis::right_y)});
    earlier.rebind("back", {});
    EXPECT_EQ(earlier.to_text(), "dunlin-bindings 1\nback =\nFire = x@1, mouse:right, pad:right_y-\n");

    Actions& actions = input.actions();
    actions.set_from_text(earlier.to_text());
    actions.bind("Fire", {Key::z});
    EXPECT_EQ(actions.to_text(), earlier.to_text());
    EXPECT_THAT(actions.names_using(Key::x), ElementsAre("Fire"));
    actions.restore_default("fire");
    tick({down(Key::z), down(Key::escape)});
    EXPECT_TRUE(input.pressed("fire") && !input.pressed("back"));
}

TEST_F(Bindings, HandEditedTextLoads) {
    input.actions().set_from_text("\xEF\xBB\xBF\r\nDunlin-Bindings 1\r\n\r\n# mine\r\n  LEFT=Q ,Pad:X  # AZERTY\r\n");
    EXPECT_THAT(input.actions().controls("left"), ElementsAre(Control{Key::q}, Control{PadButton::x}));
}

TEST_F(Bindings, BadTextNamesItsLineAndChangesNothing) {
    Actions& actions = input.actions();
    actions.rebind("up", {Key::i});
    const auto load = [&](std::string_view text) { return error_of([&] { actions.set_from_text(text, "keys.txt"); }); };
    EXPECT_EQ(load("dunlin-bindings 1\nup = k\ndown = spcae"),
              "keys.txt:3: no key or button is named 'spcae'; did you mean 'space'?");
    EXPECT_THAT(load("up = k"), HasSubstr("keys.txt:1: bindings must start with"));
    EXPECT_THAT(load("dunlin-bindings 2"), HasSubstr("version 2"));
    EXPECT_THAT(load("dunlin-bindings 1\nup k"), HasSubstr(":2: expected"));
    EXPECT_THAT(load("dunlin-bindings 1\nup = k@8"), HasSubstr(":2: the player"));
    EXPECT_THAT(load("dunlin-bindings 1\nup = k\nup = j"), HasSubstr(":3: 'up' is bound twice"));
    EXPECT_THAT(actions.controls("up"), ElementsAre(Control{Key::i}));
}

TEST(Controls, NamesMatchTheEnumsAndLeadBack) {
    EXPECT_EQ(Control{Key::digit_0}.name(), "0");
    EXPECT_EQ(Control{Key::f12}.name(), "f12");
    EXPECT_EQ(Control{Key::menu}.name(), "menu");
    EXPECT_EQ(Control{Key::right_gui}.name(), "right_gui");
    EXPECT_EQ(Control{PadButton::touchpad}.name(), "pad:touchpad");
    EXPECT_EQ(Control{PadButton::a}.label(), "Pad A");
    EXPECT_EQ(Control::negative(PadAxis::left_y).label(), "Left stick up");
    for (int code = 0; code < 240; ++code) {
        const Control key{static_cast<Key>(code)};
        ASSERT_EQ(Control::named(key.name()), key);
    }
}

TEST_F(Restart, CarriesWhatIsHeldWithoutPressingItAgain) {
    input.actions().bind("fire", {Key::z});
    tick({down(Key::z), down(Key::x), InputEvent::pad_connected(true), InputEvent::pad_axis(PadAxis::left_x, 1),
          InputEvent::touch_down(4, {30, 40})});
    queue.push(up(Key::x));
    input.restart(queue);
    EXPECT_FALSE(input.held("fire") || input.pointer_down() || input.has_pad());
    tick();
    EXPECT_TRUE(input.held("fire") && input.has_pad() && input.pointer_down());
    EXPECT_FALSE(input.pressed("fire") || input.pressed("right") || input.consume("fire", 9) || input.held(Key::x));
    EXPECT_EQ(input.direction(), (Vec2{1, 0}));
    tick({InputEvent::touch_up(4, {30, 40})});
    EXPECT_TRUE(input.gestures().empty());
}

TEST_F(Restart, ResetQueuesNothing) {
    tick({down(Key::space), InputEvent::mouse_move({5, 5})});
    input.reset();
    tick();
    EXPECT_FALSE(input.held("confirm") || input.consume("confirm", 9));
    EXPECT_EQ(input.pointer(), Vec2{});
}

}  // namespace
}  // namespace dunlin::test
