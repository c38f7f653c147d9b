#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace dunlin {
namespace {

using Stage = MixerVoice::Stage;

/// Long enough not to click, and too short to hear as a fade.
constexpr double glide_seconds = 0.005;
constexpr float ceiling = 0.98F;
constexpr float limiter_release_seconds = 0.25F;

double fade_speed(Duration time) { return 1 / std::max(to_seconds(time), glide_seconds); }

float approach(float value, float target, float step) { return std::clamp(target, value - step, value + step); }

void add_steadily(std::span<const StereoFrame> frames, StereoFrame gain, float* samples) {
    for (std::size_t i = 0; i < frames.size(); ++i) {
        samples[2 * i] += frames[i].left * gain.left;
        samples[2 * i + 1] += frames[i].right * gain.right;
    }
}

/// Where a voice's gain is going, and how far it and the fade move in one frame.
struct Glide {
    StereoFrame wanted{};
    float step{};
    double fade_step{};
};

void add_gliding(MixerVoice& voice, std::span<const StereoFrame> frames, Glide glide, float* samples) {
    for (const StereoFrame frame : frames) {
        voice.gain = {approach(voice.gain.left, glide.wanted.left, glide.step),
                      approach(voice.gain.right, glide.wanted.right, glide.step)};
        voice.fade = std::clamp(voice.fade + glide.fade_step, 0.0, 1.0);
        // Near a quarter of a sine wave, which keeps the loudness level through a cross-fade.
        const auto fade = static_cast<float>(voice.fade * (2 - voice.fade));
        *samples++ += frame.left * voice.gain.left * fade;
        *samples++ += frame.right * voice.gain.right * fade;
    }
}

bool takes_a_voice(const MixerVoice& voice) { return !voice.is_tune() && voice.stage < Stage::stolen; }

bool start_together(const MixerVoice& a, const MixerVoice& b) {
    const auto is_new = [](const MixerVoice& voice) {
        return takes_a_voice(voice) && !voice.heard && !voice.playhead.loops();
    };
    return is_new(a) && is_new(b) && a.playhead.waveform() == b.playhead.waveform();
}

/// Lowest for the voice that will be missed least. A loop that is stolen never comes back, so loops go late.
auto worth(const MixerVoice& voice) {
    return std::tuple{voice.stage == Stage::playing, voice.priority, voice.playhead.loops(), voice.id.generation};
}

}  // namespace

void MixerVoice::stop(Duration fade_time) {
    if (stage == Stage::playing) stage = Stage::stopping;
    if (!heard) stage = Stage::ended;
    fade_per_second = std::min(fade_per_second, -fade_speed(fade_time));
}

Mixer::Mixer(const AudioOptions& options) : options_{options} {
    // Each voice can have a stolen one dying away behind it.
    constexpr std::size_t tunes = 4;
    voices_.reserve(2 * static_cast<std::size_t>(std::max(options.voices, 0)) + tunes);
}

std::size_t Mixer::group_index(std::string_view name) {
    const std::size_t index = std::ranges::find(groups_, name, &MixerGroup::name) - groups_.begin();
    if (index == groups_.size()) groups_.push_back({std::string{name}});
    return index;
}

void Mixer::start_effect(MixerVoice voice) {
    if (paused(voice) && !voice.playhead.loops()) return;
    if (merge_with_copy(voice) || !make_room_for(voice)) return;
    remove_ended();
    if (voices_.size() == voices_.capacity()) {
        const auto dying = std::ranges::find(voices_, Stage::stolen, &MixerVoice::stage);
        if (dying != voices_.end()) voices_.erase(dying);
    }
    voices_.push_back(std::move(voice));
}

// Copies in step with each other would only add up to one that is too loud.
bool Mixer::merge_with_copy(const MixerVoice& voice) {
    for (MixerVoice& copy : voices_) {
        if (!start_together(copy, voice) || copy.pitch != voice.pitch || copy.group != voice.group) continue;
        if (voice.volume > 0) copy.pan = std::lerp(copy.pan, voice.pan, voice.volume / (copy.volume + voice.volume));
        copy.volume = std::max(copy.volume, voice.volume);
        copy.priority = std::max(copy.priority, voice.priority);
        return true;
    }
    return false;
}

bool Mixer::make_room_for(const MixerVoice& voice) {
    const auto is_copy = [&](const MixerVoice& other) {
        return takes_a_voice(other) && other.playhead.waveform() == voice.playhead.waveform();
    };
    const bool too_many_copies = std::ranges::count_if(voices_, is_copy) >= options_.voices_per_sound;
    if (!too_many_copies && std::ranges::count_if(voices_, takes_a_voice) < options_.voices) return true;

    MixerVoice* victim = nullptr;
    for (MixerVoice& other : voices_) {
        const bool rival = too_many_copies ? is_copy(other) : takes_a_voice(other);
        if (rival && (victim == nullptr || worth(other) < worth(*victim))) victim = &other;
    }
    if (victim == nullptr || worth(*victim) > worth(voice)) return false;
    victim->stage = paused(*victim) ? Stage::ended : Stage::stolen;
    victim->stop({});
    return true;
}

