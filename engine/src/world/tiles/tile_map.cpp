#include "dunlin/world/tile_map.hpp"

#include "asset/watcher.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"
#include "world/tiles/layer_painter.hpp"
#include "world/tiles/map_history.hpp"
#include "world/touching.hpp"

namespace dunlin {
namespace {

using ObjectList = std::vector<const MapObject*>;

template <typename Key>
ObjectList sorted_by(const std::vector<MapObject>& objects, Key MapObject::* key) {
    ObjectList list;
    list.reserve(objects.size());
    for (const MapObject& object : objects) list.push_back(&object);
    std::ranges::stable_sort(list, {}, key);
    return list;
}

template <typename Key, typename Value>
std::span<const MapObject* const> matching(const ObjectList& list, Key MapObject::* key, const Value& value) {
    return std::ranges::equal_range(list, value, std::less<>{}, key);
}

template <typename Named>
[[noreturn]] void fail_to_find(const MapFile& map, std::string_view what, std::string_view name,
                               const std::vector<Named>& known) {
    Suggestion suggestion{name};
    for (const Named& each : known) suggestion.consider(each.name);
    throw Error{map.path, 0, format("there is no {} '{}'{}", what, name, suggestion.text())};
}

bool has_path(const MapFile& map, const MapLayer& layer, std::string_view path) {
    if (path == layer.name) return true;
    if (layer.parent < 0 || !path.ends_with(layer.name)) return false;
    path.remove_suffix(layer.name.size());
    return path.ends_with('/') && has_path(map, map.layers[layer.parent], path.substr(0, path.size() - 1));
}

void add_shapes(const tiles::TileArt& art, const tiles::Pose& pose, std::vector<PlacedShape>& shapes) {
    const Transform to_world = pose.transform(art.size);
    for (const MapObject& shape : art.info->shapes) shapes.push_back({&shape, to_world * shape.transform});
}

std::span<const MapObject> objects_in(const MapFile& map, const MapLayer& layer) {
    const auto start_of = [&map](int index) {
        return std::ranges::lower_bound(map.objects, index, {}, &MapObject::layer);
    };
    return {start_of(layer.index), start_of(layer.end)};
}

Paths data_files_of(const MapFile& map) {
    Paths files = map.parts;
    files.push_back(map.path);
    return files;
}

Paths images_of(const MapFile& map) {
    Paths files;
    for (const MapLayer& layer : map.layers) files.push_back(layer.image.path);
    for (const Tileset& tileset : map.tilesets) {
        files.push_back(tileset.sheet.path);
        for (const auto& [id, info] : tileset.tiles) files.push_back(info.image.path);
    }
    std::erase(files, "");
    return files;
}

}  // namespace

struct TileMap::State {
    Assets& assets;
    TileMapOptions options;
    MapFile map{};
    std::size_t warnings_from_reading{};
    std::unique_ptr<tiles::MapArt> art{};
    ObjectList by_id{};
    ObjectList by_name{};
    ObjectList by_class{};
    std::vector<tiles::ObjectIndex> drawn_objects{};
    TileInfo no_info{};
    tiles::MapHistory history{};
    int reloads{};
    std::shared_ptr<FileFollower> data_follower{};
    std::shared_ptr<FileFollower> art_follower{};

    // All that can throw comes first, so that a bad file changes nothing.
    void read(const std::string& path) {
        MapFile fresh = load_map(path);
        const std::size_t warnings = fresh.warnings.size();
        load_art(fresh);
        warnings_from_reading = warnings;
        history.replace(map, std::move(fresh));
        history.keep(std::exchange(by_id, sorted_by(map.objects, &MapObject::id)));
        history.keep(std::exchange(by_name, sorted_by(map.objects, &MapObject::name)));
        history.keep(std::exchange(by_class, sorted_by(map.objects, &MapObject::class_name)));
    }

    void load_art(MapFile& shown) {
        auto fresh = std::make_unique<tiles::MapArt>(assets, shown, options.filter);
        if (art) fresh->advance(art->time());
        art = std::move(fresh);
        drawn_objects.clear();
        for (const MapLayer& each : shown.layers) {
            const bool has_objects = each.kind == MapLayer::Kind::objects;
            drawn_objects.push_back(has_objects ? tiles::index_objects(shown, *art, objects_in(shown, each))
                                                : tiles::ObjectIndex{});
        }
    }

