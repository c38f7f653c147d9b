#pragma once

#include "dunlin/core/handle.hpp"
#include "dunlin/core/time.hpp"
#include "dunlin/frame/coroutine.hpp"

namespace dunlin {

/// Names anything on a Timeline until it ends. A stale one is harmless.
using Cue = Handle<struct CueTag>;

/// A number of ticks for a Script to wait.
struct TickCount {
    int count{};
};

/// `co_await ticks(1)` goes on in the next tick, and `ticks(0)` at once.
constexpr TickCount ticks(int count) { return {count}; }

/// What a Script may `co_await`: a Cue to end or be cancelled, ticks(n), or a Duration.
struct ScriptPause {
    Cue cue{};
    TickCount tick_count{};
    Duration time{};

    std::suspend_always await_transform(Cue awaited) { return wait_for({.cue = awaited}); }
    std::suspend_always await_transform(TickCount awaited) { return wait_for({.tick_count = awaited}); }
    std::suspend_always await_transform(Duration awaited) { return wait_for({.time = awaited}); }

    std::suspend_always wait_for(const ScriptPause& pause) {
        *this = pause;
        return {};
    }
};

/// A coroutine for Timeline::start(). Pass what it needs as parameters: a lambda's captures die with the lambda.
/// GCC 12 destroys twice the captures of a lambda written inside a co_await, so make such a cue on its own line.
using Script = Coroutine<ScriptPause>;

}  // namespace dunlin
