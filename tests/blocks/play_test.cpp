#include "blocks/player.hpp"
#include "blocks/saves.hpp"
#include "common/gem.hpp"
#include "support/allocations.hpp"

namespace demo::blocks {
namespace {

constexpr BlocksSetup marathon{.mode = BlocksMode::marathon};

TEST(Blocks, TheBotClearsABoardAndReachesTheResultsInOneBatch) {
    Session session{{"--board", "6x8", "--autoplay"}};
    session.run_to_results(2000);
    EXPECT_EQ(session.outcome(), "won");
    EXPECT_GT(session.score(), 25 * 6 * 8);
}

TEST(Blocks, TheBotGoesOnToTheNextLevel) {
    Player player{{.autoplay = true, .mode = BlocksMode::levels}};
    for (int i = 0; i < 1500 && player.game().progress().level == 0; ++i) player.run(1);
    EXPECT_EQ(player.game().progress().level, 1);
    player.run(100);
    EXPECT_GT(player.moves(), 0);
    EXPECT_FALSE(saves::latest(player.app.store()));
}

TEST(Blocks, AFingerPreviewsSlidesOffToCancelAndLiftsToTake) {
    Player player{{}};
    const Spot move = player.best_move();
    const Vec2 at = player.place_of(move);
    player.send({InputEvent::touch_down(0, at)});
    EXPECT_EQ(player.scene->picker().pointed().spot, move);
    player.send({InputEvent::touch_move(0, {300, 600})});
    EXPECT_EQ(player.scene->picker().pointed().spot, nowhere);
    player.send({InputEvent::touch_up(0, {300, 600})});
    EXPECT_EQ(player.moves(), 0);

    player.send({InputEvent::touch_down(0, at)});
    player.run(45);
    EXPECT_EQ(player.moves(), 0);
    player.send({InputEvent::touch_up(0, at)});
    EXPECT_EQ(player.moves(), 1);
}

TEST(Blocks, KeysAndControllerPlayHintAndUndo) {
    Player player{{}};
    player.press(Key::enter);
    EXPECT_EQ(player.moves(), 0) << "the first key only shows the cursor";
    const IVec2 start = player.scene->picker().cursor();
    player.press(PadButton::left);
    EXPECT_EQ(player.scene->picker().cursor(), start + (IVec2{-1, 0}));
    player.press(Key::h);
    player.press(PadButton::a);
    EXPECT_EQ(player.moves(), 1);
    player.press(Key::u);
    EXPECT_EQ(player.game().board().blocks_left(), 48);
}

TEST(Blocks, TheButtonsWorkAndADeadEndOffersAnUndo) {
    Player player{{.size = {5, 7}}};
    player.click(places::of(Button::hint).center());
    EXPECT_NE(player.game().hinted(), nowhere);
    while (player.game().has_move()) player.take(player.worst_move());
    ASSERT_GT(player.game().board().blocks_left(), 0);
    player.run(30);
    player.click(places::of(Button::take_back).center());
    ASSERT_TRUE(player.game().has_move());
    player.run(30);
    while (player.game().has_move()) player.take(player.worst_move());
    player.run(30);
    EXPECT_EQ(player.game().outcome(), Outcome::playing);
    player.click(places::of(Button::finish).center());
    player.run(30);
    EXPECT_EQ(player.game().outcome(), Outcome::lost);
}

TEST(Blocks, OnTheMarathonDragsAndPinchesMoveTheCameraAndTakeNothing) {
    Player player{marathon};
    const Vec2 at = player.place_of(player.best_move());
    const Camera& camera = player.scene->picker().camera();
    for (const InputEvent& event :
         {InputEvent::touch_down(0, at), InputEvent::touch_down(1, at + Vec2{40, 0}),
          InputEvent::touch_move(1, at + Vec2{120, 0}), InputEvent::touch_up(1, at + Vec2{120, 0}),
          InputEvent::touch_up(0, at), InputEvent::touch_down(0, at), InputEvent::touch_move(0, at + Vec2{60, 0}),
          InputEvent::touch_move(0, at), InputEvent::touch_up(0, at)}) {
        player.send({event});
    }
    EXPECT_GT(camera.zoom, 2);
    EXPECT_EQ(player.moves(), 0);

    player.press(Key::h);
    player.run(30);
    player.click(player.place_of(player.game().hinted()));
    EXPECT_EQ(player.moves(), 1) << "a hint is brought into view";
    const float zoom = camera.zoom;
    player.press(PadButton::left_shoulder);
    EXPECT_LT(camera.zoom, zoom);
}

TEST(Blocks, FacesAreFreedWithTheirBoard) {
    Player player{marathon};
    for (int game = 0; game < 3; ++game) {
        player.app.scenes().replace<BlocksScene>(std::ref(player.shell()), marathon);
        player.run(2);
    }
    EXPECT_EQ(player.app.jobs().size(), 0);
    EXPECT_EQ(player.app.assets().pages().count(), 1);
}

TEST(Blocks, ABoardOfAnySizeIsOneBatch) {
    for (const IVec2 size : {IVec2{1, 1}, {30, 3}, {90, 80}}) {
        Player player{{.size = size}};
        player.run(25);
        EXPECT_EQ(player.app.stats().most.draw_calls, 1) << size.x;
    }
}

TEST(Blocks, NoTwoFacesAreAlikeAndEachColourHasItsOwnOutline) {
    EXPECT_NE(paint_gem(26, palette::rose, 1), paint_gem(26, palette::rose, 2));
    // At the size of a marathon block in a small window.
    for (std::size_t a = 0; a < glass_colors.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const Image first = paint_gem(9, glass_colors[a], 1);
            const Image second = paint_gem(9, glass_colors[b], 1);
            int different = 0;
            for (int i = 0; i < 81; ++i) different += (first.pixels()[i].a > 127) != (second.pixels()[i].a > 127);
            EXPECT_GE(different, 8) << a << " and " << b;
        }
    }
}

TEST(Blocks, SwitchesLeaveTheStateAlone) {
    Player plain{{.autoplay = true}};
    plain.run(200);
    const std::uint64_t expected = plain.app.state_hash();
    ASSERT_GT(plain.moves(), 1);
    Player switched{{.autoplay = true}};
    for (const char* name : {"frame-split", "batching", "culling", "event-pool"}) {
        switched.app.switches().turn(name, false);
    }
    switched.run(200);
    EXPECT_EQ(switched.app.state_hash(), expected);
}

TEST(Blocks, WarmFramesAllocateNothing) {
    constexpr BlocksSetup setup{.autoplay = true, .mode = BlocksMode::marathon};
    Player player{setup};
    const auto begin_the_same_game = [&] {
        player.app.random() = Random{4};
        player.app.scenes().replace<BlocksScene>(std::ref(player.shell()), setup);
        player.run(60);
    };
    // The first time through bakes the glyphs that the scores need.
    begin_the_same_game();
    player.run(150);
    begin_the_same_game();
    const test::AllocationCount allocations;
    player.run(150);
    EXPECT_EQ(allocations.value(), 0);
    EXPECT_GT(dynamic_cast<BlocksScene&>(*player.app.scenes().top()).game().progress().moves.size(), 10);
}

}  // namespace
}  // namespace demo::blocks
