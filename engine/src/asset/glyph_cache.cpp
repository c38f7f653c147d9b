#include "asset/glyph_cache.hpp"

#include "dunlin/core/hasher.hpp"

namespace dunlin {
namespace {

constexpr float widest_spread = 32;
constexpr std::int64_t cached_texels = 1024 * 1024;

}  // namespace

// A texel's coverage tells how far the ink's edge is from it, so the spread edge is as smooth as the glyph's.
Typeface::Drawing spread_out(const Typeface::Drawing& glyph, float radius) {
    const Image& ink = glyph.image;
    if (ink.bounds().empty()) return {};
    radius = std::min(radius, widest_spread);
    const int reach = ceil_to_int(radius);
    const IVec2 margin{reach + 1, reach + 1};
    Typeface::Drawing spread{Image{ink.size() + margin * 2}, glyph.offset - margin};
    const auto solid = [&ink](int x, int y) { return ink.bounds().contains(IVec2{x, y}) && ink[{x, y}].a == 255; };
    for (int y = 0; y < ink.size().y; ++y) {
        for (int x = 0; x < ink.size().x; ++x) {
            if (ink[{x, y}].a == 0) continue;
            const float depth = radius + static_cast<float>(ink[{x, y}].a) / 255;
            const int around = solid(x - 1, y) && solid(x + 1, y) && solid(x, y - 1) && solid(x, y + 1) ? 0 : reach;
            for (int dy = -around; dy <= around; ++dy) {
                for (int dx = -around; dx <= around; ++dx) {
                    Pixel& texel = spread.image[margin + IVec2{x + dx, y + dy}];
                    const std::uint8_t alpha = std::max(texel.a, to_byte(depth - length(to_vec2({dx, dy}))));
                    texel = {alpha, alpha, alpha, alpha};
                }
            }
        }
    }
    return spread;
}

Strike::Strike(Typeface& typeface, float texels_per_em, float spread)
    : face{&typeface},
      size{texels_per_em},
      shifts{static_cast<std::int16_t>(typeface.shifts_for(size))},
      half_texels_of_spread{
          static_cast<std::int16_t>(spread > 0 ? std::max(round_to_int(2 * std::min(spread, widest_spread)), 1) : 0)} {}

std::size_t GlyphCache::KeyHash::operator()(const Key& key) const {
    const auto glyph = static_cast<std::uint64_t>(key.glyph) * 4 + key.step;
    return scramble(glyph << 32U | (std::bit_cast<std::uint32_t>(key.strike.size) ^ key.strike.half_texels_of_spread));
}

Sprite GlyphCache::find_or_draw(const Key& key) {
    const auto& [face, size, shifts, half_texels] = key.strike;
    if (const std::optional<Sprite> loaded = face->loaded(key.glyph, size); loaded && half_texels == 0) return *loaded;
    auto found = entries_.find(key);
    if (found == entries_.end()) {
        Typeface::Drawing drawn = face->draw(key.glyph, size, key.strike.shift_of(key.step));
        if (half_texels > 0) drawn = spread_out(drawn, static_cast<float>(half_texels) / 2);
        const Sprite sprite = pages_.add_glyph(drawn.image, to_vec2(drawn.offset));
        found = entries_.emplace(key, Entry{sprite, std::ssize(drawn.image.pixels()) + 1}).first;
        texels_ += found->second.texels;
    }
    found->second.last_frame = frame_;
    return found->second.sprite;
}

void GlyphCache::evict_unused() {
    if (texels_ > cached_texels) evict_before(frame_);
    ++frame_;
}

void GlyphCache::clear() { evict_before(++frame_); }

void GlyphCache::evict_before(std::int64_t frame) {
    std::erase_if(entries_, [&](const auto& item) {
        const Entry& entry = item.second;
        if (entry.last_frame >= frame) return false;
        pages_.remove(entry.sprite);
        texels_ -= entry.texels;
        return true;
    });
}

}  // namespace dunlin
