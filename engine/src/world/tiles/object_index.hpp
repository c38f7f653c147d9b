#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <vector>

#include "dunlin/core/rect.hpp"

namespace dunlin::tiles {

/// Finds the boxes that touch an area, at a cost that follows how many are near it.
class ObjectIndex {
public:
    struct Item {
        Rect box{};
        std::uint32_t object{};
    };

    ObjectIndex() = default;
    explicit ObjectIndex(std::vector<Item> items);

    /// Their objects, in the order of the items. Valid until the next call.
    std::span<const std::uint32_t> touching(const Rect& area) const;

private:
    /// Each level has squares twice as wide as the last, and a box is filed by its corner where it fits one square.
    struct Key {
        int level{};
        int row{};
        int column{};
        std::uint32_t item{};

        friend auto operator<=>(const Key&, const Key&) = default;
    };

    std::vector<Item> items_;
    std::vector<Key> keys_;
    mutable std::vector<std::uint32_t> found_;
};

}  // namespace dunlin::tiles
