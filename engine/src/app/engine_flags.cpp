#include "app/engine_flags.hpp"

#include <charconv>
#include <iostream>

#include "dunlin/core/error.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {

void EngineFlags::declare(Flags& flags, bool hide_debugging) {
    const auto take_seed = [this](const std::string& text) {
        const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), launch.seed.emplace());
        if (failure != std::errc{} || end != text.data() + text.size())
            throw Error{format("'{}' is not a whole number from 0 to 2^64 - 1", text)};
    };
    flags.set_heading("Display");
    flags.choice("--backend", launch.backend, {backend_names.begin(), backend_names.end()}, "What draws the game")
        .size("--size", launch.window_size, 8192, "The window's size")
        .flag("--fullscreen", launch.fullscreen, "Start in fullscreen; F11 switches")
        .number("--fps", fps_, 0, 10000, "The frame cap; 0 is uncapped (default: the display's rate)");
    flags.set_heading(hide_debugging ? "" : "Debugging");
    flags.list("--off", off_, "Start with these switches, or all, off")
        .list("--on", on_, "Then turn these on again")
        .list("--set", settings_, "NAME=VALUE for a number or a choice, such as job-budget=5")
        .flag("--list-switches", list_switches_, "List the switches, and end")
        .flag("--overlay", launch.overlay, "Start with the switchboard open; F1 opens and closes it")
        .flag("--headless", launch.headless, "No window: draw unpaced, one tick a frame")
        .number("--frames", launch.frames, 1, 2'000'000'000, "End after this many frames")
        .custom("--seed", "N", take_seed, "Seed the game's randomness")
        .text("--screenshot", launch.screenshot, "On exit, save the last frame as a PNG")
        .text("--stats", launch.stats, "On exit, save figures as JSON")
        .text("--trace", launch.trace, "On exit, save the last 3600 frames as a Chrome trace")
        .text("--record", launch.record, "Save this run as a replay")
        .text("--replay", launch.replay, "Play a replay, and end with it")
        .text("--assets", launch.assets, "Take the game's assets from this folder")
        .choice("--hot-reload", launch.hot_reload, {"auto", "on", "off"}, "Reload assets when their files change")
        .text("--saves", launch.saves, "Keep settings and saves in this folder")
        .choice("--log-level", log_level_, {"trace", "debug", "info", "warn", "error", "off"},
                "The least that is logged");
    flags.set_heading(game_heading);
}

bool EngineFlags::apply(Switches& switches) const {
    if (!launch.record.empty() && !launch.replay.empty())
        throw UsageError{"--record and --replay cannot be used together"};
    try {
        for (const std::string& name : off_) switches.turn(name, false);
        for (const std::string& name : on_) switches.turn(name, true);
        for (std::string_view setting : settings_) {
            const std::string_view name = take_until(setting, '=');
            switches.set(name, setting);
        }
        if (fps_ >= 0) switches.set("frame-cap", format("{}", fps_));
    } catch (const Error& error) {
        throw UsageError{error.what()};
    }
    log::set_level(log_level_);
    for (const Switch& each : switches.all()) {
        if (list_switches_ && each.kind == Switch::Kind::toggle)
            std::cout << format("{:<14} {}\n", each.name, each.help);
    }
    return !list_switches_;
}

}  // namespace dunlin
