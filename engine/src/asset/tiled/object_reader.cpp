#include "asset/tiled/readers.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin::tiled {
namespace {

using Shape = MapObject::Shape;

std::vector<Vec2> read_points(const Node& object, const char* name) {
    std::vector<Vec2> points;
    if (!object.is_xml()) {
        for (const Node& point : object.children("", name)) points.push_back(point.pair("x", "y"));
        return points;
    }
    const Node list = object.child(name);
    const std::string text = list.text("points");
    for (std::string_view rest = trimmed(text); !rest.empty(); rest = trimmed(rest)) {
        const double x = parse_number(take_until(rest, ',')).value_or(0x1p31);
        rest = trimmed(rest);
        const double y = parse_number(take_until(rest, ' ')).value_or(0x1p31);
        if (std::max(std::abs(x), std::abs(y)) >= 0x1p31)
            list.fail(format("point {} is not two numbers like 3,4", points.size() + 1));
        points.push_back({static_cast<float>(x), static_cast<float>(y)});
    }
    return points;
}

MapText read_text(const Node& node) {
    const int across = node.choice("halign", {"left", "center", "right", "justify"}) % 3;
    return {node.is_xml() ? node.content() : node.text("text"), node.real("pixelsize", 16),
            node.color("color").value_or(colors::black), node.flag("wrap"),
            to_vec2({across, node.choice("valign", {"top", "center", "bottom"})}) / 2};
}

/// Keeps the template's shape unless the node has its own.
void read_shape(const Node& node, MapObject& object) {
    for (const auto& [name, shape] :
         {std::pair{"ellipse", Shape::ellipse}, {"capsule", Shape::capsule}, {"point", Shape::point}}) {
        if (node.is_xml() ? bool{node.child(name)} : node.flag(name)) object.shape = shape;
    }
    for (const auto& [name, shape] : {std::pair{"polygon", Shape::polygon}, {"polyline", Shape::polyline}}) {
        if (!node.child(name)) continue;
        object.shape = shape;
        object.points = read_points(node, name);
    }
    if (const Node text = node.child("text")) {
        object.shape = Shape::text;
        object.text = read_text(text);
    }
    if (node.has("gid")) object.tile = parse_tile(node, node.text("gid"));
    if (object.tile) object.shape = Shape::tile;
}

}  // namespace

void count_object(const Node& place, const MapObject& object) {
    place.spend(&Ledger::objects);
    place.spend(&Ledger::details, std::ssize(object.points) + std::ssize(object.name) + std::ssize(object.class_name) +
                                      std::ssize(object.text.words));
}

MapObject Library::read_object(const Node& node) {
    MapObject object = node.text("template").empty() ? MapObject{} : read_template(node);
    object.id = node.integer("id", 0, max_object_id, 0);
    // As in Tiled, an empty name or class does not override a template's.
    if (std::string name = node.text("name"); !name.empty()) object.name = std::move(name);
    if (std::string name = node.class_name(); !name.empty()) object.class_name = std::move(name);
    Properties own = read_properties(node);
    own.inherit(object.properties);
    object.properties = std::move(own);
    object.position = node.pair("x", "y");
    object.depth = object.position.y;
    object.size = node.pair("width", "height", object.size);
    if (node.has("rotation")) object.rotation = degrees(node.real("rotation"));
    object.visible = node.flag("visible", object.visible);
    object.opacity = node.real("opacity", object.opacity);
    read_shape(node, object);
    count_object(node, object);
    return object;
}

const MapObject& Library::read_template(const Node& user) {
    const std::string path = referenced_file(user, "template", "template");
    if (!templates_.contains(path)) {
        const Visit visit{*this, user, path};
        const Document document{path, ledger_, &user};
        const Node root = document.root("template");
        const Node node = root.child("object");
        if (!node) root.fail("the template has no object");
        MapObject object = read_object(node);
        if (node.has("gid") && object.tile) object.tile = adopt_tile(root, object.tile);
        templates_[path] = std::move(object);
    }
    return templates_[path];
}

void place_object(MapObject& object, const MapGeometry& grid, Vec2 offset, std::optional<Vec2> pivot) {
    Transform local = grid.object_to_world();
    object.position = local.point(object.position) + offset;
    local.origin = {};
    // Tiles and text stand upright, while shapes lie on the grid.
    if (object.shape == Shape::text) local = {};
    if (object.shape == Shape::tile) {
        const Vec2 usual{grid.orientation == Orientation::isometric ? 0.5F : 0, 1};
        local = {.origin = -pivot.value_or(usual) * object.size};
    }
    object.transform = Transform::place(object.position, object.rotation) * local;
}

}  // namespace dunlin::tiled
