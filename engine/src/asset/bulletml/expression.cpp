#include "asset/bulletml/expression.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/decimal.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin::bulletml {
namespace {

using Kind = Term::Kind;

constexpr std::size_t max_length = 4096;
constexpr int max_depth = 64;
// Each bracket or sign can leave a sum's and a product's left side waiting.
constexpr std::size_t max_pending = 2 * max_depth + 4;

// Exact, so the same everywhere. Its time grows with the quotient's digits, which past those of a double mean nothing.
double remainder_of(double left, double right) {
    return std::abs(left) > std::abs(right) * 0x1p53 && right != 0 ? 0 : std::fmod(left, right);
}

double apply(Kind kind, double left, double right) {
    switch (kind) {
        case Kind::add: return left + right;
        case Kind::subtract: return left - right;
        case Kind::multiply: return left * right;
        case Kind::divide: return left / right;
        default: return remainder_of(left, right);
    }
}

double bounded(double value) { return std::isfinite(value) ? std::clamp(value, -0x1p31, 0x1p31) : 0; }

class Parser {
public:
    Parser(std::string_view text, std::vector<Term>& terms, std::uint32_t& parameters)
        : rest_{text}, terms_{terms}, parameters_{parameters} {}

    void parse() {
        sum(0);
        if (!trimmed(rest_).empty()) expected("an operator");
    }

private:
    void sum(int depth) {
        product(depth);
        while (const char sign = take_one_of("+-")) {
            product(depth);
            combine(sign == '+' ? Kind::add : Kind::subtract);
        }
    }

    void product(int depth) {
        factor(depth);
        while (const char sign = take_one_of("*/%")) {
            factor(depth);
            combine(sign == '*' ? Kind::multiply : sign == '/' ? Kind::divide : Kind::remainder);
        }
    }

    void factor(int depth) {
        if (depth > max_depth) throw Error{format("brackets and signs are nested more than {} deep", max_depth)};
        const char first = take_one_of("+-($");
        if (first == '(') {
            sum(depth + 1);
            if (take_one_of(")") == 0) expected("')'");
        } else if (first == '$') {
            variable();
        } else if (first != 0) {
            factor(depth + 1);
            terms_.push_back({.number = first == '-' ? -1.0 : 1.0});
            combine(Kind::multiply);
        } else {
            number();
        }
    }

    void variable() {
        if (rest_.starts_with("rank") || rest_.starts_with("rand")) {
            terms_.push_back({.kind = rest_[3] == 'k' ? Kind::rank : Kind::random});
            rest_.remove_prefix(4);
        } else if (!rest_.empty() && rest_[0] >= '1' && rest_[0] <= '9') {
            const auto index = static_cast<std::uint8_t>(rest_[0] - '1');
            terms_.push_back({.kind = Kind::parameter, .parameter = index});
            parameters_ = std::max(parameters_, index + 1U);
            rest_.remove_prefix(1);
        } else {
            expected("$rank, $rand or $1 to $9");
        }
    }

    void number() {
        const std::optional<double> value = take_decimal(rest_);
        if (!value) expected("a number");
        terms_.push_back({.number = *value});
    }

    void combine(Kind kind) {
        const Term right = terms_.back();
        Term& left = terms_[terms_.size() - 2];
        if (right.kind == Kind::number && right.number == 0 && (kind == Kind::divide || kind == Kind::remainder)) {
            throw Error{"it divides by zero"};
        }
        if (left.kind == Kind::number && right.kind == Kind::number) {
            left.number = apply(kind, left.number, right.number);
            terms_.pop_back();
        } else {
            terms_.push_back({.kind = kind});
        }
    }

    char take_one_of(std::string_view signs) {
        rest_ = trimmed(rest_);
        if (rest_.empty() || signs.find(rest_[0]) == std::string_view::npos) return 0;
        const char sign = rest_[0];
        rest_.remove_prefix(1);
        return sign;
    }

    [[noreturn]] void expected(std::string_view what) const {
        if (rest_.empty()) throw Error{format("expected {} at the end", what)};
        throw Error{format("expected {} at '{}'", what, first_characters(rest_, 20))};
    }

    std::string_view rest_;
    std::vector<Term>& terms_;
    std::uint32_t& parameters_;
};

}  // namespace

Expression compile_expression(std::string_view text, std::vector<Term>& terms, std::uint32_t& parameters) {
    text = trimmed(text);
    if (text.size() > max_length) throw Error{format("it is longer than {} characters", max_length)};
    const auto first = static_cast<std::uint32_t>(terms.size());
    Parser{text, terms, parameters}.parse();
    const Term last = terms.back();
    if (last.kind != Kind::number) return {.first = first, .count = static_cast<std::uint32_t>(terms.size() - first)};
    terms.pop_back();
    return {.constant = bounded(last.number)};
}

double evaluate(const Term* terms, std::uint32_t count, const double* parameters, Variables& variables) {
    std::array<double, max_pending> pending;
    std::size_t size = 0;
    double value = 0;
    for (const Term& term : std::span{terms, count}) {
        if (term.kind >= Kind::add) {
            value = apply(term.kind, pending[--size], value);
            continue;
        }
        pending[size++] = value;
        switch (term.kind) {
            case Kind::number: value = term.number; break;
            case Kind::parameter: value = parameters[term.parameter]; break;
            case Kind::rank: value = variables.rank; break;
            default: value = variables.random_is_fixed ? variables.fixed_random : variables.random.fraction();
        }
    }
    return bounded(value);
}

}  // namespace dunlin::bulletml
