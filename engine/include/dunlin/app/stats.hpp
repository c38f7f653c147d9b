#pragma once

#include <cstdint>
#include <vector>

#include "dunlin/core/time.hpp"

namespace dunlin {

struct DrawList;

/// What the frames so far have cost.
class Stats {
public:
    struct Counts {
        std::size_t sprites{};  ///< Records after culling, so a shape counts as its triangles.
        std::size_t draw_calls{};
        std::size_t texture_switches{};
    };

    Stats() { recent_ms_.reserve(remembered_frames); }

    std::int64_t frames{};  ///< Skipped ones too.
    std::int64_t ticks{};
    std::int64_t skipped{};
    Counts last{};
    Counts most{};
    double longest_frame_ms{};

    /// The work of a frame, without waiting, at a share from 0 to 1 of the latest 65,536 frames. It sorts a copy.
    double frame_ms(double share) const;

    void add_frame(Duration work, bool was_skipped);
    void add_draw(const DrawList& list);

private:
    static constexpr std::size_t remembered_frames = 65536;
    std::vector<float> recent_ms_;
};

}  // namespace dunlin
