#include "asset/cutouts.hpp"

#include "dunlin/core/error.hpp"

namespace dunlin {

Cutout Cutout::then(Cut cut) const {
    Cutout next = *this;
    next.cuts.push_back(cut);
    return next;
}

const Image& Cutouts::image(const std::string& path, float svg_scale) {
    if (!images_.contains({path, svg_scale})) offer_image(path, svg_scale, load_image(path, svg_scale));
    return images_.at({path, svg_scale});
}

void Cutouts::offer_image(const std::string& path, float svg_scale, Image decoded) {
    images_.try_emplace({path, svg_scale}, std::move(decoded));
}

Image Cutouts::render(const Cutout& cutout) {
    const Image* source = &image(cutout.path, cutout.svg_scale);
    Image result = cutout.cuts.empty() ? *source : Image{};
    for (const Cutout::Cut& cut : cutout.cuts) {
        result = source->cropped(cut.area);
        if (cut.turn_left) result = result.turned_left();
        source = &result;
    }
    if (cutout.color_key) std::ranges::replace(result.pixels(), to_pixel(*cutout.color_key), Pixel{});
    if (cutout.as_coverage) {
        for (Pixel& pixel : result.pixels()) pixel.a = pixel.r;
    }
    return result;
}

Sprite Cutouts::add(Cutout cutout, Vec2 offset, Vec2 full_size, const SpriteOptions& options) {
    const Image picture = render(cutout);
    if (std::ranges::all_of(picture.pixels(), [](Pixel pixel) { return pixel == Pixel{}; })) {
        return pages_.add({}, offset, full_size, options);
    }
    try {
        const Sprite sprite = pages_.add(picture, offset, full_size, options);
        made_.emplace_back(sprite, std::move(cutout));
        return sprite;
    } catch (const Error& error) {
        throw Error{cutout.path, 0, error.what()};
    }
}

void Cutouts::repaint_all() {
    for (const auto& [sprite, cutout] : made_) pages_.repaint(sprite, render(cutout));
    forget_images();
}

}  // namespace dunlin
