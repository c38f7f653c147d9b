#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>

#include "dunlin/nav/moving_ai.hpp"
#include "dunlin/nav/path_search.hpp"
#include "support/files.hpp"

namespace dunlin::test {
namespace {

using testing::HasSubstr;

const std::string header = "type octile\nheight 2\nwidth 3\nmap\n";

TEST(MovingAi, ReadsMapsHoweverTheyWereSaved) {
    const TempFolder folder;
    std::string utf16 = "\xFF\xFE";
    for (const char letter : header + ".@S\nT.W") utf16 += {letter, '\0'};
    for (const std::string& text :
         {header + ".@S\nT.W", utf16,
          std::string{"\xEF\xBB\xBFType octile\r\n\r\nWIDTH\t3\r\nheight 2 \r\nMap\r\n.@S \r\nT.W\r\n\r\n"}}) {
        const NavGrid grid = load_moving_ai_map(folder.write("a.map", text));
        ASSERT_EQ(grid.size(), (IVec2{3, 2}));
        EXPECT_EQ(grid.terrain({2, 0}), (Terrain{1, 'S'}));
        EXPECT_EQ(grid.terrain({0, 1}), Terrain::wall('T'));
        EXPECT_FALSE(grid.is_wall({1, 1}));
    }
}

TEST(MovingAi, ABadMapNamesItsLineAndCause) {
    const TempFolder folder;
    const auto error = [&](const std::string& text) {
        return error_of([&] { load_moving_ai_map(folder.write("a.map", text)); });
    };
    EXPECT_THAT(error(""), HasSubstr("not a Moving AI map"));
    EXPECT_THAT(error("height -4\n"), HasSubstr("a.map:1: the height is '-4'"));
    EXPECT_THAT(error("height 4\nmap\n"), HasSubstr("a.map:2: no width"));
    EXPECT_THAT(error("height 5000\nwidth 5000\nmap\n."), HasSubstr("too short"));
    EXPECT_THAT(error(header + "...\n"), HasSubstr("ends after 1 of its 2 rows"));
    EXPECT_THAT(error(header + "...\n...."), HasSubstr("a.map:6: a row of 4 cells"));
    EXPECT_THAT(error(header + ".?.\n..."), HasSubstr("a.map:5: '?' in column 2"));
    EXPECT_THAT(error(header + "...\n...\n..."), HasSubstr("a.map:7: more rows"));
}

TEST(MovingAi, ReadsScenariosAndNamesABadRow) {
    const TempFolder folder;
    const auto load = [&](const std::string& text) { return load_moving_ai_scenario(folder.write("a.scen", text)); };
    const auto queries =
        load("version 1.0\r\n0\tmy maps/a.map\t9\t8\t1\t2\t3\t4\t2.83\r\n\r\n1 a.map 9 8  5 6 -7 8 0\n");
    ASSERT_EQ(queries.size(), 2U);
    EXPECT_EQ(queries[0].from, (IVec2{1, 2}));
    EXPECT_EQ(queries[0].map_size, (IVec2{9, 8}));
    EXPECT_EQ(queries[0].optimal_length, 2.83);
    EXPECT_EQ(queries[1].to, (IVec2{-7, 8}));
    EXPECT_THAT(error_of([&] { load("version 1\n0 a.map 9 8 1 2 3 4\n"); }), HasSubstr("a.scen:2: expected 9 columns"));
    EXPECT_THAT(error_of([&] { load("version 1\n0 a.map 9 8 1 x 3 4 5\n"); }), HasSubstr("the start y is 'x'"));
}

TEST(MovingAi, EveryCorpusQueryHasItsOptimalLength) {
    const char* corpus = std::getenv("DUNLIN_CORPUS");
    if (corpus == nullptr) GTEST_SKIP() << "DUNLIN_CORPUS is not set";
    std::size_t solved = 0;
    for (const auto& entry : std::filesystem::directory_iterator{std::filesystem::path{corpus} / "grid"}) {
        if (entry.path().extension() != ".map") continue;
        NavGrid grid = load_moving_ai_map(entry.path().string());
        const auto queries = load_moving_ai_scenario(entry.path().string() + ".scen");
        PathSearch search{grid};
        const auto solve_all = [&](const PathOptions& options) {
            for (const ScenarioQuery& query : queries) {
                ASSERT_NEAR(search.find(query.from, query.to, options).length, query.optimal_length,
                            0.0051 + 1e-6 * query.optimal_length)
                    << entry.path();
            }
        };
        solve_all({.landmarks = false});
        grid.prepare();
        solve_all(PathOptions::exact());
        solve_all({.jump_points = false});
        solved += queries.size();
    }
    EXPECT_EQ(solved, 1700U);
}

}  // namespace
}  // namespace dunlin::test
