#pragma once

#include <dunlin/app/save_data.hpp>

#include "bullets/battle.hpp"

namespace demo::bullets {

/// A battle as its setup and the helm of every tick. Pauses, settings and key bindings are no part of it.
class KeptRun {
public:
    /// An empty one, for a battle that has not yet been stepped. It has room for the longest there can be.
    KeptRun(const PatternBook& patterns, const BattleSetup& setup);
    /// Nothing for a run that was played by other rules or patterns, or for data that is not a run.
    static std::optional<KeptRun> from(const dunlin::SaveData& data, const PatternBook& patterns);
    /// The score of the run in `data`, or zero where from() would refuse it for its rules.
    static std::int64_t score_in(const dunlin::SaveData& data, const PatternBook& patterns);
    dunlin::SaveData data() const;

    /// Steps a battle that is not over, and keeps the helm.
    void record(Battle& battle, const Helm& helm);
    /// Steps a battle with the helm of this tick. False if the battle is found to have left the course that was kept.
    bool play(Battle& battle, std::size_t tick) const;

    const BattleSetup& setup() const { return setup_; }

private:
    std::uint64_t rules_;
    BattleSetup setup_;
    std::int64_t score_{};
    std::vector<Helm> helms_;
    std::vector<std::uint64_t> checks_;  ///< The battle's hash, once a second.
};

}  // namespace demo::bullets
