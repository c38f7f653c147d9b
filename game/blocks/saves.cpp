#include "blocks/saves.hpp"

#include <algorithm>
#include <dunlin/core/error.hpp>
#include <dunlin/core/log.hpp>

namespace demo::blocks::saves {
namespace {

using dunlin::SaveData;
using dunlin::Store;

constexpr std::string_view name = "blocks";
// A save holds a seed and not a board, so any change to the dealing needs a new version.
constexpr int version = 1;
// More than there are modes. Each game of an edited file has to be dealt and played before it can be refused.
constexpr std::size_t most_games = 8;

SaveData to_data(const Progress& progress) {
    const Tally& tally = progress.earlier_levels;
    return SaveData{SaveData::Members{{"mode", progress.mode},
                                      {"columns", progress.size.x},
                                      {"rows", progress.size.y},
                                      {"seed", progress.seed},
                                      {"level", progress.level},
                                      {"score", tally.score},
                                      {"boards_cleared", tally.boards_cleared},
                                      {"largest_group", tally.largest_group},
                                      {"longest_chain", tally.longest_chain},
                                      {"undos", progress.undos},
                                      {"hints", progress.hints},
                                      {"moves", progress.moves}}};
}

// Each fallback but the seed's is impossible, so the game refuses whatever is missing or of the wrong type.
Progress to_progress(const SaveData& data) {
    return {.mode = data.get("mode", BlocksMode::resume),
            .size = {data.get("columns", -1), data.get("rows", -1)},
            .seed = data.get("seed", std::uint64_t{}),
            .level = data.get("level", -1),
            .earlier_levels = {.score = data.get("score", std::int64_t{-1}),
                               .boards_cleared = data.get("boards_cleared", -1),
                               .largest_group = data.get("largest_group", -1),
                               .longest_chain = data.get("longest_chain", -1)},
            .undos = data.get("undos", -1),
            .hints = data.get("hints", -1),
            .moves = data.get("moves", std::vector<Spot>{-1})};
}

// The latest comes first.
SaveData::List load(Store& store) {
    const SaveData data = store.load(name, {.version = version});
    if (!data.empty() && data.items().empty()) return SaveData::List(1, data);
    const auto games = data.items().first(std::min(data.items().size(), most_games));
    return {games.begin(), games.end()};
}

void save(Store& store, const SaveData::List& games) {
    if (games.empty()) {
        store.remove(name);
    } else {
        store.save(name, games);
    }
}

BlocksMode mode_of(const SaveData& game) { return game.get("mode", BlocksMode::resume); }

bool drop(SaveData::List& games, BlocksMode mode) {
    return std::erase_if(games, [mode](const SaveData& game) { return mode_of(game) == mode; }) > 0;
}

}  // namespace

std::optional<Game> latest(Store& store) {
    SaveData::List games = load(store);
    SaveData::List refused;
    std::optional<Game> found;
    for (const SaveData& game : games) {
        try {
            found.emplace(to_progress(game));
            break;
        } catch (const dunlin::Error& error) {
            if (refused.empty()) dunlin::log::warn("a saved game is set aside as \"blocks-refused\": {}", error.what());
            refused.push_back(game);
        }
    }
    if (refused.empty()) return found;
    SaveData set_aside = store.load("blocks-refused");
    for (const SaveData& game : refused) set_aside.push(game);
    if (store.save("blocks-refused", set_aside)) {
        games.erase(games.begin(), games.begin() + std::ssize(refused));
        save(store, games);
    }
    return found;
}

bool has(Store& store, BlocksMode mode) { return std::ranges::count(load(store), mode, mode_of) > 0; }

void make_latest(Store& store, BlocksMode mode) {
    SaveData::List games = load(store);
    std::ranges::stable_partition(games, [mode](const SaveData& game) { return mode_of(game) == mode; });
    save(store, games);
}

void keep(Store& store, const Progress& progress) {
    SaveData::List games = load(store);
    drop(games, progress.mode);
    games.insert(games.begin(), to_data(progress));
    save(store, games);
}

void forget(Store& store, BlocksMode mode) {
    if (SaveData::List games = load(store); drop(games, mode)) save(store, games);
}

}  // namespace demo::blocks::saves
