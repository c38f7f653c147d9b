#include <limits>

#include "dunlin/asset/map_geometry.hpp"

namespace dunlin {
namespace {

bool is_staggered(const MapGeometry& map) {
    return map.orientation == Orientation::staggered || map.orientation == Orientation::hexagonal;
}

Vec2 box_size(const MapGeometry& map) {
    return to_vec2(is_staggered(map) ? IVec2{map.cell_size.x & ~1, map.cell_size.y & ~1} : map.cell_size);
}

int side_of(const MapGeometry& map) { return map.orientation == Orientation::hexagonal ? map.hex_side : 0; }

/// From one column to the next, and from one row to the next. On an isometric map these are diagonals.
Vec2 pitch_of(const MapGeometry& map) {
    Vec2 pitch = box_size(map);
    if (map.orientation == Orientation::isometric) return pitch / 2;
    if (is_staggered(map)) {
        float& interlocked = map.stagger_columns ? pitch.x : pitch.y;
        const auto side = static_cast<float>(side_of(map));
        interlocked = std::trunc((interlocked - side) / 2) + side;
    }
    return pitch;
}

bool is_shifted(const MapGeometry& map, int line) { return ((line & 1) == 0) == map.stagger_even; }

/// Under 1 inside a staggered or hexagonal cell, and over 1 outside it.
float outline_distance(const MapGeometry& map, IVec2 cell, Vec2 point) {
    Vec2 half = box_size(map) / 2;
    Vec2 away = point - map.center_of(cell);
    if (!map.stagger_columns) {
        std::swap(half.x, half.y);
        std::swap(away.x, away.y);
    }
    const float to_flat_side = std::abs(away.y) / half.y;
    const float slant = half.x - static_cast<float>(side_of(map)) / 2;
    return std::max(to_flat_side, (std::abs(away.x) + to_flat_side * slant) / half.x);
}

/// With each edge brought near enough to the origin that sums of them cannot overflow.
IRect within_reach(const IRect& cells) {
    const auto edge = [](std::int64_t at) {
        return static_cast<int>(std::clamp<std::int64_t>(at, -4 * max_cell_coordinate, 4 * max_cell_coordinate));
    };
    return IRect::from_edges(edge(cells.x), edge(cells.y), edge(std::int64_t{cells.x} + cells.width),
                             edge(std::int64_t{cells.y} + cells.height));
}

/// The columns and rows of a lattice whose boxes, `reach` pitches in size, may touch `area`.
IRect lattice_in(const Rect& area, Vec2 pitch, Vec2 reach) {
    const Rect sane = to_rect(IRect{}.grown(4 * max_cell_coordinate));
    const IVec2 low = floor_to_int(sane.clamp(area.top_left() / pitch - reach)) + IVec2{1, 1};
    const IVec2 high = floor_to_int(sane.clamp(area.bottom_right() / pitch)) + IVec2{1, 1};
    return IRect::at(low, high - low);
}

// A row of the screen holds the cells with one x + y, and a column those with one x - y.
void isometric_runs(const MapGeometry& map, const Rect& area, const IRect& limit,
                    const Callback<void(CellRun)>& visit) {
    const IRect seen = lattice_in(area.moved(-map.box_of({}).top_left()), pitch_of(map), {2, 2});
    const int end = std::min(seen.bottom(), limit.right() + limit.bottom() - 1);
    for (int sum = std::max(seen.y, limit.x + limit.y); sum < end; ++sum) {
        const int first = std::max({(sum + seen.x + 1) >> 1, limit.x, sum - limit.bottom() + 1});
        const int last = std::min({(sum + seen.right() - 1) >> 1, limit.right() - 1, sum - limit.y});
        if (first <= last) visit({{first, sum - first}, {1, -1}, last - first + 1});
    }
}

}  // namespace

Rect MapGeometry::box_of(IVec2 cell) const {
    const Vec2 box = box_size(*this);
    const Vec2 at = to_vec2(cell);
    if (orientation == Orientation::orthogonal) return Rect::at(at * box, box);
    if (orientation == Orientation::isometric) {
        return Rect::at(object_to_world().origin + Vec2{at.x - at.y - 1, at.x + at.y} * box / 2, box);
    }
    const Vec2 shift = stagger_columns ? Vec2{0, box.y / 2} : Vec2{box.x / 2, 0};
    const bool shifted = is_shifted(*this, stagger_columns ? cell.x : cell.y);
    return Rect::at(at * pitch_of(*this) + (shifted ? shift : Vec2{}), box);
}

IVec2 MapGeometry::cell_at(Vec2 point) const {
    if (orientation == Orientation::isometric) {
        const Vec2 cells = (point - object_to_world().origin) / box_size(*this);
        return floor_to_int(Vec2{cells.y + cells.x, cells.y - cells.x});
    }
    const IVec2 rough = floor_to_int(point / pitch_of(*this));
    if (orientation == Orientation::orthogonal) return rough;
    IVec2 best = rough;
    float least = std::numeric_limits<float>::infinity();
    for (const IVec2 back : {IVec2{0, 0}, IVec2{1, 0}, IVec2{0, 1}, IVec2{1, 1}}) {
        if (const float away = outline_distance(*this, rough - back, point); away < least) {
            least = away;
            best = rough - back;
        }
    }
    return best;
}

Rect MapGeometry::box_around(const IRect& cells) const {
    const IRect block = within_reach(cells);
    if (block.empty()) return {};
    Rect box = box_of(block.top_left());
    // The second column and row count too, since they may be the shifted ones.
    for (const int x : {block.x, std::min(block.x + 1, block.right() - 1), block.right() - 1}) {
        for (const int y : {block.y, std::min(block.y + 1, block.bottom() - 1), block.bottom() - 1})
            box = box.united(box_of({x, y}));
    }
    return box;
}

Transform MapGeometry::object_to_world() const {
    if (orientation != Orientation::isometric) return {};
    const Vec2 cell = to_vec2(cell_size);
    const float across = cell.x / cell.y / 2;
    return {{across, 0.5F}, {-across, 0.5F}, {std::floor(static_cast<float>(size.y) * cell.x / 2), 0}};
}

void MapGeometry::runs_in(const Rect& area, const IRect& limit, const Callback<void(CellRun)>& visit) const {
    if (orientation == Orientation::isometric) {
        isometric_runs(*this, area, within_reach(limit), visit);
        return;
    }
    const Vec2 reach = is_staggered(*this) ? Vec2{2, 2} : Vec2{1, 1};
    const IRect seen = lattice_in(area, pitch_of(*this), reach).clipped(within_reach(limit));
    const bool ordered = orientation == Orientation::orthogonal;
    for (int row = 0; row < seen.height && seen.width > 0; ++row) {
        const int y = ordered && draw_upwards ? seen.bottom() - 1 - row : seen.y + row;
        if (!ordered && stagger_columns) {
            const int first_high = is_shifted(*this, seen.x) ? 1 : 0;
            for (const int skip : {first_high, 1 - first_high})
                visit({{seen.x + skip, y}, {2, 0}, (seen.width - skip + 1) / 2});
        } else if (ordered && draw_leftwards) {
            visit({{seen.right() - 1, y}, {-1, 0}, seen.width});
        } else {
            visit({{seen.x, y}, {1, 0}, seen.width});
        }
    }
}

}  // namespace dunlin
