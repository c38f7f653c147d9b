#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/world/map_obstacles.hpp"

namespace dunlin {
namespace {

Terrain terrain_of(const TileMap& map, Tile tile, Terrain plain) {
    const Properties& properties = map.info(tile).properties;
    const auto byte = [&](std::string_view name, int fallback) {
        const int value = properties.integer(name, fallback);
        if (value >= 0 && value <= 255) return static_cast<std::uint8_t>(value);
        const Tileset& tileset = *map.file().tileset_of(tile);
        throw Error{
            tileset.path, 0,
            format("the {} of tile {} is {}, and must be from 0 to 255", name, tile.gid() - tileset.first_gid, value)};
    };
    const std::uint8_t cost = byte("cost", std::max<int>(plain.cost, 1));
    const bool solid = properties.flag("solid", plain.is_wall() && properties.find("cost") == nullptr);
    return {solid ? std::uint8_t{} : cost, byte("tag", plain.tag)};
}

}  // namespace

NavGrid layer_grid(const TileMap& map, const MapLayer& layer, const LayerTerrainOptions& options) {
    NavGrid grid{map.cells().size(), options.empty};
    add_layer(grid, map, layer, options);
    return grid;
}

void add_layer(NavGrid& grid, const TileMap& map, const MapLayer& layer, const LayerTerrainOptions& options) {
    const Orientation orientation = map.geometry().orientation;
    if (orientation != Orientation::orthogonal && orientation != Orientation::isometric)
        throw Error{map.file().path, 0, "an obstruction grid needs an orthogonal or isometric map"};
    if (layer.kind != MapLayer::Kind::tiles && layer.kind != MapLayer::Kind::group)
        throw Error{map.file().path, 0,
                    format("the layer '{}' has no tiles to make an obstruction grid from", layer.name)};

    const IVec2 origin = map.cells().top_left();
    std::unordered_map<std::uint32_t, Terrain> by_gid;
    for (const MapLayer& each : map.layers().subspan(layer.index, layer.end - layer.index)) {
        each.tiles.for_each([&](IVec2 cell, Tile tile) {
            const auto [known, is_new] = by_gid.try_emplace(tile.gid());
            if (is_new) known->second = terrain_of(map, tile, options.tile);
            grid.set(cell - origin, known->second);
        });
    }
}

}  // namespace dunlin
