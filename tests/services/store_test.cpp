#include "dunlin/app/store.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <thread>

#include "app/scripted.hpp"
#include "dunlin/core/file.hpp"
#include "support/files.hpp"

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

namespace dunlin::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Problem = StoreProblem::Kind;

SaveData score(int points) { return SaveData{}.set("score", points); }

std::vector<Problem> problems_of(Store& store) {
    std::vector<Problem> kinds;
    for (const StoreProblem& problem : store.take_problems()) kinds.push_back(problem.kind);
    return kinds;
}

struct Saves : testing::Test {
    TempFolder folder;
    Store store = another_run();

    Store another_run() const { return Store{{.folder = folder.path()}}; }
    int stored_score(int version = 1) const {
        return another_run().load("game", {.version = version}).get("score", -1);
    }
    std::vector<std::string> files() const {
        std::vector<std::string> names;
        for (const auto& file : fs::directory_iterator{folder.path()}) names.push_back(file.path().filename().string());
        std::ranges::sort(names);
        return names;
    }
};

TEST(SaveData, GivesTheFallbackForWhatIsMissingOrDoesNotFit) {
    enum class Level : std::uint8_t { easy, hard };
    SaveData data;
    data.set("big", 300).set("half", 0.5).set("whole", 2.0).set("name", "Ann").set("level", Level::hard);
    data.set("minus", -1).set("list", std::vector{1, 2}).set("video", SaveData{}.set("fullscreen", true));
    EXPECT_EQ(data.get("big", 0.0), 300);
    EXPECT_EQ(data.get("big", std::uint8_t{7}), 7);
    EXPECT_EQ(data.get("minus", std::uint64_t{7}), 7U);
    EXPECT_EQ(data.get("half", 7), 7);
    EXPECT_EQ(data.get("whole", 7), 2);
    EXPECT_EQ(data.get("name", 7), 7);
    EXPECT_EQ(data.get("name", "nobody"), "Ann");
    EXPECT_EQ(data.get("level", Level::easy), Level::hard);
    EXPECT_THAT(data.get("list", std::vector<int>{}), ElementsAre(1, 2));
    EXPECT_THAT(data.get("list", std::vector<std::string>{}), IsEmpty());
    EXPECT_TRUE(data["video"].get("fullscreen", false));
    EXPECT_EQ(data["no"]["such"].get("thing", 7), 7);
    data.erase("name");
    EXPECT_FALSE(data.has("name"));
    data = data["video"];
    EXPECT_TRUE(data.has("fullscreen"));
}

SaveData any_data(Random& random, int depth) {
    const auto bytes = [&] {
        constexpr std::array starts{"", "$", "$$", "$bytes", "世界"};
        std::string made = random.pick(starts);
        while (random.chance(0.5F)) made += static_cast<char>(random.below(256));
        return made;
    };
    const int kind = random.below(depth > 0 ? 9 : 6);
    if (kind == 0) return {};
    if (kind == 1) return random.chance(0.5F);
    if (kind == 2) return random.next();
    if (kind == 3) return static_cast<std::int64_t>(random.next());
    if (kind == 4) return static_cast<double>(random.next()) / 3e11;
    if (kind == 5) return bytes();
    SaveData all = kind == 6 ? SaveData{SaveData::List{}} : SaveData{SaveData::Members{}};
    while (random.chance(0.8F))
        kind == 6 ? all.push(any_data(random, depth - 1)) : all.set(bytes(), any_data(random, depth - 1));
    return all;
}

TEST_F(Saves, AnyDataComesBackExactly) {
    Random random{1};
    SaveData data;
    for (int i = 0; i < 300; ++i) data.push(any_data(random, 3));
    ASSERT_TRUE(store.save("game", data));
    EXPECT_TRUE(another_run().load("game") == data);
}

