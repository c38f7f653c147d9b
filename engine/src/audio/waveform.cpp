#include "audio/waveform.hpp"

#include <SDL.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <optional>

#include "audio/vorbis_stream.hpp"
#include "core/allowance.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {
namespace {

constexpr Allowance sample_allowance{1 << 26, "samples in one sound; save it as Ogg, and play it as music"};

template <typename Number>
Number number_at(std::string_view bytes, std::size_t offset) {
    Number value{};
    if (offset < bytes.size()) bytes.copy(reinterpret_cast<char*>(&value), sizeof value, offset);
    return value;
}

// SDL takes all the memory that the data chunk claims, and a recorder that streamed its file claims 4 GiB. So this cuts
// the claim down to the file, and tells how many samples SDL will make of it.
std::int64_t trim_data_chunk(std::string& bytes) {
    std::optional<std::uint16_t> bits_per_sample;
    for (std::size_t at = 12; at + 8 <= bytes.size();) {
        const std::string_view name = std::string_view{bytes}.substr(at, 4);
        const auto size = static_cast<std::uint32_t>(
            std::min<std::size_t>(number_at<std::uint32_t>(bytes, at + 4), bytes.size() - at - 8));
        if (name == "fmt " && !bits_per_sample) bits_per_sample = number_at<std::uint16_t>(bytes, at + 22);
        if (name == "data") {
            std::memcpy(&bytes[at + 4], &size, sizeof size);
            return std::int64_t{size} * 8 / std::max<int>(bits_per_sample.value_or(0), 4);
        }
        at += 8 + size + size % 2;
    }
    return 0;
}

Waveform decode_wav(const std::string& path, std::string bytes) {
    Allowance{sample_allowance}.spend(path, trim_data_chunk(bytes));
    const auto failure = [&] { return Error{path, 0, format("can't read this WAV file: {}", SDL_GetError())}; };
    SDL_AudioSpec spec{};
    Uint8* data = nullptr;
    Uint32 size = 0;
    SDL_RWops* source = SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
    if (SDL_LoadWAV_RW(source, 1, &spec, &data, &size) == nullptr) throw failure();
    const std::unique_ptr<Uint8, decltype(&SDL_FreeWAV)> owner{data, SDL_FreeWAV};
    std::string{}.swap(bytes);  // The samples can then have its memory.

    Waveform waveform{.layout = {spec.channels, spec.freq}};
    waveform.layout.check(path);
    if (size == 0) return waveform;
    SDL_AudioCVT conversion{};
    if (SDL_BuildAudioCVT(&conversion, spec.format, spec.channels, spec.freq, AUDIO_S16SYS, spec.channels, spec.freq) <
        0)
        throw failure();
    waveform.samples.resize((std::size_t{size} * conversion.len_mult + 1) / sizeof(std::int16_t));
    std::memcpy(waveform.samples.data(), data, size);
    conversion.buf = reinterpret_cast<Uint8*>(waveform.samples.data());
    conversion.len = static_cast<int>(size);
    if (SDL_ConvertAudio(&conversion) != 0) throw failure();
    const std::size_t frames = conversion.len_cvt / sizeof(std::int16_t) / spec.channels;
    waveform.samples.resize(frames * spec.channels);
    return waveform;
}

Waveform decode_vorbis(const std::string& path, std::string bytes) {
    VorbisStream stream{path, std::move(bytes)};
    Waveform waveform{.layout = stream.layout()};
    Allowance samples = sample_allowance;
    for (auto block = stream.read(); !block.empty(); block = stream.read()) {
        samples.spend(path, std::ssize(block));
        waveform.samples.insert(waveform.samples.end(), block.begin(), block.end());
    }
    return waveform;
}

}  // namespace

void SampleLayout::check(std::string_view path) const {
    if (channels < 1 || channels > 2)
        throw Error{path, 0, format("it has {} channels; save it as mono or stereo", channels)};
    if (rate < 1000 || rate > 384'000)
        throw Error{path, 0, format("its sample rate, {}, is not between 1000 and 384000", rate)};
}

Waveform decode_waveform(const std::string& path, std::string bytes) {
    if (!is_ogg(bytes) && !bytes.starts_with("RIFF")) throw Error{path, 0, "this is not a WAV or Ogg Vorbis file"};
    Waveform waveform = is_ogg(bytes) ? decode_vorbis(path, std::move(bytes)) : decode_wav(path, std::move(bytes));
    if (waveform.samples.empty()) throw Error{path, 0, "it has no samples"};
    waveform.samples.shrink_to_fit();
    return waveform;
}

}  // namespace dunlin
