#include "dunlin/asset/file_kind.hpp"

#include "asset/atlas_formats.hpp"
#include "asset/json_file.hpp"
#include "asset/truetype.hpp"
#include "asset/xml_file.hpp"
#include "core/text_file.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

FileKind kind_of_xml(const XmlFile& xml) {
    const std::string root = lowercase(xml.root().name());
    if (root == "svg") return FileKind::image;
    if (root == "textureatlas" || root == "plist") return FileKind::atlas;
    if (root == "font") return FileKind::font;
    if (root == "map") return FileKind::map;
    if (root == "bulletml") return FileKind::pattern;
    xml.fail(xml.root(), format("<{}> is not an image, atlas, font, map or pattern", xml.root().name()));
}

FileKind kind_of_json(const JsonFile& json) {
    const auto has = [&json](std::string_view key) { return JsonFile::find(json.root(), key) != nullptr; };
    if (has("frames") || has("textures")) return FileKind::atlas;
    if (has("layers")) return FileKind::map;
    json.fail(json.root(), "this JSON has neither an atlas's 'frames' nor a map's 'layers'");
}

}  // namespace

FileKind kind_of_file(std::string_view path) {
    std::string bytes = read_file(path);
    if (bytes.starts_with("bplist")) return FileKind::atlas;
    if (!is_utf16(bytes) && bytes.find('\0') != std::string::npos)
        return bytes.starts_with("BMF") || TrueType::recognises(bytes) ? FileKind::font : FileKind::image;
    const std::string content = text_of(path, std::move(bytes));
    const std::string_view text = trimmed(content);
    if (text.starts_with('<')) return kind_of_xml(XmlFile{path, content});
    if (JsonFile::recognises(text)) return kind_of_json(JsonFile{path, content});
    if (is_libgdx_atlas(text)) return FileKind::atlas;
    if (lowercase(text).find("lineheight=") != std::string::npos) return FileKind::font;
    throw Error{path, 0, text.empty() ? "the file is empty" : "not an image, atlas, font, map or pattern"};
}

}  // namespace dunlin
