#include "dunlin/audio/audio.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "audio/device.hpp"
#include "audio/mixer.hpp"
#include "dunlin/asset/assets.hpp"
#include "dunlin/core/file.hpp"

namespace dunlin {
namespace {

// One NaN, say from a pan worked out over a zero distance, would otherwise silence the whole mix for good.
float within(float value, float low, float high, float if_nan) {
    return std::isnan(value) ? if_nan : std::clamp(value, low, high);
}
float valid_volume(float volume) { return within(volume, 0, 4, 0); }
float valid_pan(float pan) { return within(pan, -1, 1, 0); }
float valid_pitch(float pitch) { return within(pitch, 1.0F / 16, 16, 1); }

AudioOptions valid_options(AudioOptions options) {
    options.voices = std::clamp(options.voices, 0, 1024);
    return options;
}

std::shared_ptr<const Waveform> load_waveform(const std::string& path, std::string bytes) {
    return std::make_shared<const Waveform>(decode_waveform(path, std::move(bytes)));
}

Playhead open_tune(const std::string& path, bool loop) {
    std::string bytes = read_file(path);
    if (is_ogg(bytes)) return {std::make_unique<VorbisStream>(path, std::move(bytes)), loop};
    return {load_waveform(path, std::move(bytes)), loop};
}

/// Keeps the device's thread out of the mixer while it lasts.
struct LockedMixer {
    std::scoped_lock<std::mutex> lock;
    Mixer& mixer;

    Mixer* operator->() const { return &mixer; }
};

struct Tune {
    std::string name{};
    std::string path{};
    bool loop{};
};

}  // namespace

struct Audio::State {
    State(Assets& source, const AudioOptions& options)
        : assets{source}, wants_device{options.device}, mixer_{valid_options(options)} {}
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    LockedMixer mixer() { return {std::scoped_lock{mutex_}, mixer_}; }

    void open_device() {
        if (!wants_device || device_) return;
        device_.emplace([this](std::span<float> samples, int rate) { mixer()->mix(samples, rate); }, mix_rate);
    }

    template <typename Change>
    void change(Voice id, Change apply) {
        const LockedMixer locked = mixer();
        if (MixerVoice* voice = locked->find(id)) apply(*voice);
    }

    Assets& assets;
    bool wants_device;
    std::map<std::string, Sound, std::less<>> sounds;  ///< By full path, and by each name that was asked for.
    std::vector<std::shared_ptr<const Waveform>> waveforms;
    Voice last_voice;
    Tune tune;

private:
    std::mutex mutex_;
    Mixer mixer_;
    std::optional<SoundDevice> device_;  ///< Last, so that its thread stops first.
};

Audio::Audio(Assets& assets, const AudioOptions& options) : state_{std::make_unique<State>(assets, options)} {}

Audio::~Audio() = default;

Sound Audio::sound(std::string_view name) {
    auto& sounds = state_->sounds;
    if (const auto known = sounds.find(name); known != sounds.end()) return known->second;
    const std::string path = state_->assets.locate(name);
    if (!sounds.contains(path)) {
        state_->waveforms.push_back(load_waveform(path, read_file(path)));
        sounds[path] = {static_cast<std::uint32_t>(state_->waveforms.size() - 1), 1};
    }
    state_->open_device();
    return sounds[std::string{name}] = sounds.at(path);
}

Voice Audio::play(Sound sound, const PlayOptions& options) {
    ++state_->last_voice.generation;
    if (!sound || sound.index >= state_->waveforms.size()) return state_->last_voice;
    const LockedMixer mixer = state_->mixer();
    mixer->start_effect({.playhead = {state_->waveforms[sound.index], options.loop},
                         .id = state_->last_voice,
                         .group = mixer->group_index(options.group),
                         .volume = valid_volume(options.volume),
                         .pan = valid_pan(options.pan),
                         .pitch = valid_pitch(options.pitch),
                         .priority = options.priority});
    return state_->last_voice;
}

void Audio::stop(Voice voice, const StopOptions& options) {
    state_->change(voice, [&](MixerVoice& found) { found.stop(options.fade); });
}

void Audio::stop(std::string_view group, const StopOptions& options) {
    const LockedMixer mixer = state_->mixer();
    const std::size_t index = mixer->group_index(group);
    mixer->stop_group(index, options.fade);
    if (index == Mixer::master_group || index == Mixer::music_group) state_->tune = {};
}

void Audio::set_volume(Voice voice, float volume) {
    state_->change(voice, [=](MixerVoice& found) { found.volume = valid_volume(volume); });
}

void Audio::set_pan(Voice voice, float pan) {
    state_->change(voice, [=](MixerVoice& found) { found.pan = valid_pan(pan); });
}

void Audio::set_pitch(Voice voice, float pitch) {
    state_->change(voice, [=](MixerVoice& found) { found.pitch = valid_pitch(pitch); });
}

void Audio::set_volume(std::string_view group, float volume) {
    state_->mixer()->group(group).volume = within(volume, 0, 1, 0);
}

float Audio::volume(std::string_view group) const { return state_->mixer()->group(group).volume; }

void Audio::pause(std::string_view group) { state_->mixer()->group(group).paused = true; }

void Audio::resume(std::string_view group) { state_->mixer()->group(group).paused = false; }

void Audio::play_music(std::string_view name, const MusicOptions& options) {
    Tune& current = state_->tune;
    const bool playing = state_->mixer()->tune() != nullptr;
    if (playing && name == current.name) return;
    Tune wanted{std::string{name}, state_->assets.locate(name), options.loop};
    if (!playing || wanted.path != current.path) {
        Playhead playhead = open_tune(wanted.path, wanted.loop);
        state_->mixer()->start_tune(std::move(playhead), options.fade);
        state_->open_device();
    }
    current = std::move(wanted);
}

void Audio::stop_music(const StopOptions& options) {
    state_->mixer()->stop_tunes(options.fade);
    state_->tune = {};
}

std::string_view Audio::music() const { return state_->tune.name; }

bool Audio::reload(std::string_view name) {
    const std::string path = state_->assets.locate(name);
    const auto sound = state_->sounds.find(path);
    const bool is_sound = sound != state_->sounds.end();
    const bool is_tune = path == state_->tune.path;
    if (is_sound) {
        std::shared_ptr<const Waveform>& waveform = state_->waveforms[sound->second.index];
        const auto old = std::exchange(waveform, load_waveform(path, read_file(path)));
        state_->mixer()->replace(old.get(), waveform);
    }
    if (is_tune) {
        Playhead playhead = open_tune(path, state_->tune.loop);
        state_->mixer()->start_tune(std::move(playhead), {});
    }
    return is_sound || is_tune;
}

void Audio::end_frame() { state_->mixer()->remove_ended(); }

void Audio::mix(std::span<float> samples) {
    std::ranges::fill(samples, 0.0F);
    state_->mixer()->mix(samples, mix_rate);
}

}  // namespace dunlin
