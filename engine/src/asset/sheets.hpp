#pragma once

#include "asset/atlas_content.hpp"
#include "asset/cutouts.hpp"
#include "dunlin/asset/atlas.hpp"
#include "dunlin/asset/sprite_grid.hpp"

namespace dunlin {

/// Copies each frame or cell of a sheet into the pages, upright and with its own border.
/// A sheet is checked first, so that a bad one takes no space.
class Sheets {
public:
    Sheets(Pages& pages, Cutouts& cutouts) : pages_{pages}, cutouts_{cutouts} {}

    /// The frames have their own pivots, densities and names, and take the other options from `shared`.
    AtlasContent add_content(std::vector<AtlasSheet> sheets, const SpriteOptions& shared);
    Atlas add_atlas(std::vector<AtlasSheet> sheets, const SpriteOptions& shared) {
        return Atlas{std::make_shared<AtlasContent>(add_content(std::move(sheets), shared))};
    }
    SpriteGrid add_grid(const std::string& path, const SpriteGridOptions& options);
    const std::vector<AtlasSheet>& loaded() const { return loaded_; }

private:
    void check_places(const std::vector<AtlasSheet>& sheets);
    std::vector<Sprite> add_frames(const AtlasSheet& sheet, const SpriteOptions& shared);

    Pages& pages_;
    Cutouts& cutouts_;
    std::vector<AtlasSheet> loaded_;
};

}  // namespace dunlin
