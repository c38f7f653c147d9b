#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "cli/map_commands.hpp"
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

/// How many pixels differ by more than blending rounds.
int count_differences(const Image& ours, const Image& theirs) {
    if (ours == theirs) return 0;
    const auto apart = [](int a, int b) { return a - b > 3 || b - a > 3; };
    int count = 0;
    const Pixel* b = theirs.pixels().data();
    for (const Pixel a : ours.pixels()) {
        count += apart(a.r, b->r) || apart(a.g, b->g) || apart(a.b, b->b) || apart(a.a, b->a) ? 1 : 0;
        ++b;
    }
    return count;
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
        const Image theirs = load_image(row.path + (objects ? ".ref.png" : ".noobjects.ref.png"));
        const Image ours = cli::render_map(row.path, objects);
        ASSERT_EQ(ours.size(), theirs.size()) << row.path;
        EXPECT_EQ(count_differences(ours, theirs), 0) << row.path;
    }
}

}  // namespace
}  // namespace dunlin
