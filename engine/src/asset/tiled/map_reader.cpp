#include "asset/tiled/readers.hpp"
#include "dunlin/asset/image.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {
namespace tiled {
namespace {

using Kind = MapLayer::Kind;

MapGeometry read_geometry(const Node& root) {
    if (!root.has("tilewidth")) root.fail("'tilewidth' is missing, so this is not a Tiled map");
    const int order = root.choice("renderorder", {"right-down", "right-up", "left-down", "left-up"});
    MapGeometry map{
        .orientation =
            static_cast<Orientation>(root.choice("orientation", {"orthogonal", "isometric", "staggered", "hexagonal"})),
        .size = {root.integer("width", 0, max_cell_coordinate), root.integer("height", 0, max_cell_coordinate)},
        .stagger_columns = root.choice("staggeraxis", {"y", "x"}) == 1,
        .stagger_even = root.choice("staggerindex", {"odd", "even"}) == 1,
        .draw_leftwards = order / 2 == 1,
        .draw_upwards = order % 2 == 1};
    const int least = map.orientation == Orientation::staggered || map.orientation == Orientation::hexagonal ? 2 : 1;
    map.cell_size = {root.integer("tilewidth", least, max_image_side),
                     root.integer("tileheight", least, max_image_side)};
    if (map.orientation == Orientation::hexagonal) map.hex_side = root.integer("hexsidelength", 0, max_image_side, 0);
    return map;
}

std::optional<Kind> kind_of(const Node& node) {
    const std::string kind = node.kind();
    if (kind == "layer" || kind == "tilelayer") return Kind::tiles;
    if (kind == "objectgroup") return Kind::objects;
    if (kind == "imagelayer") return Kind::image;
    if (kind == "group") return Kind::group;
    if (!node.is_xml()) node.fail(format("'{}' is not a type of layer", kind));
    return std::nullopt;
}

IVec2 size_of_tile(const Tileset& tileset, const TileInfo* info) {
    if (info == nullptr || info->image.path.empty()) return tileset.tile_size;
    return info->part.empty() ? info->image.size : info->part.size();
}

void take_from_tile(const Node& node, const TileInfo& info, MapObject& object) {
    if (object.class_name.empty()) object.class_name = info.class_name;
    object.properties.inherit(info.properties);
    node.spend(&Ledger::details, std::ssize(info.class_name));
    // A game that collides with the object places each of these.
    for (const MapObject& shape : info.shapes) count_object(node, shape);
}

class MapReader {
public:
    MapReader(MapFile& map, Ledger& ledger) : map_{map}, library_{map, ledger} {}

    void read(const Node& root) {
        map_.geometry = read_geometry(root);
        map_.class_name = root.text("class");
        map_.properties = read_properties(root);
        map_.infinite = root.flag("infinite");
        map_.background = root.color("backgroundcolor").value_or(colors::clear);
        map_.parallax_origin = root.pair("parallaxoriginx", "parallaxoriginy");
        for (const Node& entry : root.children("tileset", "tilesets")) library_.add_tileset(entry);
        read_layers(root, -1, 0);
    }

private:
    void read_layers(const Node& group, int parent, int depth) {
        if (depth > max_nesting) group.fail(format("groups are nested deeper than the limit of {}", max_nesting));
        for (const Node& node : group.children(nullptr, "layers")) {
            const std::optional<Kind> kind = kind_of(node);
            if (!kind) continue;
            node.spend(&Ledger::layers);
            const int index = static_cast<int>(map_.layers.size());
            map_.layers.push_back(read_layer(node, *kind, index, parent));
            if (kind == Kind::group) read_layers(node, index, depth + 1);
            map_.layers[index].end = static_cast<int>(map_.layers.size());
        }
    }

    MapLayer read_layer(const Node& node, Kind kind, int index, int parent) {
        // Image layers once kept their offset in x and y.
        const Vec2 offset = node.pair("offsetx", "offsety", kind == Kind::image ? node.pair("x", "y") : Vec2{});
        const std::string mode = node.text("mode", "normal");
        MapLayer layer{.kind = kind,
                       .id = node.integer("id", 0, max_object_id, 0),
                       .name = node.text("name"),
                       .class_name = node.text("class"),
                       .properties = read_properties(node),
                       .index = index,
                       .parent = parent,
                       .offset = parent < 0 ? offset : offset + map_.layers[parent].offset,
                       .visible = node.flag("visible", true),
                       .opacity = node.real("opacity", 1),
                       .tint = node.color("tintcolor").value_or(colors::white),
                       .parallax = node.pair("parallaxx", "parallaxy", {1, 1}),
                       .additive = mode == "add",
                       .repeat_x = node.flag("repeatx"),
                       .repeat_y = node.flag("repeaty")};
        if (mode != "normal" && !layer.additive)
            map_.warnings.push_back(format("the layer '{}' is drawn without its blend mode, {}", layer.name, mode));
        if (kind == Kind::tiles) read_cells(node, map_.infinite, layer.tiles);
        if (kind == Kind::image) layer.image = read_image(node);
        if (kind == Kind::objects) {
            layer.sort_by_y = node.choice("draworder", {"topdown", "index"}) == 0;
            for (const Node& object : node.children("object", "objects")) add_object(object, layer);
        }
        return layer;
    }

    void add_object(const Node& node, const MapLayer& layer) {
        MapObject& object = map_.objects.emplace_back(library_.read_object(node));
        object.layer = layer.index;
        std::optional<Vec2> pivot;
        if (object.tile) {
            const Tileset* tileset = map_.tileset_of(object.tile);
            if (tileset == nullptr) node.fail(format("the tile {} is in no tileset", object.tile.gid()));
            const TileInfo* info = map_.info(object.tile);
            const Vec2 natural = to_vec2(size_of_tile(*tileset, info));
            if (object.size.x == 0) object.size.x = natural.x;
            if (object.size.y == 0) object.size.y = natural.y;
            if (info != nullptr) take_from_tile(node, *info, object);
            pivot = tileset->object_pivot;
        }
        place_object(object, map_.geometry, layer.offset, pivot);
    }

    MapFile& map_;
    Library library_;
};

}  // namespace
}  // namespace tiled

const Tileset* MapFile::tileset_of(Tile tile) const {
    const auto after = std::ranges::upper_bound(tilesets, tile.gid(), {}, &Tileset::first_gid);
    return after == tilesets.begin() ? nullptr : &*std::prev(after);
}

const TileInfo* MapFile::info(Tile tile) const {
    const Tileset* tileset = tileset_of(tile);
    if (tileset == nullptr) return nullptr;
    const auto found = tileset->tiles.find(static_cast<int>(tile.gid() - tileset->first_gid));
    return found != tileset->tiles.end() ? &found->second : nullptr;
}

MapFile load_map(std::string_view path) {
    MapFile map{.path = std::string{path}};
    tiled::Ledger ledger;
    const tiled::Document document{map.path, ledger};
    tiled::MapReader{map, ledger}.read(document.root("map"));
    return map;
}

}  // namespace dunlin
