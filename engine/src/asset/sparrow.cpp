#include <map>
#include <sstream>

#include "asset/atlas_formats.hpp"
#include "asset/xml_file.hpp"

namespace dunlin {
namespace {

// The version of what Dunlin adds to the format: `density` and <NextSheet>. Other readers ignore both.
constexpr int extension_version = 1;

AtlasFrame read_frame(const XmlFile& xml, pugi::xml_node node) {
    const auto number = [&](const char* attribute, std::optional<double> fallback = {}) {
        return static_cast<float>(xml.number(node, attribute, fallback));
    };
    const auto flag = [node](const char* attribute) { return node.attribute(attribute).as_bool(); };
    AtlasFrame frame{.name = node.attribute("name").value(),
                     .turns = flag("rotated") ? 1 : 0,
                     .flips = {flag("flipX"), flag("flipY")},
                     .density = number("density", 1)};
    const bool first_version = !node.attribute("w").empty();
    const Vec2 size{number(first_version ? "w" : "width"), number(first_version ? "h" : "height")};
    frame.stored = IRect::at(round_to_int({number("x"), number("y")}), round_to_int(size));
    const Vec2 upright = to_vec2(frame.upright_size());
    frame.full_size = {number("frameWidth", 0), number("frameHeight", 0)};
    if (frame.full_size.x > 0 && frame.full_size.y > 0) {
        frame.offset = {-number("frameX", 0), -number("frameY", 0)};
    } else {
        frame.full_size = upright;
    }
    if (frame.flips.x) frame.offset.x = frame.full_size.x - upright.x - frame.offset.x;
    if (frame.flips.y) frame.offset.y = frame.full_size.y - upright.y - frame.offset.y;
    return frame;
}

}  // namespace

AtlasSheet read_sparrow(const XmlFile& xml) {
    const pugi::xml_node root = xml.root("TextureAtlas");
    if (xml.number(root, "dunlinVersion", 0) > extension_version) xml.fail(root, "packed by a newer version of Dunlin");
    AtlasSheet sheet{.format = "Sparrow XML", .images = {{.name = root.attribute("imagePath").value()}}};
    // Adobe Animate writes a clip's pivot on its first frame only.
    std::map<std::string, Vec2> pivot_of_clip;
    for (const pugi::xml_node node : root.children("SubTexture")) {
        AtlasFrame& frame = sheet.frames.emplace_back(read_frame(xml, node));
        const std::string clip = frame.name.substr(0, frame.name.find_last_not_of("0123456789") + 1);
        if (node.attribute("pivotX") || node.attribute("pivotY")) {
            pivot_of_clip[clip] = {static_cast<float>(xml.number(node, "pivotX", 0)),
                                   static_cast<float>(xml.number(node, "pivotY", 0))};
        }
        if (const auto found = pivot_of_clip.find(clip); found != pivot_of_clip.end()) {
            frame.pivot = found->second / max(frame.full_size, {1, 1});
        }
    }
    for (const pugi::xml_node node : root.children("NextSheet")) {
        sheet.more_sheets.emplace_back(node.attribute("path").value());
    }
    return sheet;
}

std::string write_sparrow(const AtlasSheet& sheet) {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("TextureAtlas");
    root.append_attribute("imagePath") = sheet.images.front().name.c_str();
    root.append_attribute("dunlinVersion") = extension_version;
    for (const AtlasFrame& frame : sheet.frames) {
        pugi::xml_node node = root.append_child("SubTexture");
        node.append_attribute("name") = frame.name.c_str();
        node.append_attribute("x") = frame.stored.x;
        node.append_attribute("y") = frame.stored.y;
        node.append_attribute("width") = frame.stored.width;
        node.append_attribute("height") = frame.stored.height;
        if (frame.full_size != to_vec2(frame.stored.size())) {
            node.append_attribute("frameX") = -round_to_int(frame.offset.x);
            node.append_attribute("frameY") = -round_to_int(frame.offset.y);
            node.append_attribute("frameWidth") = frame.full_size.x;
            node.append_attribute("frameHeight") = frame.full_size.y;
        }
        if (frame.density != 1) node.append_attribute("density") = frame.density;
    }
    for (const std::string& more : sheet.more_sheets)
        root.append_child("NextSheet").append_attribute("path") = more.c_str();
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace dunlin
