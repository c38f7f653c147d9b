#include "path_maps.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "dunlin/core/error.hpp"

namespace dunlin::bench {
namespace {

constexpr int side = 512;

/// Walls the area off into chambers no smaller than `smallest`, with `doors` gaps in each wall.
void divide(NavGrid& grid, Random& random, const IRect& area, int smallest, int doors, int door_width) {
    const bool upright = area.width > area.height;
    const int across = upright ? area.width : area.height;
    const int along = upright ? area.height : area.width;
    if (across <= 2 * smallest) return;
    const auto part = [&](int x, int y, int width, int height) {
        return upright ? IRect{area.x + x, area.y + y, width, height} : IRect{area.x + y, area.y + x, height, width};
    };
    const int cut = random.between(smallest, across - smallest - 1);
    grid.fill(part(cut, 0, 1, along), Terrain::wall());
    for (int door = 0; door < doors; ++door) grid.fill(part(cut, random.below(along - door_width), 1, door_width), {});
    divide(grid, random, part(0, 0, cut, along), smallest, doors, door_width);
    divide(grid, random, part(cut + 1, 0, across - cut - 1, along), smallest, doors, door_width);
}

void scatter(NavGrid& grid, Random& random, int count, int largest) {
    for (; count > 0; --count) {
        grid.fill({random.below(side), random.below(side), random.between(1, largest), random.between(1, largest)},
                  Terrain::wall());
    }
}

std::vector<PathMap> generated_maps() {
    Random random{1};
    std::vector<PathMap> maps;
    for (const char* name : {"rooms", "maze", "town", "noise"})
        maps.push_back({std::string{"generated "} + name, NavGrid{{side, side}}, {}});
    divide(maps[0].grid, random, {0, 0, side, side}, 16, 3, 4);
    divide(maps[1].grid, random, {0, 0, side, side}, 10, 1, 8);
    scatter(maps[2].grid, random, 260, 36);
    scatter(maps[3].grid, random, side * side / 10, 1);
    for (PathMap& map : maps) {
        while (map.queries.size() < 200)
            map.queries.push_back({free_cell(map.grid, random), free_cell(map.grid, random)});
    }
    return maps;
}

}  // namespace

IVec2 free_cell(const NavGrid& grid, Random& random, const Mover& mover) {
    for (int tries = 0; tries < 1'000'000; ++tries) {
        const IVec2 cell{random.below(grid.size().x), random.below(grid.size().y)};
        if (grid.fits(cell, mover)) return cell;
    }
    throw Error{"a benchmark map has too little open ground"};
}

std::vector<PathMap> path_maps() {
    const char* corpus = std::getenv("DUNLIN_CORPUS");
    if (corpus == nullptr) return generated_maps();
    std::vector<PathMap> maps;
    for (const auto& entry : std::filesystem::directory_iterator{std::filesystem::path{corpus} / "grid"}) {
        if (entry.path().extension() != ".map") continue;
        const std::string path = entry.path().string();
        maps.push_back(
            {entry.path().stem().string(), load_moving_ai_map(path), load_moving_ai_scenario(path + ".scen")});
    }
    std::ranges::sort(maps, {}, &PathMap::name);
    return maps;
}

}  // namespace dunlin::bench
