#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "dunlin/core/recent.hpp"
#include "dunlin/frame/clock.hpp"

namespace dunlin {

/// What one frame did and cost. Only `overlay` includes the overlay.
struct FrameSample {
    Duration start{};
    Duration length{};  ///< Until the next frame began, less any delay by the overlay. Zero for the newest frame.
    Duration input{};   ///< Events, and applying the switches that were flipped.
    Duration ticks{};
    Duration jobs{};
    Duration draw{};
    Duration overlay{};
    Duration present{};
    bool present_waited{};  ///< `present` was a wait for the display, and so is not work.
    bool skipped{};
    bool flipped{};  ///< A switch changed at its start.
    int ticks_run{};
    std::size_t allocations{};  ///< By operator new, on the main thread.
    std::size_t sprites{};
    std::size_t batches{};
    std::size_t texture_switches{};
    std::size_t queued_jobs{};
    std::size_t texture_bytes{};

    Duration work() const { return input + ticks + jobs + draw + (present_waited ? Duration{} : present); }
};

/// The latest frames and a game's own scopes, for the overlay and for traces. Use it on the main thread only.
class Profile {
public:
    static constexpr std::size_t kept_frames = 3600;
    static constexpr std::size_t kept_scopes = 65536;

    /// Times the rest of its block.
    class [[nodiscard]] Scope {
    public:
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

    private:
        friend class Profile;
        using Name = std::array<char, 48>;
        Scope(Profile& profile, std::string_view name);

        Profile& profile_;
        Name name_;
        Duration start_;
    };

    /// The clock must outlive it.
    explicit Profile(const Clock& clock) : clock_{clock} {}

    /// Costs two readings of the clock. The name is copied, up to 47 bytes.
    Scope scope(std::string_view name) { return {*this, name}; }
    /// Puts a moment in the trace.
    void mark(std::string_view name);
    /// Writes what is kept as a Chrome trace, which Perfetto and chrome://tracing open.
    void save_trace(std::string_view path) const;

    /// Oldest first.
    const Recent<FrameSample>& frames() const { return frames_; }
    /// An App calls it after each frame. `period` is the frame cap's, or zero.
    void add_frame(const FrameSample& frame, Duration period);

private:
    struct Span {
        Scope::Name name{};
        Duration start{};
        Duration length{};  ///< Negative for a mark.
    };

    static Scope::Name kept_name(std::string_view name);

    const Clock& clock_;
    Recent<FrameSample> frames_{kept_frames};
    Recent<Span> spans_{kept_scopes};
};

}  // namespace dunlin