TEST_F(Saves, FilesAreReadableAndMayBeEditedByHand) {
    store.save("game", score(3), 2);
    EXPECT_EQ(read_file(folder / "game.json"),
              "{\n  \"format\": 1,\n  \"version\": 2,\n  \"data\": {\n    \"score\": 3\n  }\n}\n");
    const std::string edited = "{\"data\": {\"score\": 9}, // mine\r\n\r\n\"version\": 1, \"format\": 1}\r\n";
    std::string utf16 = "\xFF\xFE";
    for (const char c : edited) utf16.append({c, '\0'});
    for (const std::string& bytes : {edited, "\xEF\xBB\xBF" + edited, utf16}) {
        folder.write("game.json", bytes);
        EXPECT_EQ(stored_score(), 9);
    }
}

TEST_F(Saves, ExistUntilRemovedOnDiskAndInMemory) {
    Store memory;
    for (Store* each : {&store, &memory}) {
        EXPECT_FALSE(each->exists("game"));
        EXPECT_TRUE(each->save("Game", score(1)));
        EXPECT_TRUE(each->exists("game"));
        EXPECT_EQ(each->load("GAME").get("score", 0), 1);
        each->remove("game");
        EXPECT_FALSE(each->exists("game"));
        EXPECT_TRUE(each->load("game").empty());
        EXPECT_THAT(problems_of(*each), IsEmpty());
    }
    EXPECT_THAT(files(), IsEmpty());
}

TEST_F(Saves, NamesStayInsideTheFolder) {
    for (const char* name : {"../up", "a\\b", "NUL", ".."}) store.save(name, name);
    EXPECT_THAT(files(), ElementsAre("%2e%2e%2fup.json", "%2e%2e.json", "%6eul.json", "a%5cb.json"));
    EXPECT_TRUE(store.save(std::string(64, '/'), 1));
    EXPECT_THAT(error_of([&] { store.load(""); }), HasSubstr("from 1 to 64 bytes"));
}

TEST_F(Saves, AreUpgradedStepByStep) {
    store.save("game", score(1));
    const auto upgrade = [](SaveData& data, int from) { data.set("score", data.get("score", 0) * 10 + from); };
    store.save("game", store.load("game", {.version = 3, .upgrade = upgrade}));
    EXPECT_EQ(another_run().load("game", {.version = 3, .upgrade = upgrade}).get("score", 0), 112);
    const auto refuse = [](SaveData&, int) { throw Error{"too old"}; };
    EXPECT_TRUE(store.load("game", {.version = 4, .upgrade = refuse}).empty());
    EXPECT_THAT(files(), ElementsAre("game.damaged-1.json"));
}

TEST_F(Saves, DamagedFilesAreSetAsideWhetherMetByLoadSaveOrRemove) {
    const std::array<std::string, 6> bad{"",
                                         "{\"format\": 1,\n\"ver",
                                         "[]",
                                         R"({"format": 1, "version": 0, "data": 1})",
                                         R"({"format": 1, "version": 1, "data": {"$bytes": "f"}})",
                                         std::string(999, '[')};
    for (std::size_t i = 0; i < bad.size(); ++i) {
        folder.write("game.json", bad[i]);
        if (i % 3 == 0) store.load("game");
        if (i % 3 == 1) store.save("game", score(1));
        if (i % 3 == 2) store.remove("game");
        EXPECT_THAT(problems_of(store), ElementsAre(Problem::damaged));
    }
    for (std::size_t i = 0; i < bad.size(); ++i)
        EXPECT_EQ(read_file(folder / format("game.damaged-{}.json", i + 1)), bad[i]);
}

