#include "dunlin/asset/assets.hpp"

#include <unordered_map>

#include "asset/file_names.hpp"
#include "asset/loader.hpp"
#include "asset/preload.hpp"
#include "asset/source_folder.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

// The working folder is never searched, so a game behaves the same from wherever it is started.
std::vector<std::string> with_program_folders(std::vector<std::string> folders) {
    const std::string program = program_folder();
    folders.insert(folders.end(), {program + "assets", program, folder_of(folder_of(program)) + "/share/dunlin"});
    return folders;
}

std::string locate_in(const std::vector<std::string>& folders, std::string_view name) {
    for (const std::string& folder : folders) {
        if (std::optional<std::string> path = find_file(folder, name)) return *std::move(path);
    }
    throw Error{format("the asset '{}' is missing. Looked in:\n  {}", name, join(folders, "\n  "))};
}

// A NaN in a map's key would match every other key.
void check_finite(std::string_view name, Vec2 pivot, float density = 1) {
    if (!std::isfinite(pivot.x) || !std::isfinite(pivot.y) || !std::isfinite(density))
        throw Error{name, 0, "its pivot and density must be finite"};
}

}  // namespace

struct Assets::State {
    using GridKey = std::tuple<std::string, std::array<int, 5>, std::array<float, 2>, std::optional<Filter>, bool>;

    std::vector<std::string> folders;
    std::unique_ptr<Watcher> watcher;
    Pages pages;
    Fonts fonts;
    Cutouts cutouts{pages, watcher != nullptr};
    Loader loader{pages, cutouts, fonts};
    std::map<std::tuple<std::string, float, float, float, std::optional<Filter>, bool>, Sprite> sprites{};
    std::map<std::tuple<std::string, std::optional<Filter>, bool>, Atlas> atlases{};
    std::map<GridKey, SpriteGrid> grids{};
    std::map<std::string, LoadedFont> font_files{};
    std::map<std::string, std::optional<Pattern>> patterns{};
    std::map<std::string, std::string, std::less<>> paths{};  ///< Of what was asked for, by name.
    std::vector<Watch> watches{};
    std::unordered_map<std::uint32_t, std::pair<Sprite, Image>> baked{};
    bool atlas{true};
    bool spilled{};

    explicit State(const AssetsOptions& options)
        : folders{options.folders.empty() ? with_program_folders({}) : options.folders},
          watcher{options.hot_reload ? std::make_unique<Watcher>() : nullptr},
          pages{options.pages},
          fonts{pages,
                [all = with_program_folders(options.folders)](std::string_view name) { return locate_in(all, name); }} {
        if (watcher) folders = with_source_folders(folders);
    }

    /// Only for the main thread, unlike locate().
    const std::string& path_of(const Assets& assets, std::string_view name) {
        auto known = paths.find(name);
        if (known == paths.end()) known = paths.emplace(name, assets.locate(name)).first;
        return known->second;
    }

    /// Calls `read` now, and with hot reload again whenever a file that it names has changed.
    template <typename Read>
    void load(const std::string& path, Rank rank, Read read) {
        const Paths files = read();
        if (!watcher) return;
        watches.push_back(watcher->follow(path, rank, files, [this, again = std::make_unique<Read>(std::move(read))] {
            cutouts.forget_images();
            const auto pages_before = shared_pages();
            Paths now_from = (*again)();
            // The new pictures needed room while the old ones still had theirs.
            spilled = spilled || shared_pages() > pages_before;
            return now_from;
        }));
    }

    std::ptrdiff_t shared_pages() const { return std::ranges::count_if(pages.list(), &PageInfo::shared); }

    void repack(bool shared) {
        spilled = false;
        fonts.cache().clear();
        pages.repack(shared);
        repaint_all();
    }

    void repaint_all() {
        cutouts.repaint_all();
        for (const auto& [index, each] : baked) pages.repaint(each.first, each.second);
    }
};

Assets::Assets(const AssetsOptions& options) : state_{std::make_unique<State>(options)} {}

Assets::~Assets() = default;

Sprite Assets::sprite(std::string_view name, const SpriteOptions& options) {
    check_finite(name, options.pivot, options.density);
    const std::string& path = state_->path_of(*this, name);
    Sprite& sprite =
        state_->sprites[{path, options.pivot.x, options.pivot.y, options.density, options.filter, options.mipmaps}];
    if (sprite) return sprite;
    SpriteOptions dense = options;
    dense.density *= split_density(stem_of(path)).density;
    const std::string label{options.name.empty() ? name : options.name};
    state_->load(path, Rank::picture, [this, path, dense, label, &sprite]() mutable {
        dense.name = label;
        return state_->loader.load(path, dense, sprite);
    });
    return sprite;
}