    // The images are followed apart, so that repainting a tile does not undo the game's changes to the map.
    void follow_files(Watcher& watcher) {
        art_follower = watcher.follow("", Rank::map_art, images_of(map), [this] {
            map.warnings.resize(warnings_from_reading);
            load_art(map);
            ++reloads;
            return images_of(map);
        });
        data_follower = watcher.follow(map.path, Rank::map, data_files_of(map), [this, &watcher] {
            read(std::string{map.path});
            ++reloads;
            art_follower->error.clear();
            watcher.set_files(art_follower, images_of(map));
            return data_files_of(map);
        });
    }
};

TileMap::TileMap(Assets& assets, std::string_view name, const TileMapOptions& options)
    : state_{std::make_unique<State>(State{assets, options})} {
    state_->read(assets.locate(name));
    if (Watcher* watcher = assets.watcher()) state_->follow_files(*watcher);
}

TileMap::TileMap(TileMap&& other) noexcept = default;
TileMap& TileMap::operator=(TileMap&& other) noexcept = default;
TileMap::~TileMap() = default;

const MapFile& TileMap::file() const { return state_->map; }

int TileMap::reloads() const { return state_->reloads; }

IRect TileMap::cells() const {
    if (!file().infinite) return IRect::at({}, geometry().size);
    IRect used;
    for (const MapLayer& each : layers()) used = used.united(each.tiles.bounds());
    return used;
}

std::span<MapLayer> TileMap::layers() { return state_->map.layers; }

const MapLayer& TileMap::layer(std::string_view name) const {
    for (const MapLayer& each : layers()) {
        if (has_path(file(), each, name)) return each;
    }
    if (const MapLayer* former = state_->history.former_layer(name)) return *former;
    fail_to_find(file(), "layer", name, file().layers);
}

Tile TileMap::tile(std::string_view tileset, int id) const {
    const auto found = std::ranges::find(file().tilesets, tileset, &Tileset::name);
    if (found == file().tilesets.end()) fail_to_find(file(), "tileset", tileset, file().tilesets);
    const Tile wanted = found->tile(id);
    const tiles::TileArt* art = state_->art->find(wanted);
    if (art == nullptr || art->tileset != &*found || wanted.bits != art->gid)
        throw Error{found->path, 0, format("the tileset '{}' has no tile {}", tileset, id)};
    return wanted;
}

const TileInfo& TileMap::info(Tile tile) const {
    const tiles::TileArt* art = state_->art->find(tile);
    return art != nullptr && art->info != nullptr ? *art->info : state_->no_info;
}

Sprite TileMap::sprite(Tile tile) const {
    const tiles::TileArt* art = state_->art->find(tile);
    return art != nullptr ? state_->art->shown(*art).sprite : Sprite{};
}

std::span<const MapObject> TileMap::objects(const MapLayer& layer) const { return objects_in(file(), layer); }

const MapObject& TileMap::object(std::string_view name) const {
    const auto found = objects_named(name);
    if (!found.empty()) return *found.front();
    if (const MapObject* former = state_->history.former_object(name)) return *former;
    fail_to_find(file(), "object", name, file().objects);
}

const MapObject* TileMap::object_with_id(int id) const {
    const auto found = matching(state_->by_id, &MapObject::id, id);
    return found.empty() || id == 0 ? nullptr : found.front();
}

std::span<const MapObject* const> TileMap::objects_named(std::string_view name) const {
    return matching(state_->by_name, &MapObject::name, name);
}

std::span<const MapObject* const> TileMap::objects_of_class(std::string_view class_name) const {
    return matching(state_->by_class, &MapObject::class_name, class_name);
}

void TileMap::set_visible(const MapObject& object, bool visible) {
    const std::span<const MapObject> all = objects();
    const bool is_live = std::less_equal{}(all.data(), &object) && std::less{}(&object, all.data() + all.size());
    DUNLIN_CHECK(is_live || reloads() > 0, "set_visible() takes a reference to one of the map's objects, not a copy");
    const MapObject* live = is_live ? &object : object_with_id(object.id);
    if (live != nullptr) state_->map.objects[live - all.data()].visible = visible;
}

void TileMap::shapes_at(const MapLayer& layer, IVec2 cell, std::vector<PlacedShape>& shapes) const {
    const Tile held = layer.tiles[cell];
    if (info(held).shapes.empty()) return;
    const tiles::TileArt& art = *state_->art->find(held);
    const Rect box = tiles::box_in_cell(geometry().box_of(cell).moved(layer.offset), art);
    add_shapes(art, tiles::pose_in(box, art, held, geometry().orientation), shapes);
}

void TileMap::shapes_in(const MapLayer& layer, const Rect& area, std::vector<PlacedShape>& shapes) const {
    const auto earlier = std::ssize(shapes);
    geometry().runs_in(state_->art->widened(area.moved(-layer.offset)), layer.tiles.bounds(), [&](CellRun run) {
        layer.tiles.walk(run, [&](IVec2 cell, Tile /*tile*/) { shapes_at(layer, cell, shapes); });
    });
    const auto is_apart = [&area](const PlacedShape& shape) { return !touching(shape.bounds(), area); };
    shapes.erase(std::remove_if(shapes.begin() + earlier, shapes.end(), is_apart), shapes.end());
}

void TileMap::shapes_of(const MapObject& object, std::vector<PlacedShape>& shapes) const {
    if (info(object.tile).shapes.empty()) return;
    const tiles::TileArt& art = *state_->art->find(object.tile);
    add_shapes(art, tiles::pose_of(object, art, geometry().orientation), shapes);
}

void TileMap::advance(Duration elapsed) { state_->art->advance(elapsed); }

void TileMap::draw(Canvas& canvas, int first, int end) const {
    for (int index = std::max(first, 0); index < end && index < std::ssize(layers()); ++index) {
        tiles::paint_layer(canvas, file(), *state_->art, layers()[index], state_->drawn_objects[index],
                           state_->options.parallax);
    }
}

}  // namespace dunlin
