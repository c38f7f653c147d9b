#include "bullets/kept_run.hpp"

#include <gtest/gtest.h>

#include <dunlin/core/file.hpp>

#include "bullets/flying.hpp"
#include "support/files.hpp"

namespace demo::bullets {
namespace {

using namespace dunlin;

struct KeptRuns : testing::Test {
    const PatternBook book = load_book();
    SaveData data;
    std::uint64_t last_hash{};

    KeptRuns() {
        Battle battle{book, {.difficulty = Difficulty::hard, .seed = ~std::uint64_t{7}}};
        KeptRun run{book, battle.setup()};
        Random random{3};
        while (battle.outcome() == Outcome::playing) {
            run.record(battle, {static_cast<std::int8_t>(random.next()), static_cast<std::int8_t>(random.next()),
                                random.chance(0.5F), random.chance(0.3F), random.chance(0.002F)});
        }
        data = run.data();
        last_hash = hash_of(battle);
    }

    // Nothing if the run is refused, at its start or on the way.
    std::optional<std::uint64_t> replayed(const PatternBook& patterns) const {
        const std::optional<KeptRun> run = KeptRun::from(data, patterns);
        if (!run) return std::nullopt;
        Battle battle{patterns, run->setup()};
        for (std::size_t tick = 0; battle.outcome() == Outcome::playing; ++tick) {
            if (!run->play(battle, tick)) return std::nullopt;
        }
        return hash_of(battle);
    }
};

TEST_F(KeptRuns, PlayBackExactly) {
    EXPECT_EQ(replayed(book), last_hash);
    EXPECT_GT(KeptRun::score_in(data, book), 0);
}

TEST_F(KeptRuns, AreRefusedOnceAPatternHasChanged) {
    const test::TempFolder folder;
    folder.write("patterns/whiteout.xml", read_file(DUNLIN_ASSETS "/patterns/ring.xml"));
    const PatternBook changed = load_book(folder.path());
    EXPECT_FALSE(KeptRun::from(data, changed));
    EXPECT_EQ(KeptRun::score_in(data, changed), 0);
}

TEST_F(KeptRuns, StopWithinASecondWhenTheBattleGoesAnotherWay) {
    const std::optional<KeptRun> run = KeptRun::from(data.set("seed", 5), book);
    ASSERT_TRUE(run);
    Battle battle{book, run->setup()};
    std::size_t tick = 0;
    while (run->play(battle, tick)) ++tick;
    EXPECT_LT(tick, 60);
}

TEST_F(KeptRuns, AreRefusedWhenDamaged) {
    const SaveData whole = data;
    const std::string helms = whole.get("helms", "");
    const std::vector<std::pair<std::string, SaveData>> damages{{"helms", helms.substr(1)},
                                                                {"helms", "zzzzz" + helms.substr(5)},
                                                                {"helms", helms.substr(0, helms.size() - 5)},
                                                                {"helms", ""},
                                                                {"checks", 3},
                                                                {"difficulty", 9},
                                                                {"score", 1},
                                                                {"rules", "new"}};
    for (const auto& [key, value] : damages) {
        data = whole;
        data.set(key, value);
        EXPECT_FALSE(replayed(book)) << key;
    }
}

}  // namespace
}  // namespace demo::bullets
