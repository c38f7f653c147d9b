#pragma once

#include <gtest/gtest.h>
#include <sys/resource.h>

#include <climits>
#include <functional>

#include "dunlin/core/angle.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/rect.hpp"
#include "dunlin/core/time.hpp"

namespace dunlin::test {

/// Passes numbers through, but for one of them, or all, which it replaces with a wild one of the same type.
class Wild {
public:
    using Floats = std::numeric_limits<float>;
    static constexpr int kinds = 12;
    static constexpr int none = -1;
    static constexpr int all = -2;

    Wild(int victim, int kind) : victim_{victim}, kind_{kind} {}

    float operator()(float good) {
        return pick<float>(good, {Floats::quiet_NaN(), Floats::infinity(), -Floats::infinity(), 1e9F, -1e9F, 1e30F,
                                  Floats::max(), -Floats::max(), -5, 0, Floats::denorm_min(), 1e-30F});
    }
    int operator()(int good) {
        return pick<int>(good, {INT_MIN, INT_MAX, INT_MIN + 1, INT_MAX - 1, 1'000'000'000, -1'000'000'000, 1 << 30,
                                70'000, -5, -1, 0, 1});
    }
    std::size_t operator()(std::size_t good) { return static_cast<std::size_t>((*this)(static_cast<int>(good))); }
    Duration operator()(Duration good) {
        return pick<Duration>(good, {Duration::max(), Duration::min(), Duration::max() / 2, Duration::min() / 2,
                                     seconds(1e30), seconds(-1e30), seconds(1e6), seconds(-5), Duration{-1}, Duration{},
                                     Duration{1}, seconds(Floats::quiet_NaN())});
    }
    Angle operator()(Angle good) { return turns((*this)(good.turns())); }
    Vec2 point(float x, float y) { return {(*this)(x), (*this)(y)}; }
    IVec2 cell(int x, int y) { return {(*this)(x), (*this)(y)}; }
    Rect rect(const Rect& r) { return {(*this)(r.x), (*this)(r.y), (*this)(r.width), (*this)(r.height)}; }
    IRect cells(const IRect& r) { return {(*this)(r.x), (*this)(r.y), (*this)(r.width), (*this)(r.height)}; }

    int count() const { return count_; }
    /// Whether a number so far was replaced with NaN, if it was a float.
    bool gave_nan() const { return kind_ == 0 && victim_ != none && victim_ < count_; }

private:
    template <typename T>
    T pick(T good, const std::array<T, kinds>& wild) {
        return count_++ == victim_ || victim_ == all ? wild[kind_] : good;
    }

    int victim_;
    int kind_;
    int count_{};
};

inline long peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

/// Runs `body` with good numbers, then with each in turn made wild in every way, and with all at once.
inline void sweep(const std::function<void(Wild&)>& body) {
    const long megabytes_before = peak_megabytes();
    Wild good{Wild::none, 0};
    body(good);
    ASSERT_GT(good.count(), 0);
    for (int victim = -1; victim < good.count() && !testing::Test::HasFailure(); ++victim) {
        for (int kind = 0; kind < Wild::kinds; ++kind) {
            SCOPED_TRACE(format("number {} (-1 is all), wild kind {}", victim, kind));
            Wild wild{victim < 0 ? Wild::all : victim, kind};
            body(wild);
        }
    }
    EXPECT_LT(peak_megabytes() - megabytes_before, 800);
}

/// For making things: the good numbers must be taken, and the wild ones may be refused with an Error.
inline void sweep_or_refuse(const std::function<void(Wild&)>& body) {
    bool first = true;
    sweep([&](Wild& n) {
        const bool is_good = std::exchange(first, false);
        try {
            body(n);
        } catch (const Error& error) {
            EXPECT_FALSE(is_good) << error.what();
        }
    });
}

inline bool is_finite(Vec2 v) { return std::isfinite(v.x) && std::isfinite(v.y); }

inline constexpr Duration tick_period = seconds(1.0 / 60);

}  // namespace dunlin::test
