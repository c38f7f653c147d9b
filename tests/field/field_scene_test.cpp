#include "field/field_session.hpp"
#include "support/allocations.hpp"

namespace demo::field {
namespace {

std::size_t texture_bytes(Session& session) { return session.app.assets().pages().texture_bytes(); }

double mean_difference(const Image& a, const Image& b) {
    double sum = 0;
    for (int y = 0; y < a.size().y; ++y) {
        for (int x = 0; x < a.size().x; ++x) {
            const Pixel p = a[{x, y}];
            const Pixel q = b[{x, y}];
            sum += std::abs(p.r - q.r) + std::abs(p.g - q.g) + std::abs(p.b - q.b);
        }
    }
    return sum / (3 * a.size().x * a.size().y);
}

std::uint64_t hash_after_playing(const char* switched_off = nullptr) {
    FieldSession session{{"--autoplay"}};
    session.run(20);
    if (switched_off != nullptr) session.app.switches().turn(switched_off, false);
    session.run(60);
    return session.app.state_hash();
}

TEST(FieldScene, TheBotWinsWithinThreeMinutesInFlatMemory) {
    FieldSession session{{"--autoplay"}};
    session.start();
    session.run(900);
    const std::size_t early = texture_bytes(session);
    for (int second = 15; second < 180 && session.outcome() == "playing"; ++second) session.run(60);
    EXPECT_EQ(session.outcome(), "won");
    EXPECT_LE(texture_bytes(session), early + early / 20);

    const Summary& results = session.results();
    EXPECT_EQ(results.verdict, "Every beacon burns!");
    ASSERT_EQ(results.details.size(), 4);
    EXPECT_EQ(results.details[0].value, "5 / 5");
    EXPECT_GT(results.score, session.field().time_bonus() + 5 * traits_of(Breed::warden).points);
    EXPECT_TRUE(load_high_scores(session.app.store(), score_tables::island).empty());
}

TEST(FieldScene, APlayerWhoFallsSeesTranslatedResultsAndEntersTheTable) {
    FieldSession session;
    session.start();
    session.change([](Settings& settings) { settings.language = "ja"; });
    // He fights up the road until he has scored, and then stands before the warden.
    session.send({InputEvent::key(Key::z, true)});
    for (int i = 0; i < 300 && session.outcome() == "playing"; ++i) {
        const Field& field = session.field();
        if (field.score() > 0) session.send({InputEvent::key(Key::z, false)});
        const std::optional<ActorId> foe = field.score() == 0 ? field.nearest_foe(2000) : 0;
        const Vec2 way = field.creatures()[*foe].position.value() - session.hero();
        if (length(way) > 120) session.click(session.on_screen(session.hero() + limited(way, 200)));
        session.run(20);
    }
    const Summary& results = session.results();
    EXPECT_EQ(results.verdict, "ランタンの灯が消えた");
    EXPECT_EQ(results.details.size(), 3);
    EXPECT_EQ(results.ranking.rank, 1);
    EXPECT_EQ(load_high_scores(session.app.store(), score_tables::island).at(0).score, session.field().score());
}

TEST(FieldScene, TheGameRepeatsUnlessASwitchOfTheRulesIsFlipped) {
    const std::uint64_t usual = hash_after_playing();
    EXPECT_EQ(hash_after_playing("culling"), usual);
    EXPECT_NE(hash_after_playing("sleep"), usual);
}

TEST(FieldScene, FlippingTheAtlasStreamingOrTheBackendLeavesTheGameAndThePicture) {
    FieldSession usual;
    FieldSession flipped;
    usual.start();
    flipped.start();
    const std::array<std::pair<const char*, const char*>, 7> flips{{{"atlas", "off"},
                                                                    {"backend", "gl"},
                                                                    {"atlas", "on"},
                                                                    {"map-streaming", "off"},
                                                                    {"map-streaming", "on"},
                                                                    {"backend", "sdl"},
                                                                    {"backend", "cpu"}}};
    for (const auto& [name, value] : flips) {
        flipped.app.switches().set(name, value);
        usual.run(2);
        flipped.run(2);
        EXPECT_EQ(flipped.app.state_hash(), usual.app.state_hash()) << name << ' ' << value;
        EXPECT_LT(mean_difference(flipped.app.screenshot(), usual.app.screenshot()), 2) << name << ' ' << value;
    }
}

TEST(FieldScene, TheCalmSettingChangesThePictureOfAFightButNotTheFight) {
    FieldSession usual{{"--autoplay"}};
    FieldSession calm{{"--autoplay"}};
    calm.start();
    usual.start();
    calm.change([](Settings& settings) { settings.calm = true; });
    const auto slammed = [&] {
        return std::ranges::count(usual.field().events(), Field::Event::Kind::slam, &Field::Event::kind) > 0;
    };
    int frames = 0;
    for (; frames < 2000 && !slammed(); ++frames) usual.run(1);
    ASSERT_TRUE(slammed());
    usual.run(2);
    calm.run(frames + 2);
    EXPECT_EQ(calm.app.state_hash(), usual.app.state_hash());
    EXPECT_GT(mean_difference(calm.app.screenshot(), usual.app.screenshot()), 1);
}

TEST(FieldScene, OffersItsGridAroundTheHeroAndPlaysItsMusic) {
    FieldSession session;
    session.start();
    const Obstructions offered = session.scene().obstructions();
    EXPECT_EQ(offered.grid, &session.field().grid());
    EXPECT_EQ(floor_to_int(offered.focus.value_or(Vec2{})), cell_at(camp));
    EXPECT_EQ(session.app.audio().music(), "music/field.ogg");
}

TEST(FieldScene, WithoutStreamingFarSectionsLoadAndTheGameIsTheSame) {
    FieldSession streamed;
    FieldSession whole;
    streamed.run(40);
    whole.run(20);
    whole.app.switches().turn("map-streaming", false);
    whole.run(20);
    EXPECT_EQ(whole.app.state_hash(), streamed.app.state_hash());

    EXPECT_GT(texture_bytes(whole), texture_bytes(streamed) + 4'000'000);
}

// A frame that paints a section is not warm, so the hero paces about the camp.
TEST(FieldScene, WarmFramesAllocateNothing) {
    FieldSession session;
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
}  // namespace demo::field
