#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dunlin/input/event.hpp"

namespace dunlin {

/// What a run needs in order to start as the recorded one did.
struct ReplayHeader {
    std::string game{};
    std::string version{};  ///< The game's.
    std::uint64_t seed{};
    int tick_rate{60};                 ///< Ticks a second, from 1 to 10,000.
    IVec2 size{1280, 720};             ///< The logical screen, from 1 to 65,536 a side.
    std::vector<std::string> flags{};  ///< Those that affect the rules.
    std::string bindings{};            ///< From Actions::to_text().

    friend bool operator==(const ReplayHeader&, const ReplayHeader&) = default;
};

/// A change to a switch that affects the rules.
struct ReplayFlip {
    std::int64_t tick{};  ///< It applies before this tick.
    std::string name{};
    std::string value{};

    friend bool operator==(const ReplayFlip&, const ReplayFlip&) = default;
};

/// Something that the run asked of the world outside the rules, such as a save that it loaded.
struct ReplayAnswer {
    std::string question{};
    std::uint32_t asked_before{};  ///< It holds from this asking of the question until the next answer to it.
    std::string value{};

    friend bool operator==(const ReplayAnswer&, const ReplayAnswer&) = default;
};

/// Every tick's input, and enough of its state hash to tell where a playback diverges. Ticks count from 0.
class Replay {
public:
    ReplayHeader header{};
    std::vector<ReplayAnswer> answers{};  ///< In the order that they were given.

    /// The first call reserves room for 65,536 ticks and as many events, and that doubles as needed.
    void add_tick(std::span<const InputEvent> tick_events, std::uint64_t state_hash);
    /// Applies before the next tick added.
    void add_flip(std::string name, std::string value);

    std::int64_t ticks() const { return static_cast<std::int64_t>(checks_.size()); }
    /// Empty outside the recording.
    std::span<const InputEvent> events(std::int64_t tick) const;
    /// To apply before the tick runs.
    std::span<const ReplayFlip> flips(std::int64_t tick) const;
    /// Compares 16 bits, so one wrong hash in 65,536 passes. False outside the recording.
    bool matches(std::int64_t tick, std::uint64_t state_hash) const;

    /// Throws Error if the file cannot be written, or the replay is beyond the format's limits.
    void save(std::string_view path) const;
    /// Anything but a sound replay throws an Error that names the file.
    static Replay load(std::string_view path);
    /// What save() would write, for keeping in a Store.
    std::string to_bytes() const;
    /// Anything but a sound replay throws Error.
    static Replay from_bytes(std::string_view bytes);

    friend bool operator==(const Replay&, const Replay&) = default;

private:
    std::string encode() const;
    static Replay decode(std::string_view body);

    std::vector<InputEvent> events_;
    std::vector<std::uint32_t> event_ends_;
    std::vector<std::uint16_t> checks_;
    std::vector<ReplayFlip> flips_;
};

}  // namespace dunlin
