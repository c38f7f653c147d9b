#pragma once

#include "asset/atlas_content.hpp"
#include "asset/bmfont.hpp"
#include "asset/cutouts.hpp"
#include "dunlin/asset/atlas.hpp"
#include "dunlin/asset/sprite_grid.hpp"

namespace dunlin {

/// The frame that a packer made of a font's page, or null. It may have lost its extension, or gained a folder.
const AtlasFrame* find_page_frame(const AtlasSheet& sheet, std::string_view page_name);

/// Copies each frame, cell and glyph of a sheet into the pages, upright and with its own border.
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
    /// Appends to `files` the images and atlases that the glyphs come from.
    std::map<char32_t, Sprite> add_glyphs(const std::string& path, const BmFont& font,
                                          std::vector<std::string>* files = nullptr);
    const std::vector<AtlasSheet>& loaded() const { return loaded_; }

private:
    /// A picture that glyphs are cut from, which a packer may have trimmed by `offset`.
    struct GlyphPage {
        Cutout cutout{};
        IVec2 offset{};
        IVec2 size{};
        IVec2 cut_size{};  ///< What is left after trimming.
        bool grey{};
        std::string atlas_path{};
    };

    void check_places(const std::vector<AtlasSheet>& sheets);
    std::vector<Sprite> add_frames(const AtlasSheet& sheet, const SpriteOptions& shared);
    GlyphPage find_glyph_page(const std::string& font_path, const BmFont& font, const std::string& name);

    Pages& pages_;
    Cutouts& cutouts_;
    std::vector<AtlasSheet> loaded_;
};

}  // namespace dunlin
