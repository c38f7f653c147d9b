#include "audio/device.hpp"

#include <SDL.h>

#include <algorithm>

#include "dunlin/core/log.hpp"

namespace dunlin {
namespace {

/// About 11 ms: less than a frame of the game, and enough for a busy machine.
constexpr int buffer_frames = 512;

void report_silence(std::string_view cause) { log::info("playing without sound: {}", cause); }

}  // namespace

SoundDevice::SoundDevice(Source source, int preferred_rate) : source_{std::move(source)}, rate_{preferred_rate} {
    // SDL counts its subsystems without a lock, so this part can't move to the thread.
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0) {
        report_silence("another part of the program has the sound device");
    } else if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        report_silence(SDL_GetError());
    } else {
        opening_ = std::thread{[this] { open(); }};
    }
}

SoundDevice::~SoundDevice() {
    if (!opening_.joinable()) return;
    opening_.join();
    if (id_ != 0) SDL_CloseAudioDevice(id_);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void SoundDevice::open() {
    const SDL_AudioCallback fill = [](void* self, Uint8* bytes, int size) {
        const auto& device = *static_cast<SoundDevice*>(self);
        const std::span samples{reinterpret_cast<float*>(bytes), size / sizeof(float)};
        std::ranges::fill(samples, 0.0F);
        device.source_(samples, device.rate_);
    };
    const SDL_AudioSpec wanted{.freq = rate_,
                               .format = AUDIO_F32SYS,
                               .channels = 2,
                               .silence = 0,
                               .samples = buffer_frames,
                               .padding = 0,
                               .size = 0,
                               .callback = fill,
                               .userdata = this};
    SDL_AudioSpec given{};
    id_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, &given, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
    if (id_ == 0) return report_silence(SDL_GetError());
    rate_ = given.freq;
    log::debug("sound plays through {} at {} Hz", SDL_GetCurrentAudioDriver(), rate_);
    SDL_PauseAudioDevice(id_, 0);
}

}  // namespace dunlin
