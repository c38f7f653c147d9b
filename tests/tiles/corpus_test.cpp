#include <gtest/gtest.h>

#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "cli/map_commands.hpp"
#include "dunlin/asset/map_file.hpp"
#include "dunlin/core/file.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

class MapCorpus : public testing::Test {
protected:
    struct Row {
        std::string path;
        std::string layers;
        std::string size;
    };

    void SetUp() override {
        const char* folder = std::getenv("DUNLIN_CORPUS");
        if (folder == nullptr) GTEST_SKIP() << "DUNLIN_CORPUS is not set";
        const std::string table = read_file(format("{}/expected.tsv", folder));
        for (std::string_view rest = table; !rest.empty();) {
            std::string_view line = take_until(rest, '\n');
            const std::string_view name = take_until(line, '\t');
            if (take_until(line, '\t') != "map") continue;
            rows.push_back({format("{}/{}", folder, name), std::string{take_until(line, '\t')}, std::string{line}});
        }
        ASSERT_FALSE(rows.empty());
    }

    std::vector<Row> rows;
};

/// How many pixels have a channel that is more than `tolerance` apart.
int count_differences(const Image& ours, const Image& theirs, int tolerance) {
    const std::size_t bytes = ours.pixels().size_bytes();
    if (std::memcmp(ours.pixels().data(), theirs.pixels().data(), bytes) == 0) return 0;
    const auto apart = [tolerance](int a, int b) { return a - b > tolerance || b - a > tolerance; };
    int count = 0;
    const Pixel* b = theirs.pixels().data();
    for (const Pixel a : ours.pixels()) {
        count += apart(a.r, b->r) || apart(a.g, b->g) || apart(a.b, b->b) || apart(a.a, b->a) ? 1 : 0;
        ++b;
    }
    return count;
}

/// The tool that made the references does not read templates, and draws a small square for their objects.
void blank_out_templates(const MapFile& map, Image& picture) {
    const std::string text = read_file(map.path);
    for (const MapObject& object : map.objects) {
        if (text.find(format("<object id=\"{}\" template=", object.id)) == std::string::npos) continue;
        const Rect box = object.placed().bounds().grown(14);
        picture.paste(Image{round_to_int(box.size())}, round_to_int(box.top_left()));
    }
}

TEST_F(MapCorpus, CountsAreAsExpected) {
    for (const Row& row : rows) {
        const auto found = cli::inspect_map(row.path);
        EXPECT_EQ(found["tile_layers"].dump(), row.layers) << row.path;
        EXPECT_EQ(found["width"].dump() + "x" + found["height"].dump(), row.size) << row.path;
    }
}

TEST_F(MapCorpus, PicturesMatchTiled) {
    for (const Row& row : rows) {
        const bool objects = !std::filesystem::exists(row.path + ".noobjects.ref.png");
        Image theirs = load_image(row.path + (objects ? ".ref.png" : ".noobjects.ref.png"));
        Image ours = cli::render_map(row.path, objects);
        ASSERT_EQ(ours.size(), theirs.size()) << row.path;
        const MapFile map = load_map(row.path);
        if (objects) {
            blank_out_templates(map, ours);
            blank_out_templates(map, theirs);
        }
        // A stretched object can sample exactly between two texels.
        const int ties = objects && !map.objects.empty() ? 100 : 0;
        // Tiled's tint also brightens half-transparent pixels.
        const bool tinted = std::ranges::any_of(map.layers, [](const MapLayer& layer) {
            return layer.tiles.chunk_count() > 0 && layer.tint != colors::white;
        });
        EXPECT_LE(count_differences(ours, theirs, 3), ties + (tinted ? 24 : 0)) << row.path;
    }
}

}  // namespace
}  // namespace dunlin
