#pragma once

#include "dunlin/app/flags.hpp"
#include "dunlin/app/options.hpp"
#include "dunlin/core/log.hpp"
#include "dunlin/core/switches.hpp"

namespace dunlin {

/// The flags that every game has.
class EngineFlags {
public:
    /// Replays keep the flags under this heading.
    static constexpr std::string_view game_heading = "Game";

    void declare(Flags& flags, bool hide_debugging);
    /// Sets the log level and the switches. False if the flags asked only for a listing.
    bool apply(Switches& switches) const;

    Launch launch{};

private:
    int fps_{-1};
    std::vector<std::string> off_;
    std::vector<std::string> on_;
    std::vector<std::string> settings_;
    bool list_switches_{};
    log::Level log_level_{log::Level::info};
};

}  // namespace dunlin
