#include "asset/premultiply.hpp"

#include <array>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "asset/premultiply.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace dunlin::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Colors = hn::CappedTag<std::uint32_t, 16>;

// multiply_bytes() for the first and third byte of each lane.
HWY_INLINE hn::Vec<Colors> multiply_pairs(hn::Vec<Colors> pairs, hn::Vec<Colors> factor) {
    const auto pair = hn::Set(Colors{}, 0x00ff00ff);
    const auto product = hn::Add(hn::Mul(pairs, factor), hn::Set(Colors{}, 0x00800080));
    return hn::And(hn::ShiftRight<8>(hn::Add(product, hn::And(hn::ShiftRight<8>(product), pair))), pair);
}

HWY_INLINE hn::Vec<Colors> converted(hn::Vec<Colors> colors, Alpha alpha, ChannelOrder order) {
    const auto pair = hn::Set(Colors{}, 0x00ff00ff);
    auto red_blue = hn::And(colors, pair);
    auto green_alpha = hn::And(hn::ShiftRight<8>(colors), pair);
    if (order == ChannelOrder::bgra) red_blue = hn::RotateRight<16>(red_blue);
    if (alpha == Alpha::straight) {
        const auto opacity = hn::ShiftRight<24>(colors);
        red_blue = multiply_pairs(red_blue, opacity);
        green_alpha = multiply_pairs(hn::Or(green_alpha, hn::Set(Colors{}, 0x00ff0000)), opacity);
    }
    return hn::Or(red_blue, hn::ShiftLeft<8>(green_alpha));
}

void convert_colors(const std::byte* from, Pixel* to, std::size_t count, Alpha alpha, ChannelOrder order) {
    const auto convert = [&](std::size_t first, std::size_t lanes) HWY_ATTR {
        std::array<std::uint32_t, hn::MaxLanes(Colors{})> held{};
        std::memcpy(held.data(), from + first * sizeof(Pixel), lanes * sizeof(Pixel));
        hn::StoreU(converted(hn::LoadU(Colors{}, held.data()), alpha, order), Colors{}, held.data());
        std::memcpy(static_cast<void*>(to + first), held.data(), lanes * sizeof(Pixel));
    };
    constexpr std::size_t lanes = hn::MaxLanes(Colors{});
    std::size_t done = 0;
    for (; done + lanes <= count; done += lanes) convert(done, lanes);
    if (done < count) convert(done, count - done);
}

}  // namespace dunlin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dunlin {

HWY_EXPORT(convert_colors);

void convert_to_pixels(const void* from, std::span<Pixel> to, Alpha alpha, ChannelOrder order) {
    HWY_DYNAMIC_DISPATCH(convert_colors)(static_cast<const std::byte*>(from), to.data(), to.size(), alpha, order);
}

}  // namespace dunlin
#endif
