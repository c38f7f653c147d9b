#pragma once

#include <string_view>

#include "dunlin/core/format.hpp"

/// Messages for the developer, on standard error. Patterns are those of format().
namespace dunlin::log {

enum class Level : std::uint8_t { trace, debug, info, warn, error, off };

/// Applies to the whole process. The default is `info`.
void set_level(Level level);
bool enabled(Level level);
/// Writes the message as it is: braces mean nothing here.
void write(Level level, std::string_view message);

template <typename... Values>
void at(Level level, std::string_view pattern, const Values&... values) {
    if (enabled(level)) write(level, format(pattern, values...));
}
template <typename... Values>
void debug(std::string_view pattern, const Values&... values) {
    at(Level::debug, pattern, values...);
}
template <typename... Values>
void info(std::string_view pattern, const Values&... values) {
    at(Level::info, pattern, values...);
}
template <typename... Values>
void warn(std::string_view pattern, const Values&... values) {
    at(Level::warn, pattern, values...);
}
template <typename... Values>
void error(std::string_view pattern, const Values&... values) {
    at(Level::error, pattern, values...);
}

}  // namespace dunlin::log
