#include "dunlin/app/stats.hpp"

#include <algorithm>

#include "dunlin/render/draw_list.hpp"

namespace dunlin {

double Stats::frame_ms(double share) const {
    if (recent_ms_.empty()) return 0;
    std::vector<float> times = recent_ms_;
    const auto rank = static_cast<std::ptrdiff_t>(std::clamp(share, 0.0, 1.0) * static_cast<double>(times.size()));
    const auto chosen = times.begin() + std::min(rank, std::ssize(times) - 1);
    std::ranges::nth_element(times, chosen);
    return *chosen;
}

void Stats::add_frame(Duration work, bool was_skipped) {
    const auto milliseconds = static_cast<float>(to_milliseconds(work));
    if (recent_ms_.size() < remembered_frames) recent_ms_.emplace_back();
    recent_ms_[static_cast<std::size_t>(frames++) % remembered_frames] = milliseconds;
    longest_frame_ms = std::max<double>(longest_frame_ms, milliseconds);
    skipped += was_skipped ? 1 : 0;
}

void Stats::add_draw(const DrawList& list) {
    last = {list.records.size(), list.batches.size(), 0};
    for (std::size_t i = 1; i < list.batches.size(); ++i)
        last.texture_switches += list.batches[i].page != list.batches[i - 1].page ? 1 : 0;
    most = {std::max(most.sprites, last.sprites), std::max(most.draw_calls, last.draw_calls),
            std::max(most.texture_switches, last.texture_switches)};
}

}  // namespace dunlin
