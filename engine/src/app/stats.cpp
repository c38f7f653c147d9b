#include "dunlin/app/stats.hpp"
#include "core/numbers.hpp"

#include <algorithm>

namespace dunlin {

double Stats::frame_ms(double share) const {
    if (recent_ms_.empty()) return 0;
    std::vector<float> times = recent_ms_.values();
    const auto rank = static_cast<std::ptrdiff_t>(up_to(share, 1) * static_cast<double>(times.size()));
    const auto chosen = times.begin() + std::min(rank, std::ssize(times) - 1);
    std::ranges::nth_element(times, chosen);
    return *chosen;
}

void Stats::add_frame(const FrameSample& frame) {
    last_frame = frame;
    ++frames;
    recent_ms_.push(static_cast<float>(to_milliseconds(frame.work())));
    longest_frame_ms = std::max<double>(longest_frame_ms, recent_ms_.back());
    if (frame.skipped) {
        ++skipped;
        return;
    }
    last = {frame.sprites, frame.batches, frame.texture_switches};
    most = {std::max(most.sprites, last.sprites), std::max(most.draw_calls, last.draw_calls),
            std::max(most.texture_switches, last.texture_switches)};
}

}  // namespace dunlin
