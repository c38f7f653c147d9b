#include "asset/string_textures.hpp"

#include <utility>

namespace dunlin {

const StringTextures::Field* StringTextures::find(std::uint64_t key) {
    const auto found = entries_.find(key);
    if (found == entries_.end()) return nullptr;
    found->second.drawn = true;
    return &found->second.field;
}

const StringTextures::Field& StringTextures::add(std::uint64_t key, const Typeface::Drawing& drawing, Vec2 box) {
    const Sprite sprite = pages_.add_texture(drawing.image.size());
    pages_.repaint(sprite, drawing.image);
    return (entries_[key] = {{sprite, box, drawing.offset}, true}).field;
}

void StringTextures::evict_unused() {
    for (auto entry = entries_.begin(); entry != entries_.end();) {
        if (std::exchange(entry->second.drawn, false)) {
            ++entry;
        } else {
            pages_.remove(entry->second.field.sprite);
            entry = entries_.erase(entry);
        }
    }
}

void StringTextures::clear() {
    for (const auto& [key, entry] : entries_) pages_.remove(entry.field.sprite);
    entries_.clear();
}

}  // namespace dunlin
