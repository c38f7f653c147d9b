#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {

/// Counts what a file asks for, so that it is refused before the memory or time is taken. docs/limits.md lists them.
class Allowance {
public:
    /// `what` is a plural, such as "frames", and must outlive this.
    constexpr Allowance(std::int64_t limit, std::string_view what) : limit_{limit}, what_{what} {}

    /// False once the limit is passed.
    bool take(std::int64_t amount = 1) { return (taken_ += amount) <= limit_; }
    std::string refusal() const { return format("there are more than the limit of {} {}", limit_, what_); }
    /// Past the limit it throws an Error about the file as a whole.
    void spend(std::string_view path, std::int64_t amount = 1) {
        if (!take(amount)) throw Error{path, 0, refusal()};
    }

private:
    std::int64_t limit_;
    std::string_view what_;
    std::int64_t taken_{};
};

}  // namespace dunlin