TEST_F(Saves, GoingBackToTheNewerGameLosesNothing) {
    store.save("game", score(300), 3);
    Store older = another_run();
    EXPECT_TRUE(older.load("game", {.version = 2}).empty());
    EXPECT_THAT(problems_of(older), ElementsAre(Problem::newer));
    EXPECT_FALSE(older.exists("game"));
    EXPECT_TRUE(another_run().exists("game"));
    older.save("game", score(200));
    another_run().save("game", score(100));
    EXPECT_EQ(stored_score(2), 200);

    EXPECT_EQ(store.load("game", {.version = 3}).get("score", 0), 300);
    EXPECT_THAT(problems_of(store), ElementsAre(Problem::restored));
    EXPECT_THAT(read_file(folder / "game.older-2.json"), HasSubstr("200"));
    store.remove("game");
    EXPECT_EQ(stored_score(3), -1);
}

TEST_F(Saves, ALaterFormatIsSetAsideToo) {
    folder.write("game.json", R"({"format": 2, "anything": "else"})");
    store.save("game", score(1));
    EXPECT_EQ(stored_score(), 1);
    EXPECT_THAT(files(), ElementsAre("game.json", "game.newer-1.json"));
}

TEST_F(Saves, AFileThatCouldNotBeReadIsNotOverwrittenEvenOnceItCanBe) {
    fs::create_directory(folder / "game.json");
    EXPECT_TRUE(store.load("game").empty());
    fs::remove(folder / "game.json");
    another_run().save("game", score(500));
    EXPECT_FALSE(store.save("game", score(1)));
    EXPECT_THAT(problems_of(store), ElementsAre(Problem::unreadable, Problem::not_saved));
    EXPECT_EQ(stored_score(), 500);
}

TEST_F(Saves, WhatCannotBeSavedLastsUntilTheGameEnds) {
    Store blocked{{.folder = folder.write("file", "") + "/saves"}};
    EXPECT_FALSE(blocked.save("game", score(1)));
    EXPECT_FALSE(blocked.save("game", score(2)));
    EXPECT_THAT(problems_of(blocked), ElementsAre(Problem::not_saved));
    EXPECT_EQ(blocked.load("game").get("score", 0), 2);
}

TEST_F(Saves, DataTooDeepToLoadIsNotSaved) {
    SaveData deep = "\xFF";
    for (int level = 0; level < 100; ++level) deep = SaveData{}.push(deep);
    EXPECT_TRUE(store.save("game", deep));
    EXPECT_FALSE(store.save("game", SaveData{}.push(deep)));
    EXPECT_TRUE(another_run().load("game") == deep);
}

TEST_F(Saves, APlaybackIsGivenWhatTheRecordingLoadedAndWritesNothing) {
    App app{{.size = small_screen}};
    app.open({.backend = BackendKind::cpu, .headless = true});
    Store replayed{{.folder = folder.path()}, &app.replays()};
    std::vector<int> seen;
    const auto play = [&] {
        seen = {replayed.exists("game") ? 1 : 0};
        for (int i = 0; i < 4; ++i) {
            seen.push_back(replayed.load("game").get("score", 0));
            if (i == 1) replayed.save("game", score(5));
        }
        seen.push_back(replayed.load("best", {.affects_rules = false}).as(0));
        replayed.remove("other");
    };
    app.replays().record(1);
    play();
    store.save("replay", app.replays().stop_recording().value_or(Replay{}).to_bytes());
    EXPECT_THAT(seen, ElementsAre(0, 0, 0, 5, 5, 0));

    store.save("game", score(77));
    store.save("best", 8);
    folder.write("other.json", "damaged");
    app.replays().play(Replay::from_bytes(another_run().load("replay").as("")));
    play();
    EXPECT_TRUE(replayed.load("other").empty());
    EXPECT_THAT(seen, ElementsAre(0, 0, 0, 5, 5, 8));
    EXPECT_EQ(stored_score(), 77);
    EXPECT_THAT(files(), ElementsAre("best.json", "game.json", "other.json", "replay.json"));
}

