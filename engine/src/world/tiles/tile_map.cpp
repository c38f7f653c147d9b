#include "dunlin/world/tile_map.hpp"

#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"
#include "world/tiles/layer_painter.hpp"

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

}  // namespace

struct TileMap::State {
    MapFile map;
    tiles::MapArt art;
    bool parallax;
    ObjectList by_id{sorted_by(map.objects, &MapObject::id)};
    ObjectList by_name{sorted_by(map.objects, &MapObject::name)};
    ObjectList by_class{sorted_by(map.objects, &MapObject::class_name)};
    std::vector<tiles::ObjectIndex> drawn_objects{};
    TileInfo no_info{};

    State(Assets& assets, const std::string& path, const TileMapOptions& options)
        : map{read_map(path)}, art{assets, map, options.filter}, parallax{options.parallax} {}
};

TileMap::TileMap(Assets& assets, std::string_view name, const TileMapOptions& options)
    : state_{std::make_unique<State>(assets, assets.locate(name), options)} {
    for (const MapLayer& each : layers()) {
        const bool has_objects = each.kind == MapLayer::Kind::objects;
        state_->drawn_objects.push_back(has_objects ? tiles::index_objects(file(), state_->art, objects(each))
                                                    : tiles::ObjectIndex{});
    }
}

TileMap::TileMap(TileMap&& other) noexcept = default;
TileMap& TileMap::operator=(TileMap&& other) noexcept = default;
TileMap::~TileMap() = default;

const MapFile& TileMap::file() const { return state_->map; }

IRect TileMap::cells() const {
    if (!file().infinite) return IRect::at({}, geometry().size);
    IRect used;
    for (const MapLayer& each : layers()) used = united(used, each.tiles.bounds());
    return used;
}

std::span<MapLayer> TileMap::layers() { return state_->map.layers; }

const MapLayer& TileMap::layer(std::string_view name) const {
    for (const MapLayer& each : layers()) {
        if (has_path(file(), each, name)) return each;
    }
    fail_to_find(file(), "layer", name, file().layers);
}

Tile TileMap::tile(std::string_view tileset, int id) const {
    const auto found = std::ranges::find(file().tilesets, tileset, &Tileset::name);
    if (found == file().tilesets.end()) fail_to_find(file(), "tileset", tileset, file().tilesets);
    const Tile wanted = found->tile(id);
    const tiles::TileArt* art = state_->art.find(wanted);
    if (art == nullptr || art->tileset != &*found || wanted.bits != art->gid)
        throw Error{found->path, 0, format("the tileset '{}' has no tile {}", tileset, id)};
    return wanted;
}

const TileInfo& TileMap::info(Tile tile) const {
    const tiles::TileArt* art = state_->art.find(tile);
    return art != nullptr && art->info != nullptr ? *art->info : state_->no_info;
}

Sprite TileMap::sprite(Tile tile) const {
    const tiles::TileArt* art = state_->art.find(tile);
    return art != nullptr ? state_->art.shown(*art).sprite : Sprite{};
}

std::span<const MapObject> TileMap::objects(const MapLayer& layer) const {
    const auto start_of = [this](int index) {
        return std::ranges::lower_bound(file().objects, index, {}, &MapObject::layer);
    };
    return {start_of(layer.index), start_of(layer.end)};
}

const MapObject& TileMap::object(std::string_view name) const {
    const auto found = objects_named(name);
    if (found.empty()) fail_to_find(file(), "object", name, file().objects);
    return *found.front();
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
    const auto index = static_cast<std::size_t>(&object - objects().data());
    DUNLIN_CHECK(index < objects().size(), "set_visible() takes a reference to one of the map's objects, not a copy");
    state_->map.objects[index].visible = visible;
}

void TileMap::shapes_at(const MapLayer& layer, IVec2 cell, std::vector<PlacedShape>& shapes) const {
    const Tile held = layer.tiles[cell];
    if (info(held).shapes.empty()) return;
    const tiles::TileArt& art = *state_->art.find(held);
    const Rect box = tiles::box_in_cell(geometry().box_of(cell).moved(layer.offset), art);
    add_shapes(art, tiles::pose_in(box, art, held, geometry().orientation), shapes);
}

void TileMap::shapes_in(const MapLayer& layer, const Rect& area, std::vector<PlacedShape>& shapes) const {
    const auto earlier = std::ssize(shapes);
    geometry().runs_in(state_->art.widened(area.moved(-layer.offset)), layer.tiles.bounds(), [&](CellRun run) {
        layer.tiles.walk(run, [&](IVec2 cell, Tile /*tile*/) { shapes_at(layer, cell, shapes); });
    });
    const auto is_apart = [&area](const PlacedShape& shape) {
        const Rect box = shape.bounds();
        return box.x > area.right() || area.x > box.right() || box.y > area.bottom() || area.y > box.bottom();
    };
    shapes.erase(std::remove_if(shapes.begin() + earlier, shapes.end(), is_apart), shapes.end());
}

void TileMap::shapes_of(const MapObject& object, std::vector<PlacedShape>& shapes) const {
    if (info(object.tile).shapes.empty()) return;
    const tiles::TileArt& art = *state_->art.find(object.tile);
    add_shapes(art, tiles::pose_of(object, art, geometry().orientation), shapes);
}

void TileMap::advance(Duration elapsed) { state_->art.advance(elapsed); }

void TileMap::draw(Canvas& canvas, int first, int end) const {
    for (int index = std::max(first, 0); index < end && index < std::ssize(layers()); ++index) {
        tiles::paint_layer(canvas, file(), state_->art, layers()[index], state_->drawn_objects[index],
                           state_->parallax);
    }
}

}  // namespace dunlin
