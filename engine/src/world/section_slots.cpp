#include "world/section_slots.hpp"

namespace dunlin {

SectionSlots::SectionSlots(Pages& pages, IVec2 section_size, std::optional<Filter> filter)
    : pages_{pages}, section_size_{section_size}, filter_{filter} {}

const SectionSlots::Slot* SectionSlots::find(IVec2 section) const {
    const auto found = slots_.find({section.x, section.y});
    return found != slots_.end() ? &found->second : nullptr;
}

SectionSlots::Slots::iterator SectionSlots::farthest_outside(const IRect& wanted) {
    const auto steps_outside = [&](const Slots::value_type& slot) {
        const auto [x, y] = slot.first;
        return std::max({wanted.x - x, x + 1 - wanted.right(), wanted.y - y, y + 1 - wanted.bottom()});
    };
    const auto farthest = std::ranges::max_element(slots_, {}, steps_outside);
    return farthest != slots_.end() && steps_outside(*farthest) > 0 ? farthest : slots_.end();
}

void SectionSlots::assign(IVec2 section, SectionPixels pixels, std::size_t capacity, const IRect& wanted) {
    Sprite sprite;
    if (const auto old = slots_.size() >= capacity ? farthest_outside(wanted) : slots_.end(); old != slots_.end()) {
        sprite = old->second.sprite;
        slots_.erase(old);
    } else {
        sprite = pages_.add_texture(section_size_ + IVec2{2, 2}, filter_);
    }
    pages_.set_opaque(sprite, pixels.opaque);
    slots_[{section.x, section.y}] = {sprite, std::move(pixels)};
}

void SectionSlots::fill(IVec2 section, std::int64_t& budget) {
    Slot& slot = slots_.at({section.x, section.y});
    if (slot.filled()) return;
    for (auto& strips = slot.pixels.strips; !strips.empty(); strips.pop_back()) {
        if (budget <= 0) return;
        budget -= std::ssize(strips.back().pixels.pixels());
        pages_.write(slot.sprite, {0, strips.back().top}, std::move(strips.back().pixels));
    }
    // With its neighbours' true pixels in the gutter, filtering crosses a join as it would inside one large texture.
    for (std::size_t way = 0; way < neighbour_ways.size(); ++way) {
        const IVec2 next = section + neighbour_ways[way];
        const auto neighbour = slots_.find({next.x, next.y});
        if (neighbour == slots_.end() || !neighbour->second.filled()) continue;
        copy_rim(slot, neighbour->second, way);
        copy_rim(neighbour->second, slot, neighbour_ways.size() - 1 - way);
    }
}

void SectionSlots::copy_rim(const Slot& from, Slot& to, std::size_t way_from_to) {
    const Image& rim = from.pixels.rims[way_from_to];
    const IVec2 way = neighbour_ways[way_from_to];
    const auto gutter = [](int step, int length) { return step < 0 ? length + 1 : 1 - step; };
    pages_.write(to.sprite, {gutter(way.x, to.pixels.size.x), gutter(way.y, to.pixels.size.y)}, rim);
    to.pixels.opaque = to.pixels.opaque && is_opaque(rim);
    pages_.set_opaque(to.sprite, to.pixels.opaque);
}

void SectionSlots::trim(std::size_t capacity, const IRect& wanted) {
    std::size_t excess = slots_.size() - std::min(capacity, slots_.size());
    for (auto slot = slots_.begin(); slot != slots_.end() && excess > 0;) {
        if (wanted.contains(IVec2{slot->first.first, slot->first.second})) {
            ++slot;
        } else {
            pages_.remove(slot->second.sprite);
            slot = slots_.erase(slot);
            --excess;
        }
    }
}

}  // namespace dunlin
