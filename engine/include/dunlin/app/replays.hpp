#pragma once

#include <algorithm>
#include <bitset>
#include <map>
#include <optional>

#include "dunlin/app/options.hpp"
#include "dunlin/core/callback.hpp"
#include "dunlin/core/random.hpp"
#include "dunlin/core/switches.hpp"
#include "dunlin/input/input.hpp"
#include "dunlin/input/queue.hpp"
#include "dunlin/input/replay.hpp"

namespace dunlin {

struct ReplayEnd {
    enum class Cause : std::uint8_t { finished, diverged, stopped };
    Cause cause{};
    std::int64_t tick{};  ///< How many ticks matched the recording, which is the number of the one that did not.
};

struct ReplayOptions {
    bool interruptible{};  ///< A real key, button or touch stops it. Otherwise real input is ignored.
    Callback<void(const ReplayEnd&)> on_end{};
};

/// Records and plays back a game's input. Both begin once the present tick is over, with a fresh random stream and
/// fresh input, so ask for the scene to record or play in the same tick. If that has a transition, they wait for it.
class Replays {
public:
    Replays(const AppOptions& options, Input& input, InputQueue& queue, Random& random, Switches& switches)
        : options_{options}, input_{input}, queue_{queue}, random_{random}, switches_{switches} {}

    /// While --record or a playback is running this does nothing, and gives false.
    bool record(std::uint64_t seed);
    /// Ends a recording that record() began. It holds the ticks before the present one.
    std::optional<Replay> stop_recording();
    bool recording() const { return mode_ == Mode::recording; }

    /// Throws Error for a replay of another game, tick rate or logical size, or while one is recorded or played.
    void play(Replay replay, ReplayOptions options = {});
    /// Runs this many more ticks of the playback in the next frame, without drawing them.
    void fast_forward(std::int64_t ticks);
    void stop_playing();
    bool playing() const { return mode_ == Mode::playing; }
    /// Whether nothing may be saved: during a playback, or while a scene is destroyed, if it was made in one.
    bool read_only() const { return ending_played_scene_.value_or(playing()); }
    /// How many ticks have been played.
    std::int64_t position() const { return position_; }

    /// Pass whatever the rules start from. A recording keeps it, and a playback gives the kept one.
    std::string starting_data(std::string data);
    /// While recording, keeps the answer to a question that the rules put to the outside world. A Store does this.
    void keep(std::string_view question, std::string answer);
    /// While playing, the answers that were kept for the question in turn, and then the last again. Otherwise null.
    const std::string* recall(std::string_view question);

private:
    friend class App;
    friend class MainLoop;
    friend class SceneStack;
    enum class Mode : std::uint8_t { idle, recording, playing };
    struct Question {
        std::uint32_t asked{};
        std::vector<std::size_t> answers{};  ///< Places in the replay's list.
    };

    /// For --record: nothing that the game does ends this recording.
    void record_whole_run(std::uint64_t seed, std::vector<std::string> flags);
    void save_whole_run(std::string_view path) const { replay_.save(path); }
    void begin_if_asked();
    std::span<const InputEvent> take_events();
    void end_tick(std::span<const InputEvent> events, std::uint64_t state_hash);
    void note_flip(const Switch& flipped);
    bool skipping() const { return skipping_ > 0; }
    void note_skipped_tick() { skipping_ = std::max<std::int64_t>(skipping_ - 1, 0); }
    /// Nothing begins while a transition covers the old scene.
    void hold(bool held) { held_ = held; }
    /// While a scene is destroyed, whether it was made in a playback. Otherwise nothing.
    void set_ending_scene(std::optional<bool> played) { ending_played_scene_ = played; }

    void begin();
    void apply_flips();
    void end_playback(ReplayEnd::Cause cause);

    const AppOptions& options_;
    Input& input_;
    InputQueue& queue_;
    Random& random_;
    Switches& switches_;
    Mode mode_{};
    bool begun_{};
    bool held_{};
    std::optional<bool> ending_played_scene_;
    std::bitset<max_players> plugged_in_;
    bool whole_run_{};
    bool stop_asked_{};
    Replay replay_;
    std::map<std::string, Question> questions_;
    ReplayOptions playback_;
    std::int64_t position_{};
    std::int64_t skipping_{};
    std::optional<std::string> own_bindings_;
    std::vector<ReplayFlip> own_switches_;
};

}  // namespace dunlin
