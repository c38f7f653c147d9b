#pragma once

#include <map>
#include <string>
#include <vector>

#include "dunlin/asset/pages.hpp"

namespace dunlin {

/// A recipe for a picture: an image file, and the steps that cut the picture out of it.
struct Cutout {
    struct Cut {
        IRect area{};
        bool turn_left{};
    };
    std::string path{};
    float svg_scale{1};
    bool as_coverage{};  ///< An opaque grey image stands for white with that alpha.
    std::optional<Color> color_key{};
    std::vector<Cut> cuts{};

    Cutout then(Cut cut) const;
};

/// Turns recipes into sprites, and remembers them, so that pages can be rebuilt with no pixels kept.
class Cutouts {
public:
    explicit Cutouts(Pages& pages) : pages_{pages} {}

    /// The whole decoded file. It stays in memory until forget_images().
    const Image& image(const std::string& path, float svg_scale = 1);
    void offer_image(const std::string& path, float svg_scale, Image decoded);
    void forget_images() { images_.clear(); }

    Image render(const Cutout& cutout);
    Sprite add(Cutout cutout, Vec2 offset, Vec2 full_size, const SpriteOptions& options);
    void repaint_all();

private:
    Pages& pages_;
    std::map<std::pair<std::string, float>, Image> images_;
    std::vector<std::pair<Sprite, Cutout>> made_;
};

}  // namespace dunlin
