#include "dunlin/core/format.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dunlin/core/error.hpp"
#include "dunlin/core/text.hpp"

// Hands each field's own specification on to fmt's formatter for the type that the argument really holds.
template <>
struct fmt::formatter<dunlin::FormatArgument> {
    std::string_view specification;

    auto parse(format_parse_context& context) {
        const auto* end = std::find(context.begin(), context.end(), '}');
        specification = {context.begin(), end};
        return end;
    }

    auto format(const dunlin::FormatArgument& argument, format_context& context) const {
        return std::visit(
            [&]<typename T>(const T& value) {
                formatter<T> typed;
                format_parse_context field{specification};
                typed.parse(field);
                return typed.format(value, context);
            },
            argument.value);
    }
};

namespace dunlin {
namespace {

void format_into(fmt::memory_buffer& out, std::string_view pattern, std::initializer_list<FormatArgument> arguments) {
    std::array<FormatArgument, max_format_arguments> padded;
    padded.fill(FormatArgument{"{missing}"});
    std::ranges::copy(arguments, padded.begin());
    try {
        std::apply([&](auto&... all) { fmt::vformat_to(fmt::appender{out}, pattern, fmt::make_format_args(all...)); },
                   padded);
    } catch (const fmt::format_error& error) {
        throw Error{fmt::format("bad format pattern \"{}\": {}", pattern, error.what())};
    }
}

}  // namespace

std::string format_arguments(std::string_view pattern, std::initializer_list<FormatArgument> arguments) {
    fmt::memory_buffer out;
    format_into(out, pattern, arguments);
    return fmt::to_string(out);
}

void ShortText::fill(std::string_view pattern, std::initializer_list<FormatArgument> arguments) {
    fmt::memory_buffer out;
    format_into(out, pattern, arguments);
    const std::string_view whole{out.data(), out.size()};
    std::size_t size = whole.size() <= bytes_.size() ? whole.size() : 0;
    for (std::string_view rest = whole.substr(size); !rest.empty(); size = whole.size() - rest.size()) {
        take_character(rest);
        if (whole.size() - rest.size() > bytes_.size()) break;
    }
    size_ = static_cast<std::uint8_t>(whole.copy(bytes_.data(), size));
}

}  // namespace dunlin
