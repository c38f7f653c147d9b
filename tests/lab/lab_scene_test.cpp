#include <gmock/gmock.h>

#include <dunlin/asset/translations.hpp>

#include "lab/catalogue.hpp"
#include "lab/rig.hpp"
#include "support/files.hpp"

namespace demo {
namespace {

using namespace std::chrono_literals;

constexpr Vec2 toggle_place{1000, 545};
constexpr Vec2 slider_left_end{902, 612};
constexpr Vec2 next_place{1150, 660};

std::string experiment_of(const Rig& rig) { return rig.reported<std::string>("experiment"); }

TEST(Lab, HasAnExperimentForEverySwitch) {
    Rig rig{{"--scene", "lab"}};
    std::vector<std::string> named;
    for (const lab::Plan& plan : lab::plans()) {
        if (!plan.flips_all) named.emplace_back(plan.name);
    }
    EXPECT_EQ(named.size(), 19);
    EXPECT_THAT(rig.toggles(), testing::UnorderedElementsAreArray(named));
    EXPECT_THAT(test::error_of([] { lab::plan_named("atlass"); }), testing::HasSubstr("did you mean 'atlas'?"));
}

TEST(Lab, WorksByKeys) {
    Rig rig{{"--scene", "lab"}};
    rig.run(1);
    rig.press(Key::enter);
    EXPECT_FALSE(rig.on("batching"));
    rig.press(Key::down);
    rig.press(Key::left);
    EXPECT_EQ(rig.reported<std::int64_t>("load"), 5000);
    rig.press(Key::page_down);
    EXPECT_EQ(experiment_of(rig), "atlas");
    EXPECT_TRUE(rig.on("batching"));
}

TEST(Lab, WorksByTouch) {
    Rig rig{{"--experiment", "atlas"}};
    rig.run(1);
    rig.tap(toggle_place);
    EXPECT_FALSE(rig.on("atlas"));
    rig.tap(slider_left_end);
    EXPECT_EQ(rig.reported<std::int64_t>("load"), 200);
    rig.tap(next_place);
    EXPECT_EQ(experiment_of(rig), "texture-sort");
    rig.tap({230, 40});
    rig.tap({640, 312});
    EXPECT_EQ(experiment_of(rig), "catch-up");
}

TEST(Lab, WorksByController) {
    Rig rig{{"--scene", "lab"}};
    rig.app.input_queue().push(InputEvent::pad_connected(true));
    rig.run(1);
    rig.press(PadButton::left_shoulder);
    EXPECT_EQ(experiment_of(rig), "everything");
    rig.press(PadButton::a);
    for (const std::string& name : rig.toggles()) EXPECT_FALSE(rig.on(name)) << name;
    rig.press(PadButton::b);
    rig.run(30);
    EXPECT_EQ(rig.app.scenes().size(), 1);
}

TEST(Lab, LeavingPutsBackTheSwitchesAndTheTextures) {
    Launch launch = Rig::small();
    launch.window_size = {64, 36};
    Rig rig{{"--scene", "lab"}, launch};
    const auto settings = [&rig] {
        std::vector<std::string> values;
        for (const Switch& each : rig.app.switches().all()) values.push_back(each.name + "=" + each.text());
        return values;
    };
    rig.app.switches().turn("culling", false);
    rig.run(1);
    const std::vector<std::string> before = settings();
    const std::size_t texture_bytes = rig.app.assets().pages().texture_bytes();
    for (std::size_t i = 1; i < lab::plans().size(); ++i) {
        rig.press(Key::page_down);
        rig.press(Key::enter);
        EXPECT_NE(settings(), before) << experiment_of(rig);
    }
    rig.press(Key::escape);
    rig.run(30);
    EXPECT_EQ(settings(), before);
    EXPECT_EQ(rig.app.assets().pages().texture_bytes(), texture_bytes);
}

// The recording has several ticks to a frame, and the playback one, and with other switches off.
TEST(Lab, ReplaysExactlyThroughFlipsOfItsOwn) {
    const test::TempFolder folder;
    Launch launch = Rig::small();
    launch.paced = true;
    launch.record = folder / "lab.replay";
    std::uint64_t hash{};
    std::int64_t ticks{};
    {
        Rig rig{{"--experiment", "sleep"}, launch};
        for (const Key key :
             {Key::enter, Key::enter, Key::enter, Key::page_down, Key::page_down, Key::enter, Key::down, Key::right}) {
            for (const bool down : {true, false}) rig.app.input_queue().push(InputEvent::key(key, down));
            for (int frame = 0; frame < 2; ++frame) {
                rig.clock.advance(50ms);
                rig.run(1);
            }
        }
        ASSERT_EQ(experiment_of(rig), "jump-points");
        ASSERT_FALSE(rig.on("jump-points"));
        ASSERT_GT(rig.app.stats().ticks, rig.app.stats().frames);
        hash = rig.app.state_hash();
        ticks = rig.app.stats().ticks;
        rig.app.write_outputs();
    }
    launch = Rig::small();
    launch.replay = folder / "lab.replay";
    Rig rig{{}, launch};
    rig.app.switches().turn("batching", false);
    while (rig.app.step()) {
    }
    EXPECT_EQ(rig.app.stats().ticks, ticks);
    EXPECT_EQ(rig.app.state_hash(), hash);
}

// These counts are what the drawing switches change, on any backend and any machine.
TEST(Lab, EachDrawingExperimentReallyUsesItsSwitch) {
    const std::array<std::pair<const char*, std::size_t FrameSample::*>, 7> counts{
        {{"batching", &FrameSample::batches},
         {"atlas", &FrameSample::batches},
         {"texture-sort", &FrameSample::batches},
         {"bitmap-font", &FrameSample::batches},
         {"cached-shapes", &FrameSample::sprites},
         {"culling", &FrameSample::sprites},
         {"event-pool", &FrameSample::allocations}}};
    for (const auto& [name, count] : counts) {
        Rig rig{{"--experiment", name}};
        rig.run(4);
        const std::size_t on = rig.app.stats().last_frame.*count;
        rig.press(Key::enter);
        EXPECT_GT(rig.app.stats().last_frame.*count, 4 * on) << name;
    }
}

TEST(Lab, SaysEverythingInEachLanguage) {
    Rig rig{{"--scene", "lab"}};
    Translations words;
    words.load(rig.app.assets().locate("words/lab.json"));
    for (const char* language : {"zh", "ja"}) {
        words.set_language(language);
        for (const lab::Plan& plan : lab::plans()) {
            for (const std::string_view english :
                 {plan.title, plan.story, plan.load.label, lab::info_of(plan.measure).label})
                EXPECT_NE(words(english), english);
        }
    }
}

}  // namespace
}  // namespace demo