const Atlas& Assets::atlas(std::string_view name, const AtlasOptions& options) {
    const std::string& path = state_->path_of(*this, name);
    const std::tuple key{path, options.filter, options.mipmaps};
    if (const auto known = state_->atlases.find(key); known != state_->atlases.end()) return known->second;
    const auto content = std::make_shared<AtlasContent>(AtlasContent{.follows_clips = watcher() != nullptr});
    state_->load(path, Rank::picture, [this, path, options, content] {
        return state_->loader.load(path, {.filter = options.filter, .mipmaps = options.mipmaps}, *content);
    });
    if (watcher() != nullptr) state_->watches.push_back(follow_packed_folder(*watcher(), state_->folders, path));
    return state_->atlases.emplace(key, content).first->second;
}

const SpriteGrid& Assets::grid(std::string_view name, const SpriteGridOptions& options) {
    check_finite(name, options.pivot);
    const std::string& path = state_->path_of(*this, name);
    const std::optional<Color> color = options.color_key;
    const State::GridKey key{path,
                             {options.cell_size.x, options.cell_size.y, options.margin, options.spacing,
                              color ? color->r << 16 | color->g << 8 | color->b : -1},
                             {options.pivot.x, options.pivot.y},
                             options.filter,
                             options.mipmaps};
    SpriteGrid& grid = state_->grids[key];
    if (grid.cell_size != IVec2{}) return grid;
    state_->load(path, Rank::picture,
                 [this, path, options, &grid] { return state_->loader.load(path, options, grid); });
    return grid;
}

Font Assets::font(std::string_view name) {
    const std::string& path = state_->path_of(*this, name);
    LoadedFont& held = state_->font_files[path];
    if (!held.font) state_->load(path, Rank::font, [this, path, &held] { return state_->loader.load(path, held); });
    return held.font;
}

Pattern Assets::pattern(std::string_view name) {
    const std::string& path = state_->path_of(*this, name);
    std::optional<Pattern>& held = state_->patterns[path];
    if (!held) state_->load(path, Rank::picture, [path, &held] { return Loader::load(path, held); });
    return held.value();
}

void Assets::add_fallback(Font font, Font fallback) { state_->fonts.add_fallback(font, fallback); }

Job Assets::preload(JobQueue& jobs, std::vector<std::string> names, JobOptions options) {
    const int priority = options.priority;
    return jobs.start(load_in_turn(*this, state_->cutouts, jobs, std::move(names), priority), std::move(options));
}

Sprite Assets::bake(Image image, const SpriteOptions& options) {
    SpriteOptions named = options;
    if (named.name.empty()) named.name = "baked picture";
    const Sprite sprite = state_->pages.add(image, named);
    state_->baked[sprite.index] = {sprite, std::move(image)};
    return sprite;
}

void Assets::free(Sprite sprite) {
    const auto found = state_->baked.find(sprite.index);
    if (found == state_->baked.end() || found->second.first != sprite) return;
    state_->baked.erase(found);
    state_->pages.remove(sprite);
}

Vec2 Assets::size(Sprite sprite) const {
    const Region* region = state_->pages.find(sprite);
    return region != nullptr ? region->size : Vec2{};
}

// With hot reload a name keeps its meaning, so that asking again is safe while an editor has the file away.
std::string Assets::locate(std::string_view name) const {
    const auto find = [this, name] { return locate_in(state_->folders, name); };
    return state_->watcher ? state_->watcher->remember(name, find) : find();
}

Watch Assets::watch(std::string_view name, Callback<void(const std::string&)> changed) {
    const std::string path = locate(name);
    if (watcher() == nullptr) return nullptr;
    auto call = std::make_unique<decltype(changed)>(std::move(changed));
    return watcher()->follow(path, Rank::game, {path}, [path = path, call = std::move(call)] {
        (*call)(path);
        return Paths{path};
    });
}

std::optional<ReloadNews> Assets::reload_changed(Duration now, const Callback<void(const std::string&)>& reloaded) {
    if (watcher() == nullptr) return std::nullopt;
    std::optional<ReloadNews> news = watcher()->poll(now, reloaded);
    if (state_->spilled && !pages().holding_space()) state_->repack(state_->atlas);
    return news;
}

Watcher* Assets::watcher() { return state_->watcher.get(); }

Pages& Assets::pages() { return state_->pages; }

Fonts& Assets::fonts() { return state_->fonts; }

void Assets::set_atlas(bool on) {
    state_->atlas = on;
    if (on != state_->pages.shares_pages() && !state_->pages.holding_space()) state_->repack(on);
}

void Assets::end_frame() {
    state_->pages.hold_space(false);
    state_->cutouts.forget_images();
    state_->fonts.cache().evict_unused();
    state_->fonts.strings().evict_unused();
    set_atlas(state_->atlas);
}

void Assets::rebuild_pages() {
    state_->fonts.cache().clear();
    state_->fonts.strings().clear();
    state_->pages.recreate_textures();
    state_->repaint_all();
}

}  // namespace dunlin
