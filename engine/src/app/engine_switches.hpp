#pragma once

#include "dunlin/core/switches.hpp"

namespace dunlin {

/// The engine's own entries in the registry.
struct EngineSwitches {
    enum class Vsync : std::uint8_t { automatic, on, off };
    enum class Policy : std::uint8_t { adaptive, automatic, never };

    Switches& all;
    const Switch& batching = all.add("batching", "Draws neighbouring sprites of one page in a single call");
    const Switch& culling = all.add("culling", "Leaves out what lies outside the view");
    const Switch& frame_split = all.add("frame-split", "Spreads queued jobs over frames, within a budget");
    const Switch& frame_skip = all.add("frame-skip", "Drops draws, but never ticks, when frames run late");
    const Switch& catch_up = all.add("catch-up", "Runs several ticks in a slow frame, so the game keeps its speed");
    const Switch& event_pool = all.add("event-pool", "Reuses pointer events instead of allocating them");
    const Switch& simd = all.add("simd", "cpu backend: paints with vector instructions");
    const Switch& threads = all.add("threads", "cpu backend: paints on every core");
    const Switch& occlusion = all.add("occlusion", "cpu backend: skips pixels that opaque sprites hide");
    const Switch& map_streaming = all.add("map-streaming", "Keeps only the sections of a painted map near the view");
    const Switch& sleep =
        all.add({.name = "sleep", .help = "Stops the actors that are far from the view", .affects_rules = true});
    const Switch& jump_points =
        all.add({.name = "jump-points", .help = "Path searches leap over open ground", .affects_rules = true});

    const Switch& frame_cap = all.add({.name = "frame-cap",
                                       .help = "Frames a second; 0 is uncapped, and -1 the display's rate",
                                       .kind = Switch::Kind::number,
                                       .value = -1,
                                       .lowest = -1,
                                       .highest = 10000});
    const Switch& job_budget = all.add({.name = "job-budget",
                                        .help = "Milliseconds of jobs a frame; 0 is whatever the frame has left",
                                        .kind = Switch::Kind::number,
                                        .value = 3,
                                        .highest = 1000});
    const Switch& vsync = all.add({.name = "vsync",
                                   .help = "auto is on unless the cap is above the display's rate",
                                   .kind = Switch::Kind::choice,
                                   .value = 0,
                                   .choices = {"auto", "on", "off"}});
    const Switch& skip_policy = all.add({.name = "skip-policy",
                                         .help = "How frame-skip chooses the draws to drop",
                                         .kind = Switch::Kind::choice,
                                         .value = 0,
                                         .choices = {"adaptive", "auto", "never"}});
};

}  // namespace dunlin
