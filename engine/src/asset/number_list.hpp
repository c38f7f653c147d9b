#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "dunlin/core/text.hpp"

namespace dunlin {

/// Exactly `Count` numbers with commas between them, as in "1, 2" or "{{1,2},{3,4}}".
template <std::size_t Count>
std::optional<std::array<float, Count>> parse_number_list(std::string_view text) {
    std::array<float, Count> numbers{};
    for (float& number : numbers) {
        std::string_view item = take_until(text, ',');
        item.remove_prefix(std::min(item.find_first_not_of("{ \t\r\n"), item.size()));
        const std::optional<double> value = parse_number(take_until(item, '}'));
        if (!value || std::abs(*value) >= 0x1p31) return std::nullopt;
        number = static_cast<float>(*value);
    }
    return trimmed(text).empty() ? std::optional{numbers} : std::nullopt;
}

}  // namespace dunlin
