#pragma once

#include "dunlin/core/switches.hpp"
#include "dunlin/render/backend.hpp"

namespace dunlin {

/// The engine's own entries in the registry.
struct EngineSwitches {
    enum class Vsync : std::uint8_t { automatic, on, off };
    enum class Policy : std::uint8_t { adaptive, automatic, never };

    Switches& all;
    const Switch& batching = all.add("batching", "Draws neighbouring sprites of one page in a single call");
    const Switch& atlas = all.add("atlas", "Packs images into shared pages, instead of a texture each");
    const Switch& texture_sort = all.add("texture-sort", "Groups sprites by page, in layers that are free to reorder");
    const Switch& bitmap_font = all.add("bitmap-font", "Draws text from glyphs in the page, not a texture a string");
    const Switch& cached_shapes = all.add("cached-shapes", "Draws repeated shapes from a bitmap that is baked once");
    const Switch& culling = all.add("culling", "Leaves out what lies outside the view");
    const Switch& frame_split = all.add("frame-split", "Spreads queued jobs over frames, within a budget");
    const Switch& frame_skip = all.add("frame-skip", "Drops draws, but never ticks, when frames run late");
    const Switch& catch_up = all.add("catch-up", "Runs several ticks in a slow frame, so the game keeps its speed");
    const Switch& still_frames = all.add("still-frames", "Neither paints nor presents a frame that is like the last");
    const Switch& event_pool = all.add("event-pool", "Reuses pointer events instead of allocating them");
    const Switch& simd = all.add("simd", "cpu backend: paints with vector instructions");
    const Switch& threads = all.add("threads", "cpu backend: paints on every core");
    const Switch& occlusion = all.add("occlusion", "cpu backend: skips pixels that opaque sprites hide");
    const Switch& map_streaming = all.add("map-streaming", "Keeps only the sections of a painted map near the view");
    const Switch& sleep =
        all.add({.name = "sleep", .help = "Stops the actors that are far from the view", .affects_rules = true});
    const Switch& jump_points =
        all.add({.name = "jump-points", .help = "Path searches leap over open ground", .affects_rules = true});

    const Switch& backend = add_choice("backend", "What draws the game; auto is gl or sdl with a GPU, and else cpu",
                                       {backend_names.begin(), backend_names.end()});
    const Switch& frame_cap =
        add_number("frame-cap", "Frames a second; 0 is uncapped, and -1 the display's rate", -1, 10000,
                   {{-1, "display"}, {0, "none"}, {15, "15"}, {30, "30"}, {60, "60"}, {120, "120"}, {240, "240"}});
    const Switch& vsync =
        add_choice("vsync", "auto is on unless the cap is above the display's rate", {"auto", "on", "off"});
    const Switch& job_budget =
        add_number("job-budget", "Milliseconds of jobs a frame; 0 is whatever the frame has left", 3, 1000,
                   {{0, "what is left"}, {1, "1 ms"}, {3, "3 ms"}, {6, "6 ms"}, {12, "12 ms"}});
    const Switch& skip_policy =
        add_choice("skip-policy", "How frame-skip chooses the draws to drop", {"adaptive", "auto", "never"});
    const Switch& skip_deadline = add_number("skip-deadline", "Policy auto: a frame is late after this many periods",
                                             1.2, 100, {{1.2, "1.2"}, {1.5, "1.5"}, {2, "2"}, {3, "3"}});
    const Switch& skip_min_drawn = add_number("skip-min-drawn", "Policy auto: frames to draw between two runs of skips",
                                              1, 100, {{1, "1"}, {2, "2"}, {3, "3"}, {5, "5"}});
    const Switch& skip_max_run =
        add_number("skip-max-run", "The most skips in a row; 0 is 1 for auto and 4 for adaptive", 0, 100,
                   {{0, "default"}, {1, "1"}, {2, "2"}, {4, "4"}, {8, "8"}});

    BackendKind chosen_backend() const { return static_cast<BackendKind>(backend.value); }

private:
    const Switch& add_choice(std::string name, std::string help, std::vector<std::string> choices) {
        return all.add({.name = std::move(name),
                        .help = std::move(help),
                        .kind = Switch::Kind::choice,
                        .value = 0,
                        .choices = std::move(choices)});
    }
    const Switch& add_number(std::string name, std::string help, double value, double highest,
                             std::vector<Switch::Preset> presets) {
        return all.add({.name = std::move(name),
                        .help = std::move(help),
                        .kind = Switch::Kind::number,
                        .value = value,
                        .lowest = presets.front().value,
                        .highest = highest,
                        .presets = std::move(presets)});
    }
};

}  // namespace dunlin
