#pragma once

#include <dunlin/app/save_data.hpp>
#include <string>

namespace demo {

/// What the player has chosen. A flag on the command line changes the game, but never these.
struct Settings {
    int master_volume{80};  ///< Each volume is from 0 to 100.
    int music_volume{70};
    int effects_volume{100};
    bool fullscreen{};
    int frame_cap{-1};       ///< As the "frame-cap" switch takes it.
    bool calm{};             ///< Less shake and flashing. It must not affect the rules.
    std::string language{};  ///< Empty is the system's.
    std::string bindings{};  ///< From Actions::to_text().

    /// What is missing or out of range takes its default, or the nearest that is allowed.
    static Settings from(const dunlin::SaveData& saved);
    dunlin::SaveData to_save() const;

    friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace demo