void Mixer::start_tune(Playhead playhead, Duration fade) {
    stop_tunes(fade);
    remove_ended();
    voices_.push_back({.playhead = std::move(playhead),
                       .group = music_group,
                       .fade = fade > Duration{} ? 0.0 : 1.0,
                       .fade_per_second = fade_speed(fade)});
}

void Mixer::stop_tunes(Duration fade) {
    for (MixerVoice& voice : voices_) {
        if (voice.is_tune()) voice.stop(fade);
    }
}

void Mixer::stop_group(std::size_t group, Duration fade) {
    for (MixerVoice& voice : voices_) {
        if (group == master_group || voice.group == group) voice.stop(fade);
    }
}

MixerVoice* Mixer::find(Voice id) {
    const auto found = std::ranges::find(voices_, id, &MixerVoice::id);
    return found == voices_.end() || found->is_tune() ? nullptr : &*found;
}

const MixerVoice* Mixer::tune() const {
    for (const MixerVoice& voice : voices_) {
        if (voice.is_tune() && voice.stage == Stage::playing) return &voice;
    }
    return nullptr;
}

void Mixer::replace(const Waveform* old, const std::shared_ptr<const Waveform>& replacement) {
    for (MixerVoice& voice : voices_) {
        if (voice.playhead.waveform() == old && voice.playhead.loops()) voice.playhead = {replacement, true};
    }
}

void Mixer::remove_ended() {
    std::erase_if(voices_, [](const MixerVoice& voice) { return voice.stage == Stage::ended; });
}

void Mixer::mix(std::span<float> samples, int rate) {
    share_loudness();
    for (MixerVoice& voice : voices_) add(voice, samples, rate);
    limit(samples, rate);
}

void Mixer::share_loudness() {
    for (MixerVoice& voice : voices_) {
        if (voice.heard) continue;
        const auto copies =
            std::ranges::count_if(voices_, [&](const MixerVoice& other) { return start_together(voice, other); });
        if (copies > 0) voice.share = 1 / std::sqrt(static_cast<float>(copies));
    }
}

StereoFrame Mixer::wanted_gain(const MixerVoice& voice) const {
    if (paused(voice)) return {};
    const float group_volume = voice.group == master_group ? 1 : groups_[voice.group].volume;
    const float gain = voice.volume * voice.share * group_volume * groups_[master_group].volume;
    return {gain * std::sqrt(std::min(1 - voice.pan, 1.0F)), gain * std::sqrt(std::min(1 + voice.pan, 1.0F))};
}

void Mixer::add(MixerVoice& voice, std::span<float> samples, int rate) const {
    const StereoFrame wanted = wanted_gain(voice);
    const bool held = paused(voice);
    const double step = double{voice.pitch} * voice.playhead.rate() / rate;
    const double fade_step = voice.fade_per_second / rate;
    const auto glide = static_cast<float>(1 / (glide_seconds * rate));
    if (!voice.heard) voice.gain = wanted;

    std::array<StereoFrame, 256> block;
    while (samples.size() > 1 && voice.stage != Stage::ended) {
        if (held && voice.gain.left == 0 && voice.gain.right == 0) {
            if (voice.stage != Stage::playing) voice.stage = Stage::ended;
            return;
        }
        voice.heard = true;
        // One that is being paused must not read past the frame on which it falls silent.
        const auto frames = std::span{block}.first(std::min(samples.size() / 2, held ? 1 : block.size()));
        voice.playhead.read(frames, step);
        if (voice.gain.left == wanted.left && voice.gain.right == wanted.right && voice.fade == 1 && fade_step >= 0) {
            add_steadily(frames, wanted, samples.data());
        } else {
            add_gliding(voice, frames, {wanted, glide, fade_step}, samples.data());
        }
        samples = samples.subspan(2 * frames.size());
        if (voice.playhead.ended() || voice.fade == 0) voice.stage = Stage::ended;
    }
}

// Turns everything down at a peak and comes back slowly, which keeps the shape of the wave where clipping would not.
void Mixer::limit(std::span<float> samples, int rate) {
    const float decay = 1 - 1 / (limiter_release_seconds * static_cast<float>(rate));
    for (std::size_t at = 0; at + 1 < samples.size(); at += 2) {
        recent_peak_ = std::max({recent_peak_ * decay, ceiling, std::abs(samples[at]), std::abs(samples[at + 1])});
        samples[at] *= ceiling / recent_peak_;
        samples[at + 1] *= ceiling / recent_peak_;
    }
}

}  // namespace dunlin
