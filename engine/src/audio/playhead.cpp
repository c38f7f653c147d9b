#include "audio/playhead.hpp"

#include <algorithm>

namespace dunlin {
namespace {

// Catmull-Rom, between the middle two of four frames.
StereoFrame interpolated(const StereoFrame* frames, float t) {
    const auto channel = [frames, t](float StereoFrame::* side) {
        const float before = frames[0].*side;
        const float from = frames[1].*side;
        const float to = frames[2].*side;
        const float after = frames[3].*side;
        const float cubic = 3 * (from - to) + after - before;
        const float square = 2 * before - 5 * from + 4 * to - after;
        return from + t / 2 * (to - before + t * (square + t * cubic));
    };
    return {channel(&StereoFrame::left), channel(&StereoFrame::right)};
}

template <int Channels>
void convert(const std::int16_t* samples, std::span<StereoFrame> frames) {
    constexpr float scale = 1.0F / 32768;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        frames[i] = {static_cast<float>(samples[Channels * i]) * scale,
                     static_cast<float>(samples[Channels * i + Channels - 1]) * scale};
    }
}

}  // namespace

Playhead::Playhead(std::shared_ptr<const Waveform> waveform, bool loop)
    : waveform_{std::move(waveform)}, layout_{waveform_->layout}, loop_{loop}, unread_{waveform_->samples} {}

Playhead::Playhead(std::unique_ptr<VorbisStream> stream, bool loop)
    : stream_{std::move(stream)}, layout_{stream_->layout()}, loop_{loop} {}

void Playhead::read(std::span<StereoFrame> frames, double step) {
    constexpr std::size_t most_pulled = 512;
    const auto stride =
        std::clamp<std::uint64_t>(static_cast<std::uint64_t>(step * one_frame), 1, (most_pulled - 1) * one_frame);
    std::array<StereoFrame, look_ahead + 1 + most_pulled> source;
    while (!frames.empty()) {
        const std::size_t count =
            std::min<std::uint64_t>(frames.size(), (most_pulled * one_frame - ahead_) / stride + 1);
        const std::size_t pulled = (ahead_ + (count - 1) * stride) / one_frame;
        std::ranges::copy(window_, source.begin());
        pull({&source[window_.size()], pulled});
        std::copy_n(&source[pulled], window_.size(), window_.begin());

        if (stride == one_frame && ahead_ % one_frame == 0) {
            std::copy_n(&source[ahead_ / one_frame + 1], count, frames.begin());
        } else {
            for (std::uint64_t i = 0, head = ahead_; i < count; ++i, head += stride)
                frames[i] = interpolated(&source[head / one_frame],
                                         static_cast<float>(static_cast<std::uint32_t>(head)) / one_frame);
        }
        ahead_ += count * stride - pulled * one_frame;
        frames = frames.subspan(count);
    }
}

void Playhead::pull(std::span<StereoFrame> frames) {
    while (!frames.empty()) {
        if (unread_.empty() && frames_past_end_ == 0) refill();
        const std::size_t count = std::min(frames.size(), unread_.size() / layout_.channels);
        if (count == 0) break;
        (layout_.channels == 1 ? convert<1> : convert<2>)(unread_.data(), frames.first(count));
        unread_ = unread_.subspan(count * layout_.channels);
        frames = frames.subspan(count);
    }
    std::ranges::fill(frames, StereoFrame{});
    frames_past_end_ += frames.size();
}

void Playhead::refill() {
    if (waveform_) {
        if (loop_) unread_ = waveform_->samples;
        return;
    }
    unread_ = stream_->read();
    if (unread_.empty() && loop_) {
        stream_->rewind();
        unread_ = stream_->read();
    }
}

}  // namespace dunlin
