#include "dunlin/asset/image.hpp"

#include <algorithm>
#include <array>

#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {

std::optional<std::string> image_size_fault(IVec2 size) {
    if (std::min(size.x, size.y) >= 0 && std::max(size.x, size.y) <= max_image_side &&
        std::int64_t{size.x} * size.y <= max_image_pixels) {
        return std::nullopt;
    }
    return format("an image cannot be {}x{}: the limits are {} pixels a side and {} in all", size.x, size.y,
                  max_image_side, max_image_pixels);
}

Image::Image(IVec2 size, Color fill) : size_{size} {
    if (const std::optional<std::string> fault = image_size_fault(size)) throw Error{*fault};
    pixels_.resize(static_cast<std::size_t>(size.x) * size.y);
    if (fill.a != 0) std::ranges::fill(pixels_, to_pixel(fill));
}

void Image::fail_outside(IVec2 at) const {
    throw Error{format("the pixel at {}, {} is outside a {}x{} image", at.x, at.y, size_.x, size_.y)};
}

Image Image::cropped(const IRect& area) const {
    Image part{area.size()};
    part.paste(*this, {-std::max(area.x, -max_image_side), -std::max(area.y, -max_image_side)});
    return part;
}

Image Image::turned_left() const {
    Image turned{{size_.y, size_.x}};
    for (int y = 0; y < size_.y; ++y) {
        for (int x = 0; x < size_.x; ++x) turned[{y, size_.x - 1 - x}] = (*this)[{x, y}];
    }
    return turned;
}

Image Image::flipped(bool x, bool y) const {
    Image mirrored{size_};
    for (int row = 0; row < size_.y && size_.x > 0; ++row) {
        Pixel* to = &mirrored[{0, y ? size_.y - 1 - row : row}];
        std::copy_n(&(*this)[{0, row}], size_.x, to);
        if (x) std::reverse(to, to + size_.x);
    }
    return mirrored;
}

Image Image::extruded(int margin) const {
    margin = std::clamp(margin, 0, max_image_side);
    Image larger{bounds().grown(margin).size()};
    for (int y = 0; y < larger.size_.y && !pixels_.empty(); ++y) {
        const Pixel* from = &(*this)[{0, std::clamp(y - margin, 0, size_.y - 1)}];
        Pixel* to = std::fill_n(&larger[{0, y}], margin, from[0]);
        std::fill_n(std::copy_n(from, size_.x, to), margin, from[size_.x - 1]);
    }
    return larger;
}

Image Image::halved() const {
    Image half{{(size_.x + 1) / 2, (size_.y + 1) / 2}};
    // Lengths are in units of which an old pixel has `to` and a new one has `from`, so every overlap is whole.
    const auto overlap = [](int old_pixel, int new_pixel, int from, int to) {
        return std::min((old_pixel + 1) * to, (new_pixel + 1) * from) - std::max(old_pixel * to, new_pixel * from);
    };
    const IVec2 to = half.size_;
    const auto total = static_cast<std::int64_t>(pixels_.size());
    for (int y = 0; y < to.y; ++y) {
        for (int x = 0; x < to.x; ++x) {
            std::array<std::int64_t, 4> sum{};
            for (int row = y * size_.y / to.y; row * to.y < (y + 1) * size_.y; ++row) {
                for (int column = x * size_.x / to.x; column * to.x < (x + 1) * size_.x; ++column) {
                    const std::int64_t area =
                        std::int64_t{overlap(column, x, size_.x, to.x)} * overlap(row, y, size_.y, to.y);
                    const Pixel p = (*this)[{column, row}];
                    sum = {sum[0] + p.r * area, sum[1] + p.g * area, sum[2] + p.b * area, sum[3] + p.a * area};
                }
            }
            const auto mean = [&](std::size_t i) { return static_cast<std::uint8_t>((sum[i] + total / 2) / total); };
            half[{x, y}] = {mean(0), mean(1), mean(2), mean(3)};
        }
    }
    return half;
}

void Image::paste(const Image& other, IVec2 at) {
    if (at.x >= size_.x || at.y >= size_.y || at.x <= -other.size_.x || at.y <= -other.size_.y) return;
    const IRect area = IRect::at(at, other.size_).clipped(bounds());
    for (int y = area.y; y < area.bottom() && !area.empty(); ++y) {
        std::copy_n(&other[IVec2{area.x, y} - at], area.width, &(*this)[{area.x, y}]);
    }
}

IRect Image::visible_bounds() const {
    IVec2 low = size_;
    IVec2 high;
    for (int y = 0; y < size_.y; ++y) {
        const std::span<const Pixel> row = pixels().subspan(static_cast<std::size_t>(y) * size_.x, size_.x);
        const auto is_visible = [](Pixel pixel) { return pixel != Pixel{}; };
        const auto first = static_cast<int>(std::find_if(row.begin(), row.end(), is_visible) - row.begin());
        if (first == size_.x) continue;
        const auto end = static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), is_visible));
        low = {std::min(low.x, first), std::min(low.y, y)};
        high = {std::max(high.x, end), y + 1};
    }
    return high.y == 0 ? IRect{} : IRect::at(low, high - low);
}

}  // namespace dunlin
