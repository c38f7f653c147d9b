#include "dunlin/asset/atlas.hpp"

#include <algorithm>
#include <utility>

#include "asset/atlas_content.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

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

}  // namespace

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
