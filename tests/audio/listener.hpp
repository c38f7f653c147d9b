#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "dunlin/asset/assets.hpp"
#include "dunlin/audio/audio.hpp"
#include "support/files.hpp"

namespace dunlin::test {

using Signal = std::vector<float>;

inline Signal sine(double hertz, double length, int rate = Audio::mix_rate) {
    Signal signal(static_cast<std::size_t>(std::lround(length * rate)));
    for (std::size_t at = 0; at < signal.size(); ++at)
        signal[at] = static_cast<float>(0.5 * std::sin(2 * std::numbers::pi * hertz * static_cast<double>(at) / rate));
    return signal;
}

struct WavFormat {
    int rate{Audio::mix_rate};
    int channels{1};
    int bits{16};
};

/// Every channel holds the same signal.
inline std::string wav(const Signal& signal, const WavFormat& format = {}) {
    const auto bytes = [](std::int64_t value, int count) {
        std::string text;
        for (int index = 0; index < count; ++index) text += static_cast<char>(value >> (8 * index));
        return text;
    };
    std::string data;
    for (const float sample : signal) {
        const std::int64_t value = std::llround(std::ldexp(sample, format.bits - 1)) + (format.bits == 8 ? 128 : 0);
        for (int channel = 0; channel < format.channels; ++channel) data += bytes(value, format.bits / 8);
    }
    const int frame_size = format.channels * format.bits / 8;
    return "RIFF" + bytes(36 + std::ssize(data), 4) + "WAVEfmt " + bytes(16, 4) + bytes(1, 2) +
           bytes(format.channels, 2) + bytes(format.rate, 4) + bytes(format.rate * frame_size, 4) +
           bytes(frame_size, 2) + bytes(format.bits, 2) + "data" + bytes(std::ssize(data), 4) + data;
}

inline float peak(const Signal& signal) {
    float most = 0;
    for (const float sample : signal) most = std::max(most, std::abs(sample));
    return most;
}

/// A click shows as a step between neighbours that is larger than the wave's own.
inline float largest_step(const Signal& signal) {
    float most = 0;
    for (std::size_t at = 1; at < signal.size(); ++at) most = std::max(most, std::abs(signal[at] - signal[at - 1]));
    return most;
}

/// The amplitude at one frequency.
inline double strength(const Signal& signal, double hertz) {
    double in_phase = 0;
    double across = 0;
    for (std::size_t at = 0; at < signal.size(); ++at) {
        const double phase = 2 * std::numbers::pi * hertz * static_cast<double>(at) / Audio::mix_rate;
        in_phase += signal[at] * std::cos(phase);
        across += signal[at] * std::sin(phase);
    }
    return 2 * std::hypot(in_phase, across) / static_cast<double>(signal.size());
}

struct Heard {
    Signal left{};
    Signal right{};
};

/// An Audio with no device, and a folder for its files.
struct Listener {
    explicit Listener(const AudioOptions& options = {.device = false}) : audio{assets, options} {}

    /// Writes a tone of amplitude 0.5, and returns its name.
    std::string tone_file(int hertz, double length = 0.5) const {
        std::string name = std::to_string(hertz) + ".wav";
        folder.write(name, wav(sine(hertz, length)));
        return name;
    }
    Sound tone(int hertz, double length = 0.5) { return audio.sound(tone_file(hertz, length)); }

    Heard hear(double length = 0.05) {
        Signal both(2 * static_cast<std::size_t>(std::lround(length * Audio::mix_rate)));
        audio.mix(both);
        audio.end_frame();
        Heard heard;
        for (std::size_t at = 0; at < both.size(); ++at) (at % 2 == 0 ? heard.left : heard.right).push_back(both[at]);
        return heard;
    }
    /// Lets changes of volume finish first.
    Heard hear_settled() {
        hear(0.01);
        return hear();
    }

    TempFolder folder;
    Assets assets{{.folders = {folder.path()}}};
    Audio audio;
};

}  // namespace dunlin::test
