#pragma once

#include "asset/atlas_content.hpp"
#include "asset/fonts.hpp"
#include "asset/sheets.hpp"
#include "asset/watcher.hpp"
#include "dunlin/asset/pattern.hpp"

namespace dunlin {

struct LoadedFont {
    Font font{};
    std::map<char32_t, Sprite> glyphs{};  ///< Of a BMFont.
};

/// Reads a file into `held`, which is either empty or what an earlier reading gave. Handles in it stay good.
/// Each call gives the files that it read. If it throws, neither `held` nor the pages have changed.
class Loader {
public:
    Loader(Pages& pages, Cutouts& cutouts, Fonts& fonts) : cutouts_{cutouts}, fonts_{fonts}, sheets_{pages, cutouts} {}

    /// The density in `options` already has that of the file's name in it.
    Paths load(const std::string& path, const SpriteOptions& options, Sprite& held);
    Paths load(const std::string& path, const SpriteOptions& shared, AtlasContent& held);
    Paths load(const std::string& path, const SpriteGridOptions& options, SpriteGrid& held);
    Paths load(const std::string& path, LoadedFont& held);
    static Paths load(const std::string& path, std::optional<Pattern>& held);

private:
    void take_over_frames(AtlasContent& old, AtlasContent& fresh);

    Cutouts& cutouts_;
    Fonts& fonts_;
    Sheets sheets_;
    std::vector<std::vector<Sprite>> outgrown_cells_;
};

}  // namespace dunlin
