// On a page a picture's rows straddle cache lines, and only a rough core is known to be opaque. A stamp is a copy at
// the size at which the frame draws it, with aligned rows and an exact outline, and if need be its mirror image beneath
// it.
#if defined(DUNLIN_RASTER_STAMPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DUNLIN_RASTER_STAMPS_INL
#undef DUNLIN_RASTER_STAMPS_INL
#else
#define DUNLIN_RASTER_STAMPS_INL
#endif

#include <bit>

#include "render/raster/stamps.hpp"
#include "render/raster/upright_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace dunlin::raster::HWY_NAMESPACE {

constexpr int uses_worth_a_stamp = 48;
constexpr int uses_worth_a_scaled_stamp = 16;

/// Looks at one record in about `step`. The gaps vary, so that no rhythm in the records can hide a picture.
HWY_INLINE void sample_uses(std::span<const Record> records, std::uint32_t step, std::span<Sampler> samplers) {
    const auto is_whole = [](float value) { return std::floor(value) == value; };
    std::uint32_t phase = 0;
    for (std::size_t i = 0; i < records.size(); i += 1 + (((phase += 0x9E3779B9U) >> 16U) * (2 * step - 1) >> 16U)) {
        const Record& r = records[i];
        if (r.across_y != 0 || r.down_x != 0 || !is_whole(r.x) || !is_whole(r.y)) continue;
        Sampler::Uses& uses = samplers[r.source()].uses;
        const Vec2 size{std::abs(r.across_x), r.down_y};
        if (uses.lead == 0) uses.size = size;
        uses.lead += uses.size == size ? 1 : -1;
        uses.mirrored = uses.mirrored || r.across_x < 0;
    }
}

struct Stamp {
    IVec2 size;
    int rows;
    int stride;
    std::uint32_t* texels;

    HWY_INLINE void copy_from(const Sampler& sampler) const {
        for (int y = 0; y < size.y; ++y) {
            const std::uint32_t* from = sampler.copy_texels + y * sampler.copy_stride;
            for (int x = 0; x < size.x; x += lanes) hn::Store(hn::LoadU(du, from + x), du, texels + y * stride + x);
            if (rows > size.y) std::reverse_copy(from, from + size.x, texels + (size.y + y) * stride);
        }
    }

    /// On whole pixels a record looks the same wherever it is, so a copy of this is exactly what it would paint.
    HWY_INLINE void scale_from(const Sampler& sampler) const {
        std::fill_n(texels, rows * stride, 0);
        const Frame frame{.pixels = texels, .stride = stride, .right = stride + max_lanes};
        const Vec2 edges = to_vec2(size);
        for (int top = 0; top < rows; top += size.y) {
            const Record record{
                top == 0 ? 0 : edges.x, static_cast<float>(top), top == 0 ? edges.x : -edges.x, 0, 0, edges.y, ~0U, 0};
            for (int y = top; y < top + size.y; y += tile_height)
                paint_upright(frame, record, sampler, {0, y, size.x, std::min(y + tile_height, top + size.y)});
        }
    }

    /// Sets the bits, which start out clear, and tells whether enough is opaque to hide what is behind.
    HWY_INLINE bool outline(std::uint32_t* bits) const {
        constexpr int word = Scratch::column_width;
        int opaque_texels = 0;
        for (int y = 0; y < rows; ++y) {
            for (int x = 0; x < size.x; x += lanes) {
                const Pixels row = hn::IfThenElseZero(hn::FirstN(du, std::min(size.x - x, lanes)),
                                                      hn::Load(du, texels + y * stride + x));
                const std::uint32_t opaque = lane_bits(du, hn::Eq(hn::ShiftRight<24>(row), hn::Set(du, 255)));
                std::uint32_t* shown = bits + x / word * 2 * rows + y;
                shown[0] |= lane_bits(du, hn::Ne(row, hn::Zero(du))) << (x % word);
                shown[rows] |= opaque << (x % word);
                opaque_texels += std::popcount(opaque);
            }
        }
        return 3 * opaque_texels > size.x * rows;
    }
};

HWY_INLINE void make_stamp(Sampler& sampler, Stamps& stamps) {
    const auto whole_vectors = [](int words) { return (words + max_lanes - 1) / max_lanes * max_lanes; };
    const IVec2 size = floor_to_int(sampler.uses.size);
    if (to_vec2(size) != sampler.uses.size || std::min(size.x, size.y) < 1 ||
        std::max(size.x, size.y) > Stamps::largest)
        return;
    Stamp stamp{size, sampler.uses.mirrored ? 2 * size.y : size.y, whole_vectors(size.x), nullptr};
    const int texels = stamp.stride * stamp.rows;
    const int columns = (size.x + Scratch::column_width - 1) / Scratch::column_width;
    const int bits = (sampler.traits & trait::opaque) != 0 ? 0 : whole_vectors(columns * 2 * stamp.rows);
    if (texels <= Stamps::largest) stamp.texels = stamps.take(texels + bits);
    if (stamp.texels == nullptr) return;

    if (sampler.uses.size == sampler.copy_size) {
        stamp.copy_from(sampler);
    } else {
        stamp.scale_from(sampler);
        sampler.traits &= ~trait::copy_anywhere;
    }
    sampler.copy_size = sampler.uses.size;
    sampler.copy_texels = stamp.texels;
    sampler.copy_stride = stamp.stride;
    if (sampler.uses.mirrored) sampler.traits |= trait::has_mirror;
    if (bits > 0) {
        std::fill_n(stamp.texels + texels, bits, 0);
        sampler.traits &= ~trait::copy_hides;
        if (stamp.outline(stamp.texels + texels)) sampler.traits |= trait::copy_hides;
        sampler.bits = stamp.texels + texels;
        sampler.bits_stride = stamp.rows;
    }
    stamps.keep(sampler);
}

static void make_stamps(std::span<const Record> records, std::span<Sampler> samplers, Stamps& stamps) {
    const int step = std::max(static_cast<int>(records.size() / 2048), 6);
    sample_uses(records, step, samplers);
    stamps.begin_frame();
    for (Sampler& sampler : samplers) {
        const Sampler::Uses& uses = sampler.uses;
        const bool may_copy = !sampler.target && (sampler.traits & (trait::level | trait::solid)) == trait::level;
        if (uses.lead == 0 || !may_copy || stamps.lend(sampler)) continue;
        const bool plain = uses.size == sampler.copy_size && !uses.mirrored;
        if (uses.lead > 1 && uses.lead * step >= (plain ? uses_worth_a_stamp : uses_worth_a_scaled_stamp))
            make_stamp(sampler, stamps);
    }
}

}  // namespace dunlin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
