#include "dunlin/world/surfaces.hpp"
#include "core/numbers.hpp"

#include <memory>

namespace dunlin {

// Faces run clockwise on screen around what is solid.
void Surfaces::add_face(Vec2 from, Vec2 to, Solidity solidity) {
    const Vec2 normal = normalized(perpendicular(from - to));
    if (!is_finite(normal)) return;
    if (solidity == Solidity::one_way ? normal.y < 0 : normal != Vec2{}) all_.push_back({from, to, normal, solidity});
}

void Surfaces::add_box(const Rect& box, Solidity solidity) {
    const std::array<Vec2, 4> corners{
        {box.top_left(), {box.right(), box.y}, box.bottom_right(), {box.x, box.bottom()}}};
    add_polygon(corners, solidity);
}

void Surfaces::add_polygon(std::span<const Vec2> corners, Solidity solidity) {
    float turning = 0;
    for (std::size_t i = 2; i < corners.size(); ++i)
        turning += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 next = corners[i + 1 < corners.size() ? i + 1 : 0];
        add_face(turning < 0 ? next : corners[i], turning < 0 ? corners[i] : next, solidity);
    }
}

void Surfaces::add_line(Vec2 from, Vec2 to, Solidity solidity) { add_polygon(std::array{from, to}, solidity); }

SolidSource grid_solids(Vec2 cell_size, Callback<TileShape(IVec2)> shape_at) {
    constexpr float smallest_cell = 0.125F;
    constexpr double most_cells = 1 << 22;
    if (!is_finite(cell_size) || std::min(cell_size.x, cell_size.y) < smallest_cell)
        throw Error{"the cells of a grid of solids must be finite, and at least an eighth of a unit a side"};
    auto held = std::make_unique<Callback<TileShape(IVec2)>>(std::move(shape_at));
    return [cell_size, held = std::move(held)](const Rect& area, Surfaces& surfaces) {
        const IVec2 first = floor_to_int(area.top_left() / cell_size);
        const IVec2 last = floor_to_int(area.bottom_right() / cell_size);
        if (!well_formed(area)) return;
        if ((1.0 + last.x - first.x) * (1.0 + last.y - first.y) > most_cells)
            throw Error{"a box that moves through a grid of solids cannot cover millions of its cells"};
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const TileShape shape = (*held)({x, y});
                if (shape.left <= 0 && shape.right <= 0) continue;
                const Vec2 low = to_vec2({x, y}) * cell_size;
                const Vec2 high = to_vec2({x + 1, y + 1}) * cell_size;
                const std::array<Vec2, 4> corners{{{low.x, mix(high.y, low.y, shape.left)},
                                                   {high.x, mix(high.y, low.y, shape.right)},
                                                   high,
                                                   {low.x, high.y}}};
                surfaces.add_polygon(corners, shape.solidity);
            }
        }
    };
}

}  // namespace dunlin
