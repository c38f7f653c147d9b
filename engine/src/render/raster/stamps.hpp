#pragma once

#include "render/raster/frame.hpp"

namespace dunlin::raster {

/// Keeps stamps from frame to frame: copies of the small pictures that are drawn many times at one size.
class Stamps {
public:
    static constexpr int largest = 16384;

    Stamps() { stamped_.reserve(most); }

    /// Call when any texel has changed.
    void clear();
    /// Once there is no room it starts afresh now and then, to drop the stamps that are no longer drawn.
    void begin_frame();

    /// Points the sampler at a stamp that suits its `uses`, if there is one.
    bool lend(Sampler& sampler) const;
    /// Aligned to a vector, or null if there is no room. Fill it, point a sampler at it, and keep() that.
    std::uint32_t* take(int words);
    void keep(const Sampler& sampler);

private:
    static constexpr int room = 65536;
    static constexpr std::size_t most = 512;

    std::size_t first_slot(const Sampler& sampler) const;

    alignas(64) std::array<std::uint32_t, room + max_lanes> words_;
    int used_{};
    int frames_kept_{};
    bool crowded_{};
    std::vector<Sampler> stamped_;
    std::array<std::uint16_t, 2 * most> slots_{};  ///< A hash table of places in `stamped_`, counting from 1.
};

}  // namespace dunlin::raster
