#include <iostream>

#include "monkey/keeper.hpp"

namespace demo {
namespace {

constexpr std::int64_t kib = 1024;
constexpr int ticks_in_minute = 3600;

std::optional<double> asked_for(const char* variable) {
    const char* value = std::getenv(variable);
    return parse_number(value != nullptr ? value : "");
}

Session windowed_session(const std::vector<std::string>& flags, Launch launch) {
    // Hides any real controller on the machine, and lets the unseen window hear the monkey's.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return Session{flags, std::move(launch)};
}

// The same few seconds, again and again, soon reach no new peak. Only a leak makes every visit add to the heap.
bool settles_in_repeated_visits(const char* scene, std::vector<std::string>* leak_into = nullptr) {
    constexpr int ticks = 240;
    Session session = windowed_session({}, {});
    session.run(1);
    Keeper keeper{session, scene};
    std::int64_t heap = 0;
    for (int visit = 1; visit <= (leak_into != nullptr ? 4 : 12); ++visit) {
        keeper.reseed(1);
        Monkey monkey{session.app, 1, 1};
        EXPECT_TRUE(keeper.play(monkey, ticks));
        EXPECT_GT(keeper.tally().ticks_in_scene, visit * ticks / 2);
        if (leak_into != nullptr) leak_into->emplace_back(50 * ticks, 'x');
        const std::int64_t before = std::exchange(heap, keeper.heap_at_rest());
        // A fall proves nothing: what was freed may hide a leak.
        if (std::abs(heap - before) < 4 * kib) return true;
    }
    return false;
}

TEST(Monkey, NoticesALeakOfFiftyBytesATick) {
    std::vector<std::string> leaked;
    EXPECT_FALSE(settles_in_repeated_visits("menu", &leaked));
}

class MonkeyIn : public testing::TestWithParam<const char*> {};

TEST_P(MonkeyIn, LeavesNoMemoryBehind) { EXPECT_TRUE(settles_in_repeated_visits(GetParam())); }

// DUNLIN_MONKEY_RUNS asks for more runs, each with another seed.
TEST_P(MonkeyIn, BreaksNothingAndItsRunReplaysExactly) {
    const auto runs = static_cast<std::uint64_t>(asked_for("DUNLIN_MONKEY_RUNS").value_or(1));
    for (std::uint64_t seed = 1; seed <= runs; ++seed) {
        SCOPED_TRACE(seed);
        const test::TempFolder folder;
        std::uint64_t hash = 0;
        std::int64_t ticks = 0;
        {
            Session live = windowed_session({"--scene", GetParam()}, {.seed = seed, .record = folder / "run"});
            Monkey monkey{live.app, seed, 4};
            for (int frame = 0; frame < 900 && live.app.step(); ++frame) {
                live.clock.advance(std::chrono::microseconds{16'667});
                monkey.act();
            }
            live.app.write_outputs();
            ticks = live.app.stats().ticks;
            hash = live.app.state_hash();
        }
        Session again{{}, Launch{.window_size = {16, 9}, .headless = true, .replay = folder / "run"}};
        again.run(1);
        again.app.replays().fast_forward(100'000);
        again.run(100'000);
        EXPECT_EQ(again.app.stats().ticks, ticks);
        EXPECT_EQ(again.app.state_hash(), hash);
    }
}

TEST_P(MonkeyIn, PlaysForLongInFlatMemory) {
    const std::optional<double> minutes = asked_for("DUNLIN_MONKEY_MINUTES");
    if (!minutes) GTEST_SKIP() << "DUNLIN_MONKEY_MINUTES is not set";
    const std::uint64_t seed = Hasher{}.add(GetParam(), asked_for("DUNLIN_MONKEY_SEED").value_or(1)).value();
    Session session = windowed_session({}, {.seed = seed});
    log::set_level(log::Level::warn);
    // In so small a window they only wait for each other. The monkey turns them on now and then.
    session.app.switches().turn("threads", false);
    session.run(1);
    Keeper keeper{session, GetParam()};
    keeper.warm_up();
    keeper.reseed(seed);
    Monkey monkey{session.app, seed, 1};
    std::array<std::int64_t, 24> heap{};
    for (std::int64_t& after_part : heap) {
        ASSERT_TRUE(keeper.play(monkey, std::llround(*minutes * ticks_in_minute / heap.size())))
            << "it ended at tick " << session.app.stats().ticks << " with scenes: " << session.app.scenes().size();
        after_part = keeper.heap_at_rest();
        std::cout << after_part / kib << ' ' << std::flush;
    }
    std::cout << "KiB in use\n";
    const Stats& stats = session.app.stats();
    const double share = static_cast<double>(keeper.tally().ticks_in_scene) / static_cast<double>(stats.ticks);
    const Monkey::Deeds& deeds = monkey.deeds();
    std::cout << format("{:.1f}% of {} ticks in the scene, entered {} times; {} frames, {} of them drawn\n",
                        100 * share, stats.ticks, keeper.tally().visits, stats.frames, stats.frames - stats.skipped)
              << format("{} flips, {} changes of backend, {} resizes, {} losses of focus, {} controllers\n",
                        deeds.flips, keeper.tally().backend_changes, deeds.resizes, deeds.focus_losses,
                        deeds.pads_plugged);
    EXPECT_GT(share, 0.7);

    // A buffer doubles at a new peak and goes with its backend, so the heap takes large steps, both ways. A leak
    // creeps between them, or else is so quick that the total shows it.
    const std::span warm = std::span{heap}.subspan(heap.size() / 3);
    const double scale = std::max(*minutes / 60, 1.0);
    std::int64_t crept = 0;
    for (std::size_t part = 1; part < warm.size(); ++part) {
        const std::int64_t change = warm[part] - warm[part - 1];
        if (std::abs(change) < 512 * kib) crept += change;
    }
    std::cout << format("after the warm-up: {} KiB more in all, {} KiB of it in small steps\n",
                        (warm.back() - warm.front()) / kib, crept / kib);
    EXPECT_LT(crept, std::llround(1536 * kib * scale)) << "Mesa and SDL's virtual pads leak about 600 KiB in an hour";
    EXPECT_LT(warm.back(), warm.front() + warm.front() / 10)
        << "the fullest frame had " << stats.most.sprites << " sprites";
}

INSTANTIATE_TEST_SUITE_P(EachScene, MonkeyIn, testing::Values("menu", "blocks", "bullets", "field", "lab"),
                         [](const auto& scene) { return std::string{scene.param}; });

}  // namespace
}  // namespace demo
