#include "world/tiles/tile_pose.hpp"

namespace dunlin::tiles {

Transform Pose::transform(Vec2 picture_size) const {
    return Transform::place(center, rotation, size / picture_size) * Transform{.origin = -picture_size / 2};
}

Pose pose_in(const Rect& box, const TileArt& art, Tile tile, Orientation orientation) {
    Pose pose{box.center(), box.size()};
    Vec2 scale = box.size() / art.size;
    if (art.tileset->keep_aspect) {
        scale = min(scale, {scale.y, scale.x});
        pose.size = art.size * scale;
    }
    pose.center += art.tileset->offset * scale;
    Vec2 mirror{tile.has(Tile::flip_x) ? -1.0F : 1.0F, tile.has(Tile::flip_y) ? -1.0F : 1.0F};
    if (orientation == Orientation::hexagonal) {
        const int sixths = (tile.has(Tile::diagonal) ? 1 : 0) + (tile.has(Tile::third_turn) ? 2 : 0);
        pose.rotation = turns(static_cast<float>(sixths) / 6);
    } else if (tile.has(Tile::diagonal)) {
        // Swapping the axes is a mirror and a quarter turn, and the bottom-left corner stays where it was.
        mirror = {mirror.y, -mirror.x};
        pose.rotation = turns(0.25F);
        pose.center += Vec2{1, 1} * (box.height - box.width) / 2;
    }
    pose.size = pose.size * mirror;
    return pose;
}

Pose pose_of(const MapObject& object, const TileArt& art, Orientation orientation) {
    const Pose local = pose_in(Rect::at({}, object.size), art, object.tile, orientation);
    return {object.transform.point(local.center), local.size, local.rotation + object.rotation};
}

}  // namespace dunlin::tiles
