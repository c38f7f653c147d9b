#include "dunlin/render/viewport.hpp"

#include "dunlin/asset/image.hpp"

namespace dunlin {

Viewport Viewport::fit(IVec2 logical_size, IVec2 window_size, Scaling scaling) {
    const auto within = [](IVec2 size, int longest) {
        return IVec2{std::clamp(size.x, 1, longest), std::clamp(size.y, 1, longest)};
    };
    logical_size = within(logical_size, 65536);
    window_size = within(window_size, max_image_side);
    const Vec2 room = to_vec2(window_size) / to_vec2(logical_size);
    float scale = std::min(room.x, room.y);
    if (scaling == Scaling::whole_number && scale >= 1) scale = std::floor(scale);
    const IVec2 size = round_to_int(max(to_vec2(logical_size) * scale, {1, 1}));
    const IVec2 spare = window_size - size;
    return {logical_size, window_size, IRect::at({spare.x / 2, spare.y / 2}, size), scale};
}

}  // namespace dunlin
