#include "dunlin/core/text.hpp"

#include <utf8.h>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "dunlin/core/format.hpp"

#include "core/decimal.hpp"
#include "core/numbers.hpp"

namespace dunlin {
namespace {

constexpr std::string_view digits = "0123456789";

std::string_view take_number(std::string_view& text) {
    std::string_view number = text.substr(0, text.find_first_not_of(digits));
    text.remove_prefix(number.size());
    number.remove_prefix(std::min(number.find_first_not_of('0'), number.size()));
    return number;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replace = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replace, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

}  // namespace

char32_t take_character(std::string_view& text) {
    const char* next = text.data();
    const char* end = next + std::min<std::size_t>(text.size(), 4);
    const bool valid = static_cast<unsigned char>(*next) < 0x80 || utf8::find_invalid(next, end) != next;
    const char32_t character = valid ? utf8::unchecked::next(next) : U'\uFFFD';
    text.remove_prefix(valid ? static_cast<std::size_t>(next - text.data()) : 1);
    return character;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
    std::string_view rest = text;
    for (; count > 0 && !rest.empty(); --count) take_character(rest);
    return text.substr(0, text.size() - rest.size());
}

std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lowercase(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
    std::string joined;
    for (const std::string& part : parts) joined.append(&part == parts.data() ? "" : separator).append(part);
    return joined;
}

std::optional<double> parse_number(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    const std::optional<double> value = take_decimal(text);
    return text.empty() ? value : std::nullopt;
}

std::optional<IVec2> parse_size(std::string_view text, int largest) {
    const std::string lower = lowercase(text);
    std::string_view rest = lower;
    const double width = parse_number(take_until(rest, 'x')).value_or(0);
    const double height = parse_number(rest).value_or(0);
    const auto valid = [largest](double side) { return is_whole_between(side, 1, largest); };
    if (!valid(width) || !valid(height)) return std::nullopt;
    return IVec2{static_cast<int>(width), static_cast<int>(height)};
}

bool natural_less(std::string_view a, std::string_view b) {
    const bool plain_less = a < b;
    while (!a.empty() && !b.empty()) {
        if (digits.find(a[0]) != std::string_view::npos && digits.find(b[0]) != std::string_view::npos) {
            const std::string_view first = take_number(a);
            const std::string_view second = take_number(b);
            if (first != second) return std::pair{first.size(), first} < std::pair{second.size(), second};
        } else if (a[0] != b[0]) {
            return a < b;
        } else {
            a.remove_prefix(1);
            b.remove_prefix(1);
        }
    }
    return a.empty() && b.empty() ? plain_less : a.empty();
}

// Only the start of a very long name is compared, which bounds the cost.
constexpr std::size_t compared_length = 100;

Suggestion::Suggestion(std::string_view wanted)
    : wanted_{lowercase(wanted.substr(0, compared_length))}, best_distance_{std::max<std::size_t>(wanted_.size(), 5)} {}

void Suggestion::consider(std::string_view known) {
    const std::size_t distance = edit_distance(wanted_, lowercase(known.substr(0, compared_length)));
    const bool close = distance <= std::max(wanted_.size(), known.size()) * 2 / 3;
    if (close && (distance < best_distance_ || (distance == best_distance_ && known < best_))) {
        best_distance_ = distance;
        best_ = known;
    }
}

std::string Suggestion::text() const { return best_.empty() ? "" : format("; did you mean '{}'?", best_); }

}  // namespace dunlin
