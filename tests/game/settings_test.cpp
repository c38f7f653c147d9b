#include <gmock/gmock.h>

#include "common/game_scene.hpp"
#include "game/places.hpp"
#include "menu/scores_sheet.hpp"

namespace demo {
namespace {

using testing::ElementsAre;

struct Saves : testing::Test {
    test::TempFolder folder;
    std::optional<Session> session;

    App& start(bool headless = true) {
        session.emplace(std::vector<std::string>{}, Launch{.headless = headless, .saves = folder.path()});
        session->run(2);
        return session->app;
    }
    void write_settings(std::string_view data, int version = 1) const {
        folder.write("settings.json", format(R"({{"format": 1, "version": {}, "data": {}}})", version, data));
    }
    void click(std::initializer_list<Vec2> places) {
        for (const Vec2 place : places) session->click(place);
    }
    std::vector<std::string> controls(std::string_view action) {
        std::vector<std::string> names;
        for (const Control control : session->app.input().actions().controls(action)) names.push_back(control.name());
        return names;
    }
};

TEST_F(Saves, KeepTheSettingsForTheNextRun) {
    start();
    click({places::settings, places::settings_row(0, 640), places::settings_row(1, 330), places::frame_cap});
    session->press(Key::up);
    session->press(Key::up);
    session->press(Key::left);
    App& app = start();
    EXPECT_FLOAT_EQ(app.audio().volume("master"), 0.5F * 0.5F);
    EXPECT_FLOAT_EQ(app.audio().volume("music"), 0);
    EXPECT_FLOAT_EQ(app.audio().volume("effects"), 0.95F * 0.95F);
    EXPECT_EQ(app.switches()["frame-cap"].value, 30);
}

TEST_F(Saves, KeepFullscreen) {
    start(false);
    click({places::settings, places::settings_row(3)});
    EXPECT_TRUE(session->app.window().fullscreen());
    EXPECT_TRUE(start(false).window().fullscreen());
}

TEST(Settings, GiveWayToTheCommandLineAndAreNotChangedByIt) {
    std::optional<Shell> shell;
    App app;
    const std::array arguments{"demo", "--fullscreen", "--backend", "cpu",    "--fps",
                               "75",   "--frames",     "1",         "--size", "64x36"};
    const int status = app.run(arguments.size(), arguments.data(), [&](App& opened) {
        opened.store().save("settings", SaveData{}.set("frame_cap", 30));
        shell.emplace(opened);
        Settings louder = shell->settings();
        louder.master_volume = 100;
        shell->change(louder);
        shell->tick(opened.input());
    });
    EXPECT_EQ(status, 0);
    EXPECT_EQ(app.switches()["frame-cap"].value, 75);
    const Settings kept = Settings::from(app.store().load("settings"));
    EXPECT_EQ(kept, (Settings{.master_volume = 100, .frame_cap = 30}));
    app.store().remove("settings");
}

TEST_F(Saves, OutOfRangeOrOfTheWrongTypeStillGiveAGameThatWorks) {
    write_settings(
        R"({"master_volume": 900, "music_volume": "loud", "frame_cap": 1, "language": "xx", "bindings": "?"})");
    App& app = start();
    EXPECT_FLOAT_EQ(app.audio().volume("master"), 1);
    EXPECT_FLOAT_EQ(app.audio().volume("music"), 0.7F * 0.7F);
    EXPECT_EQ(app.switches()["frame-cap"].value, 15);
    EXPECT_THAT(controls("bomb"), ElementsAre("x", "pad:x"));
}

struct Rebinding : Saves {
    enum Row : std::uint8_t { fire = 4, bomb = 6, hint = 8, back = 11 };

