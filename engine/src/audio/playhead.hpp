#pragma once

#include <array>
#include <memory>
#include <span>

#include "audio/vorbis_stream.hpp"
#include "audio/waveform.hpp"

namespace dunlin {

/// It has no default, so that buffers of it cost nothing to make.
struct StereoFrame {
    float left;
    float right;
};

/// Reads a waveform or a stream at any speed, by cubic interpolation that carries on across a loop's seam.
class Playhead {
public:
    Playhead(std::shared_ptr<const Waveform> waveform, bool loop);
    Playhead(std::unique_ptr<VorbisStream> stream, bool loop);

    /// Null for a stream.
    const Waveform* waveform() const { return waveform_.get(); }
    int rate() const { return layout_.rate; }
    bool loops() const { return loop_; }
    bool ended() const { return frames_past_end_ >= look_ahead; }

    /// Fills `frames` with what passes under the head, which moves on by `step` of the file's frames for each.
    /// Beyond the end that is silence.
    void read(std::span<StereoFrame> frames, double step);

private:
    static constexpr std::size_t look_ahead = 3;
    static constexpr std::uint64_t one_frame = std::uint64_t{1} << 32U;

    void pull(std::span<StereoFrame> frames);
    void refill();

    std::shared_ptr<const Waveform> waveform_;
    std::unique_ptr<VorbisStream> stream_;
    SampleLayout layout_;
    bool loop_;
    std::span<const std::int16_t> unread_;
    std::array<StereoFrame, look_ahead + 1> window_{};  ///< The head is between the middle two.
    std::uint64_t ahead_{look_ahead *
                         one_frame};  ///< How far the head is past that. The first read() fills the window.
    std::size_t frames_past_end_{};
};

}  // namespace dunlin
