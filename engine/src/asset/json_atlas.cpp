#include <algorithm>

#include "asset/atlas_formats.hpp"
#include "asset/json_file.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

constexpr int max_repeat = 65535;

bool has(const Json& node, std::string_view key) { return JsonFile::find(node, key) != nullptr; }

Insets borders_around(const Rect& center, Vec2 size) {
    return {center.x, center.y, size.x - center.right(), size.y - center.bottom()};
}

class JsonAtlasReader {
public:
    explicit JsonAtlasReader(const JsonFile& json) : json_{json} {}

    AtlasSheet read() && {
        const Json& root = json_.root();
        const Json& meta = has(root, "meta") ? json_.object(root, "meta") : root;
        if (has(root, "textures")) {
            for (const Json& texture : json_.items(root, "textures")) read_image(texture, texture);
        } else {
            read_image(root, meta);
        }
        const bool timed = !sheet_.frames.empty() && sheet_.frames.front().duration;
        sheet_.format = timed ? "Aseprite JSON" : "TexturePacker JSON";
        if (has(root, "animations")) read_animations(json_.object(root, "animations"));
        for (const Json& tag : json_.items(meta, "frameTags")) read_tag(tag);
        for (const Json& slice : json_.items(meta, "slices")) read_slice(slice);
        for (const Json& name : json_.items(meta, "related_multi_packs"))
            sheet_.more_sheets.push_back(json_.text(name));
        return std::move(sheet_);
    }

private:
    float number(const Json& node, std::string_view key) const { return static_cast<float>(json_.number(node, key)); }
    Vec2 point(const Json& node, std::string_view key, std::string_view x = "x", std::string_view y = "y") const {
        const Json& pair = json_.object(node, key);
        return {number(pair, x), number(pair, y)};
    }
    Vec2 size(const Json& node, std::string_view key) const { return point(node, key, "w", "h"); }
    Rect rect(const Json& node, std::string_view key) const { return Rect::at(point(node, key), size(node, key)); }

    void read_image(const Json& owner, const Json& meta) {
        const Json* frames = JsonFile::find(owner, "frames");
        if (frames == nullptr || !frames->is_structured()) json_.fail(owner, "an atlas needs a list of 'frames'");
        const auto density = static_cast<float>(json_.number(meta, "scale", 1));
        for (auto node = frames->begin(); node != frames->end(); ++node) {
            AtlasFrame& frame = sheet_.frames.emplace_back(read_frame(*node));
            frame.name = frames->is_object() ? node.key() : json_.text(*node, "filename", "");
            if (frame.name.empty()) frame.name = format("{}", sheet_.frames.size() - 1);
            frame.image = sheet_.images.size();
            frame.density = density;
        }
        sheet_.images.push_back({.name = json_.text(meta, "image", "")});
    }

    AtlasFrame read_frame(const Json& node) const {
        AtlasFrame frame{.turns = json_.flag(node, "rotated", false) ? 1 : 0, .mesh = has(node, "triangles")};
        frame.place(point(node, "frame"), size(node, "frame"));
        if (json_.flag(node, "trimmed", true)) {
            if (has(node, "spriteSourceSize")) frame.offset = point(node, "spriteSourceSize");
            if (has(node, "sourceSize")) frame.full_size = size(node, "sourceSize");
        }
        for (const std::string_view key : {"pivot", "anchor"}) {
            if (has(node, key)) frame.pivot = point(node, key);
        }
        if (has(node, "duration")) frame.duration = seconds(json_.number(node, "duration") / 1000);
        if (has(node, "scale9Borders")) frame.borders = borders_around(rect(node, "scale9Borders"), frame.full_size);
        if (const Json* sides = JsonFile::find(node, "borders")) {
            frame.borders = {number(*sides, "left"), number(*sides, "top"), number(*sides, "right"),
                             number(*sides, "bottom")};
        }
        return frame;
    }

    void read_animations(const Json& animations) {
        for (auto names = animations.begin(); names != animations.end(); ++names) {
            if (!names->is_array()) json_.fail(*names, "expected an array of frame names");
            AtlasTag& tag = sheet_.tags.emplace_back(AtlasTag{.name = names.key()});
            for (const Json& name : *names) tag.names.push_back(json_.text(name));
        }
    }

    void read_tag(const Json& node) {
        AtlasTag tag{.name = json_.text(node, "name")};
        const double from = json_.number(node, "from");
        const double to = json_.number(node, "to");
        if (from < 0 || to < from || to >= static_cast<double>(sheet_.frames.size())) {
            json_.fail(node, format("tag '{}' runs from frame {} to {}, but the last frame is {}", tag.name, from, to,
                                    std::ssize(sheet_.frames) - 1));
        }
        tag.first = static_cast<std::size_t>(from);
        tag.count = static_cast<std::size_t>(to) - tag.first + 1;
        const std::string direction = lowercase(json_.text(node, "direction", "forward"));
        tag.reverse = direction == "reverse" || direction == "pingpong_reverse";
        if (direction == "pingpong" || direction == "pingpong_reverse") {
            tag.playback = Playback::ping_pong;
        } else if (direction != "forward" && direction != "reverse") {
            json_.fail(node, format("tag '{}' has the unknown direction '{}'", tag.name, direction));
        }
        tag.repeat = static_cast<int>(json_.number(node, "repeat", 0));
        if (tag.repeat < 0 || tag.repeat > max_repeat) {
            json_.fail(node, format("tag '{}' must repeat from 0 to {} times", tag.name, max_repeat));
        }
        sheet_.tags.push_back(std::move(tag));
    }

    void read_slice(const Json& node) {
        AtlasSlice& slice = sheet_.slices.emplace_back(AtlasSlice{.name = json_.text(node, "name")});
        for (const Json& key : json_.items(node, "keys")) {
            Slice shape{.bounds = rect(key, "bounds")};
            if (has(key, "center")) shape.borders = borders_around(rect(key, "center"), shape.bounds.size());
            if (has(key, "pivot")) shape.pivot = point(key, "pivot");
            slice.keys.push_back({static_cast<std::size_t>(std::max(json_.number(key, "frame", 0), 0.0)), shape});
        }
        std::ranges::stable_sort(slice.keys, {}, &AtlasSlice::Key::frame);
    }

    const JsonFile& json_;
    AtlasSheet sheet_;
};

}  // namespace

AtlasSheet read_json_atlas(std::string_view path, std::string_view text) {
    const JsonFile json{path, text};
    return JsonAtlasReader{json}.read();
}

}  // namespace dunlin
