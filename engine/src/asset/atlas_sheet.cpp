#include "asset/atlas_sheet.hpp"

#include <set>

#include "asset/atlas_formats.hpp"
#include "asset/file_names.hpp"
#include "asset/xml_file.hpp"
#include "dunlin/asset/image.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

AtlasSheet read_any_format(const std::string& path) {
    const std::string content = decode_text(read_file(path));
    const std::string_view text = trimmed(content);
    if (text.starts_with('{')) return read_json_atlas(path, content);
    if (text.starts_with('<')) {
        const XmlFile xml{path, content};
        return lowercase(xml.root().name()) == "plist" ? read_plist(xml) : read_sparrow(xml);
    }
    if (text.starts_with("bplist")) throw Error{path, 0, "is a binary plist: convert it with plutil -convert xml1"};
    if (is_libgdx_atlas(text)) return read_libgdx(path, content);
    throw Error{path, 0, "not a Sparrow, TexturePacker, Aseprite, libGDX or Cocos atlas"};
}

void check_frame(const std::string& path, const AtlasFrame& frame) {
    const auto require = [&](bool holds, std::string_view what) {
        if (!holds) throw Error{path, 0, format("frame '{}' has an impossible {}", frame.name, what)};
    };
    constexpr IRect largest{0, 0, max_image_side, max_image_side};
    require(largest.contains(frame.stored), "position or size, which lies outside any image");
    require(largest.contains(IRect::at({}, round_to_int(frame.full_size))), "size before trimming");
    require(largest.grown(max_image_side).contains(round_to_int(frame.offset)), "trim offset");
    require(frame.density >= 1.0F / 1024 && frame.density <= 1024, "scale or density");
}

AtlasSheet read_sheet(const std::string& path) {
    AtlasSheet sheet = read_any_format(path);
    sheet.path = path;
    if (sheet.frames.empty()) throw Error{path, 0, "the atlas has no frames"};
    for (const AtlasFrame& frame : sheet.frames) check_frame(path, frame);
    for (AtlasImage& image : sheet.images) {
        const std::optional<std::string> found = find_image_of(path, image.name, sheet.images.size() == 1);
        const std::string name = image.name.empty() ? stem_of(path) + ".png" : image.name;
        if (!found) throw Error{path, 0, format("its image '{}' is missing", name)};
        image.path = *found;
    }
    return sheet;
}

}  // namespace

std::vector<AtlasSheet> read_atlas_sheets(const std::string& path) {
    std::vector<std::string> paths{path};
    std::set<std::string> seen{path};
    std::vector<AtlasSheet> sheets;
    while (sheets.size() < paths.size()) {
        const AtlasSheet& sheet = sheets.emplace_back(read_sheet(paths[sheets.size()]));
        for (const std::string& name : sheet.more_sheets) {
            const std::optional<std::string> more = find_file(folder_of(sheet.path), name);
            if (!more) throw Error{sheet.path, 0, format("its next sheet '{}' is missing", name)};
            if (seen.insert(*more).second) paths.push_back(*more);
        }
    }
    return sheets;
}

}  // namespace dunlin
