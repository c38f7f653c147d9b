#pragma once

#include <gmock/gmock.h>

#include <functional>

#include "dunlin/core/format.hpp"
#include "fuzz/targets.hpp"

namespace dunlin::test {

using testing::HasSubstr;

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all{text};
    while (all.size() < text.size() * times) all += all;
    all.resize(text.size() * times);
    return all;
}

/// `pattern` with its `{0}` as 0, 1, 2 and so on.
inline std::string numbered(std::string_view pattern, int count) {
    std::string all;
    for (int number = 0; number < count; ++number) all += format(pattern, number);
    return all;
}

/// Offers inputs to the loader of a fuzz target, which gives them the images and the files that they name.
template <auto Load>
class LimitsOf : public testing::Test {
protected:
    using Make = std::function<std::string(int count)>;

    std::string refusal(std::string_view input) const {
        return error_of([&] { Load(workshop, input); });
    }
    /// For a limit at which loading would be slow.
    void expect_refused_past(int limit, const std::string& cause, const Make& make) const {
        EXPECT_THAT(refusal(make(limit + 1)), HasSubstr(cause));
    }
    void expect_edge(int limit, const std::string& cause, const Make& make) const {
        EXPECT_EQ(refusal(make(limit)), error_of([] {})) << cause;
        expect_refused_past(limit, cause, make);
    }

    fuzz::Workshop workshop;
};

}  // namespace dunlin::test
