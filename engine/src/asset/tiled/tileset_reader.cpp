#include "asset/tiled/readers.hpp"
#include "dunlin/asset/image.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin::tiled {
namespace {

std::string find_named(const Node& node, const std::string& name, std::string_view what) {
    const std::optional<std::string> found = node.find_file(name);
    if (!found) node.fail(format("the {} '{}' is missing", what, name));
    return *found;
}

std::optional<Vec2> read_alignment(const Node& node) {
    const int index = node.choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center",
                                                      "right", "bottomleft", "bottom", "bottomright"});
    if (index == 0) return std::nullopt;
    return to_vec2({(index - 1) % 3, (index - 1) / 3}) / 2;
}

MapGeometry read_shape_grid(const Node& grid) {
    if (grid.choice("orientation", {"orthogonal", "isometric"}) == 0) return {};
    return {.orientation = Orientation::isometric,
            .size = {1, 1},
            .cell_size = {grid.integer("width", 1, max_image_side), grid.integer("height", 1, max_image_side)}};
}

int parse_tile_id(const Node& place, std::string_view key) {
    const Tile id = parse_tile(place, key);
    if (id.bits > max_tile_id) place.fail(format("the tile id {} is over the limit of {}", id.bits, max_tile_id));
    return static_cast<int>(id.bits);
}

}  // namespace

std::string referenced_file(const Node& node, const char* key, std::string_view what) {
    return find_named(node, node.text(key), what);
}

MapImage read_image(const Node& owner) {
    const bool xml = owner.is_xml();
    const Node node = xml ? owner.child("image") : owner;
    const std::string name = node.text(xml ? "source" : "image");
    if (xml && node.child("data")) node.fail("an embedded image cannot be read; save it as a file");
    if (name.empty()) return {};
    return {find_named(node, name, "image"),
            node.color(xml ? "trans" : "transparentcolor"),
            {node.integer(xml ? "width" : "imagewidth", -1, max_image_side, 0),
             node.integer(xml ? "height" : "imageheight", -1, max_image_side, 0)}};
}

Library::Visit::Visit(Library& library, const Node& from, const std::string& path) : open_files_{library.open_files_} {
    if (std::ranges::find(open_files_, path) != open_files_.end())
        from.fail(format("files refer to each other in a cycle: {} -> {}", join(open_files_, " -> "), path));
    if (std::ssize(open_files_) >= max_nesting)
        from.fail(format("files refer to each other deeper than the limit of {}", max_nesting));
    open_files_.push_back(path);
    library.map_.parts.push_back(path);
}

void Library::add_tileset(const Node& entry) {
    const auto first_gid = static_cast<std::uint32_t>(entry.integer("firstgid", 1, max_first_gid));
    entry.spend(&Ledger::tilesets);
    Tileset tileset = read_tileset(entry);
    tileset.first_gid = first_gid;
    if (entry.has("source")) first_gids_.emplace(tileset.path, first_gid);
    const auto place = std::ranges::upper_bound(map_.tilesets, first_gid, {}, &Tileset::first_gid);
    map_.tilesets.insert(place, std::move(tileset));
}

Tile Library::adopt_tile(const Node& root, Tile tile) {
    const Node entry = root.child("tileset");
    if (!entry.has("source")) root.fail("its object is a tile, but it names no tileset");
    const std::string path = referenced_file(entry, "source", "tileset");
    if (!first_gids_.contains(path)) {
        Tileset tileset = read_tileset(entry);
        if (Tile{next_spare_gid_ + max_tile_id}.gid() < next_spare_gid_)
            entry.fail("templates use more than the limit of 128 tilesets that the map does not list");
        first_gids_[path] = tileset.first_gid = next_spare_gid_;
        next_spare_gid_ += max_tile_id + 1;
        map_.tilesets.push_back(std::move(tileset));
    }
    const std::uint32_t id = tile.gid() - entry.integer("firstgid", 1, max_first_gid, 1);
    if (id > max_tile_id) entry.fail(format("the tile {} is not in this tileset", tile.gid()));
    return {tile.bits - tile.gid() + first_gids_[path] + id};
}

