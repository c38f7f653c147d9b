#pragma once

#include <memory>
#include <vector>

#include "dunlin/core/pool.hpp"
#include "dunlin/world/bullets.hpp"
#include "dunlin/world/pattern_runner.hpp"
#include "world/patterns/stacks.hpp"
#include "world/patterns/thread.hpp"

namespace dunlin::bulletml {

/// A pattern with its bullet labels looked up in one runner's options.
struct Binding {
    std::shared_ptr<const Program> program;
    std::vector<const LabeledBullet*> looks;  ///< Null for a label that the options lack.
    std::size_t threads{};                    ///< How many are running it.
};

/// What an emitter hands down to its bullets, and they to theirs.
struct Heritage {
    Binding* binding{};
    std::uint32_t kind{};
    float radius{};
    std::uint32_t tag{};
};

/// The script of one bullet.
struct BulletScript {
    explicit BulletScript(const Heritage& from) : heritage{from} {}

    Motion motion;
    Thread thread;
    Heritage heritage;
    Handle<BulletScript> self;
};

/// A bullet that joins the pool at the end of this tick.
struct Birth {
    Bullet bullet;  ///< Without its velocity, which is worked out from the course in a batch.
    Course course;
    BulletScript* script;
};

/// The bullet or emitter that a thread belongs to.
struct Firer {
    const Heritage& heritage;
    const Motion& motion;
    Vec2 position;
    bool vanished{};
};

/// Runs the commands of threads, and owns the scripts of the bullets that they fire.
class Machine {
public:
    explicit Machine(const PatternRunnerOptions& options);

    /// `bullets` are in play, and `scripts` of them have a script.
    void begin_tick(TickCount now, Vec2 target, std::size_t bullets, std::size_t scripts);
    /// Up to its next wait. If this throws, the thread has ended.
    void run(Thread& thread, Firer& firer);

    void prepare(const Binding& binding, std::size_t scripts);
    /// Starts a blank thread.
    void open(Thread& thread, Binding& binding, std::uint32_t routine);
    void close(Thread& thread, Binding& binding);
    void release(BulletScript& script);

    Variables variables;
    std::vector<Birth> births;

private:
    class Turn;

    std::size_t max_bullets_;
    Stacks stacks_;
    Pool<BulletScript> scripts_;

    TickCount now_{};
    Vec2 target_;
    std::size_t room_{};
    std::int64_t work_left_{};
};

}  // namespace dunlin::bulletml
