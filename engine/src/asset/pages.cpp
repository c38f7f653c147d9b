#include "dunlin/asset/pages.hpp"

#include <utility>

#include "asset/opaque_core.hpp"
#include "asset/shelves.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {
namespace {

constexpr int border = 1;

void set_box(Region& region, Vec2 offset, Vec2 full_size, const SpriteOptions& options) {
    DUNLIN_CHECK(options.density > 0, "a sprite's density must be positive");
    region.size = full_size / options.density;
    region.trimmed = Rect::at(offset / options.density, to_vec2(region.texels.size()) / options.density);
    region.pivot = options.pivot;
}

}  // namespace

struct Pages::Page {
    IVec2 size;
    Filter filter;
    bool shared;
    Shelves shelves;
};

Pages::Pages(const PagesOptions& options) : options_{options} {
    options_.page_size = {std::min(options.page_size.x, options.max_texture_side),
                          std::min(options.page_size.y, options.max_texture_side)};
}

Pages::~Pages() = default;

Sprite Pages::add(const Image& image, const SpriteOptions& options) {
    return add(image, {}, to_vec2(image.size()), options);
}

Sprite Pages::add(const Image& image, Vec2 offset, Vec2 full_size, const SpriteOptions& options) {
    Entry entry;
    if (!image.bounds().empty()) {
        const Slot slot = allocate(image.bounds().grown(border).size(), options.filter.value_or(options_.filter));
        entry = {.region = {.page = slot.page, .texels = slot.area.grown(-border)}, .slot = slots_.add(slot)};
    }
    set_box(entry.region, offset, full_size, options);
    const Sprite sprite = entries_.add(entry);
    repaint(sprite, image);
    return sprite;
}

Sprite Pages::add_alias(Sprite original, Vec2 offset, Vec2 full_size, const SpriteOptions& options) {
    const Entry* found = entries_.find(original);
    if (found == nullptr) return original;
    Entry entry = *found;
    if (Slot* slot = slots_.find(entry.slot)) ++slot->users;
    set_box(entry.region, offset, full_size, options);
    return entries_.add(entry);
}

void Pages::repaint(Sprite sprite, const Image& image) {
    Entry* entry = entries_.find(sprite);
    if (entry == nullptr || !entry->slot) return;
    Region& region = entry->region;
    if (image.size() != region.texels.size()) {
        throw Error{format("a {}x{} sprite cannot be repainted with a {}x{} image", region.texels.width,
                           region.texels.height, image.size().x, image.size().y)};
    }
    region.core = find_opaque_core(image);
    uploads_.writes.push_back({region.page, region.texels.grown(border).top_left(), image.extruded(border)});
}

Sprite Pages::add_texture(IVec2 size, std::optional<Filter> filter) {
    const IRect area = IRect::at({}, size + IVec2{2 * border, 2 * border});
    check_fits_device(area.size());
    const Slot slot{open_page(area.size(), filter.value_or(options_.filter), false), area, 1};
    Entry entry{.region = {.page = slot.page, .texels = area.grown(-border)}, .slot = slots_.add(slot)};
    set_box(entry.region, {}, to_vec2(size), {.pivot = pivots::top_left});
    return entries_.add(entry);
}

void Pages::write(Sprite sprite, IVec2 position, Image pixels) {
    const Region* region = find(sprite);
    if (region == nullptr || pixels.bounds().empty()) return;
    const IRect target = IRect::at(region->texels.top_left() + position, pixels.size());
    if (!region->texels.contains(target)) throw Error{"these pixels do not fit inside the sprite"};
    uploads_.writes.push_back({region->page, target.top_left(), std::move(pixels)});
}

void Pages::set_opaque(Sprite sprite, bool opaque) {
    if (Entry* entry = entries_.find(sprite))
        entry->region.core = {.shape = opaque ? OpaqueCore::Shape::whole : OpaqueCore::Shape::none};
}

void Pages::remove(Sprite sprite) {
    const Entry* entry = entries_.find(sprite);
    if (entry == nullptr) return;
    if (holding_) {
        held_.push_back(entry->slot);
    } else {
        release(entry->slot);
    }
    entries_.remove(sprite);
}

