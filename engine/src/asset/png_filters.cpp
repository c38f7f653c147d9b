#include "asset/png_filters.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "asset/png_filters.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace dunlin::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Channels = hn::CappedTag<std::int16_t, 4>;
using ChannelBytes = hn::Rebind<std::uint8_t, Channels>;
using Value = hn::Vec<Channels>;

template <PngFilter Filter>
HWY_INLINE Value predicted(Value left, Value above, Value corner) {
    if constexpr (Filter == PngFilter::left) return left;
    if constexpr (Filter == PngFilter::mean) return hn::ShiftRight<1>(hn::Add(left, above));
    // Whichever is nearest to left + above - corner, in the fewest steps that have to wait for `left`.
    const Value threshold = hn::Sub(hn::Sub(hn::Add(corner, hn::Add(corner, corner)), above), left);
    const Value low = hn::Min(left, above);
    const Value high = hn::Max(left, above);
    return hn::IfThenElse(hn::Gt(threshold, low), hn::IfThenElse(hn::Gt(high, threshold), corner, low), high);
}

// Each pixel waits for the one before it, so a vector holds the channels of only one.
template <PngFilter Filter, std::size_t PixelBytes>
HWY_INLINE void undo_along_row(std::uint8_t* row, const std::uint8_t* row_above, std::size_t length) {
    constexpr std::size_t lanes = hn::MaxLanes(Channels{});
    const auto load = [](const std::uint8_t* from)
                          HWY_ATTR { return hn::PromoteTo(Channels{}, hn::LoadU(ChannelBytes{}, from)); };
    for (std::size_t channel = 0; channel < PixelBytes; channel += lanes) {
        Value left = hn::Zero(Channels{});
        Value corner = left;
        for (std::size_t at = channel; at < length; at += PixelBytes) {
            const Value above = load(row_above + at);
            left = hn::And(hn::Add(load(row + at), predicted<Filter>(left, above, corner)), hn::Set(Channels{}, 255));
            corner = above;
            std::array<std::uint8_t, lanes> bytes{};
            hn::StoreU(hn::DemoteTo(ChannelBytes{}, left), ChannelBytes{}, bytes.data());
            std::memcpy(row + at, bytes.data(), std::min(lanes, PixelBytes));
        }
    }
}

template <std::size_t PixelBytes>
void undo_rows(std::uint8_t* row, std::size_t length, std::size_t height) {
    const std::vector<std::uint8_t> zeros(length + 1);
    const std::uint8_t* above = zeros.data();
    for (std::size_t y = 0; y < height; ++y, above = std::exchange(row, row + length)) {
        std::uint8_t& filter = *row++;
        switch (static_cast<PngFilter>(filter)) {
            case PngFilter::none: break;
            case PngFilter::left: undo_along_row<PngFilter::left, PixelBytes>(row, above, length); break;
            case PngFilter::above: std::transform(row, row + length, above, row, std::plus<std::uint8_t>{}); break;
            case PngFilter::mean: undo_along_row<PngFilter::mean, PixelBytes>(row, above, length); break;
            case PngFilter::paeth: undo_along_row<PngFilter::paeth, PixelBytes>(row, above, length); break;
            default: return;
        }
        filter = static_cast<std::uint8_t>(PngFilter::none);
    }
}

void undo_filters(std::uint8_t* rows, std::size_t width, std::size_t height, std::size_t pixel_bytes) {
    (pixel_bytes == 3 ? undo_rows<3> : undo_rows<4>)(rows, width * pixel_bytes, height);
}

}  // namespace dunlin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dunlin {

HWY_EXPORT(undo_filters);

void undo_png_filters(std::uint8_t* rows, std::size_t width, std::size_t height, std::size_t pixel_bytes) {
    HWY_DYNAMIC_DISPATCH(undo_filters)(rows, width, height, pixel_bytes);
}

}  // namespace dunlin
#endif