    Rebinding() {
        start();
        click({places::settings, places::controls});
    }
    void put(Row row, float column, auto control) {
        click({places::control(row, column)});
        session->press(control);
    }
};

TEST_F(Rebinding, IsKeptAndCanBeReset) {
    put(bomb, 0, Key::c);
    put(bomb, 3, PadButton::right_shoulder);
    start();
    EXPECT_THAT(controls("bomb"), ElementsAre("c", "pad:x", "pad:right_shoulder"));
    click({places::settings, places::controls, places::reset_controls});
    EXPECT_THAT(controls("bomb"), ElementsAre("x", "pad:x"));
    start();
    EXPECT_THAT(controls("bomb"), ElementsAre("x", "pad:x"));
}

TEST_F(Rebinding, SwapsWithAnActionThatWouldClashButSharesWithOneThatCannot) {
    put(bomb, 0, Key::z);
    EXPECT_EQ(controls("bomb").front(), "z");
    EXPECT_EQ(controls("fire").front(), "x");
    put(hint, 0, Key::z);
    EXPECT_EQ(controls("hint").front(), "z");
    EXPECT_EQ(controls("bomb").front(), "z");
}

TEST_F(Rebinding, NeverTakesAnActionsLastControl) {
    put(bomb, 3, PadButton::b);
    EXPECT_THAT(controls("back"), ElementsAre("escape", "pad:b"));
    EXPECT_THAT(controls("bomb"), ElementsAre("x", "pad:x"));
}

TEST_F(Rebinding, IsCancelledByEscapeATapAReservedKeyOrWaiting) {
    for (const Key key : {Key::escape, Key::f5}) put(fire, 0, key);
    click({places::control(fire, 0)});
    session->tap({10, 10});
    session->press(Key::c);
    click({places::control(fire, 0)});
    session->run(301);
    session->press(Key::c);
    EXPECT_EQ(controls("fire").front(), "z");
    EXPECT_EQ(session->app.scenes().size(), 3);
}

TEST(Bindings, WhateverIsReboundNothingClashesAndNothingIsLeftWithoutAControl) {
    const std::array<Control, 8> choices{Key::z, Key::x,       Key::space,   Key::escape,
                                         Key::w, PadButton::a, PadButton::x, PadAxis::left_x};
    Actions actions;
    bind_defaults(actions);
    Random random{1};
    for (int i = 0; i < 300; ++i) {
        const Control control = random.pick(choices);
        rebind(actions, {&random.pick(bindings), control.on_pad() ? Device::pad : Device::keys, random.below(2)},
               control);
        for (const Binding& one : bindings) {
            ASSERT_TRUE(control_in(actions, {&one, Device::keys}) && control_in(actions, {&one, Device::pad}))
                << one.action;
            for (const Binding& other : bindings) {
                const auto theirs = actions.controls(other.action);
                const auto mine = actions.controls(one.action);
                const bool shared = std::ranges::find_first_of(mine, theirs) != mine.end();
                ASSERT_FALSE(shared && &one != &other && (one.uses & other.uses) != 0) << one.action << other.action;
            }
        }
    }
}

// A game that is won, with a given score, at its first tick.
class Walkover final : public GameScene {
public:
    Walkover(Shell& shared, std::int64_t points) : GameScene{shared, GameKind::field}, points_{points} {}

private:
    void play(const Tick& /*tick*/) override { outcome_ = Outcome::won; }
    void show(Canvas& /*canvas*/) override {}
    void restart() override { app.scenes().replace<Walkover>(std::ref(shell), points_ + 1); }
    std::int64_t score() const override { return points_; }
    Outcome outcome() const override { return outcome_; }
    std::string verdict() const override { return "Won"; }
    const ScoreTable* score_table() const override { return &score_tables::marathon; }

    std::int64_t points_;
    Outcome outcome_{};
};

TEST_F(Saves, RankAResultAndShowItAmongTheHighScores) {
    App& app = start();
    for (int score = 100; score <= 1000; score += 100) add_high_score(app.store(), score_tables::marathon, score);
    EXPECT_EQ(add_high_score(app.store(), score_tables::marathon, 100).rank, 0);
    app.scenes().push<Walkover>(std::ref(session->shell()), 1000);
    session->run(60);
    ASSERT_TRUE(session->top<ResultsDialog>());
    EXPECT_EQ(session->top<ResultsDialog>()->results().ranking.rank, 2);
    session->press(Key::enter);
    ASSERT_TRUE(session->top<ResultsDialog>()) << "a last press of the game dismissed the results";
    session->run(30);
    session->press(Key::enter);
    session->run(70);
    ASSERT_TRUE(session->top<ResultsDialog>());
    EXPECT_EQ(session->top<ResultsDialog>()->results().ranking.rank, 1);

    start();
    click({places::scores});
    EXPECT_TRUE(session->top<ScoresSheet>()->scores().empty());
    session->press(PadButton::right);
    std::vector<std::int64_t> shown;
    for (const HighScore& each : session->top<ScoresSheet>()->scores()) shown.push_back(each.score);
    EXPECT_THAT(shown, ElementsAre(1001, 1000, 1000, 900, 800, 700, 600, 500, 400, 300));
}

TEST_F(Saves, InTroubleBringANoticeThatGoesByItself) {
    const auto notice = [this] { return std::string{session->shell().notices().showing()}; };
    folder.write("settings.json", "{ cut sho");
    start();
    EXPECT_THAT(notice(), testing::HasSubstr("damaged"));
    session->run(480);
    EXPECT_EQ(notice(), "");

    write_settings("{}", 99);
    start();
    EXPECT_THAT(notice(), testing::HasSubstr("newer version"));

    start();
    folder.write("settings.json.partial/in the way", "");
    click({places::settings, places::calm});
    EXPECT_THAT(notice(), testing::HasSubstr("Could not save"));
    EXPECT_TRUE(session->shell().settings().calm);
}

}  // namespace
}  // namespace demo
