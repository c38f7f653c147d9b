#include "dunlin/asset/animation.hpp"

#include <algorithm>
#include <utility>

namespace dunlin {
namespace {

// A round is a run of steps. Those past the last frame are the way back of a ping-pong.
int frame_of_step(int step, int frame_count) { return step < frame_count ? step : 2 * (frame_count - 1) - step; }

}  // namespace

const Clip& Clip::current() const {
    const Clip* clip = this;
    while (clip->successor && !clip->successor->frames.empty()) clip = clip->successor.get();
    return *clip;
}

bool AnimationEvents::reached(int frame) const {
    for (int i = 0; i < std::min(steps_, round_length_); ++i) {
        if (frame_of_step((first_step_ + i) % round_length_, frame_count_) == frame) return true;
    }
    return false;
}

void Animation::play(const Clip& clip) {
    if (std::exchange(clip_, &clip) != &clip) restart();
}

void Animation::restart() {
    shown_for_ = {};
    step_ = 0;
    passes_ = 0;
    started_ = false;
    finished_ = false;
}

AnimationEvents Animation::advance(Duration elapsed) {
    AnimationEvents events;
    if (clip_ == nullptr || clip_->frames.empty() || finished_) return events;
    const Clip& clip = clip_->current();
    events.frame_count_ = static_cast<int>(clip.frames.size());
    events.round_length_ = round_length();
    step_ = std::min(step_, events.round_length_ - 1);
    events.steps_ = std::exchange(started_, true) ? 0 : 1;
    events.first_step_ = step_ + 1 - events.steps_;
    shown_for_ += std::max(seconds(to_seconds(elapsed) * speed_), Duration{});

    Duration passed{};
    for (int taken = 1;; ++taken) {
        const Duration duration = std::clamp(clip.frames[frame()].duration, Duration{1}, seconds(1e9));
        if (shown_for_ < duration) return events;
        const bool last = step_ + 1 >= events.round_length_;
        finished_ = ends_last_pass();
        events.ended_ |= last || finished_;
        if (finished_) return events;
        shown_for_ -= duration;
        passed += duration;
        step_ = last ? 0 : step_ + 1;
        ++events.steps_;
        // After one whole round every event has happened, so any further rounds can be dropped.
        if (taken != events.round_length_) continue;
        std::int64_t rounds = shown_for_ / passed;
        if (clip.repeat > 0) {
            const int passes_in_round = clip.playback == Playback::ping_pong && events.frame_count_ > 1 ? 2 : 1;
            rounds = std::clamp<std::int64_t>((clip.repeat - passes_ - 1) / passes_in_round, 0, rounds);
            passes_ += static_cast<int>(rounds) * passes_in_round;
        }
        shown_for_ -= rounds * passed;
    }
}

int Animation::frame() const {
    if (clip_ == nullptr || clip_->frames.empty()) return 0;
    // A hot reload may have shortened the clip.
    return frame_of_step(std::min(step_, round_length() - 1), static_cast<int>(clip_->current().frames.size()));
}

Sprite Animation::sprite() const {
    return clip_ == nullptr || clip_->frames.empty() ? Sprite{} : clip_->current().frames[frame()].sprite;
}

// Called as a frame's time runs out.
bool Animation::ends_last_pass() {
    const Clip& clip = clip_->current();
    const int limit = clip.playback == Playback::once ? 1 : clip.repeat;
    const bool returning = clip.playback == Playback::ping_pong && passes_ % 2 == 1;
    return limit > 0 && step_ == (returning ? 0 : std::ssize(clip.frames) - 1) && ++passes_ >= limit;
}

int Animation::round_length() const {
    const Clip& clip = clip_->current();
    const int count = static_cast<int>(clip.frames.size());
    return clip.playback == Playback::ping_pong ? std::max(2 * count - 2, 1) : count;
}

}  // namespace dunlin
