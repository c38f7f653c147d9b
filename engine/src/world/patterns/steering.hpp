#pragma once

#include "dunlin/world/bullets.hpp"
#include "world/patterns/thread.hpp"

namespace dunlin::bulletml {

/// Sets bullets' velocities in batches, so that the compiler can vectorise the trigonometry.
class Steering {
public:
    static constexpr std::size_t batch = 128;
    using Column = std::array<float, batch>;
    using Columns = std::array<Column, channel_count>;

    Steering(BulletPool& pool, float scale) : pool_{pool}, scale_{scale} {}

    void steer(std::size_t index, const Course& course) {
        indices_[size_] = static_cast<std::uint32_t>(index);
        for (int channel = 0; channel < channel_count; ++channel) courses_[channel][size_] = course[channel];
        if (++size_ == batch) flush();
    }

    /// Call it before the pool's indices change.
    void flush();

private:
    BulletPool& pool_;
    float scale_;
    std::size_t size_{};
    std::array<std::uint32_t, batch> indices_{};
    Columns courses_{};
};

}  // namespace dunlin::bulletml
