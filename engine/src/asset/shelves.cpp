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
    for (Shelves& inset : insets_) {
        if (const auto inside = inset.allocate(size)) return inset.corner_ + *inside;
    }
    if (const auto inside = open_inset(size)) return inside;
    return take_from_used(size, size_.y);
}

IVec2 Shelves::take(Shelf& shelf, std::vector<Gap>::iterator gap, int width) {
    const IVec2 corner{gap->x, shelf.y};
    *gap = {gap->x + width, gap->width - width};
    if (gap->width == 0) shelf.gaps.erase(gap);
    ++shelf.used;
    return corner;
}

// One tall picture makes a tall shelf. The room beside it is shelved in its turn, and not spent on a single low row.
std::optional<IVec2> Shelves::open_inset(IVec2 size) {
    for (Shelf& shelf : shelves_) {
        const auto gap = std::ranges::max_element(shelf.gaps, {}, &Gap::width);
        if (shelf.height < 2 * shelf_height(size.y) || gap == shelf.gaps.end() || gap->width < size.x) continue;
        Shelves& inset = insets_.emplace_back(IVec2{gap->width, shelf.height});
        inset.corner_ = take(shelf, gap, gap->width);
        return inset.corner_ + *inset.allocate(size);
    }
    return std::nullopt;
}

std::optional<IVec2> Shelves::take_from_used(IVec2 size, int tallest) {
    for (Shelf& shelf : shelves_) {
        if (shelf.height < size.y || shelf.height > tallest) continue;
        const auto gap = std::ranges::find_if(shelf.gaps, [size](Gap g) { return g.width >= size.x; });
        if (gap == shelf.gaps.end()) continue;
        return take(shelf, gap, size.x);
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
    const auto bounds = [](const Shelves& inset) { return IRect::at(inset.corner_, inset.size_); };
    const auto inset = std::ranges::find_if(insets_, [&](const Shelves& each) { return bounds(each).contains(area); });
    if (inset == insets_.end()) {
        free_own(area);
        return;
    }
    inset->free(IRect::at(area.top_left() - inset->corner_, area.size()));
    if (inset->shelves_.size() > 1 || inset->shelves_[0].used > 0) return;
    free_own(bounds(*inset));
    insets_.erase(inset);
}

void Shelves::free_own(const IRect& area) {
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
