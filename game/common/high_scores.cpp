#include "common/high_scores.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <dunlin/core/format.hpp>

namespace demo {
namespace {

using namespace dunlin;

constexpr std::size_t date_size = 10;

std::string save_name(const ScoreTable& table) { return format("scores-{}", table.name); }

std::string today() {
    const std::time_t now = std::time(nullptr);
    const std::tm* local = std::localtime(&now);  // NOLINT(concurrency-mt-unsafe): only the main thread asks
    std::array<char, date_size + 1> text{};
    return {text.data(), local == nullptr ? 0 : std::strftime(text.data(), text.size(), "%Y-%m-%d", local)};
}

}  // namespace

std::vector<HighScore> load_high_scores(Store& store, const ScoreTable& table) {
    std::vector<HighScore> scores;
    const SaveData saved = store.load(save_name(table));
    for (const SaveData& entry : saved["scores"].items()) {
        const auto score = entry.get("score", std::int64_t{});
        if (score > 0) scores.push_back({score, entry.get("date", "").substr(0, date_size)});
    }
    std::ranges::stable_sort(scores, std::greater{}, &HighScore::score);
    scores.resize(std::min(scores.size(), high_scores_kept));
    return scores;
}

Ranking add_high_score(Store& store, const ScoreTable& table, std::int64_t score) {
    std::vector<HighScore> scores = load_high_scores(store, table);
    const std::int64_t best_before = scores.empty() ? 0 : scores.front().score;
    const auto ahead = std::ranges::count_if(scores, [score](const HighScore& kept) { return kept.score >= score; });
    if (score <= 0 || std::cmp_equal(ahead, high_scores_kept)) return {.best_before = best_before};

    if (scores.size() == high_scores_kept) scores.pop_back();
    scores.insert(scores.begin() + ahead, {score, today()});
    SaveData list;
    for (const HighScore& kept : scores) list.push(SaveData{}.set("score", kept.score).set("date", kept.date));
    store.save(save_name(table), SaveData{}.set("scores", std::move(list)));
    return {static_cast<int>(ahead) + 1, best_before};
}

}  // namespace demo
