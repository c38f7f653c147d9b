#include "dunlin/core/format.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>

#include "dunlin/core/error.hpp"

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
    char* end = out.size() > bytes_.size() ? utf8::find_invalid(out.begin(), out.begin() + bytes_.size()) : out.end();
    size_ = static_cast<std::uint8_t>(std::copy(out.begin(), end, bytes_.begin()) - bytes_.begin());
}

}  // namespace dunlin
