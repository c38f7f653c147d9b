#include <filesystem>

#include "blocks/blocks_scene.hpp"
#include "blocks/saves.hpp"
#include "bullets/bullets_scene.hpp"
#include "common/controls_sheet.hpp"
#include "common/settings_sheet.hpp"
#include "field/field_scene.hpp"
#include "game/places.hpp"
#include "lab/lab_scene.hpp"
#include "menu/menu_scene.hpp"
#include "menu/mode_sheet.hpp"
#include "menu/scores_sheet.hpp"
#include "paths/paths_scene.hpp"
#include "support/allocations.hpp"

namespace demo {
namespace {

enum class Hand : std::uint8_t { mouse, touch, keyboard, controller };

struct Menus : testing::TestWithParam<Hand> {
    Session session{{}};

    Menus() { session.run(2); }
    // By pointing at it, or by the steps to it from the present focus: l, r, u and d.
    void choose(Vec2 place, std::string_view steps) {
        if (GetParam() == Hand::mouse) return session.click(place);
        if (GetParam() == Hand::touch) return session.tap(place);
        for (const char step : steps) {
            const std::size_t way = std::string_view{"lrud"}.find(step);
            press(std::array{Key::left, Key::right, Key::up, Key::down}.at(way),
                  std::array{PadButton::left, PadButton::right, PadButton::up, PadButton::down}.at(way));
        }
        press(Key::enter, PadButton::a);
    }
    void go_back(Vec2 button) {
        if (GetParam() == Hand::mouse || GetParam() == Hand::touch) return choose(button, "");
        press(Key::escape, PadButton::b);
    }
    void press(Key key, PadButton button) {
        if (GetParam() == Hand::keyboard) return session.press(key);
        session.press(button);
    }
};

TEST_P(Menus, LeadIntoAGameAndThroughItsPauseScreenBack) {
    choose(places::bullets_card, "r");
    ASSERT_TRUE(session.top<ModeSheet>());
    choose({640, 350}, "d");
    ASSERT_TRUE(session.top<BulletsScene>());
    go_back(places::pause);
    ASSERT_TRUE(session.top<PauseDialog>());
    choose({640, 392}, "dd");
    ASSERT_TRUE(session.top<HelpSheet>());
    EXPECT_EQ(session.top<HelpSheet>()->game(), GameKind::bullets);
    choose({860, 140}, "r");
    EXPECT_EQ(session.top<HelpSheet>()->game(), GameKind::field);
    go_back({640, 640});
    choose({640, 458}, "d");
    ASSERT_TRUE(session.top<SettingsSheet>());
    go_back(places::leave_settings);
    choose({640, 524}, "d");
    EXPECT_TRUE(session.top<MenuScene>());
    EXPECT_EQ(session.app.audio().music(), "music/title.ogg");
    EXPECT_EQ(session.app.stats().most.draw_calls, 1);
}

TEST_P(Menus, ReachEveryOtherScreen) {
    choose(places::lab, "d");
    ASSERT_TRUE(session.top<LabScene>());
    session.app.scenes().pop();
    session.run(2);
    choose(places::paths, "r");
    ASSERT_TRUE(session.top<PathsScene>());
    go_back({48, 678});
    choose(places::scores, "r");
    ASSERT_TRUE(session.top<ScoresSheet>());
    go_back({640, 592});
    choose(places::settings, "rr");
    choose(places::calm, "ddddd");
    EXPECT_TRUE(session.app.store().load("settings").get("calm", false));
    choose(places::controls, "dd");
    ASSERT_TRUE(session.top<ControlsSheet>());
    go_back({790, 656});
    go_back(places::leave_settings);
    ASSERT_TRUE(session.top<MenuScene>());
    choose(places::quit, "r");
    EXPECT_FALSE(session.app.step());
}

INSTANTIATE_TEST_SUITE_P(Demo, Menus, testing::Values(Hand::mouse, Hand::touch, Hand::keyboard, Hand::controller));

TEST(Demo, EveryMenuIsOneBatchAndItsWarmFramesAllocateNothing) {
    Session session{{}, false};
    const auto expect_quiet = [&](const char* name) {
        session.run(20);
        const test::AllocationCount allocations;
        session.run(30);
        EXPECT_EQ(allocations.value(), 0) << name;
    };
    expect_quiet("title");
    for (const Vec2 place : {places::blocks_card, places::scores, places::help}) {
        session.click(place);
        expect_quiet("a sheet");
        session.press(Key::escape);
    }
    session.click(places::settings);
    session.click(places::language);
    expect_quiet("settings");
    session.click(places::controls);
    expect_quiet("controls");
    EXPECT_EQ(session.app.stats().most.draw_calls, 1);
}

TEST(Demo, BackAndConfirmInOneTickLeaveTheResultsOnce) {
    Session session{{"--board", "2x2", "--autoplay"}, false};
    session.run_to_results(2000);
    session.run(40);
    session.send({InputEvent::key(Key::escape, true), InputEvent::key(Key::enter, true)});
    EXPECT_NE(session.top<MenuScene>(), nullptr);
}

void lose_focus(Session& session) {
    SDL_Event event{};
    event.type = SDL_WINDOWEVENT;
    event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
    SDL_PushEvent(&event);
    session.run(3);
}

TEST(Demo, AMarathonCanBeContinuedAfterAGameOfLevels) {
    Session session{{}};
    blocks::Game marathon{{.mode = BlocksMode::marathon, .size = {6, 8}, .seed = 5}};
    marathon.take(marathon.best_move());
    blocks::saves::keep(session.app.store(), marathon.progress());
    blocks::saves::keep(session.app.store(), blocks::Game{{.mode = BlocksMode::levels}}.progress());
    session.run(2);
    session.click(places::blocks_card);
    session.press(Key::down);
    session.press(Key::enter);
    ASSERT_TRUE(session.top<BlocksScene>());
    EXPECT_EQ(session.top<BlocksScene>()->game().progress(), marathon.progress());
}

TEST(Demo, BackAndConfirmTogetherLeaveTheResultsOnce) {
    Session session{{"--scene", "blocks", "--autoplay"}};
    session.run_to_results(6000);
    session.run(60);
    session.send({InputEvent::key(Key::escape, true), InputEvent::key(Key::enter, true)});
    EXPECT_TRUE(session.top<MenuScene>());
}

TEST(Demo, LosingFocusFreezesThePlayersGameButNotABots) {
    Session player{{"--scene", "bullets"}, false};
    player.run(30);
    lose_focus(player);
    lose_focus(player);
    player.run(15);
    const std::uint64_t paused = player.app.state_hash();
    player.run(15);
    EXPECT_TRUE(player.top<PauseDialog>());
    EXPECT_EQ(player.app.state_hash(), paused);
    player.press(Key::p);
    EXPECT_TRUE(player.top<BulletsScene>());
}

TEST(Demo, ABotPlaysOnWithoutTheFocus) {
    Session bot{{"--scene", "bullets", "--autoplay"}, false};
    bot.run(5);
    lose_focus(bot);
    EXPECT_TRUE(bot.top<BulletsScene>());
}

TEST(Demo, WithAutoplayTheMenusGamesAreTheBots) {
    Session session{{"--scene", "menu", "--autoplay"}};
    session.run(2);
    session.press(Key::enter);
    session.press(Key::enter);
    ASSERT_TRUE(session.top<BlocksScene>());
    session.run(240);
    EXPECT_GT(session.score(), 0);
}

template <typename Shown>
void wait_for_attract(Session& session) {
    for (int i = 0; i < MenuScene::idle_ticks_before_attract + 60 && !session.top<Shown>(); ++i) session.run(1);
    ASSERT_TRUE(session.top<Shown>());
}

TEST(Demo, LeftAloneTheTitleShowsTheGamesInTurnUntilAnyInputAndSavesNothing) {
    const test::TempFolder saves;
    Session session{{}, Launch{.window_size = {32, 18}, .headless = true, .saves = saves.path()}};
    wait_for_attract<BlocksScene>(session);
    session.run(300);
    ASSERT_TRUE(session.top<BlocksScene>()) << "the bot's own clicks ended it";
    EXPECT_GT(session.score(), 0);
    session.press(Key::q);
    ASSERT_TRUE(session.top<MenuScene>());

    wait_for_attract<BulletsScene>(session);
    session.run(120);
    session.press(PadButton::y);
    ASSERT_TRUE(session.top<MenuScene>());
    EXPECT_FALSE(session.app.input().held("fire"));

    wait_for_attract<FieldScene>(session);
    session.tap({10, 10});
    EXPECT_TRUE(session.top<MenuScene>());
    EXPECT_TRUE(std::filesystem::is_empty(saves.path()));
}

TEST(Demo, ARunThroughTheMenusReplaysOnAMachineWithOtherSaves) {
    const test::TempFolder files;
    const std::string run = files / "run";
    files.write("mine/settings.json",
                R"({"format": 1, "version": 1, "data": {"bindings": "dunlin-bindings 1\npause = o"}})");
    files.write(
        "theirs/settings.json",
        R"({"format": 1, "version": 1, "data": {"language": "ja", "bindings": "dunlin-bindings 1\nconfirm = j"}})");
    const std::string theirs = read_file(files / "theirs/settings.json");
    std::uint64_t recorded{};
    {
        Session session{{}, Launch{.headless = true, .record = run, .saves = files / "mine"}};
        session.run(2);
        for (const Vec2 place : {places::settings, places::language, places::calm, places::frame_cap, places::controls,
                                 places::control(4, 0)})
            session.click(place);
        for (const Key key : {Key::k, Key::escape, Key::escape}) session.press(key);
        session.click(places::bullets_card);
        session.press(Key::enter);
        session.send({InputEvent::key(Key::k, true)});
        session.run(60);
        session.press(Key::o);
        ASSERT_TRUE(session.top<PauseDialog>());
        recorded = session.app.state_hash();
        session.app.write_outputs();
    }
    Session session{{}, Launch{.headless = true, .replay = run, .saves = files / "theirs"}};
    session.run(1000);
    EXPECT_TRUE(session.top<PauseDialog>());
    EXPECT_EQ(session.app.state_hash(), recorded);
    EXPECT_EQ(read_file(files / "theirs/settings.json"), theirs);
}

}  // namespace
}  // namespace demo
