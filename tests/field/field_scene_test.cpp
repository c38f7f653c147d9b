#include <gtest/gtest.h>

#include "demo.hpp"
#include "support/allocations.hpp"

namespace demo {
namespace {

struct Session {
    FakeClock clock;
    Demo demo{&clock};
    App& app = demo.app();

    explicit Session(std::vector<std::string> flags = {}) {
        flags.insert(flags.end(), {"--scene", "field"});
        app.flags().parse(flags);
        app.open({.backend = BackendKind::cpu, .window_size = {160, 90}, .headless = true, .seed = 1});
        demo.start();
    }
    // Waiting for the painter makes the sections that are loaded independent of how fast its thread is.
    void run(int frames) {
        for (int i = 0; i < frames && app.step(); ++i) app.jobs().drain();
    }
    std::int64_t score() const { return std::get<std::int64_t>(app.report().at(0).second); }
    std::string outcome() const { return std::get<std::string>(app.report().at(1).second); }
    std::size_t texture_bytes() { return app.assets().pages().texture_bytes(); }
};

std::uint64_t hash_after_playing(const char* switched_off = nullptr) {
    Session session{{"--autoplay"}};
    session.run(20);
    if (switched_off != nullptr) session.app.switches().turn(switched_off, false);
    session.run(60);
    return session.app.state_hash();
}

TEST(FieldScene, TheBotWinsWithinThreeMinutesInFlatMemory) {
    Session session{{"--autoplay"}};
    session.run(900);
    const std::size_t early = session.texture_bytes();
    for (int second = 15; second < 180 && session.outcome() == "playing"; ++second) session.run(60);
    EXPECT_EQ(session.outcome(), "won");
    EXPECT_LE(session.texture_bytes(), early + early / 20);
}

TEST(FieldScene, TheGameRepeatsUnlessASwitchOfTheRulesIsFlipped) {
    const std::uint64_t usual = hash_after_playing();
    EXPECT_EQ(hash_after_playing("culling"), usual);
    EXPECT_NE(hash_after_playing("sleep"), usual);
}

TEST(FieldScene, WithoutStreamingFarSectionsLoadAndTheGameIsTheSame) {
    Session streamed;
    Session whole;
    streamed.run(40);
    whole.run(20);
    whole.app.switches().turn("map-streaming", false);
    whole.run(20);
    EXPECT_EQ(whole.app.state_hash(), streamed.app.state_hash());

    EXPECT_GT(whole.texture_bytes(), streamed.texture_bytes() + 4'000'000);
}

TEST(FieldScene, TheGroundIsPaintedAndADragLooksAround) {
    Session session;
    session.run(30);
    const auto middle_is_lake = [&] {
        const Pixel pixel = session.app.screenshot()[{80, 45}];
        return pixel.b > 120 && pixel.b > pixel.r + 60 && pixel.b > pixel.g;
    };
    const Pixel grass = session.app.screenshot()[{80, 70}];
    EXPECT_GT(grass.g, grass.b + 30);
    for (const InputEvent& event : {InputEvent::touch_down(0, {1000, 600}), InputEvent::touch_move(0, {480, 270})}) {
        session.app.input_queue().push(event);
        session.run(2);
    }
    EXPECT_TRUE(middle_is_lake());
}

TEST(FieldScene, ACreatureIsAttackedByATouchOrARightClickButNotByALeftClick) {
    // The hero walks up the road until creatures set on him, and then each cell around him is pressed in turn.
    const auto score_after_combing = [](auto press) {
        Session session;
        session.run(20);
        for (const bool down : {true, false}) {
            for (const Key key : {Key::up, Key::right}) session.app.input_queue().push(InputEvent::key(key, down));
            session.run(down ? 220 : 120);
        }
        for (int i = 0; i < 8 && session.score() == 0; ++i) {
            press(session.app.input_queue(), screen / 2 + turns(static_cast<float>(i) * 0.375F).direction() * 40);
            session.run(70);
        }
        return session.score();
    };
    const auto click = [](MouseButton button) {
        return [button](InputQueue& queue, Vec2 at) {
            for (const bool down : {true, false}) queue.push(InputEvent::mouse_button(button, down, at));
        };
    };
    EXPECT_GT(score_after_combing([](InputQueue& queue, Vec2 at) {
                  queue.push(InputEvent::touch_down(0, at));
                  queue.push(InputEvent::touch_up(0, at));
              }),
              0);
    EXPECT_GT(score_after_combing(click(MouseButton::right)), 0);
    EXPECT_EQ(score_after_combing(click(MouseButton::left)), 0);
}

// A frame that paints a section is not warm, so the hero paces about the camp.
TEST(FieldScene, WarmFramesAllocateNothing) {
    Session session;
    const auto pace = [&](int rounds) {
        for (int i = 0; i < 2 * rounds; ++i) {
            const Key key = i % 2 == 0 ? Key::right : Key::left;
            for (const bool down : {true, false}) {
                session.app.input_queue().push(InputEvent::key(key, down));
                session.run(down ? 3 : 17);
            }
        }
    };
    pace(8);
    const test::AllocationCount allocations;
    pace(8);
    EXPECT_EQ(allocations.value(), 0);
}

}  // namespace
}  // namespace demo