TEST_F(Saves, ASceneThatSavesAsItEndsDoesSoOnlyIfThePlayerPlayedIt) {
    struct SavesAtEnd final : Scene {
        Store& store;
        explicit SavesAtEnd(Store* own) : store{*own} {}
        ~SavesAtEnd() override { store.save("game", score(store.load("game").get("score", 0) + 1)); }
    };
    App app{{.size = small_screen}};
    app.open({.backend = BackendKind::cpu, .headless = true});
    Store replayed{{.folder = folder.path()}, &app.replays()};
    app.replays().record(1);
    app.scenes().push<SavesAtEnd>(&replayed);
    run_frames(app, 3);
    app.replays().play(app.replays().stop_recording().value_or(Replay{}),
                       {.on_end = [&](const ReplayEnd&) { app.scenes().pop(); }});
    app.scenes().push<SavesAtEnd>(&replayed);
    run_frames(app, 5);
    EXPECT_EQ(app.scenes().size(), 1U);
    EXPECT_EQ(stored_score(), -1);
    app.scenes().pop();
    run_frames(app, 1);
    EXPECT_EQ(stored_score(), 1);
}

// Of many sizes, so that parts of two saves do not make a whole one.
SaveData numbered(int number) { return score(number).set("filler", std::string(number % 40 * 1500, 'x')); }

TEST_F(Saves, TwoWritersAtOnceLeaveWholeFiles) {
    const auto write = [this](int first) {
        Store own = another_run();
        for (int i = 0; i < 15; ++i) own.save("game", numbered(first + i * 7));
        EXPECT_THAT(problems_of(own), IsEmpty());
    };
    std::thread other{write, 3};
    write(0);
    other.join();
    EXPECT_THAT(files(), ElementsAre("game.json"));
}

#ifndef _WIN32
TEST_F(Saves, AFullDiskGivesAMessageAndKeepsTheOldSave) {
    store.save("game", score(1));
    const pid_t child = fork();
    ASSERT_GE(child, 0);
    if (child == 0) {
        const rlimit small{1000, 1000};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        _exit(!store.save("game", numbered(9)) && problems_of(store) == std::vector{Problem::not_saved} ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    EXPECT_EQ(status, 0);
    EXPECT_EQ(stored_score(), 1);
    EXPECT_THAT(files(), ElementsAre("game.json"));
}

TEST_F(Saves, ALinkedFileStaysLinked) {
    store.save("elsewhere", score(1));
    fs::create_symlink("elsewhere.json", folder / "game.json");
    store.save("game", score(2));
    EXPECT_EQ(store.load("elsewhere").get("score", 0), 2);
}

TEST_F(Saves, AKillLeavesTheLastSaveOrTheNext) {
    const char* asked = std::getenv("DUNLIN_KILLS");
    Random random{1};
    int caught_writing = 0;
    store.save("game", numbered(0));
    for (auto left = static_cast<int>(parse_number(asked != nullptr ? asked : "").value_or(20)); left > 0; --left) {
        std::array<int, 2> ends{};
        ASSERT_EQ(pipe(ends.data()), 0);
        int saved = stored_score();
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            close(ends[0]);
            while (write(ends[1], &saved, sizeof saved) > 0 && store.save("game", numbered(saved + 1))) ++saved;
            _exit(1);
        }
        close(ends[1]);
        ASSERT_GT(read(ends[0], &saved, sizeof saved), 0);
        std::this_thread::sleep_for(std::chrono::microseconds{random.below(5000)});  // Only chooses the moment.
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        while (read(ends[0], &saved, sizeof saved) > 0) {
        }
        close(ends[0]);
        ASSERT_TRUE(WIFSIGNALED(status));
        const SaveData found = store.load("game");
        ASSERT_TRUE(found == numbered(saved) || found == numbered(saved + 1));
        ASSERT_THAT(problems_of(store), IsEmpty());
        caught_writing += fs::exists(folder / "game.json.partial") ? 1 : 0;
    }
    RecordProperty("caught_writing", caught_writing);
    store.save("game", score(1));
    EXPECT_THAT(files(), ElementsAre("game.json"));
}
#endif

}  // namespace
}  // namespace dunlin::test
