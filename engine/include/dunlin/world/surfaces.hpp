#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "dunlin/core/callback.hpp"
#include "dunlin/core/rect.hpp"

namespace dunlin {

/// A `one_way` thing can be stood on, and passed through from below and from the sides.
enum class Solidity : std::uint8_t { solid, one_way };

/// One face of something solid. It stops only what comes against its normal.
struct Surface {
    Vec2 from{};
    Vec2 to{};
    Vec2 normal{};
    Solidity solidity{};
};

/// The faces of the solid things in some part of a level.
class Surfaces {
public:
    void add_box(const Rect& box, Solidity solidity = {});
    /// The corners may go either way round, and the polygon may be concave.
    void add_polygon(std::span<const Vec2> corners, Solidity solidity = {});
    /// A wall with no thickness.
    void add_line(Vec2 from, Vec2 to, Solidity solidity = {});

    std::span<const Surface> all() const { return all_; }
    void clear() { all_.clear(); }

private:
    void add_face(Vec2 from, Vec2 to, Solidity solidity);

    std::vector<Surface> all_;
};

/// Adds at least all that is solid in an area. It is asked anew for each move, so a level may change freely.
using SolidSource = Callback<void(const Rect& area, Surfaces& surfaces)>;

/// What fills a cell, as its heights at the left and right sides, from 0 to 1. The default is empty.
struct TileShape {
    float left{};
    float right{};
    Solidity solidity{};
};

/// The usual shapes. A gentler slope takes several cells: {0, 0.5F}, then {0.5F, 1}.
namespace tile_shapes {
inline constexpr TileShape empty{};
inline constexpr TileShape block{1, 1};
inline constexpr TileShape ledge{1, 1, Solidity::one_way};
inline constexpr TileShape rising{0, 1};
inline constexpr TileShape falling{1, 0};
}  // namespace tile_shapes

/// The solids of a game's own tile grid, whose cell (0, 0) starts at the origin. Any cell may be asked for.
SolidSource grid_solids(Vec2 cell_size, Callback<TileShape(IVec2 cell)> shape_at);

}  // namespace dunlin