const Region* Pages::find(Sprite sprite) const {
    const Entry* entry = entries_.find(sprite);
    return entry != nullptr ? &entry->region : nullptr;
}

PageId Pages::page_with_ramp(PageId preferred) {
    const auto has_ramp = [this](PageId id) { return id < pages_.size() && pages_[id] && pages_[id]->shared; };
    if (has_ramp(preferred)) return preferred;
    for (PageId id = 0; id < pages_.size(); ++id) {
        if (has_ramp(id)) return id;
    }
    return open_page(options_.page_size, options_.filter, true);
}

int Pages::count() const { return static_cast<int>(pages_.size() - std::count(pages_.begin(), pages_.end(), nullptr)); }

std::size_t Pages::texture_bytes() const {
    std::size_t bytes = 0;
    for (const auto& page : pages_) bytes += page ? sizeof(Pixel) * page->size.x * page->size.y : 0;
    return bytes;
}

void Pages::hold_space(bool hold) {
    holding_ = hold;
    if (hold) return;
    for (const Handle<Slot> slot : held_) release(slot);
    held_.clear();
}

Uploads Pages::take_uploads() { return std::exchange(uploads_, {}); }

void Pages::recreate_textures() {
    ++recreations_;
    uploads_.writes.clear();
    for (PageId id = 0; id < pages_.size(); ++id) {
        if (pages_[id]) create_texture(id);
    }
}

void Pages::check_fits_device(IVec2 size) const {
    if (std::max(size.x, size.y) > options_.max_texture_side) {
        throw Error{format("a {}x{} image is too large for this device, which allows {} pixels a side",
                           size.x - 2 * border, size.y - 2 * border, options_.max_texture_side - 2 * border)};
    }
}

Pages::Slot Pages::allocate(IVec2 size, Filter filter) {
    check_fits_device(size);
    constexpr int ramp_shelf = 4;
    if (size.x > options_.page_size.x || size.y > options_.page_size.y - ramp_shelf) {
        return {open_page(size, filter, false), IRect::at({}, size), 1};
    }
    for (PageId id = 0; id < pages_.size(); ++id) {
        Page* page = pages_[id].get();
        if (page == nullptr || !page->shared || page->filter != filter) continue;
        if (const auto corner = page->shelves.allocate(size)) return {id, IRect::at(*corner, size), 1};
    }
    const PageId id = open_page(options_.page_size, filter, true);
    return {id, IRect::at(pages_[id]->shelves.allocate(size).value(), size), 1};
}

PageId Pages::open_page(IVec2 size, Filter filter, bool shared) {
    const auto id = static_cast<PageId>(std::find(pages_.begin(), pages_.end(), nullptr) - pages_.begin());
    if (id == pages_.size()) pages_.emplace_back();
    pages_[id] = std::make_unique<Page>(Page{size, filter, shared, Shelves{size}});
    if (shared) pages_[id]->shelves.allocate(ramp.grown(border).size());
    create_texture(id);
    return id;
}

void Pages::create_texture(PageId id) {
    const Page& page = *pages_[id];
    uploads_.textures.push_back({id, page.size, page.filter});
    if (!page.shared) return;
    Image strip{ramp.size()};
    for (int x = 0; x < ramp.width; ++x) {
        strip[{x, 0}] = to_pixel(colors::white.faded(static_cast<float>(x) / (ramp.width - 1)));
    }
    uploads_.writes.push_back({id, {}, strip.extruded(border)});
}

void Pages::release(Handle<Slot> id) {
    Slot* slot = slots_.find(id);
    if (slot == nullptr || --slot->users > 0) return;
    const PageId page = slot->page;
    if (pages_[page]->shared) {
        pages_[page]->shelves.free(slot->area);
    } else {
        pages_[page].reset();
        std::erase_if(uploads_.writes, [page](const Uploads::Write& write) { return write.page == page; });
        uploads_.textures.push_back({.page = page});
    }
    slots_.remove(id);
}

}  // namespace dunlin
