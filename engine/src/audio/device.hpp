#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <thread>

namespace dunlin {

/// The sound device. If there is none, it says so in the log and does nothing.
class SoundDevice {
public:
    /// Adds to interleaved stereo samples, on the device's thread.
    using Source = std::function<void(std::span<float> samples, int rate)>;

    /// Returns before the device is open, since a sleeping sound card can take long to wake.
    SoundDevice(Source source, int preferred_rate);
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;
    /// The source is not called once this returns.
    ~SoundDevice();

private:
    void open();

    Source source_;
    int rate_;
    std::uint32_t id_{};  ///< SDL's, or 0 while it is not open.
    std::thread opening_;
};

}  // namespace dunlin
