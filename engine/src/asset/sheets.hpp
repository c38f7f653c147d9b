#pragma once

#include "asset/bmfont.hpp"
#include "asset/cutouts.hpp"
#include "asset/sparrow.hpp"
#include "dunlin/asset/atlas.hpp"
#include "dunlin/asset/grid.hpp"

namespace dunlin {

struct AtlasFile {
    std::string path{};
    AtlasSheet sheet{};  ///< Its `image` is a full path.
};

/// The file and those that continue it. It touches nothing shared, so any thread may call it.
std::vector<AtlasFile> read_atlas_files(const std::string& path);

/// Copies each frame of an atlas, and each glyph of a bitmap font, into the pages, upright and with its own border.
class Sheets {
public:
    Sheets(Pages& pages, Cutouts& cutouts) : pages_{pages}, cutouts_{cutouts} {}

    Atlas::Frames add_atlas(const std::vector<AtlasFile>& files, std::optional<Filter> filter);
    Grid add_grid(const std::string& path, const GridOptions& options);
    std::map<char32_t, Sprite> add_glyphs(const std::string& path, const BmFont& font);

private:
    /// A picture that glyphs are cut from, which a packer may have trimmed by `offset`.
    struct GlyphPage {
        Cutout cutout{};
        IVec2 offset{};
        IVec2 size{};
    };

    GlyphPage find_glyph_page(const std::string& font_path, const std::string& name);

    Pages& pages_;
    Cutouts& cutouts_;
    std::multimap<std::string, GlyphPage> frames_by_name_;
};

}  // namespace dunlin
