#include "blocks/saves.hpp"

#include <gtest/gtest.h>

#include "blocks/player.hpp"
#include "support/files.hpp"

namespace demo::blocks {
namespace {

Progress half_played(BlocksMode mode) {
    Game game{{.mode = mode, .size = {6, 8}, .seed = ~std::uint64_t{}}};
    for (int i = 0; i < 2; ++i) game.take(game.best_move());
    return game.progress();
}

TEST(BlocksSaves, EachModeKeepsItsOwnGameAndTheLatestComesFirst) {
    Store store;
    EXPECT_FALSE(saves::latest(store));
    const std::array games{half_played(BlocksMode::single), half_played(BlocksMode::levels),
                           half_played(BlocksMode::marathon)};
    for (const int index : {0, 2, 1, 0}) saves::keep(store, games[index]);
    for (const Progress& game : games) {
        EXPECT_EQ(saves::latest(store).value().progress(), game);
        saves::forget(store, game.mode);
    }
    EXPECT_FALSE(store.exists("blocks"));
}

TEST(BlocksSaves, AnImpossibleGameIsSetAsideAndAnEarlierOneResumes) {
    const std::vector<SaveData::Member> faults{{"mode", 9},
                                               {"mode", "levels"},
                                               {"columns", 0},
                                               {"rows", 2'000'000'000},
                                               {"level", 1},
                                               {"score", 5},
                                               {"undos", 99},
                                               {"hints", -1},
                                               {"moves", "none"},
                                               {"moves", std::vector{0}},
                                               {"moves", std::vector{1'000'000}},
                                               {"moves", std::vector(100, 9)}};
    const Progress earlier = half_played(BlocksMode::levels);
    const Progress later = half_played(BlocksMode::single);
    for (const auto& [key, value] : faults) {
        Store store;
        saves::keep(store, earlier);
        saves::keep(store, later);
        auto games = store.load("blocks").as(SaveData::List{});
        games.at(0).set(key, value);
        store.save("blocks", games);
        EXPECT_EQ(saves::latest(store).value().progress(), earlier) << key;
        EXPECT_EQ(store.load("blocks-refused").items()[0], games[0]) << key;
    }
}

TEST(BlocksSaves, ASecondRefusedGameIsKeptBesideTheFirst) {
    Store store;
    for (const char* game : {"first", "second"}) {
        store.save("blocks", game);
        EXPECT_FALSE(saves::latest(store));
    }
    EXPECT_EQ(store.load("blocks-refused"), SaveData(std::vector<std::string>{"first", "second"}));
}

TEST(BlocksSaves, ASaveOfAnotherShapeIsRefused) {
    Store store;
    store.save("blocks", "not a list of games");
    EXPECT_FALSE(saves::latest(store));
    EXPECT_TRUE(store.exists("blocks-refused"));
}

TEST(BlocksSaves, AQuietMomentAPauseAndClosingTheWindowAllSave) {
    const test::TempFolder folder;
    const std::string saves = folder / "saves";
    const auto moves_on_disk = [&] {
        Store store{{.folder = saves}};
        const std::optional<Game> game = saves::latest(store);
        return game ? game->progress().moves.size() : 0;
    };
    Progress left;
    {
        Player player{{.mode = BlocksMode::levels}, saves};
        player.click(player.place_of(player.best_move()));
        EXPECT_EQ(moves_on_disk(), 0) << "the frame of a move writes nothing";
        player.run(130);
        EXPECT_EQ(moves_on_disk(), 1);
        player.click(player.place_of(player.best_move()));
        player.press(Key::escape);
        EXPECT_EQ(moves_on_disk(), 2);
    }
    {
        Player player{{.mode = BlocksMode::resume}, saves};
        player.click(player.place_of(player.best_move()));
        left = player.game().progress();
    }
    Player player{{.mode = BlocksMode::resume}, saves};
    EXPECT_EQ(player.game().progress(), left);
    EXPECT_EQ(player.moves(), 3);
}

TEST(BlocksSaves, AFinishedGameIsForgotten) {
    Player player{{.size = {3, 3}}};
    player.press(Key::h);
    player.run(70);
    EXPECT_TRUE(saves::latest(player.app.store()));
    while (player.game().has_move()) player.take(player.best_move());
    player.run(130);
    EXPECT_EQ(player.game().outcome(), Outcome::won);
    EXPECT_FALSE(saves::latest(player.app.store()));
}

}  // namespace
}  // namespace demo::blocks
