#include "dunlin/asset/atlas.hpp"

#include <algorithm>

#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

bool is_frame_number(std::string_view suffix) {
    suffix.remove_prefix(std::min(suffix.find_first_not_of(" _-./"), suffix.size()));
    const std::string_view number = take_until(suffix, '.');
    return !number.empty() && number.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

Sprite Atlas::operator[](std::string_view name) const {
    const auto found = frames_.find(name);
    if (found == frames_.end()) fail("frame", name);
    return found->second;
}

Clip Atlas::clip(std::string_view name, const ClipOptions& options) const {
    std::vector<std::string_view> names;
    for (auto frame = frames_.lower_bound(name); frame != frames_.end() && frame->first.starts_with(name); ++frame) {
        if (is_frame_number(std::string_view{frame->first}.substr(name.size()))) names.push_back(frame->first);
    }
    if (names.empty()) fail("numbered frames", name);
    std::ranges::sort(names, natural_less);
    Clip clip{.playback = options.playback};
    for (const std::string_view frame : names) {
        clip.frames.push_back({(*this)[frame], seconds(1.0 / options.frames_per_second)});
    }
    return clip;
}

void Atlas::fail(std::string_view missing, std::string_view name) const {
    Suggestion suggestion{name};
    for (const auto& frame : frames_) suggestion.consider(frame.first);
    throw Error{path_, 0, format("has no {} named '{}'{}", missing, name, suggestion.text())};
}

}  // namespace dunlin
