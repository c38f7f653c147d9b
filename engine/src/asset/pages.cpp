#include "dunlin/asset/pages.hpp"

#include <algorithm>
#include <utility>

#include "asset/opaque_core.hpp"
#include "asset/shelves.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {
namespace {

constexpr int border = 1;
constexpr int min_page_side = 32;
// Without an atlas the shared pages hold only glyphs and the ramp.
constexpr int glyph_page_side = 1024;

IVec2 shared_page_size(const PagesOptions& options, bool sharing) {
    const IVec2 full = options.page_size;
    return sharing ? full : IVec2{std::min(full.x, glyph_page_side), std::min(full.y, glyph_page_side)};
}

void check_density(float density) {
    if (density >= 1e-6F && density <= 1e6F) return;
    throw Error{format("a sprite's density must be from 0.000001 to 1000000, not {}", density)};
}

void set_box(Region& region, Vec2 offset, Vec2 full_size, const SpriteOptions& options) {
    region.size = full_size / options.density;
    region.trimmed = Rect::at(offset / options.density, to_vec2(region.texels.size()) / options.density);
    region.pivot = options.pivot;
    region.name = options.name;
}

void copy_box(const Region& from, Region& to) {
    to.size = from.size;
    to.trimmed = from.trimmed;
    to.pivot = from.pivot;
    to.name = from.name;
}

}  // namespace

struct Pages::Page {
    IVec2 size{};
    Filter filter{};
    Use use{};
    std::optional<Shelves> shelves{};  ///< Only a shared page has them.
    std::int64_t used_texels{};
    std::int64_t last_write{-1};  ///< The handover that it waits for, or went with.
};

Pages::Pages(const PagesOptions& options) : options_{options} {
    const int longest = options_.max_texture_side = std::min(options.max_texture_side, max_image_side);
    const IVec2 size =
        options_.page_size = {std::min(options.page_size.x, longest), std::min(options.page_size.y, longest)};
    if (std::min(size.x, size.y) < min_page_side)
        throw Error{format("a page must be at least {} pixels a side, not {}x{}", min_page_side, size.x, size.y)};
    if (const std::optional<std::string> fault = image_size_fault(size)) throw Error{*fault};
}

Pages::~Pages() = default;

Sprite Pages::add(const Image& image, const SpriteOptions& options) {
    return add(image, {}, to_vec2(image.size()), options);
}

Sprite Pages::add(const Image& image, Vec2 offset, Vec2 full_size, const SpriteOptions& options) {
    const Sprite sprite = add_entry(image.size(), Use::picture, offset, full_size, options);
    if (options.mipmaps) add_mipmaps(sprite, options.filter);
    repaint(sprite, image);
    return sprite;
}

void Pages::add_mipmaps(Sprite sprite, std::optional<Filter> filter) {
    for (Region* larger = &entries_.find(sprite)->region; std::max(larger->texels.width, larger->texels.height) > 2;) {
        const IVec2 texels{(larger->texels.width + 1) / 2, (larger->texels.height + 1) / 2};
        larger->halved = add_entry(texels, Use::picture, {}, {}, {.filter = filter});
        Region& half = entries_.find(larger->halved)->region;
        copy_box(*larger, half);
        larger = &half;
    }
}

Sprite Pages::add_glyph(const Image& image, Vec2 offset) {
    const Sprite sprite = add_entry(image.size(), Use::glyph, offset, {}, {});
    repaint(sprite, image);
    return sprite;
}

Sprite Pages::add_texture(IVec2 size, std::optional<Filter> filter) {
    return add_entry(size, Use::texture, {}, to_vec2(size),
                     {.pivot = pivots::top_left, .filter = filter, .name = "own texture"});
}

Sprite Pages::add_target(IVec2 size, const SpriteOptions& options) {
    return add_entry(size, Use::target, {}, to_vec2(size), options);
}

Sprite Pages::add_entry(IVec2 texels, Use use, Vec2 offset, Vec2 full_size, const SpriteOptions& options) {
    if (!fits_device(texels)) {
        throw Error{format("a {}x{} image is too large for this device, which allows {} pixels a side", texels.x,
                           texels.y, options_.max_texture_side - 2 * border)};
    }
    if (const std::optional<std::string> fault = image_size_fault(texels)) throw Error{*fault};
    check_density(options.density);
    Entry entry;
    if (const IRect area = IRect::at({}, texels); !area.empty()) {
        // Nothing could keep a target's border up to date, so it relies on the texture's own edge.
        Slot slot{.area = use == Use::target ? area : area.grown(border),
                  .users = 1,
                  .use = use,
                  .filter = options.filter.value_or(options_.filter)};
        place(slot);
        point_at(entry.region, slot);
        entry.slot = slots_.add(slot);
    }
    set_box(entry.region, offset, full_size, options);
    return entries_.add(std::move(entry));
}

