#include "asset/typeface.hpp"

#include <array>

#include "dunlin/core/hasher.hpp"

namespace dunlin {
namespace {

constexpr float default_outline_size = 24;
constexpr std::int64_t cached_texels = 1024 * 1024;

std::uint64_t pair_key(int first, int second) {
    return std::uint64_t{static_cast<std::uint32_t>(first)} << 32U | static_cast<std::uint32_t>(second);
}

// Few enough sizes that zooming text reuses them. Up to 64 pixels they are close enough to be drawn unscaled.
float quantised_size(float pixels) {
    if (!(pixels > 4)) return 4;
    if (pixels < 20) return std::round(pixels * 2) / 2;
    if (pixels < 64) return std::round(pixels);
    return std::min(std::ceil(pixels / 16) * 16, 256.0F);
}

class OutlineFace final : public Typeface {
public:
    OutlineFace(std::unique_ptr<TrueType> font, GlyphCache& cache)
        : Typeface{{font->ascent(), font->line_height(), default_outline_size}},
          font_{std::move(font)},
          cache_{cache} {}

    std::optional<Glyph> find(char32_t character) const override {
        const int glyph = font_->glyph_of(character);
        if (glyph == 0 && character != U'\uFFFD') return std::nullopt;
        return Glyph{glyph, font_->advance(glyph)};
    }

    float kerning(int first, int second) override {
        const std::uint64_t key = pair_key(first, second);
        auto& [cached_key, amount] = recent_kerning_[scramble(key) % recent_kerning_.size()];
        if (std::exchange(cached_key, key) != key) amount = font_->kerning(first, second);
        return amount;
    }

    Picture picture(int glyph, float pixels_per_em, float shift) override {
        return cache_.get(*font_, glyph, pixels_per_em, shift);
    }
    bool scalable() const override { return true; }

private:
    std::unique_ptr<TrueType> font_;
    GlyphCache& cache_;
    std::array<std::pair<std::uint64_t, float>, 4096> recent_kerning_{};
};

class BitmapFace final : public Typeface {
public:
    BitmapFace(const BmFont& font, const std::map<char32_t, Sprite>& sprites)
        : Typeface{{static_cast<float>(font.base) / static_cast<float>(font.size),
                    static_cast<float>(font.line_height) / static_cast<float>(font.size),
                    static_cast<float>(font.size)}} {
        for (const auto& [character, glyph] : font.glyphs) {
            glyphs_[character] = {static_cast<int>(sprites_.size()), to_ems(glyph.advance)};
            const auto sprite = sprites.find(character);
            sprites_.push_back(sprite != sprites.end() ? sprite->second : Sprite{});
        }
        for (const auto& [pair, amount] : font.kerning) {
            if (!glyphs_.contains(pair.first) || !glyphs_.contains(pair.second)) continue;
            kerning_[pair_key(glyphs_[pair.first].id, glyphs_[pair.second].id)] = to_ems(amount);
        }
    }

    std::optional<Glyph> find(char32_t character) const override {
        const auto found = glyphs_.find(character);
        return found != glyphs_.end() ? std::optional{found->second} : std::nullopt;
    }

    float kerning(int first, int second) override {
        const auto found = kerning_.find(pair_key(first, second));
        return found != kerning_.end() ? found->second : 0;
    }

    Picture picture(int glyph, float /*pixels_per_em*/, float /*shift*/) override {
        return {sprites_[glyph], metrics().natural_size};
    }

private:
    float to_ems(int pixels) const { return static_cast<float>(pixels) / metrics().natural_size; }

    std::unordered_map<char32_t, Glyph> glyphs_;
    std::vector<Sprite> sprites_;
    std::unordered_map<std::uint64_t, float> kerning_;
};

}  // namespace

std::size_t GlyphCache::KeyHash::operator()(const Key& key) const {
    return scramble(pair_key(key.glyph * 4 + key.phase, std::bit_cast<int>(key.size)));
}

Typeface::Picture GlyphCache::get(const TrueType& font, int glyph, float pixels_per_em, float shift) {
    const float size = quantised_size(pixels_per_em);
    // Small text needs glyphs at thirds of a pixel for its spacing to look even.
    const float phases = size <= 32 ? 3 : 1;
    const Key key{&font, glyph, size, floor_to_int(shift * phases)};
    auto found = entries_.find(key);
    if (found == entries_.end()) {
        const TrueType::Picture drawn = font.draw(glyph, size, static_cast<float>(key.phase) / phases);
        const Sprite sprite = pages_.add(drawn.image, to_vec2(drawn.offset), {}, {});
        found = entries_.emplace(key, Entry{sprite, std::ssize(drawn.image.pixels()) + 1}).first;
        texels_ += found->second.texels;
    }
    found->second.last_frame = frame_;
    return {found->second.sprite, size};
}

void GlyphCache::evict_unused() {
    if (texels_ > cached_texels) evict_before(frame_);
    ++frame_;
}

void GlyphCache::clear() { evict_before(frame_ + 1); }

void GlyphCache::evict_before(std::int64_t frame) {
    std::erase_if(entries_, [&](const auto& item) {
        const Entry& entry = item.second;
        if (entry.last_frame >= frame) return false;
        pages_.remove(entry.sprite);
        texels_ -= entry.texels;
        return true;
    });
}

std::unique_ptr<Typeface> make_outline_face(std::string_view path, std::string bytes, GlyphCache& cache) {
    return std::make_unique<OutlineFace>(std::make_unique<TrueType>(path, std::move(bytes)), cache);
}

std::unique_ptr<Typeface> make_bitmap_face(const BmFont& font, const std::map<char32_t, Sprite>& sprites) {
    return std::make_unique<BitmapFace>(font, sprites);
}

}  // namespace dunlin
