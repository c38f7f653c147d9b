#pragma once

#include "dunlin/asset/map_cells.hpp"
#include "dunlin/asset/map_properties.hpp"
#include "dunlin/core/transform.hpp"

namespace dunlin {

struct MapObject;

/// An object's shape, put somewhere. It borrows the object.
struct PlacedShape {
    const MapObject* object{};
    Transform transform{};  ///< Places the object's `points`, or its box from (0, 0) to `size`.

    /// The upright box around it.
    Rect bounds() const;
    /// Never true for a point or a polyline.
    bool contains(Vec2 point) const;
    /// Replaces `corners` with its corners. An ellipse gives 32, and a capsule 34.
    void outline(std::vector<Vec2>& corners) const;
};

/// The words of a text object.
struct MapText {
    std::string words{};
    float size{16};
    Color color{colors::black};
    bool wrap{};
    Vec2 alignment{};  ///< In the object's box: 0, 0.5 or 1 on each axis.
};

/// An object of an object layer, or a collision shape of a tile, with its template applied.
struct MapObject {
    enum class Shape : std::uint8_t { rectangle, ellipse, capsule, point, polygon, polyline, text, tile };

    int id{};
    std::string name{};
    std::string class_name{};  ///< A tile object without one has its tile's.
    Properties properties{};   ///< Its own, then its template's, then its tile's.
    Shape shape{};
    /// In the world, with its layer's offset. For a collision shape, from the top left of the tile's picture.
    Vec2 position{};
    Vec2 size{};                 ///< As saved, so along the grid for the shapes of an isometric map.
    Angle rotation{};            ///< About `position`.
    std::vector<Vec2> points{};  ///< Of a polygon or polyline, as saved.
    Transform transform{};       ///< Places the points or the box, with projection, alignment and rotation.
    Tile tile{};
    MapText text{};
    bool visible{true};
    float opacity{1};
    float depth{};  ///< Its saved y, by which a layer may sort it.
    int layer{-1};  ///< An index into the map's layers.

    PlacedShape placed() const { return {this, transform}; }
};

}  // namespace dunlin
