#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "dunlin/core/vec2.hpp"

namespace dunlin {

/// Removes the first character of UTF-8 text that is not empty, and returns it. A bad byte gives U+FFFD.
char32_t take_character(std::string_view& text);
/// The first `count` characters, for text that types itself out.
std::string_view first_characters(std::string_view text, std::size_t count);

/// Removes the text up to and including the first `separator`, or all of it, and returns it without the separator.
std::string_view take_until(std::string_view& text, char separator);
/// Without the blanks and line ends at either end.
std::string_view trimmed(std::string_view text);
/// Changes ASCII letters only.
std::string lowercase(std::string_view text);
std::string join(std::span<const std::string> parts, std::string_view separator);

/// A finite decimal number, whatever the locale. Blanks around it are ignored.
std::optional<double> parse_number(std::string_view text);
/// "1280x720", with each side from 1 to `largest`.
std::optional<IVec2> parse_size(std::string_view text, int largest);

/// Orders runs of digits by value, so that "run2" comes before "run10".
bool natural_less(std::string_view a, std::string_view b);

/// Finds the known name that a mistyped one is closest to.
class Suggestion {
public:
    explicit Suggestion(std::string_view wanted);
    void consider(std::string_view known);
    /// "; did you mean 'x'?", or nothing if no name came close.
    std::string text() const;

private:
    std::string wanted_;
    std::string best_;
    std::size_t best_distance_;
};

}  // namespace dunlin
