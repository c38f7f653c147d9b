#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "dunlin/asset/pattern.hpp"
#include "dunlin/core/handle.hpp"
#include "dunlin/core/hasher.hpp"
#include "dunlin/core/rect.hpp"

namespace dunlin {

class BulletPool;

/// Where a pattern is being played. It goes stale when the pattern ends.
using PatternEmitter = Handle<struct PatternEmitterTag>;

/// The kind and radius of every `<bullet>` that has this label.
struct LabeledBullet {
    std::string label{};
    std::uint32_t kind{};
    float radius{4};
};

struct PatternRunnerOptions {
    double rank{0.5};      ///< `$rank`: the difficulty, from 0 to 1.
    std::uint64_t seed{};  ///< Of `$rand`.
    float speed_scale{1};  ///< Units a tick for a speed of 1.
    float radius{4};       ///< Of a bullet's hit circle, unless its emitter or label has one.
    std::vector<LabeledBullet> labels{};
    std::optional<double> fixed_random{};  ///< Every `$rand` gives this, for checking a pattern.
    std::size_t max_bullets{1'000'000};    ///< Firing into a pool that holds this many is an error.
};

struct PatternEmitterOptions {
    Vec2 position{};
    std::uint32_t kind{};           ///< Of its bullets and theirs, unless their label has one.
    std::optional<float> radius{};  ///< Likewise.
    bool repeat{};                  ///< Start again when every top action has ended.
    std::uint32_t tag{};            ///< Of its bullets and theirs.
    Angle facing{degrees(90)};      ///< What a relative direction starts from. The default is down the screen.
};

/// Plays BulletML patterns into a pool, with the same results on every platform. It allocates only at a new peak.
class PatternRunner {
public:
    /// The pool must outlive the runner. The game may add, remove and clear bullets between steps.
    explicit PatternRunner(BulletPool& pool, const PatternRunnerOptions& options = {});
    PatternRunner(PatternRunner&&) noexcept;
    PatternRunner& operator=(PatternRunner&&) noexcept;
    ~PatternRunner();

    /// Takes now the memory that playing this pattern with up to `scripts` emitters and scripted bullets would take.
    void prepare(const Pattern& pattern, std::size_t scripts = 512);
    /// The pattern begins in the next advance(). The runner keeps it alive.
    PatternEmitter start(const Pattern& pattern, const PatternEmitterOptions& options = {});
    /// Does nothing for a stale emitter.
    void move(PatternEmitter emitter, Vec2 position);
    /// Its bullets carry on. Does nothing for a stale emitter.
    void stop(PatternEmitter emitter);
    /// False once it has ended, vanished or been stopped.
    bool active(PatternEmitter emitter) const;
    /// A pattern can move its emitter. Nothing for a stale one.
    std::optional<Vec2> position(PatternEmitter emitter) const;
    void set_rank(double rank);

    /// One tick: runs the scripts, aiming at `target`, and steps the pool in place of BulletPool::advance().
    /// A script that passes a limit is ended, and throws an Error with its file and line. The runner stays usable.
    void advance(Vec2 target, const Rect& bounds);

    /// All the bullets fired so far.
    std::uint64_t fired() const;
    /// Covers emitters and scripts. Hash the pool as well.
    void hash(Hasher& hasher) const;

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace dunlin
