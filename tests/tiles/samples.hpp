#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>

#include "dunlin/asset/assets.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/world/tile_map.hpp"
#include "support/files.hpp"

namespace dunlin::test {

/// Writes small maps into a folder that has two images.
/// "sheet.png" has four 8x8 tiles: red, green, blue, white. "flag.png" is 4x2, white with a red top-left pixel.
class MapSamples : public testing::Test {
protected:
    static constexpr std::string_view grid = R"(width="2" height="2" tilewidth="8" tileheight="8")";

    MapSamples() {
        Image sheet{{32, 8}};
        int x = 0;
        for (const Color color : {colors::red, colors::green, colors::blue, colors::white})
            sheet.paste(Image{{8, 8}, color}, {8 * x++, 0});
        save_png(folder / "sheet.png", sheet);
        Image flag{{4, 2}, colors::white};
        flag[{0, 0}] = to_pixel(colors::red);
        save_png(folder / "flag.png", flag);
    }

    /// Tiles 1 to 4.
    static std::string sheet(std::string_view inside = {}) {
        return format(R"(<tileset firstgid="1" name="sheet" tilewidth="8" tileheight="8">)"
                      R"(<image source="sheet.png"/>{}</tileset>)",
                      inside);
    }
    /// Tile 10.
    static std::string flag(std::string_view inside = {}, std::string_view attributes = {}) {
        return format(
            R"(<tileset firstgid="5" name="flag" {}><tile id="5"><image source="flag.png"/>{}</tile></tileset>)",
            attributes, inside);
    }
    static std::string layer(std::string_view csv, std::string_view attributes = R"(name="ground")") {
        return format(R"(<layer {} width="2" height="2"><data encoding="csv">{}</data></layer>)", attributes, csv);
    }
    static std::string tmx(std::string_view inside, std::string_view attributes = grid) {
        return format("<map {}>\n{}</map>", attributes, inside);
    }
    static std::string json(std::string_view members) {
        return R"({"width": 2, "height": 2, "tilewidth": 8, "tileheight": 8, )" + std::string{members} + "}";
    }

    TileMap load(std::string_view text) {
        // Replacing a file makes some file systems wait for the disk, and thousands of these are written.
        const std::string path = folder / "level.map";
        const std::filesystem::path file{std::u8string{path.begin(), path.end()}};
        std::filesystem::remove(file);
        std::ofstream{file, std::ios::binary} << text;
        return {assets, "level.map"};
    }
    std::string error_in(std::string_view text) {
        return error_of([&] { load(text); });
    }

    TempFolder folder;
    Assets assets{{.folders = {folder.path()}, .pages = {.page_size = {256, 256}}}};
};

}  // namespace dunlin::test
