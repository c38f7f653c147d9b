#include "world/tiles/object_index.hpp"

#include <limits>

namespace dunlin::tiles {
namespace {

constexpr int max_level = 40;

float side_of(int level) { return std::ldexp(256.0F, level); }

}  // namespace

ObjectIndex::ObjectIndex(std::vector<Item> items) : items_{std::move(items)} {
    for (std::uint32_t i = 0; i < items_.size(); ++i) {
        const Rect& box = items_[i].box;
        int level = 0;
        while (level < max_level && std::max(box.width, box.height) > side_of(level)) ++level;
        const IVec2 square = floor_to_int(box.top_left() / side_of(level));
        keys_.push_back({level, square.y, square.x, i});
    }
    std::ranges::sort(keys_);
    found_.reserve(items_.size());
}

std::span<const std::uint32_t> ObjectIndex::touching(const Rect& area) const {
    constexpr int lowest = std::numeric_limits<int>::min();
    found_.clear();
    auto key = keys_.begin();
    const auto skip_to = [&](const Key& wanted) { key = std::lower_bound(key, keys_.end(), wanted); };
    while (key != keys_.end()) {
        const IVec2 low = floor_to_int(area.top_left() / side_of(key->level)) - IVec2{1, 1};
        const IVec2 high = floor_to_int(area.bottom_right() / side_of(key->level));
        if (key->row > high.y) {
            skip_to({key->level + 1, lowest, lowest});
        } else if (key->row < low.y || key->column < low.x) {
            skip_to({key->level, std::max(key->row, low.y), low.x});
        } else if (key->column > high.x) {
            skip_to({key->level, key->row + 1, low.x});
        } else {
            if (items_[key->item].box.overlaps(area)) found_.push_back(key->item);
            ++key;
        }
    }
    std::ranges::sort(found_);
    for (std::uint32_t& item : found_) item = items_[item].object;
    return found_;
}

}  // namespace dunlin::tiles
