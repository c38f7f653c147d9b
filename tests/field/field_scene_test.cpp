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
    void run(int frames) {
        for (int i = 0; i < frames && app.step(); ++i) app.wait();
    }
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
    for (int frame = 0; frame < 40; ++frame) {
        whole.app.jobs().drain();
        whole.run(1);
    }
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
    session.app.jobs().drain();
    const test::AllocationCount allocations;
    pace(8);
    EXPECT_EQ(allocations.value(), 0);
}

}  // namespace
}  // namespace demo
