#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "dunlin/core/handle.hpp"
#include "dunlin/core/time.hpp"

namespace dunlin {

class Assets;
struct Waveform;

/// A loaded effect. Cheap to copy, and good for as long as its Audio. A default one plays nothing.
using Sound = Handle<Waveform>;

/// One playing of a sound. Once that has ended, calls that name it do nothing.
struct Voice {
    std::uint64_t generation{};  ///< Counts calls of play(), so it tells nothing of what was heard.

    friend constexpr bool operator==(Voice, Voice) = default;
};

struct AudioOptions {
    bool device{true};        ///< False opens no sound device, and leaves mix() to the caller.
    int voices{32};           ///< The most effects heard at once. Music is not counted.
    int voices_per_sound{6};  ///< The most playings of one sound heard at once.
};

struct PlayOptions {
    float volume{1};                    ///< Multiplies the samples, from 0 to 4.
    float pan{0};                       ///< From -1, left only, to 1, right only.
    float pitch{1};                     ///< Speed, from 1/16 to 16. 2 is an octave up, and half as long.
    std::string_view group{"effects"};  ///< Any name. Groups have a volume, and can be paused.
    bool loop{false};                   ///< Repeats without a gap until stopped.
    int priority{0};                    ///< A sound never takes the voice of one with a higher priority.
};

struct MusicOptions {
    Duration fade{};  ///< The old tune fades out while the new one fades in.
    bool loop{true};
};

struct StopOptions {
    Duration fade{};  ///< Even with none, the sound takes a few milliseconds to go, so that it doesn't click.
};

/// Sound effects and music, from WAV and Ogg Vorbis files. Call it from one thread.
/// With no sound device everything works in silence, and a missing or bad file throws the same Error.
/// Nothing here tells what is being heard, so a game's rules may call it and still repeat exactly.
class Audio {
public:
    /// Frames a second that mix() gives.
    static constexpr int mix_rate = 48000;

    /// The device is opened in the background when the first file is loaded. One Audio at a time can have it.
    explicit Audio(Assets& assets, const AudioOptions& options = {});
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    /// Decodes the whole file, the first time that it is asked for.
    Sound sound(std::string_view name);

    /// Allocates only for a new group. Copies of a sound that start together share one copy's loudness.
    Voice play(Sound sound, const PlayOptions& options = {});
    void stop(Voice voice, const StopOptions& options = {});
    /// Stops every voice of the group.
    void stop(std::string_view group, const StopOptions& options = {});
    void set_volume(Voice voice, float volume);
    void set_pan(Voice voice, float pan);
    void set_pitch(Voice voice, float pitch);

    /// From 0 to 1, for what is playing too. "music" holds the tune, and "master" holds everything.
    void set_volume(std::string_view group, float volume);
    /// 1 until it is set.
    float volume(std::string_view group) const;
    /// Holds the group's voices where they are. Effects played into a paused group are dropped, unless they loop.
    void pause(std::string_view group = "master");
    void resume(std::string_view group = "master");

    /// Does nothing if this tune is playing already. Ogg files are decoded as they play. After an Error the old
    /// tune goes on.
    void play_music(std::string_view name, const MusicOptions& options = {});
    void stop_music(const StopOptions& options = {});
    /// The name last given to play_music(), even if that tune has run out. Empty after stop_music().
    std::string_view music() const;

    /// Reads a sound or the current tune again, by its name or full path; false if it is neither. Sounds keep their
    /// handles. A bad file throws Error and changes nothing.
    bool reload(std::string_view name);

    /// Frees the tunes that have ended. An App calls it once a frame.
    void end_frame();
    /// Fills `samples` (left, right, left...) with what is heard next, between -1 and 1, and moves on by that much.
    /// For tests and recording, with `device` off.
    void mix(std::span<float> samples);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dunlin
