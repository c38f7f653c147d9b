#include "asset/atlas_formats.hpp"
#include "asset/number_list.hpp"
#include "asset/xml_file.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {
namespace {

/// A <dict>, in which each <key> is followed by its value.
struct Dict {
    const XmlFile& xml;
    pugi::xml_node node;

    pugi::xml_node find(std::string_view name) const {
        for (const pugi::xml_node key : node.children("key")) {
            if (trimmed(key.child_value()) == name) return key.next_sibling();
        }
        return {};
    }
    bool has(std::string_view name) const { return !find(name).empty(); }
    bool flag(std::string_view name) const { return std::string_view{find(name).name()} == "true"; }

    template <std::size_t Count>
    std::array<float, Count> numbers(std::string_view name) const {
        const pugi::xml_node value = find(name);
        if (!value) xml.fail(node, format("this frame has no '{}'", name));
        const auto list = parse_number_list<Count>(value.child_value());
        if (!list) xml.fail(value, format("'{}' needs {} number{}", name, Count, Count == 1 ? "" : "s"));
        return *list;
    }
    float number(std::string_view name, std::optional<float> fallback = {}) const {
        return fallback && !has(name) ? *fallback : numbers<1>(name)[0];
    }
    Vec2 pair(std::string_view name, Vec2 fallback) const {
        if (!has(name)) return fallback;
        const auto [x, y] = numbers<2>(name);
        return {x, y};
    }
};

// The four formats have different keys, so a frame shows which it is in even when the metadata is missing.
AtlasFrame read_frame(const Dict& dict) {
    AtlasFrame frame{.turns = dict.flag("rotated") || dict.flag("textureRotated") ? 1 : 0,
                     .mesh = dict.has("triangles")};
    const bool third = dict.has("textureRect");
    Vec2 size;
    Vec2 full_size;
    Vec2 center_offset;
    if (third || dict.has("frame")) {
        const auto [x, y, width, height] = dict.numbers<4>(third ? "textureRect" : "frame");
        size = dict.pair("spriteSize", {width, height});
        frame.place({x, y}, size);
        full_size = dict.pair(third ? "spriteSourceSize" : "sourceSize", {});
        center_offset = dict.pair(third ? "spriteOffset" : "offset", {});
    } else {
        size = {dict.number("width"), dict.number("height")};
        frame.place({dict.number("x"), dict.number("y")}, size);
        full_size = {std::abs(dict.number("originalWidth", 0.0F)), std::abs(dict.number("originalHeight", 0.0F))};
        center_offset = {dict.number("offsetX", 0.0F), dict.number("offsetY", 0.0F)};
    }
    if (full_size != Vec2{}) frame.full_size = full_size;
    // Offsets and anchors have y pointing up.
    frame.offset = (frame.full_size - size) / 2 + Vec2{center_offset.x, -center_offset.y};
    const Vec2 anchor = dict.pair("anchor", pivots::center);
    frame.pivot = {anchor.x, 1 - anchor.y};
    for (const pugi::xml_node alias : dict.find("aliases")) frame.aliases.emplace_back(alias.child_value());
    return frame;
}

}  // namespace

AtlasSheet read_plist(const XmlFile& xml) {
    const Dict root{xml, xml.root("plist").child("dict")};
    const Dict metadata{xml, root.find("metadata")};
    const float version = metadata.number("format", 0.0F);
    if (version < 0 || version > 3) xml.fail(metadata.find("format"), "only plist formats 0 to 3 are known");
    if (!root.has("frames")) xml.fail(xml.root(), "this plist has no 'frames', so it is not an atlas");
    AtlasSheet sheet{.format = format("Cocos plist {}", version)};
    sheet.images.push_back(
        {.name = metadata.find("textureFileName").child_value(), .premultiplied = metadata.flag("premultiplyAlpha")});
    for (const pugi::xml_node key : root.find("frames").children("key")) {
        const pugi::xml_node value = key.next_sibling();
        if (std::string_view{value.name()} != "dict") xml.fail(key, "a frame's name must be followed by a <dict>");
        sheet.frames.emplace_back(read_frame({xml, value})).name = key.child_value();
    }
    return sheet;
}

}  // namespace dunlin