void Pages::point_at(Region& region, const Slot& slot) {
    region.page = slot.page;
    region.texels = slot.use == Use::target ? slot.area : slot.area.grown(-border);
}

Sprite Pages::add_alias(Sprite original, Vec2 offset, Vec2 full_size, const SpriteOptions& options) {
    if (entries_.find(original) == nullptr) return original;
    check_density(options.density);
    const auto share = [this](Sprite sprite) {
        const Entry& entry = *entries_.find(sprite);
        if (Slot* slot = slots_.find(entry.slot)) ++slot->users;
        return entries_.add(entry);
    };
    const Sprite alias = share(original);
    Region* larger = &entries_.find(alias)->region;
    set_box(*larger, offset, full_size, options);
    while (larger->halved) {
        larger->halved = share(larger->halved);
        Region& half = entries_.find(larger->halved)->region;
        copy_box(*larger, half);
        larger = &half;
    }
    return alias;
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
    const int rim = slots_.find(entry->slot)->use == Use::target ? 0 : border;
    queue_write(region.page, region.texels.grown(rim).top_left(), image.extruded(rim));
    if (region.halved) repaint(region.halved, image.halved());
}

void Pages::write(Sprite sprite, IVec2 position, Image pixels) {
    const Region* region = find(sprite);
    if (region == nullptr || pixels.bounds().empty()) return;
    const IVec2 last = region->texels.size() - pixels.size();
    if (position.x < 0 || position.y < 0 || position.x > last.x || position.y > last.y)
        throw Error{"these pixels do not fit inside the sprite"};
    queue_write(region->page, region->texels.top_left() + position, std::move(pixels));
}

void Pages::queue_write(PageId page, IVec2 position, Image pixels) {
    pages_[page]->last_write = handovers_;
    uploads_.writes.push_back({page, position, std::move(pixels)});
}

void Pages::set_opaque(Sprite sprite, bool opaque) {
    if (Entry* entry = entries_.find(sprite))
        entry->region.core = {.shape = opaque ? OpaqueCore::Shape::whole : OpaqueCore::Shape::none};
}

void Pages::replace(Sprite kept, Sprite fresh) {
    Entry* old_entry = entries_.find(kept);
    Entry* new_entry = entries_.find(fresh);
    if (old_entry == nullptr || new_entry == nullptr || kept == fresh) return;
    std::swap(*old_entry, *new_entry);
    remove(fresh);
}

void Pages::remove(Sprite sprite) {
    const Entry* entry = entries_.find(sprite);
    if (entry == nullptr) return;
    remove(entry->region.halved);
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
    if (preferred < pages_.size() && pages_[preferred] && pages_[preferred]->shelves) return preferred;
    return shared_.empty() ? open_shared_page(options_.filter) : shared_.front();
}

int Pages::count() const { return static_cast<int>(pages_.size() - unused_ids_.size()); }

std::size_t Pages::texture_bytes() const {
    std::size_t bytes = 0;
    for (const auto& page : pages_) bytes += page ? sizeof(Pixel) * page->size.x * page->size.y : 0;
    return bytes;
}

std::vector<PageInfo> Pages::list() const {
    std::vector<PageInfo> all;
    for (PageId id = 0; id < pages_.size(); ++id) {
        if (const Page* page = pages_[id].get()) {
            const Vec2 size = to_vec2(page->size);
            all.push_back({id, page->size, page->filter, page->shelves.has_value(),
                           static_cast<float>(page->used_texels) / (size.x * size.y)});
        }
    }
    return all;
}

IVec2 Pages::size_of(PageId page) const { return page < pages_.size() && pages_[page] ? pages_[page]->size : IVec2{}; }

bool Pages::fits_device(IVec2 size) const { return std::max(size.x, size.y) <= options_.max_texture_side - 2 * border; }

void Pages::hold_space(bool hold) {
    holding_ = hold;
    if (hold) return;
    for (const Handle<Slot> slot : held_) release(slot);
    held_.clear();
}

