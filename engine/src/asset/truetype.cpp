#include "asset/truetype.hpp"

#include <SDL_endian.h>

#include <cstring>

#include "dunlin/core/error.hpp"

namespace dunlin {
namespace {

std::uint64_t big_endian_at(std::string_view bytes, std::size_t offset) {
    std::uint32_t value = 0;
    std::memcpy(&value, bytes.data() + offset, sizeof value);
    return SDL_SwapBE32(value);
}

// stb_truetype is never told the file's length, so it would read past the end of one that is cut short.
bool tables_fit(std::string_view bytes, std::size_t start) {
    constexpr std::size_t header = 12;
    constexpr std::size_t entry = 16;
    if (start > bytes.size() || bytes.size() - start < header) return false;
    const std::size_t end = start + header + entry * (big_endian_at(bytes, start + 4) >> 16U);
    if (end > bytes.size()) return false;
    for (std::size_t at = start + header; at < end; at += entry) {
        if (big_endian_at(bytes, at + 8) + big_endian_at(bytes, at + 12) > bytes.size()) return false;
    }
    return true;
}

}  // namespace

bool TrueType::recognises(std::string_view bytes) {
    return bytes.size() >= 16 &&
           stbtt_GetFontOffsetForIndex(reinterpret_cast<const unsigned char*>(bytes.data()), 0) >= 0;
}

TrueType::TrueType(std::string_view path, std::string bytes) : bytes_{std::move(bytes)} {
    if (!recognises(bytes_)) throw Error{path, 0, "not a TrueType or OpenType font"};
    const auto* data = reinterpret_cast<const unsigned char*>(bytes_.data());
    const int start = stbtt_GetFontOffsetForIndex(data, 0);
    if (!tables_fit(bytes_, start)) throw Error{path, 0, "the font is cut short"};
    if (stbtt_InitFont(&info_, data, start) == 0) throw Error{path, 0, "the font has no outlines that can be read"};
    ems_per_unit_ = stbtt_ScaleForMappingEmToPixels(&info_, 1);
    int ascent = 0;
    int descent = 0;
    int gap = 0;
    stbtt_GetFontVMetrics(&info_, &ascent, &descent, &gap);
    ascent_ = static_cast<float>(ascent) * ems_per_unit_;
    line_height_ = static_cast<float>(ascent - descent + gap) * ems_per_unit_;
}

float TrueType::advance(int glyph) const {
    int units = 0;
    stbtt_GetGlyphHMetrics(&info_, glyph, &units, nullptr);
    return static_cast<float>(units) * ems_per_unit_;
}

float TrueType::kerning(int first, int second) const {
    return static_cast<float>(stbtt_GetGlyphKernAdvance(&info_, first, second)) * ems_per_unit_;
}

TrueType::Picture TrueType::draw(int glyph, float pixels_per_em, float shift) const {
    const float scale = pixels_per_em * ems_per_unit_;
    IVec2 low;
    IVec2 high;
    stbtt_GetGlyphBitmapBoxSubpixel(&info_, glyph, scale, scale, shift, 0, &low.x, &low.y, &high.x, &high.y);
    const IRect ink = IRect::at(low, high - low);
    if (ink.empty()) return {};
    Picture picture{Image{ink.grown(1).size()}, ink.grown(1).top_left()};
    const int stride = picture.image.size().x;
    std::vector<unsigned char> coverage(picture.image.pixels().size());
    stbtt_MakeGlyphBitmapSubpixel(&info_, &coverage[stride + 1], ink.width, ink.height, stride, scale, scale, shift, 0,
                                  glyph);
    std::ranges::transform(coverage, picture.image.pixels().begin(), [](std::uint8_t a) { return Pixel{a, a, a, a}; });
    return picture;
}

}  // namespace dunlin
