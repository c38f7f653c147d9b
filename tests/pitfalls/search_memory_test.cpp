#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <functional>

#include "dunlin/nav/path_search.hpp"

namespace dunlin::test {
namespace {

/// How many pages of memory `action` writes to, up to 255. A child process faults once for each.
int pages_written_by(const std::function<void()>& action) {
    const auto faults = [] {
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        return usage.ru_minflt;
    };
    const pid_t child = fork();
    if (child == 0) {
        const long before = faults();
        action();
        _exit(static_cast<int>(std::min(faults() - before, 255L)));
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : 255;
}

TEST(SearchMemory, AShortSearchOnALargeMapClearsNoBuffers) {
    constexpr int side = 1024;
    std::vector<char> byte_for_each_cell(side * side, 1);
    const int to_clear_them = pages_written_by([&] { std::ranges::fill(byte_for_each_cell, 0); });
    if (to_clear_them < 200) GTEST_SKIP() << "this system does not count a fault for each 4 KiB";

    NavGrid grid{{side, side}};
    PathSearch search{grid};
    for (const PathOptions& options : {PathOptions::exact(), PathOptions{.jump_points = false}}) {
        ASSERT_TRUE(search.find({500, 500}, {505, 503}, options).found());
        EXPECT_LT(pages_written_by([&] { search.find({500, 500}, {504, 502}, options); }), to_clear_them / 2);
    }
}

}  // namespace
}  // namespace dunlin::test
