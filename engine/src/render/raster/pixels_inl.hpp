// Colour arithmetic on vectors of pixels. Like every *_inl.hpp, kernels.cpp includes it once for each instruction set.
#if defined(DUNLIN_RASTER_PIXELS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DUNLIN_RASTER_PIXELS_INL
#undef DUNLIN_RASTER_PIXELS_INL
#else
#define DUNLIN_RASTER_PIXELS_INL
#endif

#include <hwy/highway.h>

#include "core/lanes_inl.hpp"
#include "render/raster/frame.hpp"

HWY_BEFORE_NAMESPACE();
namespace dunlin::raster::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using dunlin::HWY_NAMESPACE::lane_bits;
using dunlin::HWY_NAMESPACE::packed;

constexpr hn::CappedTag<std::uint32_t, max_lanes> du;
constexpr hn::RebindToSigned<decltype(du)> di;
constexpr hn::Rebind<float, decltype(du)> df;
constexpr int lanes = static_cast<int>(hn::MaxLanes(du));
using Pixels = hn::Vec<decltype(du)>;
using Ints = hn::Vec<decltype(di)>;
using Floats = hn::Vec<decltype(df)>;

// Arithmetic works on two channels of a pixel at a time, in 16 bits each. A weight is a fraction of 32768.
#if HWY_TARGET == HWY_SCALAR
// This target's single lane cannot be viewed as narrower ones.
template <typename Operation>
HWY_INLINE Pixels on_halves(Pixels a, Pixels b, Operation operation) {
    const auto half = [&](unsigned shift) {
        const int result =
            operation(static_cast<std::int16_t>(a.raw >> shift), static_cast<std::int16_t>(b.raw >> shift));
        return (static_cast<std::uint32_t>(result) & 0xFFFFU) << shift;
    };
    return hn::Set(du, half(0) | half(16));
}
HWY_INLINE Pixels weighted(Pixels a, Pixels b) {
    return on_halves(a, b, [](int x, int y) { return (x * y + 16384) >> 15; });
}
HWY_INLINE Pixels add_halves(Pixels a, Pixels b) {
    return on_halves(a, b, [](int x, int y) { return x + y; });
}
HWY_INLINE Pixels subtract_halves(Pixels a, Pixels b) {
    return on_halves(a, b, [](int x, int y) { return x - y; });
}
HWY_INLINE Pixels high_bytes(Pixels v) { return hn::Set(du, v.raw >> 8U & 0x00FF00FFU); }
HWY_INLINE Pixels alpha_weight(Pixels v) { return hn::Set(du, ((v.raw >> 24U) * 257 >> 1U) * 0x10001U); }
HWY_INLINE Pixels add_saturating(Pixels a, Pixels b) {
    const auto add = [](std::uint32_t x, std::uint32_t y) {
        const std::uint32_t sum = (x & 0x00FF00FFU) + (y & 0x00FF00FFU);
        return (sum | (sum >> 8U & 0x00010001U) * 255) & 0x00FF00FFU;
    };
    return hn::Set(du, add(a.raw, b.raw) | add(a.raw >> 8U, b.raw >> 8U) << 8U);
}
#else
constexpr hn::Repartition<std::int16_t, decltype(du)> d_signed;
constexpr hn::Repartition<std::uint16_t, decltype(du)> d_halves;
constexpr hn::Repartition<std::uint8_t, decltype(du)> d_bytes;

HWY_INLINE Pixels weighted(Pixels a, Pixels b) {
    return hn::BitCast(du, hn::MulFixedPoint15(hn::BitCast(d_signed, a), hn::BitCast(d_signed, b)));
}
HWY_INLINE Pixels add_halves(Pixels a, Pixels b) {
    return hn::BitCast(du, hn::Add(hn::BitCast(d_halves, a), hn::BitCast(d_halves, b)));
}
HWY_INLINE Pixels subtract_halves(Pixels a, Pixels b) {
    return hn::BitCast(du, hn::Sub(hn::BitCast(d_halves, a), hn::BitCast(d_halves, b)));
}
HWY_INLINE Pixels high_bytes(Pixels v) { return hn::BitCast(du, hn::ShiftRight<8>(hn::BitCast(d_halves, v))); }
HWY_INLINE Pixels alpha_weight(Pixels v) {
    alignas(16) static constexpr std::array<std::uint32_t, 4> alphas{0x03030303, 0x07070707, 0x0B0B0B0B, 0x0F0F0F0F};
    const Pixels spread = hn::TableLookupBytes(v, hn::LoadDup128(du, alphas.data()));
    return hn::BitCast(du, hn::ShiftRight<1>(hn::BitCast(d_halves, spread)));
}
HWY_INLINE Pixels add_saturating(Pixels a, Pixels b) {
    return hn::BitCast(du, hn::SaturatedAdd(hn::BitCast(d_bytes, a), hn::BitCast(d_bytes, b)));
}
#endif

