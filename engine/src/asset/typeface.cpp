#include "asset/typeface.hpp"

#include <unordered_map>

#include "asset/cutouts.hpp"

namespace dunlin {
namespace {

constexpr float default_outline_size = 24;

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

// Padded to even texels from the pen, so that it keeps its place, and with a clear rim for filtering to fade into.
Typeface::Drawing halved(const Typeface::Drawing& glyph) {
    if (glyph.image.bounds().empty()) return {};
    const IVec2 low = floor_to_int(to_vec2(glyph.offset) / 2) - IVec2{1, 1};
    const IVec2 high = floor_to_int(to_vec2(glyph.offset + glyph.image.size()) / 2) + IVec2{2, 2};
    return {glyph.image.cropped(IRect::at(low * 2 - glyph.offset, (high - low) * 2)).halved(), low};
}

class OutlineFace final : public Typeface {
public:
    explicit OutlineFace(std::unique_ptr<TrueType> font)
        : Typeface{{font->ascent(), font->line_height(), default_outline_size}}, font_{std::move(font)} {}

    std::optional<Glyph> read_glyph(char32_t character) const override {
        const int glyph = font_->glyph_of(character);
        if (glyph == 0 && character != U'\uFFFD') return std::nullopt;
        return Glyph{glyph, font_->advance(glyph)};
    }

    float read_kerning(int first, int second) const override { return font_->kerning(first, second); }
    float size_for(float pixels_per_em) const override { return quantised_size(pixels_per_em); }
    // Small text needs glyphs at thirds of a pixel for its spacing to look even.
    int shifts_for(float size) const override { return size <= 32 ? 3 : 1; }
    Drawing draw(int glyph, float size, float shift) override { return font_->draw(glyph, size, shift); }
    bool scalable() const override { return true; }

private:
    std::unique_ptr<TrueType> font_;
};

class BitmapFace final : public Typeface {
public:
    BitmapFace(const BmFont& font, const std::map<char32_t, Sprite>& sprites, Cutouts& cutouts)
        : Typeface{{static_cast<float>(font.base) / static_cast<float>(font.size),
                    static_cast<float>(font.line_height) / static_cast<float>(font.size),
                    static_cast<float>(font.size)}},
          cutouts_{cutouts} {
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

    std::optional<Glyph> read_glyph(char32_t character) const override {
        const auto found = glyphs_.find(character);
        return found != glyphs_.end() ? std::optional{found->second} : std::nullopt;
    }

    float read_kerning(int first, int second) const override {
        const auto found = kerning_.find(pair_key(first, second));
        return found != kerning_.end() ? found->second : 0;
    }

    std::optional<Sprite> loaded(int glyph, float size) const override {
        return size == metrics().natural_size ? std::optional{sprites_[glyph]} : std::nullopt;
    }

    // At under half its size filtering would skip texels, and thin strokes would come and go.
    float size_for(float pixels_per_em) const override {
        float size = metrics().natural_size;
        while (size > 4 && size > 2 * pixels_per_em) size /= 2;
        return size;
    }

    // All the glyphs are cut at once and kept, or each new one would decode the whole sheet again.
    Drawing draw(int glyph, float size, float /*shift*/) override {
        while (drawings_.size() < sprites_.size()) {
            auto [image, offset] = cutouts_.pixels_of(sprites_[drawings_.size()]);
            drawings_.push_back({std::move(image), round_to_int(offset)});
        }
        Drawing drawing = drawings_[glyph];
        for (int shrink = round_to_int(metrics().natural_size / size); shrink > 1; shrink /= 2)
            drawing = halved(drawing);
        return drawing;
    }

private:
    float to_ems(int pixels) const { return static_cast<float>(pixels) / metrics().natural_size; }

    Cutouts& cutouts_;
    std::vector<Drawing> drawings_;
    std::unordered_map<char32_t, Glyph> glyphs_;
    std::vector<Sprite> sprites_;
    std::unordered_map<std::uint64_t, float> kerning_;
};

}  // namespace

std::unique_ptr<Typeface> make_outline_face(std::string_view path, std::string bytes) {
    return std::make_unique<OutlineFace>(std::make_unique<TrueType>(path, std::move(bytes)));
}

std::unique_ptr<Typeface> make_bitmap_face(const BmFont& font, const std::map<char32_t, Sprite>& sprites,
                                           Cutouts& cutouts) {
    return std::make_unique<BitmapFace>(font, sprites, cutouts);
}

}  // namespace dunlin
