#pragma once

#include "world/patterns/machine.hpp"
#include "world/patterns/steering.hpp"

namespace dunlin::bulletml {

/// The bullets that have a script, in order of birth. It wakes a script only when there is something to decide.
class ScriptedBullets {
public:
    ScriptedBullets(BulletPool& pool, Machine& machine, Steering& steering)
        : pool_{pool}, machine_{machine}, steering_{steering} {}

    /// `bullet` is an id in the pool. The script first runs in the next step().
    void add(BulletScript& script, std::uint32_t bullet) {
        Alarm& alarm = alarms_.emplace_back();
        alarm.script = &script;
        alarm.bullet = bullet;
        glides_.emplace_back();
    }
    /// Leaves the steering to be flushed.
    void step(TickCount now);
    /// Frees a few of the scripts whose bullets have gone while they slept.
    void sweep();

    std::size_t size() const { return alarms_.size(); }
    void hash(Hasher& hasher) const;

    /// Ended scripts keep their places until a sweep, so there is room for twice as many.
    void reserve(std::size_t scripts) {
        alarms_.reserve(2 * scripts);
        glides_.reserve(2 * scripts);
    }

private:
    /// Kept apart from the script, so that passing over a sleeping one reads only this.
    struct Alarm {
        TickCount wake{};
        BulletScript* script{};  ///< Null once released.
        std::uint32_t bullet{};
        bool gliding{};
    };

    /// Between two wakings every running change is linear, so the script itself is not needed.
    struct Glide {
        Course at_wake{};
        Course slope{};
    };

    void wake(Alarm& alarm, Glide& glide, std::size_t index, TickCount now);
    void release(Alarm& alarm);
    void close_gaps();

    BulletPool& pool_;
    Machine& machine_;
    Steering& steering_;
    std::vector<Alarm> alarms_;
    std::vector<Glide> glides_;
    std::size_t released_{};
    std::size_t swept_{};
};

}  // namespace dunlin::bulletml
