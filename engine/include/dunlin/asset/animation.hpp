#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "dunlin/asset/sprite.hpp"
#include "dunlin/core/callback.hpp"
#include "dunlin/core/hasher.hpp"
#include "dunlin/core/time.hpp"

namespace dunlin {

/// Ping-pong goes there and back, and does not show its end frames twice.
enum class Playback : std::uint8_t { loop, once, ping_pong };

/// The frames of an animation. Any number of Animations can play one clip.
struct Clip {
    struct Frame {
        Sprite sprite{};
        Duration duration{std::chrono::milliseconds{100}};

        friend bool operator==(const Frame&, const Frame&) = default;
    };
    std::vector<Frame> frames{};
    Playback playback{Playback::loop};
    int repeat{};  ///< Passes before a loop or ping-pong finishes, where there and back is two. Zero is for ever.
    std::shared_ptr<const Clip> successor{};  ///< Hot reload fills it in when the atlas changes this clip.

    /// What an Animation plays: this clip, or after a hot reload its newest form.
    const Clip& current() const;
};

inline constexpr float default_frames_per_second = 12;

/// Overrides what a file says about a clip.
struct ClipOptions {
    std::optional<float> frames_per_second{};  ///< By default an atlas's durations, or else 12.
    std::optional<Playback> playback{};        ///< By default a tag's direction and repeat count, or else a loop.
};

/// What happened during one Animation::advance(). It is a value, so reacting to it may destroy the animation.
class AnimationEvents {
public:
    /// Whether the frame with this index began, even if it was passed before it could be drawn.
    bool reached(int frame) const;
    /// Whether the clip finished or completed a round.
    bool ended() const { return ended_; }

private:
    friend class Animation;
    int frame_count_{};
    int round_length_{1};
    int first_step_{};
    int steps_{};
    bool ended_{};
};

/// A place in a clip, which must outlive it. Advance it in ticks, and draw sprite().
class Animation {
public:
    Animation() = default;
    explicit Animation(const Clip& clip) : clip_{&clip} {}
    explicit Animation(Clip&&) = delete;

    /// Starts the clip, unless it is the one already playing, so that this can be called every tick.
    void play(const Clip& clip);
    void play(Clip&&) = delete;
    void restart();
    /// 1 is the clip's own pace and 0 holds the frame.
    void set_speed(float speed) { speed_ = speed; }

    /// Pass `tick.period`.
    AnimationEvents advance(Duration elapsed);

    int frame() const;
    Sprite sprite() const;
    bool finished() const { return finished_; }
    void hash(Hasher& hasher) const { hasher.add(step_, passes_, shown_for_.count(), finished_); }

private:
    int round_length() const;
    bool ends_last_pass();

    const Clip* clip_{};
    Duration shown_for_{};
    int step_{};
    int passes_{};
    float speed_{1};
    bool started_{};
    bool finished_{};
};

}  // namespace dunlin
