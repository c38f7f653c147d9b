#include "asset/sparrow.hpp"

#include <map>
#include <sstream>

#include "asset/xml_file.hpp"
#include "dunlin/asset/image.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

// The version of what Dunlin adds to the format: `density` and <NextSheet>. Other readers ignore both.
constexpr int extension_version = 1;

AtlasFrame read_frame(const XmlFile& xml, pugi::xml_node node) {
    const auto number = [&](const char* attribute, std::optional<double> fallback = {}) {
        return static_cast<float>(xml.number(node, attribute, fallback));
    };
    AtlasFrame frame{.name = node.attribute("name").value(), .density = number("density", 1)};
    frame.stored =
        IRect::at(round_to_int({number("x"), number("y")}), round_to_int({number("width"), number("height")}));
    frame.rotated = lowercase(node.attribute("rotated").value()) == "true";
    if (!IRect{0, 0, max_image_side, max_image_side}.contains(frame.stored) || frame.density <= 0) {
        xml.fail(node, format("frame '{}' has an impossible position, size or density", frame.name));
    }
    frame.full_size = {number("frameWidth", 0), number("frameHeight", 0)};
    if (frame.full_size.x > 0 && frame.full_size.y > 0) {
        frame.offset = {-number("frameX", 0), -number("frameY", 0)};
    } else {
        frame.full_size = to_vec2(frame.rotated ? IVec2{frame.stored.height, frame.stored.width} : frame.stored.size());
    }
    if (node.attribute("pivotX") || node.attribute("pivotY")) frame.pivot = {number("pivotX", 0), number("pivotY", 0)};
    return frame;
}

// Adobe Animate writes a clip's pivot on its first frame only.
void spread_pivots(std::vector<AtlasFrame>& frames) {
    std::map<std::string, Vec2> pivot_of_clip;
    for (AtlasFrame& frame : frames) {
        const std::string clip = frame.name.substr(0, frame.name.find_last_not_of("0123456789") + 1);
        if (frame.pivot) pivot_of_clip[clip] = *frame.pivot;
        if (const auto found = pivot_of_clip.find(clip); found != pivot_of_clip.end()) frame.pivot = found->second;
    }
}

}  // namespace

AtlasSheet read_sparrow(const std::string& path) {
    const std::string text = decode_text(read_file(path));
    const XmlFile xml{path, text};
    const pugi::xml_node root = xml.root("TextureAtlas");
    if (xml.number(root, "dunlinVersion", 0) > extension_version) xml.fail(root, "packed by a newer version of Dunlin");
    AtlasSheet sheet{.image = root.attribute("imagePath").value()};
    for (const pugi::xml_node node : root.children("SubTexture")) sheet.frames.push_back(read_frame(xml, node));
    for (const pugi::xml_node node : root.children("NextSheet")) {
        sheet.more_sheets.emplace_back(node.attribute("path").value());
    }
    if (sheet.frames.empty()) xml.fail(root, "the atlas has no <SubTexture> frames");
    spread_pivots(sheet.frames);
    return sheet;
}

std::string write_sparrow(const AtlasSheet& sheet) {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("TextureAtlas");
    root.append_attribute("imagePath") = sheet.image.c_str();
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
