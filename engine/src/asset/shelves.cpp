#include "asset/shelves.hpp"

namespace dunlin {
namespace {

// Rounding heights up lets pictures of nearly the same height share a shelf.
int shelf_height(int height) { return (height + 3) / 4 * 4; }

}  // namespace

std::optional<IVec2> Shelves::allocate(IVec2 size) {
    if (size.x > size_.x) return std::nullopt;
    if (const auto snug = take_from_used(size, shelf_height(size.y + size.y / 3))) return snug;
    if (const auto fresh = open_shelf(size)) return fresh;
    return take_from_used(size, size_.y);
}

std::optional<IVec2> Shelves::take_from_used(IVec2 size, int tallest) {
    for (Shelf& shelf : shelves_) {
        if (shelf.height < size.y || shelf.height > tallest) continue;
        const auto gap = std::ranges::find_if(shelf.gaps, [size](Gap g) { return g.width >= size.x; });
        if (gap == shelf.gaps.end()) continue;
        const IVec2 corner{gap->x, shelf.y};
        *gap = {gap->x + size.x, gap->width - size.x};
        if (gap->width == 0) shelf.gaps.erase(gap);
        ++shelf.used;
        return corner;
    }
    return std::nullopt;
}

std::optional<IVec2> Shelves::open_shelf(IVec2 size) {
    const auto spare =
        std::ranges::find_if(shelves_, [size](const Shelf& s) { return s.used == 0 && s.height >= size.y; });
    if (spare == shelves_.end()) return std::nullopt;
    const int y = spare->y;
    const int height = std::min(shelf_height(size.y), spare->height);
    const int rest = spare->height - height;
    *spare = {.y = y, .height = height, .used = 1, .gaps = {{size.x, size_.x - size.x}}};
    if (rest > 0) shelves_.insert(spare + 1, {.y = y + height, .height = rest});
    return IVec2{0, y};
}

void Shelves::free(const IRect& area) {
    auto shelf = std::ranges::lower_bound(shelves_, area.y, {}, &Shelf::y);
    if (--shelf->used > 0) {
        std::vector<Gap>& gaps = shelf->gaps;
        auto gap = gaps.insert(std::ranges::lower_bound(gaps, area.x, {}, &Gap::x), {area.x, area.width});
        if (gap != gaps.begin() && gap[-1].x + gap[-1].width == gap->x) --gap;
        while (gap + 1 != gaps.end() && gap->x + gap->width == gap[1].x) {
            gap->width += gap[1].width;
            gaps.erase(gap + 1);
        }
        return;
    }
    shelf->gaps.clear();
    if (shelf != shelves_.begin() && shelf[-1].used == 0) --shelf;
    while (shelf + 1 != shelves_.end() && shelf[1].used == 0) {
        shelf->height += shelf[1].height;
        shelves_.erase(shelf + 1);
    }
}

}  // namespace dunlin
