#pragma once

#include "dunlin/asset/map_file.hpp"
#include "dunlin/asset/sprite.hpp"

namespace dunlin::tiles {

/// The picture of one tile.
struct TileArt {
    std::uint32_t gid{};
    std::uint32_t shown{};  ///< The index of the art that its animation shows now.
    Sprite sprite{};
    Vec2 size{};
    Vec2 drawn_size{};  ///< In a cell.
    const Tileset* tileset{};
    const TileInfo* info{};
    bool fills_cell{};  ///< Unturned, it is stretched over exactly its cell's box.
};

/// How a picture lies: scaled to `size`, which is negative where it is mirrored, then turned about its centre.
struct Pose {
    Vec2 center{};
    Vec2 size{};
    Angle rotation{};

    /// From the pixels of a picture of `picture_size`.
    Transform transform(Vec2 picture_size) const;
};

/// A tile that fills `box` before its flags and its tileset's offset apply.
Pose pose_in(const Rect& box, const TileArt& art, Tile tile, Orientation orientation);
/// The box of a tile in a cell. One larger than the cell grows up and to the right.
inline Rect box_in_cell(const Rect& cell, const TileArt& art) {
    return Rect::at({cell.x, cell.bottom() - art.drawn_size.y}, art.drawn_size);
}
/// A tile object, in the world.
Pose pose_of(const MapObject& object, const TileArt& art, Orientation orientation);

}  // namespace dunlin::tiles
