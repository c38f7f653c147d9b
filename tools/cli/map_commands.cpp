#include "map_commands.hpp"

#include <nlohmann/json.hpp>

#include "drawing.hpp"
#include "dunlin/asset/assets.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/render/canvas.hpp"
#include "dunlin/world/tile_map.hpp"

namespace dunlin::cli {
namespace {

using Kind = MapLayer::Kind;

/// The box around the map's cells as Tiled measures it, which is not always the tightest.
Rect cells_area(const TileMap& map) {
    const MapGeometry& geometry = map.geometry();
    const IRect cells = map.cells().empty() ? IRect{0, 0, 1, 1} : map.cells();
    Vec2 size = geometry.box_around(cells).size();
    if (geometry.orientation == Orientation::isometric) {
        // Both edges come from the first cell's row, which on an infinite map does not give the leftmost cell.
        const Vec2 corner = to_vec2(geometry.cell_size) * static_cast<float>(cells.x + cells.y) / 2;
        return Rect::at({std::trunc(corner.x), std::trunc(corner.y)}, size);
    }
    // The slanted end of the last hexagon is rounded down.
    if (geometry.orientation == Orientation::hexagonal && geometry.hex_side % 2 == 1)
        size -= geometry.stagger_columns ? Vec2{1, 0} : Vec2{0, 1};
    // The corner is that of a line that is not shifted, even if the map has none.
    return Rect::at(geometry.box_around(IRect::at(cells.top_left(), {2, 2})).top_left(), size);
}

/// The map's cells, with room for every layer's offset.
Rect picture_area(const TileMap& map) {
    const Rect area = cells_area(map);
    Vec2 before;
    Vec2 after;
    for (const MapLayer& layer : map.layers()) {
        if (layer.kind == Kind::group) continue;
        before = max(before, {std::ceil(-layer.offset.x), std::ceil(-layer.offset.y)});
        after = max(after, {std::ceil(layer.offset.x), std::ceil(layer.offset.y)});
    }
    return Rect::at(area.top_left() - before, area.size() + before + after);
}

std::vector<std::string> warnings_of(const TileMap& map, Assets& assets) {
    std::vector<std::string> warnings = map.file().warnings;
    if (const int pages = assets.pages().count(); pages > 1)
        warnings.push_back(format("its images need {} textures, so it may not be drawn in one batch", pages));
    return warnings;
}

}  // namespace

nlohmann::ordered_json inspect_map(const std::string& path) {
    constexpr std::array orientations{"orthogonal", "isometric", "staggered", "hexagonal"};
    Assets assets{{.folders = {"."}}};
    const TileMap map{assets, path};
    const MapGeometry& geometry = map.geometry();
    const auto count = [&map](Kind kind) { return std::ranges::count(map.layers(), kind, &MapLayer::kind); };
    return {{"kind", "map"},
            {"tile_layers", count(Kind::tiles)},
            {"width", geometry.size.x},
            {"height", geometry.size.y},
            {"orientation", orientations[static_cast<int>(geometry.orientation)]},
            {"infinite", map.file().infinite},
            {"tile_width", geometry.cell_size.x},
            {"tile_height", geometry.cell_size.y},
            {"object_layers", count(Kind::objects)},
            {"image_layers", count(Kind::image)},
            {"objects", map.objects().size()},
            {"tilesets", map.file().tilesets.size()},
            {"warnings", warnings_of(map, assets)}};
}

Image render_map(const std::string& path, bool objects) {
    Assets assets{{.folders = {"."}}};
    const TileMap map{assets, path, {.filter = Filter::nearest, .parallax = false}};
    const Rect area = picture_area(map);
    const IVec2 size = floor_to_int(max(area.size(), {1, 1}));
    if (const auto fault = image_size_fault(size)) throw Error{path, 0, format("cannot be drawn: {}", *fault)};
    return draw_to_image(assets, size, [&](Canvas& canvas) {
        const auto framed = canvas.transformed({.origin = -area.top_left()});
        for (const MapLayer& layer : map.layers()) {
            if (layer.kind != Kind::group && (objects || layer.kind != Kind::objects)) map.draw(canvas, layer);
        }
    });
}

}  // namespace dunlin::cli