void Pages::repack(bool shared) {
    hold_space(false);
    sharing_ = shared;
    const auto moves = [](Use use) { return use == Use::picture || use == Use::glyph; };
    std::erase_if(uploads_.writes, [&](const Uploads::Write& write) { return moves(pages_[write.page]->use); });
    for (auto id = static_cast<PageId>(pages_.size()); id-- > 0;) {
        if (pages_[id] && moves(pages_[id]->use)) close_page(id);
    }
    shared_.clear();

    std::vector<Slot*> moving;
    slots_.for_each([&](Handle<Slot> /*id*/, Slot& slot) {
        if (moves(slot.use)) moving.push_back(&slot);
    });
    // Tallest first fills the shelves most evenly.
    std::ranges::stable_sort(moving, {}, [](const Slot* slot) { return -slot->area.height; });
    for (Slot* slot : moving) place(*slot);
    entries_.for_each([this](Sprite /*id*/, Entry& entry) {
        if (const Slot* slot = slots_.find(entry.slot)) point_at(entry.region, *slot);
    });
}

Uploads Pages::take_uploads() {
    ++handovers_;
    return std::exchange(uploads_, {});
}

void Pages::recreate_textures() {
    ++recreations_;
    uploads_.writes.clear();
    for (PageId id = 0; id < pages_.size(); ++id) {
        if (pages_[id]) create_texture(id);
    }
}

// Finds room for a slot of its size.
void Pages::place(Slot& slot) {
    const IVec2 size = slot.area.size();
    const auto take = [&](PageId id, IVec2 corner) {
        slot.page = id;
        slot.area = IRect::at(corner, size);
        pages_[id]->used_texels += std::int64_t{size.x} * size.y;
    };
    constexpr int ramp_shelf = 4;
    const IVec2 room = shared_page_size(options_, sharing_);
    const bool may_share = slot.use == Use::glyph || (slot.use == Use::picture && sharing_);
    if (!may_share || size.x > room.x || size.y > room.y - ramp_shelf) {
        take(open_page({.size = size, .filter = slot.filter, .use = slot.use}), {});
        return;
    }
    for (const PageId id : shared_) {
        if (pages_[id]->filter != slot.filter) continue;
        if (const auto corner = pages_[id]->shelves->allocate(size)) {
            take(id, *corner);
            return;
        }
    }
    const PageId id = open_shared_page(slot.filter);
    take(id, pages_[id]->shelves->allocate(size).value());
}

PageId Pages::open_shared_page(Filter filter) {
    const IVec2 size = shared_page_size(options_, sharing_);
    Shelves shelves{size};
    shelves.allocate(ramp.grown(border).size());
    return shared_.emplace_back(open_page({.size = size, .filter = filter, .shelves = std::move(shelves)}));
}

PageId Pages::open_page(Page page) {
    if (unused_ids_.empty()) {
        unused_ids_.push_back(static_cast<PageId>(pages_.size()));
        pages_.emplace_back();
    }
    const PageId id = unused_ids_.back();
    unused_ids_.pop_back();
    pages_[id] = std::make_unique<Page>(std::move(page));
    create_texture(id);
    return id;
}

void Pages::close_page(PageId id) {
    pages_[id].reset();
    unused_ids_.push_back(id);
    uploads_.textures.push_back({.page = id});
}

void Pages::create_texture(PageId id) {
    const Page& page = *pages_[id];
    uploads_.textures.push_back({id, page.size, page.filter, page.use == Use::target});
    if (!page.shelves) return;
    Image strip{ramp.size()};
    for (int x = 0; x < ramp.width; ++x) {
        strip[{x, 0}] = to_pixel(colors::white.faded(static_cast<float>(x) / (ramp.width - 1)));
    }
    queue_write(id, {}, strip.extruded(border));
}

void Pages::release(Handle<Slot> id) {
    Slot* slot = slots_.find(id);
    if (slot == nullptr || --slot->users > 0) return;
    Page& page = *pages_[slot->page];
    if (page.shelves) {
        page.shelves->free(slot->area);
        page.used_texels -= std::int64_t{slot->area.width} * slot->area.height;
    } else {
        if (page.last_write == handovers_)
            std::erase_if(uploads_.writes, [slot](const Uploads::Write& write) { return write.page == slot->page; });
        close_page(slot->page);
    }
    slots_.remove(id);
}

}  // namespace dunlin
