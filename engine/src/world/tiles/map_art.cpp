#include "world/tiles/map_art.hpp"

#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin::tiles {
namespace {

/// Larger numbers are found by a search, so that one far-off number costs no memory.
constexpr std::uint32_t gids_in_table = 1U << 18U;

void warn_if_resized(MapFile& map, const MapImage& image, IVec2 size) {
    if (image.size.x <= 0 || image.size.y <= 0 || image.size == size) return;
    map.warnings.push_back(format("{} is {}x{}, but was {}x{} when the map was saved", image.path, size.x, size.y,
                                  image.size.x, image.size.y));
}

}  // namespace

MapArt::MapArt(Assets& assets, MapFile& map, std::optional<Filter> filter) : assets_{assets}, filter_{filter} {
    for (std::size_t i = 0; i < map.tilesets.size(); ++i) {
        const Tileset& tileset = map.tilesets[i];
        const std::uint32_t end = i + 1 < map.tilesets.size() ? map.tilesets[i + 1].first_gid : Tile::third_turn;
        if (tileset.sheet.path.empty()) {
            add_collection(map, tileset, end - tileset.first_gid);
        } else {
            add_sheet(map, tileset, end - tileset.first_gid);
        }
    }
    by_gid_.resize(tiles_.empty() ? 0 : std::min(tiles_.back().gid + 1, gids_in_table));
    for (const TileArt& art : tiles_) {
        if (art.gid < by_gid_.size()) by_gid_[art.gid] = &art;
    }
    for (TileArt& art : tiles_) {
        if (art.info != nullptr && !art.info->animation.empty()) add_reel(art);
        measure_reach(map.geometry, art);
        art.fills_cell = art.drawn_size == map.geometry.box_of({}).size() && art.tileset->offset == Vec2{} &&
                         !art.tileset->keep_aspect;
    }
    for (const MapLayer& layer : map.layers) {
        Picture& picture = layer_pictures_.emplace_back();
        if (layer.image.path.empty()) continue;
        const SpriteGrid& whole = load(map.path, layer.image, {});
        picture = {whole[0], to_vec2(whole.image_size)};
    }
    check_tiles_in_use(map);
    advance({});
}

const SpriteGrid& MapArt::load(const std::string& user, const MapImage& image, SpriteGridOptions options) {
    options.color_key = image.color_key;
    options.filter = filter_;
    const SpriteGrid* grid = nullptr;
    try {
        grid = &assets_.grid(image.path, options);
    } catch (const Error& error) {
        throw Error{user, 0, format("its image cannot be used: {}", error.what())};
    }
    if (counted_.insert(grid).second) {
        pixels_.spend(user, std::int64_t{grid->image_size.x} * grid->image_size.y);
        cells_.spend(user, std::ssize(grid->cells));
    }
    return *grid;
}

void MapArt::add_sheet(MapFile& map, const Tileset& tileset, std::uint32_t room) {
    const SpriteGrid& grid = load(tileset.path, tileset.sheet, {tileset.tile_size, tileset.margin, tileset.spacing});
    warn_if_resized(map, tileset.sheet, grid.image_size);
    const auto cells = static_cast<std::size_t>(grid.columns) * grid.rows;
    if (cells == 0) map.warnings.push_back(format("{} is smaller than one tile", tileset.sheet.path));
    const auto count = static_cast<int>(std::min<std::size_t>(cells, room));
    for (int id = 0; id < count; ++id) add(map, tileset, id, {grid.cells[id], to_vec2(grid.cell_size)});
}

void MapArt::add_collection(MapFile& map, const Tileset& tileset, std::uint32_t room) {
    std::map<std::string, Image> images;
    for (const auto& [id, info] : tileset.tiles) {
        if (info.image.path.empty() || static_cast<std::uint32_t>(id) >= room) continue;
        if (info.part.empty() || info.part == IRect::at({}, info.image.size)) {
            const SpriteGrid& whole = load(tileset.path, info.image, {});
            warn_if_resized(map, info.image, whole.image_size);
            add(map, tileset, id, {whole[0], to_vec2(whole.image_size)});
        } else {
            add(map, tileset, id, {cut_out(tileset, id, images), to_vec2(info.part.size())});
        }
    }
}

Sprite MapArt::cut_out(const Tileset& tileset, int id, std::map<std::string, Image>& images) {
    const TileInfo& info = tileset.tiles.at(id);
    if (!images.contains(info.image.path))
        pixels_.spend(tileset.path, std::ssize((images[info.image.path] = load_image(info.image.path)).pixels()));
    const Image& image = images[info.image.path];
    if (!image.bounds().contains(info.part)) {
        throw Error{
            tileset.path, 0,
            format("tile {} lies outside {}, which is {}x{}", id, info.image.path, image.size().x, image.size().y)};
    }
    cut_pixels_.spend(tileset.path, std::int64_t{info.part.width} * info.part.height);
    Image part = image.cropped(info.part);
    if (info.image.color_key) std::ranges::replace(part.pixels(), to_pixel(*info.image.color_key), Pixel{});
    const Sprite sprite = assets_.bake(std::move(part), {.filter = filter_});
    baked_.emplace_back(&assets_, Free{sprite});
    return sprite;
}

