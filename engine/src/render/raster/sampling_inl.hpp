// Finding and filtering texels.
#if defined(DUNLIN_RASTER_SAMPLING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DUNLIN_RASTER_SAMPLING_INL
#undef DUNLIN_RASTER_SAMPLING_INL
#else
#define DUNLIN_RASTER_SAMPLING_INL
#endif

#include "dunlin/core/transform.hpp"
#include "render/raster/pixels_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace dunlin::raster::HWY_NAMESPACE {

/// From window pixels to texel coordinates, less the half texel that linear filtering takes off.
HWY_INLINE Transform texel_map(const Record& record, const Sampler& sampler) {
    const Source& source = sampler.source;
    const float per_area = 1 / cross(record.across(), record.down());
    const float offset = sampler.linear ? 0.5F : 0;
    return {(source.across * record.down_y - source.down * record.across_y) * per_area,
            (source.down * record.across_x - source.across * record.down_x) * per_area,
            source.origin - Vec2{offset, offset}};
}

/// A texel coordinate in 17.15 fixed point, kept on the page whatever it was.
HWY_INLINE Ints to_fixed(Floats coordinate, float last) {
    const Floats limited = hn::Min(hn::Max(coordinate, hn::Zero(df)), hn::Set(df, last));
    const Ints fixed = hn::NearestInt(hn::Mul(limited, hn::Set(df, 32768)));
    return HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3
               ? fixed
               : hn::Min(hn::Max(fixed, hn::Zero(di)), hn::Set(di, static_cast<int>(last) << 15));
}
HWY_INLINE Pixels fraction_weight(Ints fixed) {
    const Pixels fraction = hn::And(hn::BitCast(du, fixed), hn::Set(du, 0x7FFFU));
    return hn::Or(fraction, hn::ShiftLeft<16>(fraction));
}

/// Where on a page each lane reads.
using Places = std::array<std::int32_t, lanes>;

#if HWY_TARGET != HWY_SCALAR
/// Two neighbouring texels from each of half as many places as there are lanes. Plain loads beat a gather.
template <typename Tag>
HWY_INLINE hn::Vec<Tag> pairs_at(Tag tag, const std::uint32_t* texels, const std::int32_t* places) {
    if constexpr (hn::MaxLanes(Tag{}) == 2) {
        return hn::LoadU(tag, texels + *places);
    } else {
        constexpr hn::Half<Tag> half;
        return hn::Combine(tag, pairs_at(half, texels, places + hn::MaxLanes(half) / 2),
                           pairs_at(half, texels, places));
    }
}
#endif

/// Fetches texels[i] and texels[i + 1] for each lane, and mixes them.
HWY_INLINE Channels fetch_and_mix(const std::uint32_t* texels, const std::int32_t* places, Pixels weight) {
#if HWY_TARGET == HWY_SCALAR
    return mix(split(hn::LoadU(du, texels + *places)), split(hn::LoadU(du, texels + *places + 1)), weight);
#else
    const Pixels low = pairs_at(du, texels, places);
    const Pixels high = pairs_at(du, texels, places + lanes / 2);
    return mix(split(hn::ConcatEven(du, high, low)), split(hn::ConcatOdd(du, high, low)), weight);
#endif
}

}  // namespace dunlin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
