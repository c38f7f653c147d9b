#include <filesystem>
#include <random>

#include "cases.hpp"
#include "dunlin/asset/assets.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/random.hpp"
#include "dunlin/render/canvas.hpp"
#include "dunlin/world/tile_map.hpp"

namespace dunlin::bench {
namespace {

constexpr IVec2 screen{1280, 720};

/// Full square maps of random 16-pixel tiles, in a folder that is removed afterwards.
class SampleMaps {
public:
    SampleMaps() {
        std::filesystem::create_directories(folder_);
        save_png(path_of("tiles.png"), Image{{256, 256}, colors::green});
    }
    SampleMaps(const SampleMaps&) = delete;
    SampleMaps& operator=(const SampleMaps&) = delete;
    ~SampleMaps() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }

    /// Writes the map when it is first asked for, since most runs leave these cases out.
    std::string path(int side, bool json) const {
        std::string file = path_of(format("{}.{}", side, json ? "tmj" : "tmx"));
        if (std::filesystem::exists(file)) return file;
        Random random{1};
        std::string cells;
        for (int i = 0; i < side * side; ++i)
            cells.append(i > 0 ? "," : "").append(std::to_string(1 + random.below(256)));
        constexpr std::string_view as_json = R"({{"width": {0}, "height": {0}, "tilewidth": 16, "tileheight": 16,
            "tilesets": [{{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "tiles.png"}}],
            "layers": [{{"type": "tilelayer", "width": {0}, "height": {0}, "data": [{1}]}}]}})";
        constexpr std::string_view as_xml = R"(<map width="{0}" height="{0}" tilewidth="16" tileheight="16">
            <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
            <layer width="{0}" height="{0}"><data encoding="csv">{1}</data></layer></map>)";
        write_file(file, format(json ? as_json : as_xml, side, cells));
        return file;
    }

private:
    std::string path_of(const std::string& name) const { return (folder_ / name).string(); }

    std::filesystem::path folder_{std::filesystem::temp_directory_path() /
                                  format("dunlin-maps-{}", std::random_device{}())};
};

/// Builds the draw lists of a camera that wanders over the whole of a map.
struct Viewer {
    Assets assets{};
    Canvas canvas{assets};
    Random random{1};
    std::optional<TileMap> map{};

    void frame(const SampleMaps& samples, int side) {
        if (!map) map.emplace(assets, samples.path(side, false));
        const Rect centers = Rect::around(map->bounds().center(), map->bounds().size() - to_vec2(screen));
        canvas.begin({.viewport = Viewport::fit(screen, screen)});
        {
            const auto world = canvas.through({.center = random.point_in(centers)});
            map->draw(canvas);
        }
        canvas.finish();
    }
};

}  // namespace

void add_map_cases(Table& table) {
    const SampleMaps samples;
    for (const bool json : {false, true}) {
        const auto load = [&samples, json](int side, int times) {
            for (int i = 0; i < times; ++i) {
                Assets assets;
                const TileMap map{assets, samples.path(side, json)};
            }
        };
        table.compare(
            format("load a 2000x2000 map from {}", json ? "JSON" : "TMX with CSV"), "the same cells as 16 maps",
            [&] { load(2000, 1); }, [&] { load(500, 16); });
    }
    Viewer large;
    Viewer little;
    table.compare(
        "draw list for a frame of a 2000x2000 map", "a 100x100 map", [&] { large.frame(samples, 2000); },
        [&] { little.frame(samples, 100); });
}

}  // namespace dunlin::bench
