#pragma once

#include <set>

#include "asset/limits.hpp"
#include "core/allowance.hpp"
#include "dunlin/asset/assets.hpp"
#include "world/tiles/tile_pose.hpp"

namespace dunlin::tiles {

/// The pictures of a map's tiles and image layers, and the clock of its animated tiles.
class MapArt {
public:
    struct Picture {
        Sprite sprite{};
        Vec2 size{};
    };

    /// Loads the images, checks that every tile in use exists, and adds to the map's warnings.
    MapArt(Assets& assets, MapFile& map, std::optional<Filter> filter);

    /// Null for a tile that no tileset has.
    const TileArt* find(Tile tile) const {
        const std::uint32_t gid = tile.gid();
        return gid < by_gid_.size() ? by_gid_[gid] : search(gid);
    }
    const TileArt& shown(const TileArt& art) const { return tiles_[art.shown]; }
    const Picture& picture_of(const MapLayer& layer) const { return layer_pictures_[layer.index]; }
    /// The area in which lie the cells whose tiles or collision shapes may touch `area`.
    Rect widened(const Rect& area) const;

    void advance(Duration elapsed);
    Duration time() const { return time_; }

private:
    static constexpr std::int64_t max_tiles = 1 << 19;

    struct Reel {
        std::uint32_t art{};
        std::vector<Duration> ends{};
        std::vector<std::uint32_t> frames{};
    };
    /// Gives a baked sprite back when the map goes.
    struct Free {
        Sprite sprite;
        void operator()(Assets* assets) const { assets->free(sprite); }
    };

    const TileArt* search(std::uint32_t gid) const;
    const SpriteGrid& load(const std::string& user, const MapImage& image, SpriteGridOptions options);
    void add_sheet(MapFile& map, const Tileset& tileset, std::uint32_t room);
    void add_collection(MapFile& map, const Tileset& tileset, std::uint32_t room);
    Sprite cut_out(const Tileset& tileset, int id, std::map<std::string, Image>& images);
    void add(const MapFile& map, const Tileset& tileset, int id, const Picture& picture);
    void add_reel(const TileArt& art);
    void measure_reach(const MapGeometry& geometry, const TileArt& art);
    void check_tiles_in_use(const MapFile& map) const;

    Assets& assets_;
    std::optional<Filter> filter_;
    std::vector<TileArt> tiles_;
    std::vector<const TileArt*> by_gid_;
    std::vector<Picture> layer_pictures_;
    std::vector<std::unique_ptr<Assets, Free>> baked_;
    // One image may be copied many times, with another margin or colour key each time.
    std::set<const SpriteGrid*> counted_;
    Allowance pixels_{max_sheet_pixels, "pixels in the map's images"};
    Allowance cells_{max_tiles, "tiles in the map's images"};
    Allowance cut_pixels_{max_image_pixels, "pixels cut out of images"};
    std::vector<Reel> reels_;
    Duration time_{};
    Vec2 reach_before_;
    Vec2 reach_after_;
};

}  // namespace dunlin::tiles
