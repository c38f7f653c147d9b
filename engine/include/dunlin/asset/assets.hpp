#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "dunlin/asset/atlas.hpp"
#include "dunlin/asset/font.hpp"
#include "dunlin/asset/pages.hpp"
#include "dunlin/asset/pattern.hpp"
#include "dunlin/asset/sprite_grid.hpp"
#include "dunlin/asset/watch.hpp"
#include "dunlin/frame/jobs.hpp"

namespace dunlin {

class Fonts;
class Watcher;

struct AssetsOptions {
    std::vector<std::string> folders{};  ///< Searched in order, instead of the folders beside the program.
    PagesOptions pages{};
    /// Watches the files for reload_changed(), keeps a copy of their pixels, and prefers a staged folder's source.
    bool hot_reload{};
};

/// For all the frames of an atlas, as in SpriteOptions.
struct AtlasOptions {
    std::optional<Filter> filter{};
    bool mipmaps{};
};

/// Loads files into shared pages. Each file is read once, and what it gave lasts as long as this object.
/// A missing or bad file throws Error.
class Assets {
public:
    explicit Assets(const AssetsOptions& options = {});
    Assets(const Assets&) = delete;
    Assets& operator=(const Assets&) = delete;
    ~Assets();

    /// A loose PNG, JPEG, BMP, TGA, GIF or SVG.
    Sprite sprite(std::string_view name, const SpriteOptions& options = {});
    /// A Sparrow, TexturePacker, Aseprite, libGDX or Cocos atlas, told apart by content, with all its sheets.
    const Atlas& atlas(std::string_view name, const AtlasOptions& options = {});
    /// The cells of a plain sheet. Each has its own extruded border, so neighbours never bleed into it.
    const SpriteGrid& grid(std::string_view name, const SpriteGridOptions& options = {});
    /// A TrueType or OpenType font, or a BMFont. A BMFont's page may be a frame of an atlas loaded before it.
    Font font(std::string_view name);
    /// Characters that `font` lacks come from its fallbacks, in order, and then from the built-in fonts.
    void add_fallback(Font font, Font fallback);
    /// A BulletML file. Unlike one from Pattern::load(), it is hot reloaded.
    Pattern pattern(std::string_view name);

    /// Decodes images, atlases and fonts off the main thread and loads them in budgeted steps, so that asking for
    /// them afterwards costs nothing. A file that fails is left for that later call to report.
    Job preload(JobQueue& jobs, std::vector<std::string> names, JobOptions options = {});

    /// Packs pixels that the game made. A copy is kept, to survive a lost device.
    Sprite bake(Image image, const SpriteOptions& options = {});
    /// Gives back a baked sprite's space. Any other sprite is left alone.
    void free(Sprite sprite);

    /// The box before trimming, in logical units. Zero for a stale sprite.
    Vec2 size(Sprite sprite) const;
    /// The full path of an asset, for files that the game reads itself. The Error lists where it looked.
    std::string locate(std::string_view name) const;

    /// Calls `changed` with the full path after each edit of the file, if hot reload is on. An exception from it is
    /// shown like a broken asset, and it is then called again every second.
    [[nodiscard]] Watch watch(std::string_view name, Callback<void(const std::string& path)> changed);
    /// Looks at a few of the files, and reloads those that have changed. `reloaded` hears of each one that was loaded
    /// or located by name. Nothing is given if there is nothing new. An App calls it between frames.
    std::optional<ReloadNews> reload_changed(Duration now, const Callback<void(const std::string& path)>& reloaded);
    /// For the engine's other loaders. Null unless hot reload is on.
    Watcher* watcher();

    /// Off gives each image, frame and baked sprite a texture of its own, and on packs them again. Sprites stay
    /// good, and files are read again. Called during a frame, it takes effect in end_frame().
    void set_atlas(bool on);

    Pages& pages();
    /// For text layout.
    Fonts& fonts();
    /// Drops decoded files, unused glyphs and the space of sprites freed during the frame. An App calls it once
    /// every canvas of the frame has been drawn.
    void end_frame();
    /// Fills the pages again from the files and baked images, after a backend has lost its textures.
    void rebuild_pages();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dunlin
