#include "asset/atlas_sheet.hpp"

#include <set>

#include "asset/atlas_formats.hpp"
#include "asset/file_names.hpp"
#include "asset/json_file.hpp"
#include "asset/limits.hpp"
#include "asset/xml_file.hpp"
#include "core/allowance.hpp"
#include "core/text_file.hpp"
#include "dunlin/asset/image.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

// A frame's name is copied for each frame that shares its pixels.
constexpr std::size_t longest_frame_name = 1024;

/// For all the sheets of one atlas.
struct Allowances {
    Allowance bytes{max_text_size, "bytes in the atlas's files"};
    Allowance frames{max_frames, "frames and slices"};
    Allowance images{max_atlas_images, "images"};
    Allowance links{max_atlas_images, "sheets"};
};

AtlasSheet read_any_format(const std::string& path, const std::string& content) {
    const std::string_view text = trimmed(content);
    if (JsonFile::recognises(text)) return read_json_atlas(path, content);
    if (text.starts_with('<')) {
        const XmlFile xml{path, content};
        return lowercase(xml.root().name()) == "plist" ? read_plist(xml) : read_sparrow(xml);
    }
    if (text.starts_with("bplist")) throw Error{path, 0, "is a binary plist: convert it with plutil -convert xml1"};
    if (is_libgdx_atlas(text)) return read_libgdx(path, content);
    throw Error{path, 0, "not a Sparrow, TexturePacker, Aseprite, libGDX or Cocos atlas"};
}

void check_frame(const std::string& path, const AtlasFrame& frame) {
    if (frame.name.size() > longest_frame_name) {
        throw Error{path, 0,
                    format("the name of frame '{}...' is longer than the limit of {} bytes",
                           first_characters(frame.name, 40), longest_frame_name)};
    }
    const auto require = [&](bool holds, std::string_view what) {
        if (!holds) throw Error{path, 0, format("frame '{}' has an impossible {}", frame.name, what)};
    };
    constexpr IRect largest{0, 0, max_image_side, max_image_side};
    require(largest.contains(frame.stored), "position or size, which lies outside any image");
    require(largest.contains(IRect::at({}, round_to_int(frame.full_size))), "size before trimming");
    require(largest.grown(max_image_side).contains(round_to_int(frame.offset)), "trim offset");
    require(frame.density >= 1.0F / 1024 && frame.density <= 1024, "scale or density");
}

AtlasSheet read_sheet(const std::string& path, Allowances& allowed) {
    const std::string content = read_text_file(path);
    allowed.bytes.spend(path, std::ssize(content));
    AtlasSheet sheet = read_any_format(path, content);
    allowed.frames.spend(path, std::ssize(sheet.frames) + std::ssize(sheet.slices));
    allowed.images.spend(path, std::ssize(sheet.images));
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
    std::set<std::pair<std::string, std::string>> followed;
    Allowances allowed;
    std::vector<AtlasSheet> sheets;
    while (sheets.size() < paths.size()) {
        const AtlasSheet& sheet = sheets.emplace_back(read_sheet(paths[sheets.size()], allowed));
        const std::string folder = folder_of(sheet.path);
        for (const std::string& name : sheet.more_sheets) {
            // TexturePacker has every sheet name all the others.
            if (!followed.emplace(folder, name).second) continue;
            allowed.links.spend(sheet.path);
            const std::optional<std::string> more = find_file(folder, name);
            if (!more) throw Error{sheet.path, 0, format("its next sheet '{}' is missing", name)};
            if (seen.insert(*more).second) paths.push_back(*more);
        }
    }
    return sheets;
}

}  // namespace dunlin
