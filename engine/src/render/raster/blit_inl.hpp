// The kernels for a record with one texel to each pixel.
#if defined(DUNLIN_RASTER_BLIT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DUNLIN_RASTER_BLIT_INL
#undef DUNLIN_RASTER_BLIT_INL
#else
#define DUNLIN_RASTER_BLIT_INL
#endif

#include <hwy/cache_control.h>

#include "render/raster/pixels_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace dunlin::raster::HWY_NAMESPACE {

struct Rows {
    const std::uint32_t* from;
    std::ptrdiff_t from_stride;
    std::uint32_t* to;
    std::ptrdiff_t to_stride;
    bool roomy;
};

#if HWY_CAP_GE512 && !HWY_MEM_OPS_MIGHT_FAULT
constexpr hn::Half<decltype(du)> d_half;

/// Blends up to half a vector of pixels from column `x`, two rows to a vector.
template <typename Colour>
HWY_INLINE void blit_in_pairs(Rows rows, int x, int width, int height, Colour colour) {
    const auto mask = hn::FirstN(d_half, width);
    const std::uint32_t* from = rows.from + x;
    std::uint32_t* to = rows.to + x;
    const auto pair = [&](std::ptrdiff_t from_gap, std::ptrdiff_t to_gap) HWY_ATTR {
        const Pixels source = hn::Combine(du, hn::LoadU(d_half, from + from_gap), hn::LoadU(d_half, from));
        const Pixels both = over(colour(source), hn::Combine(du, hn::MaskedLoad(mask, d_half, to + to_gap),
                                                             hn::MaskedLoad(mask, d_half, to)));
        hn::BlendedStore(hn::LowerHalf(d_half, both), mask, d_half, to);
        hn::BlendedStore(hn::UpperHalf(d_half, both), mask, d_half, to + to_gap);
    };
    // An odd row is paired with itself.
    const int odd = height & 1;
    pair(odd != 0 ? 0 : rows.from_stride, odd != 0 ? 0 : rows.to_stride);
    for (int y = 2 - odd; y < height; y += 2) {
        from = rows.from + y * rows.from_stride + x;
        to = rows.to + y * rows.to_stride + x;
        pair(rows.from_stride, rows.to_stride);
    }
}
#endif

template <typename Colour>
HWY_INLINE void blit(Rows rows, int width, int height, Colour colour) {
    const auto each_row = [&](auto paint) HWY_ATTR {
        for (int y = 0; y < height; ++y) paint(rows.from + y * rows.from_stride, rows.to + y * rows.to_stride);
    };
    const auto texels = [&](const std::uint32_t* from) HWY_ATTR { return colour(hn::LoadU(du, from)); };
#if HWY_CAP_GE512 && !HWY_MEM_OPS_MIGHT_FAULT
    if (const int tail = width & (lanes - 1); tail > 0 && tail <= lanes / 2) {
        width -= tail;
        blit_in_pairs(rows, width, tail, height, colour);
        if (width == 0) return;
    }
#endif
    // Small sprites have too few vectors in a row to pay for a loop over them.
    if (HWY_MEM_OPS_MIGHT_FAULT && width == 2 * lanes) {
        each_row([&](const std::uint32_t* from, std::uint32_t* to) HWY_ATTR {
            blend(texels(from), to);
            blend(texels(from + lanes), to + lanes);
        });
    } else if (width <= lanes) {
        each_row([&](const std::uint32_t* from, std::uint32_t* to)
                     HWY_ATTR { blend_first(width, texels(from), to, rows.roomy); });
    } else if (width <= 2 * lanes) {
        each_row([&](const std::uint32_t* from, std::uint32_t* to) HWY_ATTR {
            blend(texels(from), to);
            blend_first(width - lanes, texels(from + lanes), to + lanes, rows.roomy);
        });
    } else {
        each_row([&](const std::uint32_t* from, std::uint32_t* to) HWY_ATTR {
            int x = 0;
            for (; x < width - lanes; x += lanes) blend(texels(from + x), to + x);
            blend_first(width - x, texels(from + x), to + x, rows.roomy);
        });
    }
}

HWY_INLINE void copy(Rows rows, int width, int height) {
    const auto each_row = [&](auto paint) HWY_ATTR {
        for (int y = 0; y < height; ++y) paint(rows.from + y * rows.from_stride, rows.to + y * rows.to_stride);
    };
#if HWY_CAP_GE512 && !HWY_MEM_OPS_MIGHT_FAULT
    if (width <= lanes / 2) {
        return each_row([mask = hn::FirstN(d_half, width)](const std::uint32_t* from, std::uint32_t* to)
                            HWY_ATTR { hn::BlendedStore(hn::LoadU(d_half, from), mask, d_half, to); });
    }
#endif
    if (width < lanes) {
        each_row([&](const std::uint32_t* from, std::uint32_t* to)
                     HWY_ATTR { store_first(width, hn::LoadU(du, from), to, rows.roomy); });
    } else if (width <= 4 * max_lanes) {
        // The last vector of a row may overlap the one before it.
        for (int x = 0; x < width; x += lanes) {
            each_row([at = std::min(x, width - lanes)](const std::uint32_t* from, std::uint32_t* to) HWY_ATTR {
                // Opaque boxes are mostly the tiles of a map, whose neighbours come next.
                hwy::Prefetch(to + at + 4 * max_lanes);
                hn::StoreU(hn::LoadU(du, from + at), du, to + at);
            });
        }
    } else {
        each_row([width](const std::uint32_t* from, std::uint32_t* to) { std::copy_n(from, width, to); });
    }
}

}  // namespace dunlin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
