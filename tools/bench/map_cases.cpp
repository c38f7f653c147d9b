#include "cases.hpp"
#include "dunlin/asset/assets.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/random.hpp"
#include "dunlin/render/canvas.hpp"
#include "dunlin/world/tile_map.hpp"
#include "machine.hpp"
#include "sample_files.hpp"
#include "stage.hpp"

namespace dunlin::bench {
namespace {

/// A full square map of random tiles. Returns its path.
std::string write_map(const Scratch& scratch, int side, bool json, bool compressed = false) {
    save_png(scratch.path("tiles.png"), Image{{256, 256}, colors::green});
    Random random{1};
    std::vector<int> cells(static_cast<std::size_t>(side) * side);
    for (int& cell : cells) cell = 1 + random.below(256);
    return scratch.write(format("{}.{}", side, json ? "tmj" : "tmx"), tiled_map(side, {&cells, 1}, json, compressed));
}

/// Builds the draw lists of a camera that wanders over the whole of a map.
class Viewer {
public:
    explicit Viewer(const std::string& path) : map_{assets_, path} {}

    void frame() {
        const Rect centers = Rect::around(map_.bounds().center(), map_.bounds().size() - to_vec2(usual_screen));
        canvas_.begin({.viewport = Viewport::fit(usual_screen, usual_screen)});
        {
            const auto world = canvas_.through({.center = random_.point_in(centers)});
            map_.draw(canvas_);
        }
        canvas_.finish();
    }

private:
    Assets assets_;
    Canvas canvas_{assets_};
    Random random_{1};
    TileMap map_;
};

void add_load_case(const Table& table, bool json, bool compressed) {
    const std::string work =
        format("load a 2000x2000 map from {} with {}", json ? "JSON" : "TMX", compressed ? "zlib" : "plain numbers");
    if (!table.wants(work)) return;
    const Scratch scratch;
    const auto loading = [&](int side, int times) {
        return Side{"Dunlin", [path = write_map(scratch, side, json, compressed), times] {
                        for (int i = 0; i < times; ++i) {
                            Assets assets;
                            const TileMap map{assets, path};
                        }
                    }};
    };
    table.compare(work, std::array{loading(2000, 1), as_baseline("the same cells as 16 maps", loading(500, 16))});
}

}  // namespace

void add_map_cases(const Table& table) {
    for (const bool json : {false, true}) {
        for (const bool compressed : {false, true}) add_load_case(table.detail(json), json, compressed);
    }
    const std::string work = "draw list for a frame of a 2000x2000 map";
    if (!table.wants(work)) return;
    const Scratch scratch;
    Viewer large{write_map(scratch, 2000, false)};
    Viewer little{write_map(scratch, 100, false)};
    table.detail().compare(work, std::array{Side{"Dunlin", [&] { large.frame(); }},
                                            as_baseline("a 100x100 map", {.run = [&] { little.frame(); }})});
}

}  // namespace dunlin::bench
