#pragma once

#include <vector>

#include "dunlin/render/draw_list.hpp"

namespace dunlin {

/// Remembers what the window shows, to tell when a frame would only paint the same again.
class LastPicture {
public:
    LastPicture();

    /// Call with each list that is due to be shown. True if showing it would change nothing.
    /// A picture that has come to rest may be shown twice before that is noticed.
    bool is_repeated_by(const DrawList& list);
    /// For when the window or a texture has changed, or something else was drawn.
    void forget() { held_ = false; }

private:
    bool holds(const DrawList& list) const;
    void hold(const DrawList& list);

    std::uint64_t glimpse_{};
    bool held_{};
    std::vector<Record> records_;
    std::vector<Source> sources_;
    std::vector<Batch> batches_;
    std::vector<Pass> passes_;  ///< Of their batches, only the number may be used.
};

}  // namespace dunlin
