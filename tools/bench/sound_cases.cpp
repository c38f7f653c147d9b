#include <SDL.h>

#include <cmath>

#include "cases.hpp"
#include "dunlin/asset/assets.hpp"
#include "dunlin/audio/audio.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "machine.hpp"
#include "sample_files.hpp"

namespace dunlin::bench {
namespace {

constexpr int voices = 32;
constexpr std::size_t buffer_samples = 2 * 512;
constexpr std::size_t buffers = 94;  // a second

/// Stereo, and quiet enough that no sum of the voices clips.
std::vector<std::int16_t> tone(std::size_t samples, int number) {
    std::vector<std::int16_t> wave(samples);
    for (std::size_t i = 0; i < samples; ++i)
        wave[i] = static_cast<std::int16_t>(900 * std::sin(static_cast<double>(i) * (number + 5) / 500));
    return wave;
}

std::string as_wav(std::span<const std::int16_t> samples, int rate) {
    const auto size = static_cast<int>(samples.size_bytes());
    std::string bytes = "RIFF" + little_endian(36 + size, 4) + "WAVEfmt " + little_endian(16, 4) + little_endian(1, 2) +
                        little_endian(2, 2) + little_endian(rate, 4) + little_endian(4 * rate, 4) +
                        little_endian(4, 2) + little_endian(16, 2) + "data" + little_endian(size, 4);
    for (const std::int16_t sample : samples) bytes += little_endian(sample, 2);
    return bytes;
}

// What SDL2_mixer does for each channel, with sounds that it has converted to the device's rate while loading.
void add_mixing_case(const Table& table, int rate) {
    const std::string work =
        format("mix a second of {} stereo sounds{}", voices, rate == Audio::mix_rate ? "" : ", resampling them");
    if (!table.wants(work)) return;
    const Scratch scratch;
    Assets assets;
    Audio audio{assets, {.device = false, .voices = voices}};
    std::vector<std::vector<std::int16_t>> waves;
    for (int voice = 0; voice < voices; ++voice) {
        const std::string wav = as_wav(waves.emplace_back(tone(buffers * buffer_samples, voice)), rate);
        audio.play(audio.sound(scratch.write(format("{}.wav", voice), wav)), {.volume = 0.75F, .loop = true});
    }
    std::vector<float> ours(buffer_samples);
    const auto by_dunlin = [&] {
        for (std::size_t buffer = 0; buffer < buffers; ++buffer) audio.mix(ours);
    };
    std::vector<Uint8> theirs(buffer_samples * sizeof(std::int16_t));
    const auto by_sdl = [&] {
        for (std::size_t buffer = 0; buffer < buffers; ++buffer) {
            std::ranges::fill(theirs, 0);
            for (const std::vector<std::int16_t>& wave : waves) {
                SDL_MixAudioFormat(theirs.data(), reinterpret_cast<const Uint8*>(&wave[buffer * buffer_samples]),
                                   AUDIO_S16SYS, static_cast<Uint32>(theirs.size()), SDL_MIX_MAXVOLUME * 3 / 4);
            }
        }
    };
    table.compare(work, "SDL_MixAudioFormat, at the device's rate", by_dunlin, by_sdl);
}

void add_wav_case(const Table& table) {
    const std::string work = "load ten seconds of stereo WAV";
    if (!table.wants(work)) return;
    const Scratch scratch;
    const std::string path =
        scratch.write("sound.wav", as_wav(tone(10 * buffers * buffer_samples, 1), Audio::mix_rate));
    Assets assets;
    const auto by_sdl = [&] {
        SDL_AudioSpec spec{};
        Uint8* samples = nullptr;
        Uint32 size = 0;
        if (SDL_LoadWAV(path.c_str(), &spec, &samples, &size) == nullptr) throw Error{path, 0, SDL_GetError()};
        SDL_FreeWAV(samples);
    };
    table.compare(work, "SDL_LoadWAV", [&] { Audio{assets, {.device = false}}.sound(path); }, by_sdl);
}

}  // namespace

void add_sound_cases(const Table& table) {
    for (const int rate : {Audio::mix_rate, 44'100}) add_mixing_case(table, rate);
    add_wav_case(table.detail());
}

}  // namespace dunlin::bench
