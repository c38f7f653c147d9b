#pragma once

#include <optional>

#include "dunlin/asset/map_geometry.hpp"
#include "dunlin/asset/map_object.hpp"
#include "dunlin/core/time.hpp"

namespace dunlin {

/// An image file that a map uses.
struct MapImage {
    std::string path{};                ///< Found on disk. Empty for none.
    std::optional<Color> color_key{};  ///< The colour that stands for transparency.
    IVec2 size{};                      ///< As the map remembers it, or zero.
};

/// What a tileset says about one tile.
struct TileInfo {
    struct Frame {
        int id{};
        Duration duration{};
    };

    std::string class_name{};
    Properties properties{};
    std::vector<MapObject> shapes{};  ///< From Tiled's collision editor.
    std::vector<Frame> animation{};
    MapImage image{};  ///< In a collection of images.
    IRect part{};      ///< Of that image. Empty for all of it.
};

/// A sheet of equal tiles, or a collection of images.
struct Tileset {
    std::string name{};
    std::string class_name{};
    Properties properties{};
    std::string path{};  ///< The file that defines it.
    std::uint32_t first_gid{};
    MapImage sheet{};
    IVec2 tile_size{};
    int margin{};
    int spacing{};
    Vec2 offset{};                       ///< Added where its tiles are drawn.
    std::optional<Vec2> object_pivot{};  ///< The point of a tile object's box that its position places.
    bool fit_to_cell{};                  ///< Its tiles are drawn at the size of the map's cells.
    bool keep_aspect{};                  ///< Tiles drawn at another size keep their shape.
    MapGeometry shape_grid{};            ///< The grid of the collision editor.
    std::map<int, TileInfo> tiles{};     ///< By id. A sheet lists only the tiles that have something to say.

    /// What to put in a cell to show the tile with this id.
    Tile tile(int id) const { return {first_gid + static_cast<std::uint32_t>(id)}; }
};

/// One layer. A game may change its tiles and its look. The look of its groups is applied as it is drawn.
struct MapLayer {
    enum class Kind : std::uint8_t { tiles, objects, image, group };

    Kind kind{};
    int id{};
    std::string name{};
    std::string class_name{};
    Properties properties{};
    int index{};     ///< Its place in the map's layers.
    int end{};       ///< The index after it and, for a group, all that it holds.
    int parent{-1};  ///< The index of its group.
    Vec2 offset{};   ///< In the world, with its groups' offsets.

    bool visible{true};
    float opacity{1};
    Color tint{colors::white};
    Vec2 parallax{1, 1};
    bool additive{};

    TileGrid tiles{};
    bool sort_by_y{};  ///< Its objects are drawn from the top down, and otherwise in the file's order.
    MapImage image{};
    bool repeat_x{};
    bool repeat_y{};
};

/// A Tiled map as plain data, with its tilesets and templates read in. It holds no pixels.
struct MapFile {
    std::string path{};
    std::string class_name{};
    Properties properties{};
    MapGeometry geometry{};
    bool infinite{};
    Color background{colors::clear};
    Vec2 parallax_origin{};
    std::vector<Tileset> tilesets{};      ///< By rising first_gid.
    std::vector<MapLayer> layers{};       ///< Back to front. A group comes just before what it holds.
    std::vector<MapObject> objects{};     ///< Of all layers, in the file's order.
    std::vector<std::string> warnings{};  ///< What was read but will not look as it does in Tiled.
    std::vector<std::string> parts{};     ///< The files of its tilesets and templates.

    /// The tileset in whose range a tile's number lies, or null.
    const Tileset* tileset_of(Tile tile) const;
    /// Null if the tileset says nothing about the tile.
    const TileInfo* info(Tile tile) const;
};

/// Reads TMX or JSON, whatever the file is called. A bad file throws Error.
MapFile load_map(std::string_view path);

}  // namespace dunlin
