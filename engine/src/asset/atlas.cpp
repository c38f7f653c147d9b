#include "dunlin/asset/atlas.hpp"

#include <algorithm>
#include <utility>

#include "asset/atlas_content.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

bool is_frame_number(std::string_view suffix) {
    suffix.remove_prefix(std::min(suffix.find_first_not_of(" _-./:#("), suffix.size()));
    const std::string_view number = suffix.substr(0, suffix.find_first_of(".)"));
    return !number.empty() && number.find_first_not_of("0123456789") == std::string_view::npos;
}

template <typename... Maps>
[[noreturn]] void fail_unknown(const std::string& path, std::string_view what, std::string_view name,
                               const Maps&... known) {
    Suggestion suggestion{name};
    (std::ranges::for_each(known, [&suggestion](const auto& item) { suggestion.consider(item.first); }), ...);
    std::string advice = suggestion.text();
    // A name without its extension or number is too far off to count as mistyped.
    const auto complete = [&](const auto& names) {
        const auto next = names.lower_bound(name);
        if (!advice.empty() || next == names.end() || !next->first.starts_with(name)) return;
        advice = format("; did you mean '{}'?", next->first);
    };
    (complete(known), ...);
    throw Error{path, 0, format("has no {} named '{}'{}", what, name, advice)};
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

Sprite Atlas::operator[](std::string_view name) const {
    if (const auto found = frames().find(name); found != frames().end()) return found->second;
    const auto former = content_->former_names.find(name);
    if (former == content_->former_names.end()) fail_unknown(content_->path, "frame", name, frames());
    return former->second;
}

const Atlas::Frames& Atlas::frames() const { return content_->by_name; }

Clip Atlas::clip(std::string_view name, const ClipOptions& options) const {
    ClipOptions sane = options;
    if (sane.frames_per_second && !(*sane.frames_per_second > 0)) sane.frames_per_second = 0.0F;
    const AtlasContent::ClipKey key{name, sane.frames_per_second, sane.playback};
    if (const auto followed = content_->clips.find(key); followed != content_->clips.end())
        return followed->second.clip;
    Clip clip = content_->make_clip(name, sane);
    if (clip.frames.empty()) fail_unknown(content_->path, "tag or numbered frames", name, content_->tags, frames());
    if (content_->follows_clips) {
        const auto successor = std::make_shared<Clip>();
        clip.successor = successor;
        content_->clips[key] = {clip, successor};
    }
    return clip;
}

std::vector<std::string> Atlas::tags() const {
    std::vector<std::string> names;
    names.reserve(content_->tags.size());
    for (const auto& tag : content_->tags) names.push_back(tag.first);
    return names;
}

Insets Atlas::borders(Sprite sprite) const {
    const AtlasContent::Frame* frame = content_->find(sprite);
    return frame != nullptr ? frame->borders : Insets{};
}

std::optional<Slice> Atlas::slice(Sprite frame, std::string_view name) const {
    const auto keys = content_->slices.find(name);
    if (keys == content_->slices.end()) fail_unknown(content_->path, "slice", name, content_->slices);
    const AtlasContent::Frame* known = content_->find(frame);
    if (known == nullptr || known->is_slice) return std::nullopt;
    const auto after = std::ranges::upper_bound(keys->second, content_->position_of_sprite.at(frame.index), {},
                                                &AtlasSlice::Key::frame);
    if (after == keys->second.begin()) return std::nullopt;
    const Slice& found = after[-1].slice;
    return found.bounds.width > 0 && found.bounds.height > 0 ? std::optional{found} : std::nullopt;
}

std::optional<Rect> Atlas::hit_box(Sprite frame, std::string_view name, Flips flips) const {
    const std::optional<Slice> found = slice(frame, name);
    if (!found) return std::nullopt;
    const Rect box = found->bounds.moved(-content_->find(frame)->pivot);
    return Rect{flips.x ? -box.right() : box.x, flips.y ? -box.bottom() : box.y, box.width, box.height};
}

}  // namespace dunlin
