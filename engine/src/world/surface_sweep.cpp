#include "world/surface_sweep.hpp"

#include <limits>

namespace dunlin {

float gap_along(Vec2 direction, const Rect& box, const Surface& surface) {
    const Vec2 span = box.size() * direction;
    const float back_of_box = std::min(span.x, 0.0F) + std::min(span.y, 0.0F);
    return back_of_box -
           std::max(dot(surface.from - box.top_left(), direction), dot(surface.to - box.top_left(), direction));
}

// A box and a segment are apart exactly when there is a gap along one of these six directions.
std::optional<SurfaceHit> sweep_surface(const Rect& box, Vec2 motion, const Surface& surface, float slack,
                                        float deepest) {
    const float parallel = (std::abs(motion.x) + std::abs(motion.y)) * 1e-5F;
    if (dot(motion, surface.normal) >= -parallel) return {};

    constexpr float never = std::numeric_limits<float>::infinity();
    float enter = -never;
    float leave = never;
    float widest_gap = -never;
    Vec2 entry;
    Vec2 way_out;
    for (const Vec2 direction : {surface.normal, Vec2{0, -1}, Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, 1}, -surface.normal}) {
        const float gap = gap_along(direction, box, surface) + slack * (std::abs(direction.x) + std::abs(direction.y));
        const float closing = -dot(motion, direction);
        if (closing > parallel) {
            if (gap / closing > enter) entry = direction;
            enter = std::max(enter, gap / closing);
        } else if (gap >= 0) {
            return {};
        } else if (closing < -parallel) {
            leave = std::min(leave, gap / closing);
        }
        if (gap > widest_gap) way_out = direction;
        widest_gap = std::max(widest_gap, gap);
    }
    if (widest_gap < 0) {
        if (-widest_gap > deepest || dot(motion, way_out) >= -parallel) return {};
        return SurfaceHit{0, way_out, surface};
    }
    const float fraction = gap_along(entry, box, surface) / -dot(motion, entry);
    if (enter >= leave || !(fraction <= 1)) return {};
    return SurfaceHit{std::max(fraction, 0.0F), entry, surface};
}

}  // namespace dunlin