void MapArt::add(const MapFile& map, const Tileset& tileset, int id, const Picture& picture) {
    if (std::ssize(tiles_) == max_tiles)
        throw Error{map.path, 0, format("its tilesets have more than the limit of {} tiles", max_tiles)};
    const Tile tile = tileset.tile(id);
    tiles_.push_back({tile.gid(), static_cast<std::uint32_t>(tiles_.size()), picture.sprite, picture.size,
                      tileset.fit_to_cell ? to_vec2(map.geometry.cell_size) : picture.size, &tileset, map.info(tile)});
}

const TileArt* MapArt::search(std::uint32_t gid) const {
    const auto found = std::ranges::lower_bound(tiles_, gid, {}, &TileArt::gid);
    return found != tiles_.end() && found->gid == gid ? &*found : nullptr;
}

void MapArt::add_reel(const TileArt& art) {
    Reel& reel = reels_.emplace_back(Reel{art.shown});
    Duration end{};
    for (const TileInfo::Frame& frame : art.info->animation) {
        const TileArt* shown = find(art.tileset->tile(frame.id));
        if (shown == nullptr || shown->tileset != art.tileset) {
            throw Error{art.tileset->path, 0,
                        format("the animation of tile {} shows tile {}, which the tileset '{}' lacks",
                               art.gid - art.tileset->first_gid, frame.id, art.tileset->name)};
        }
        // As in Tiled, a frame with no duration stops the animation.
        const bool stops = frame.duration == Duration{} || end > Duration::max() / 2;
        end = stops ? Duration::max() : end + frame.duration;
        reel.frames.push_back(shown->shown);
        reel.ends.push_back(end);
        if (stops) break;
    }
}

void MapArt::advance(Duration elapsed) {
    constexpr Duration limit = seconds(1e9);
    time_ = std::clamp(time_ + std::clamp(elapsed, -limit, limit), Duration{}, limit);
    for (const Reel& reel : reels_) {
        const auto end = std::ranges::upper_bound(reel.ends, time_ % reel.ends.back());
        tiles_[reel.art].shown = reel.frames[end - reel.ends.begin()];
    }
}

void MapArt::measure_reach(const MapGeometry& geometry, const TileArt& art) {
    const Rect cell = Rect::at({}, geometry.box_of({}).size());
    const std::span<const MapObject> shapes = art.info != nullptr ? art.info->shapes : std::span<const MapObject>{};
    Rect extent = Rect::at({}, art.size);
    for (const MapObject& shape : shapes) extent = extent.united(shape.placed().bounds());
    // Mirroring moves nothing unless a shape sticks out, so most tiles need only the two flags that turn them.
    for (std::uint32_t flags = 0; flags < (shapes.empty() ? 4U : 16U); ++flags) {
        const Pose pose = pose_in(box_in_cell(cell, art), art, {flags * Tile::third_turn}, geometry.orientation);
        const Rect covered = pose.transform(art.size).bounds(extent);
        reach_before_ = max(reach_before_, -covered.top_left());
        reach_after_ = max(reach_after_, covered.bottom_right() - cell.size());
    }
}

Rect MapArt::widened(const Rect& area) const {
    return Rect::between(area.top_left() - reach_after_, area.bottom_right() + reach_before_).grown(1);
}

void MapArt::check_tiles_in_use(const MapFile& map) const {
    const auto fail = [&map](const std::string& place, Tile tile) {
        const Tileset* tileset = map.tileset_of(tile);
        throw Error{map.path, 0,
                    tileset == nullptr ? format("{}: the tile {} is in no tileset", place, tile.gid())
                                       : format("{}: the tile {} would be id {} of the tileset '{}', which lacks it",
                                                place, tile.gid(), tile.gid() - tileset->first_gid, tileset->name)};
    };
    for (const MapLayer& layer : map.layers) {
        layer.tiles.for_each([&](IVec2 cell, Tile tile) {
            if (find(tile) == nullptr) fail(format("layer '{}', cell {},{}", layer.name, cell.x, cell.y), tile);
        });
    }
    for (const MapObject& object : map.objects) {
        if (object.tile && find(object.tile) == nullptr)
            fail(format("layer '{}', object {}", map.layers[object.layer].name, object.id), object.tile);
    }
}

}  // namespace dunlin::tiles
