#pragma once

#include <dunlin/audio/audio.hpp>

#include "common/art.hpp"
#include "common/key_names.hpp"
#include "common/notices.hpp"
#include "common/settings.hpp"

namespace demo {

/// All that the demo's scenes share. It needs an open App, and outlives the scenes.
class Shell {
public:
    explicit Shell(App& opened);
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    ~Shell() = default;

    /// In the player's language. It may borrow `english`. The rules must not depend on it.
    std::string_view say(std::string_view english) const { return words_(english); }
    template <typename... Values>
    ShortText say(std::string_view pattern, const Values&... values) const {
        return words_(pattern, values...);
    }
    const Translations& words() const { return words_; }

    void play(std::string_view sound, const PlayOptions& style = {});
    /// Fades over to a track, unless it is playing already.
    void music(std::string_view track);

    const Settings& settings() const { return settings_; }
    /// Puts them into effect. They are saved by a later tick(), once no slider is being dragged.
    void change(const Settings& wanted);

    /// What to press for an action, on the device that the player used last. It does not allocate.
    std::string_view key_name(std::string_view action) const { return key_names_(action, device_); }
    const KeyNames& key_names() const { return key_names_; }

    /// The top scene calls it in every tick, with the player's input.
    void tick(const Input& input);
    /// A clock for scenery that moves on behind a frozen scene. The rules must not depend on it.
    float seconds(const Canvas& canvas) const;
    const Notices& notices() const { return notices_; }
    /// Draws the notice, if there is one and `scene` is the top one.
    void draw_notice(Canvas& canvas, const Scene& scene) const;

    App& app;
    const Art art;
    /// The title screen is showing a game off: its bot has the controls, and the player's input ends it.
    bool attracting{};

private:
    void load_bindings();
    void apply_sound_and_words();
    Sound sound(std::string_view name);

    Translations words_;
    Settings settings_;
    bool unsaved_{};
    bool was_fullscreen_{};
    KeyNames key_names_;
    Device device_{};
    Notices notices_;
    std::map<std::string, Sound, std::less<>> sounds_;
    std::int64_t ticks_{};
};

}  // namespace demo
