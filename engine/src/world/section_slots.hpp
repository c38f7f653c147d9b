#pragma once

#include <map>

#include "dunlin/asset/pages.hpp"
#include "world/section_pixels.hpp"

namespace dunlin {

/// The textures that hold a map's sections, and the gutters that join them.
class SectionSlots {
public:
    struct Slot {
        Sprite sprite{};
        SectionPixels pixels{};

        bool filled() const { return pixels.strips.empty(); }
    };

    SectionSlots(Pages& pages, IVec2 section_size, std::optional<Filter> filter);
    SectionSlots(const SectionSlots&) = delete;
    SectionSlots& operator=(const SectionSlots&) = delete;
    ~SectionSlots() { trim(0, {}); }

    /// Null if the section has no slot.
    const Slot* find(IVec2 section) const;
    std::size_t size() const { return slots_.size(); }

    /// Gives a section a slot. Once there are `capacity` of them, it takes the one farthest outside `wanted`.
    void assign(IVec2 section, SectionPixels pixels, std::size_t capacity, const IRect& wanted);
    /// Uploads strips until the section is filled or the budget of pixels is spent.
    void fill(IVec2 section, std::int64_t& budget);
    /// Frees slots outside `wanted` until there are `capacity`.
    void trim(std::size_t capacity, const IRect& wanted);

private:
    using Slots = std::map<std::pair<int, int>, Slot>;

    Slots::iterator farthest_outside(const IRect& wanted);
    void copy_rim(const Slot& from, Slot& to, std::size_t way_from_to);

    Pages& pages_;
    IVec2 section_size_;
    std::optional<Filter> filter_;
    Slots slots_;
};

}  // namespace dunlin
