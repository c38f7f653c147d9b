#include "bullets/kept_run.hpp"

#include <charconv>
#include <dunlin/core/format.hpp>

namespace demo::bullets {
namespace {

using namespace dunlin;

constexpr std::size_t longest_run_ticks = 15 * 60 * 60;
constexpr std::size_t ticks_per_check = 60;
// Helms are saved as text, each as five hexadecimal digits: its buttons, and its steps right and down.
constexpr std::size_t helm_digits = 5;

std::uint64_t rules_of(const PatternBook& patterns) {
    return Hasher{}.add(rules_version, patterns.fingerprint()).value();
}

std::uint64_t hash_of(const Battle& battle) { return Hasher{}.add(battle).value(); }

void append(std::string& text, const Helm& helm) {
    const unsigned buttons = (helm.firing ? 1U : 0U) | (helm.focused ? 2U : 0U) | (helm.bombing ? 4U : 0U);
    text += ShortText{"{:x}{:02x}{:02x}", buttons, static_cast<std::uint8_t>(helm.right),
                      static_cast<std::uint8_t>(helm.down)};
}

std::optional<Helm> helm_in(std::string_view digits) {
    unsigned bits = 0;
    const char* first = std::to_address(digits.begin());
    const char* last = first + digits.size();
    if (digits.size() != helm_digits || std::from_chars(first, last, bits, 16).ptr != last) return std::nullopt;
    return Helm{static_cast<std::int8_t>(bits >> 8U), static_cast<std::int8_t>(bits), (bits & 0x10000U) != 0,
                (bits & 0x20000U) != 0, (bits & 0x40000U) != 0};
}

}  // namespace

KeptRun::KeptRun(const PatternBook& patterns, const BattleSetup& setup) : rules_{rules_of(patterns)}, setup_{setup} {
    helms_.reserve(longest_run_ticks);
    checks_.reserve(longest_run_ticks / ticks_per_check);
}

std::int64_t KeptRun::score_in(const SaveData& data, const PatternBook& patterns) {
    return data.get("rules", std::uint64_t{}) == rules_of(patterns) ? data.get("score", std::int64_t{}) : 0;
}

std::optional<KeptRun> KeptRun::from(const SaveData& data, const PatternBook& patterns) {
    KeptRun run{patterns,
                {.difficulty = data.get("difficulty", Difficulty{}), .seed = data.get("seed", std::uint64_t{})}};
    if (data.get("rules", std::uint64_t{}) != run.rules_ || run.setup_.difficulty > Difficulty::hard)
        return std::nullopt;
    run.score_ = score_in(data, patterns);
    run.checks_ = data.get("checks", std::vector<std::uint64_t>{});
    const std::string text = data.get("helms", "");
    for (std::size_t at = 0; at < text.size(); at += helm_digits) {
        const std::optional<Helm> helm = helm_in(std::string_view{text}.substr(at, helm_digits));
        if (!helm) return std::nullopt;
        run.helms_.push_back(*helm);
    }
    if (run.helms_.empty() || run.checks_.size() != run.helms_.size() / ticks_per_check) return std::nullopt;
    return run;
}

SaveData KeptRun::data() const {
    std::string text;
    text.reserve(helms_.size() * helm_digits);
    for (const Helm& helm : helms_) append(text, helm);
    SaveData data;
    data.set("rules", rules_).set("difficulty", setup_.difficulty).set("seed", setup_.seed).set("score", score_);
    data.set("helms", std::move(text)).set("checks", checks_);
    return data;
}

void KeptRun::record(Battle& battle, const Helm& helm) {
    battle.step(helm);
    helms_.push_back(helm);
    score_ = battle.tally().score;
    if (helms_.size() % ticks_per_check == 0) checks_.push_back(hash_of(battle));
}

bool KeptRun::play(Battle& battle, std::size_t tick) const {
    const std::size_t played = tick + 1;
    battle.step(tick < helms_.size() ? helms_[tick] : Helm{});
    if (played >= helms_.size()) return battle.outcome() != Outcome::playing && battle.tally().score == score_;
    return played % ticks_per_check != 0 || checks_[tick / ticks_per_check] == hash_of(battle);
}

}  // namespace demo::bullets
