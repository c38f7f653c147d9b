#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "dunlin/world/spatial_index.hpp"

namespace dunlin::tiles {

/// Finds the boxes that touch an area, at a cost that follows how many are near it.
class ObjectIndex {
public:
    struct Item {
        Rect box{};
        std::uint32_t object{};
    };

    ObjectIndex() = default;
    explicit ObjectIndex(std::span<const Item> items) {
        for (const Item& item : items) {
            index_.place(static_cast<ActorId>(objects_.size()), item.box);
            objects_.push_back(item.object);
        }
        found_.reserve(items.size());
    }

    /// Their objects, in the order of the items. Valid until the next call.
    std::span<const std::uint32_t> touching(const Rect& area) const {
        index_.find(area, found_);
        std::ranges::sort(found_);
        for (std::uint32_t& item : found_) item = objects_[item];
        return found_;
    }

private:
    SpatialIndex index_{256};
    std::vector<std::uint32_t> objects_;
    mutable std::vector<ActorId> found_;
};

}  // namespace dunlin::tiles
