#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>

#include "dunlin/core/callback.hpp"
#include "dunlin/core/smooth.hpp"
#include "dunlin/frame/easing.hpp"
#include "dunlin/frame/script.hpp"

namespace dunlin {

/// A type with a mix(from, to, t): float, Vec2, Color, Angle, or one of your own.
template <typename T>
concept Mixable = requires(const T& value) {
    { mix(value, value, 0.0F) } -> std::same_as<T>;
};

/// How a tween moves, and what follows it.
struct TweenOptions {
    Ease ease{Ease::linear};     ///< Applied to the tween's progress.
    Duration delay{};            ///< The starting value is read after it.
    Callback<void()> on_done{};  ///< Called once the tween is no longer active, and not if it is cancelled.
};

/// The members of a group, as an argument: up to 16 cues in braces, or any number in a borrowed vector, array or span.
class CueList {
public:
    // Not a std::initializer_list, which GCC 12 cannot compile inside a co_await expression.
    template <std::same_as<Cue>... Cues>
    CueList(Cues... cues) : listed_{cues...} {}
    template <typename Range>
        requires std::convertible_to<const Range&, std::span<const Cue>>
    CueList(const Range& cues) : borrowed_{cues} {}

    /// May end with null handles.
    std::span<const Cue> cues() const { return borrowed_.empty() ? listed_ : borrowed_; }

private:
    std::array<Cue, 16> listed_{};
    std::span<const Cue> borrowed_{};
};

/// The tick bus, timers, tweens and scripts of one scene. Any of their callbacks may add, cancel or clear.
/// Cues run in the order they were made, from the next advance() on. Times round to ticks, and to at least one.
class Timeline {
public:
    /// Sixty ticks a second.
    Timeline();
    explicit Timeline(Duration tick_period);
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;
    ~Timeline();

    /// A tween that has begun keeps its number of ticks.
    void set_tick_period(Duration period);
    Duration tick_period() const;

    /// Call once a tick. What a callback or a script throws passes through, and leaves the timeline usable.
    void advance();

    /// Calls `action` on every tick until cancelled.
    Cue every_tick(Callback<void()> action);
    /// Calls `action` once. Without one, it is a pause for a sequence.
    Cue after(Duration delay, Callback<void()> action = {});
    /// Repeats until cancelled, at most once a tick. Rounding to ticks does not add up.
    Cue every(Duration interval, Callback<void()> action);

    /// Calls `apply` on each tick with the eased progress, which ends at exactly 1.
    Cue tween(Duration length, Callback<void(float)> apply, TweenOptions options = {});
    /// Moves `value` to exactly `to`. The value must stay where it is until the tween ends or is cancelled.
    template <Mixable T>
    Cue tween(T& value, std::type_identity_t<T> to, Duration length, TweenOptions options = {}) {
        return tween(length, Slide<T, T>{&value, to}, std::move(options));
    }
    template <Mixable T>
    Cue tween(Smooth<T>& value, std::type_identity_t<T> to, Duration length, TweenOptions options = {}) {
        return tween(length, Slide<Smooth<T>, T>{&value, to}, std::move(options));
    }

    /// Takes over the cues and runs them one after another. A cue can be in only one group.
    Cue sequence(const CueList& cues);
    /// Takes over the cues and runs them together, until the last has ended.
    Cue parallel(const CueList& cues) { return stagger(cues, {}); }
    /// As parallel(), but each starts `gap` later than the one before. The gap may be less than a tick.
    Cue stagger(const CueList& cues, Duration gap);

    /// Cancelling the script destroys its locals, but does not cancel the cues that it made.
    Cue start(Script script);

    /// Stops a cue where it is, with all its members if it is a group. A group around it goes on without it.
    void cancel(Cue cue);
    /// True until the cue ends or is cancelled, even while it waits for its turn.
    bool active(Cue cue) const;
    /// Cancels everything.
    void clear();
    /// How many cues are active, counting both groups and their members.
    std::size_t size() const;

private:
    template <typename Target, typename T>
    struct Slide {
        Target* target;
        T to;
        T from{to};
        bool begun{};

        void operator()(float t) {
            if (!begun) from = value_of(*target);
            begun = true;
            *target = t == 1 ? to : mix(from, to, t);
        }
        static T value_of(const T& plain) { return plain; }
        static T value_of(const Smooth<T>& smooth) { return smooth.value(); }
    };

    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dunlin
