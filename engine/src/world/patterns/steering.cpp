#include "world/patterns/steering.hpp"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world/patterns/steering.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace dunlin::bulletml::HWY_NAMESPACE {

// A plain loop, compiled once for each instruction set.
HWY_FLATTEN void find_velocities(const Steering::Columns& courses, std::size_t count, float scale,
                                 float* HWY_RESTRICT x, float* HWY_RESTRICT y) {
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 velocity =
            velocity_of({courses[direction][i], courses[speed][i], courses[added_x][i], courses[added_y][i]}, scale);
        x[i] = velocity.x;
        y[i] = velocity.y;
    }
}

}  // namespace dunlin::bulletml::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dunlin::bulletml {

HWY_EXPORT(find_velocities);

void Steering::flush() {
    const std::size_t count = std::exchange(size_, 0);
    Column x;
    Column y;
    HWY_DYNAMIC_DISPATCH(find_velocities)(courses_, count, scale_, x.data(), y.data());
    for (std::size_t i = 0; i < count; ++i) pool_.set_velocity(indices_[i], {x[i], y[i]});
}

}  // namespace dunlin::bulletml
#endif
