#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "dunlin/core/random.hpp"

namespace dunlin::bulletml {

inline constexpr std::uint32_t max_parameters = 9;

/// One step of an expression in postfix order.
struct Term {
    enum class Kind : std::uint8_t { number, parameter, rank, random, add, subtract, multiply, divide, remainder };
    Kind kind{};
    std::uint8_t parameter{};
    double number{};
};

/// A run of terms, or with none a constant.
struct Expression {
    double constant{};
    std::uint32_t first{};
    std::uint32_t count{};
};

/// What `$rank` and `$rand` stand for.
struct Variables {
    double rank{};
    Random random{};
    bool random_is_fixed{};
    double fixed_random{};
};

/// Appends to `terms`, and raises `parameters` to the highest `$n` used. Throws an Error with the cause alone.
Expression compile_expression(std::string_view text, std::vector<Term>& terms, std::uint32_t& parameters);

/// The result is within ±2^31. One that is not finite gives 0.
double evaluate(const Term* terms, std::uint32_t count, const double* parameters, Variables& variables);

}  // namespace dunlin::bulletml