Tileset Library::read_tileset(const Node& node) {
    if (node.has("source")) {
        const std::string path = referenced_file(node, "source", "tileset");
        const Visit visit{*this, node, path};
        const Document document{path, ledger_, &node};
        return read_tileset(document.root("tileset"));
    }
    Tileset tileset{.name = node.text("name"),
                    .class_name = node.text("class"),
                    .properties = read_properties(node),
                    .path = node.path(),
                    .sheet = read_image(node),
                    .margin = node.integer("margin", 0, max_image_side, 0),
                    .spacing = node.integer("spacing", 0, max_image_side, 0),
                    .offset = node.child("tileoffset").pair("x", "y"),
                    .object_pivot = read_alignment(node),
                    .fit_to_cell = node.choice("tilerendersize", {"tile", "grid"}) == 1,
                    .keep_aspect = node.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1,
                    .shape_grid = read_shape_grid(node.child("grid"))};
    if (!tileset.sheet.path.empty()) {
        tileset.tile_size = {node.integer("tilewidth", 1, max_image_side),
                             node.integer("tileheight", 1, max_image_side)};
    }
    if (node.is_xml()) {
        for (const Node& tile : node.children("tile", "")) read_tile(tile, tile.integer("id", 0, max_tile_id), tileset);
    }
    // Before Tiled 1.2, JSON keyed tiles by their ids and kept their properties apart.
    for (const auto& [key, tile] : node.child("tiles").members())
        read_tile(tile, parse_tile_id(tile, tile.text("id", key)), tileset);
    for (const auto& [key, values] : node.child("tileproperties").members()) {
        values.spend(&Ledger::tiles);
        tileset.tiles[parse_tile_id(values, key)].properties = read_bare_properties(values);
    }
    return tileset;
}

IVec2 Library::size_of_image(const Node& user, const std::string& path) {
    const auto [known, is_new] = ledger_.image_sizes.try_emplace(path);
    if (is_new) {
        known->second = load_image(path).size();
        user.spend(&Ledger::pixels, std::int64_t{known->second.x} * known->second.y);
    }
    return known->second;
}

void Library::read_tile(const Node& node, int id, Tileset& tileset) {
    node.spend(&Ledger::tiles);
    const auto pixels = [&node](const char* key) { return node.integer(key, 0, max_image_side, 0); };
    TileInfo& tile = tileset.tiles[id] =
        TileInfo{.class_name = node.class_name(),
                 .properties = read_properties(node),
                 .image = read_image(node),
                 .part = {pixels("x"), pixels("y"), pixels("width"), pixels("height")}};
    // Hand-written files may leave out the size, which objects and shapes need in order to be placed.
    if (!tile.image.path.empty() && IRect::at({}, tile.image.size).empty())
        tile.image.size = size_of_image(node, tile.image.path);
    for (const Node& frame : (node.is_xml() ? node.child("animation") : node).children("frame", "animation")) {
        constexpr int day = 24 * 60 * 60 * 1000;
        tile.animation.push_back(
            {frame.integer("tileid", 0, max_tile_id), std::chrono::milliseconds{frame.integer("duration", 0, day)}});
    }
    // An isometric grid sits at the foot of the picture.
    Vec2 offset;
    if (tileset.shape_grid.orientation == Orientation::isometric) {
        const int whole = tile.image.path.empty() ? tileset.tile_size.y : tile.image.size.y;
        offset.y = static_cast<float>((tile.part.empty() ? whole : tile.part.height) - tileset.shape_grid.cell_size.y);
    }
    for (const Node& shape : node.child("objectgroup").children("object", "objects"))
        place_object(tile.shapes.emplace_back(read_object(shape)), tileset.shape_grid, offset);
}

}  // namespace dunlin::tiled
