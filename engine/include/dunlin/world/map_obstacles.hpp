#pragma once

#include "dunlin/nav/nav_grid.hpp"
#include "dunlin/world/surfaces.hpp"
#include "dunlin/world/tile_map.hpp"

// What a Tiled map's layers put in the way of boxes and of paths.
namespace dunlin {

struct LayerSolidsOptions {
    bool fill_plain_tiles{true};  ///< A tile with no collision shapes fills its cell. Otherwise it is empty.
};

/// The solids of a tile layer, an object layer or a group. It borrows the map, and sees later changes to its tiles.
/// A layer, tile, shape or object may have the properties `solid` (false) and `one_way` (true).
SolidSource layer_solids(const TileMap& map, const MapLayer& layer, const LayerSolidsOptions& options = {});

struct LayerTerrainOptions {
    Terrain tile{Terrain::wall()};  ///< For a tile whose properties say nothing.
    Terrain empty{};                ///< For a cell with no tile, in a new grid.
};

/// An obstruction grid of the map's cells(), so that its cell (0, 0) is their top left one. A tile may have the
/// properties `solid`, `cost` and `tag`. Staggered and hexagonal maps, whose neighbours differ, throw Error.
NavGrid layer_grid(const TileMap& map, const MapLayer& layer, const LayerTerrainOptions& options = {});
/// Lays the tiles of another layer or group over such a grid. Empty cells change nothing.
void add_layer(NavGrid& grid, const TileMap& map, const MapLayer& layer, const LayerTerrainOptions& options = {});

}  // namespace dunlin
