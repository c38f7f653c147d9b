#include <gmock/gmock.h>

#include <filesystem>

#include "dunlin/core/file.hpp"
#include "fuzz/targets.hpp"

namespace dunlin::fuzz {
namespace {

namespace fs = std::filesystem;

class Fuzzed : public testing::TestWithParam<Target> {
protected:
    /// The paths of the target's files of one kind.
    static std::vector<std::string> inputs(std::string_view kind) {
        std::vector<std::string> paths;
        std::error_code none_yet;
        for (const auto& file : fs::directory_iterator{fs::path{DUNLIN_SAMPLES} / kind / GetParam().name, none_yet})
            paths.push_back(file.path().string());
        return paths;
    }
    void load(const std::string& path) const { GetParam().run(workshop_, read_file(path)); }

private:
    Workshop workshop_;
};

TEST_P(Fuzzed, SeedsLoadAndFindingsLoadOrAreRefused) {
    const std::vector<std::string> seeds = inputs("seeds");
    EXPECT_THAT(seeds, testing::Not(testing::IsEmpty()));
    for (const std::string& seed : seeds) EXPECT_NO_THROW(load(seed)) << seed;
    for (const std::string& finding : inputs("findings"))
        EXPECT_NO_THROW(test::error_of([&] { load(finding); })) << finding;
}

INSTANTIATE_TEST_SUITE_P(Each, Fuzzed, testing::ValuesIn(targets),
                         [](const auto& each) { return std::string{each.param.name}; });

}  // namespace
}  // namespace dunlin::fuzz
