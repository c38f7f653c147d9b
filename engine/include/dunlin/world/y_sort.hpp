#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace dunlin {

/// Puts actors in drawing order, from the top of the world down. Keep one, and fill it again for each frame.
/// It sorts numbers and not sprites, so an actor may draw any number of things when its turn comes.
class YSort {
public:
    /// `y` is where the actor stands. At equal y the lower id comes first, so equals never trade places.
    void add(float y, std::uint32_t id) { added_.push_back({y, id}); }
    /// The ids added since the last call, back to front. They last until the next call.
    std::span<const std::uint32_t> take_sorted();

private:
    struct Actor {
        float y;
        std::uint32_t id;
    };

    std::vector<Actor> added_;
    std::vector<std::uint64_t> keys_;
    std::vector<std::uint64_t> spare_;
    std::vector<std::uint32_t> order_;
};

}  // namespace dunlin
