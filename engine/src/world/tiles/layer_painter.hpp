#pragma once

#include "world/tiles/map_art.hpp"
#include "world/tiles/object_index.hpp"

namespace dunlin {
class Canvas;
}

namespace dunlin::tiles {

/// Files the objects of one layer that show something, in the order in which they are drawn.
ObjectIndex index_objects(const MapFile& map, const MapArt& art, std::span<const MapObject> objects);

/// Draws the part of one layer that is in view, with the look of its groups. A group itself draws nothing.
void paint_layer(Canvas& canvas, const MapFile& map, const MapArt& art, const MapLayer& layer,
                 const ObjectIndex& objects, bool parallax);

}  // namespace dunlin::tiles
