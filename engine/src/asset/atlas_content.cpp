#include "asset/atlas_content.hpp"

#include <algorithm>
#include <utility>

#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

bool is_frame_number(std::string_view suffix) {
    suffix.remove_prefix(std::min(suffix.find_first_not_of(" _-./:#("), suffix.size()));
    const std::string_view number = suffix.substr(0, suffix.find_first_of(".)"));
    return !number.empty() && number.find_first_not_of("0123456789") == std::string_view::npos;
}

AtlasTag numbered_frames(const Atlas::Frames& frames, std::string_view name) {
    AtlasTag tag;
    for (auto frame = frames.lower_bound(name); frame != frames.end() && frame->first.starts_with(name); ++frame) {
        if (is_frame_number(std::string_view{frame->first}.substr(name.size()))) tag.names.push_back(frame->first);
    }
    std::ranges::sort(tag.names, natural_less);
    return tag;
}

Insets in_units(const Insets& pixels, float density) {
    return {pixels.left / density, pixels.top / density, pixels.right / density, pixels.bottom / density};
}

Slice in_units(Slice slice, float density) {
    slice.bounds = Rect::at(slice.bounds.top_left() / density, slice.bounds.size() / density);
    if (slice.borders) slice.borders = in_units(*slice.borders, density);
    if (slice.pivot) slice.pivot = *slice.pivot / density;
    return slice;
}

}  // namespace

const AtlasContent::Frame* AtlasContent::find(Sprite sprite) const {
    const auto found = position_of_sprite.find(sprite.index);
    if (found == position_of_sprite.end() || in_order[found->second].sprite != sprite) return nullptr;
    return &in_order[found->second];
}

Clip AtlasContent::make_clip(std::string_view name, const ClipOptions& options) const {
    const auto declared = tags.find(name);
    const AtlasTag tag = declared != tags.end() ? declared->second : numbered_frames(by_name, name);
    Clip clip{.playback = options.playback.value_or(tag.playback), .repeat = options.playback ? 0 : tag.repeat};
    const Duration even = seconds(1.0 / options.frames_per_second.value_or(default_frames_per_second));
    const auto add = [&](const Frame& frame) {
        clip.frames.push_back({frame.sprite, options.frames_per_second ? even : frame.duration.value_or(even)});
    };
    for (std::size_t i = 0; i < tag.count; ++i) add(in_order[tag.first + i]);
    for (const std::string& frame : tag.names) add(in_order[position_of_sprite.at(by_name.at(frame).index)]);
    if (tag.reverse) std::ranges::reverse(clip.frames);
    return clip;
}

void AtlasContent::update_clips() {
    for (auto& [key, followed] : clips) {
        const auto& [name, frames_per_second, playback] = key;
        Clip clip = make_clip(name, {frames_per_second, playback});
        const Clip& old = followed.clip;
        const bool same = clip.frames == old.frames && clip.playback == old.playback && clip.repeat == old.repeat;
        if (same || clip.frames.empty()) continue;
        const std::shared_ptr<Clip> waiting = std::exchange(followed.successor, std::make_shared<Clip>());
        clip.successor = followed.successor;
        followed.clip = *waiting = std::move(clip);
    }
}

AtlasContent make_atlas(const std::vector<AtlasSheet>& sheets, const std::vector<Sprite>& sprites) {
    AtlasContent content{.path = sheets.front().path};
    for (const AtlasSheet& sheet : sheets) {
        const std::size_t first = content.in_order.size();
        for (const AtlasFrame& frame : sheet.frames) {
            const Sprite sprite = sprites[content.in_order.size()];
            content.position_of_sprite[sprite.index] = content.in_order.size();
            content.in_order.push_back({sprite, frame.duration, frame.pivot * frame.full_size / frame.density,
                                        in_units(frame.borders, frame.density), frame.part.has_value(), frame.name});
            content.by_name.emplace(frame.name, sprite);
            for (const std::string& alias : frame.aliases) content.by_name.emplace(alias, sprite);
        }
        for (AtlasTag tag : sheet.tags) {
            tag.first += first;
            content.tags.emplace(tag.name, tag);
        }
        for (AtlasSlice slice : sheet.slices) {
            for (auto& key : slice.keys) key = {key.frame + first, in_units(key.slice, sheet.frames.front().density)};
            content.slices.emplace(slice.name, slice.keys);
        }
    }
    return content;
}

}  // namespace dunlin
