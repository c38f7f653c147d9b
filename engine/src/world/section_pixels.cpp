#include "world/section_pixels.hpp"

namespace dunlin {

bool is_opaque(const Image& image) {
    return std::ranges::all_of(image.pixels(), [](Pixel pixel) { return pixel.a == 255; });
}

SectionPixels prepare_section(Image image, IVec2 size, int pixels_per_strip) {
    if (image.size() != size) image = image.cropped(IRect::at({}, size));
    SectionPixels section{.size = size, .opaque = is_opaque(image)};
    for (std::size_t i = 0; i < neighbour_ways.size(); ++i) {
        const IVec2 way = neighbour_ways[i];
        section.rims[i] = image.cropped(
            {way.x > 0 ? size.x - 1 : 0, way.y > 0 ? size.y - 1 : 0, way.x == 0 ? size.x : 1, way.y == 0 ? size.y : 1});
    }
    image = image.extruded(1);
    const int rows = std::max(1, pixels_per_strip / image.size().x);
    for (int top = 0; top < image.size().y; top += rows) {
        section.strips.push_back({top, image.cropped({0, top, image.size().x, std::min(rows, image.size().y - top)})});
    }
    return section;
}

}  // namespace dunlin