struct Channels {
    Pixels blue_red;
    Pixels green_alpha;
};

HWY_INLINE Channels split(Pixels v) { return {hn::And(v, hn::Set(du, 0x00FF00FFU)), high_bytes(v)}; }
HWY_INLINE Pixels join(Channels c) { return hn::Or(c.blue_red, hn::ShiftLeft<8>(c.green_alpha)); }
HWY_INLINE Channels weighted(Channels c, Channels weights) {
    return {weighted(c.blue_red, weights.blue_red), weighted(c.green_alpha, weights.green_alpha)};
}
HWY_INLINE Channels mix(Channels from, Channels to, Pixels weight) {
    return {add_halves(from.blue_red, weighted(subtract_halves(to.blue_red, from.blue_red), weight)),
            add_halves(from.green_alpha, weighted(subtract_halves(to.green_alpha, from.green_alpha), weight))};
}
HWY_INLINE Pixels over(Pixels source, Pixels target) {
    const Pixels kept = alpha_weight(hn::Not(source));
    return add_saturating(source, join(weighted(split(target), {kept, kept})));
}

HWY_INLINE Pixels multiplied(Pixels source, Pixels target) {
    const Pixels kept = hn::ShiftRight<24>(hn::Not(source));
    const Pixels both = hn::Or(kept, hn::ShiftLeft<8>(kept));
    const Channels factor = split(add_saturating(source, hn::Or(both, hn::ShiftLeft<16>(both))));
    const auto weight = [](Pixels bytes) HWY_ATTR {
        return hn::Or(hn::ShiftLeft<7>(bytes), hn::And(hn::ShiftRight<1>(bytes), hn::Set(du, 0x007F007FU)));
    };
    return join(weighted(split(target), {weight(factor.blue_red), weight(factor.green_alpha)}));
}

/// A record's tint and flash.
class Shade {
public:
    HWY_INLINE explicit Shade(const Record& record)
        : tint_{weights_of(swap_red_and_blue(record.tint))},
          flash_{weights_of(record.flash() * 0x010101U)},
          flashes_{record.flash() != 0} {}

    HWY_INLINE Pixels operator()(Channels texel) const {
        const Pixels tinted = join(weighted(texel, tint_));
        if (HWY_LIKELY(!flashes_)) return tinted;
        const Pixels alpha = hn::ShiftRight<16>(texel.green_alpha);
        const Pixels both = hn::Or(alpha, hn::ShiftLeft<16>(alpha));
        return add_saturating(tinted, join(weighted({both, both}, flash_)));
    }

private:
    static HWY_INLINE Channels weights_of(std::uint32_t color) {
        const auto pair = [](std::uint32_t bytes) { return ((bytes & 0x00FF00FFU) * 257 >> 1U) & 0x7FFF7FFFU; };
        return {hn::Set(du, pair(color)), hn::Set(du, pair(color >> 8U))};
    }

    Channels tint_;
    Channels flash_;
    bool flashes_;
};

HWY_INLINE void blend(Pixels source, std::uint32_t* target) {
    hn::StoreU(over(source, hn::LoadU(du, target)), du, target);
}

/// Changes only the first `count` pixels. Unless `roomy`, those after them may be another thread's, or not exist.
HWY_INLINE void blend_first(int count, Pixels source, std::uint32_t* target, [[maybe_unused]] bool roomy) {
#if HWY_MEM_OPS_MIGHT_FAULT
    if (roomy || count >= lanes) {
        blend(hn::IfThenElseZero(hn::FirstN(du, std::min(count, lanes)), source), target);
        return;
    }
    std::array<std::uint32_t, max_lanes> copy{};
    std::copy_n(target, count, copy.data());
    blend(source, copy.data());
    std::copy_n(copy.data(), count, target);
#else
    const auto mask = hn::FirstN(du, std::min(count, lanes));
    hn::BlendedStore(over(source, hn::MaskedLoad(mask, du, target)), mask, du, target);
#endif
}

/// The same for a source that is opaque.
HWY_INLINE void store_first(int count, Pixels source, std::uint32_t* target, [[maybe_unused]] bool roomy) {
#if HWY_MEM_OPS_MIGHT_FAULT
    if (count >= lanes) {
        hn::StoreU(source, du, target);
    } else if (roomy) {
        hn::StoreU(hn::IfThenElse(hn::FirstN(du, count), source, hn::LoadU(du, target)), du, target);
    } else {
        blend_first(count, source, target, false);
    }
#else
    hn::BlendedStore(source, hn::FirstN(du, std::min(count, lanes)), du, target);
#endif
}

}  // namespace dunlin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
