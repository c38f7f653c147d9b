#pragma once

#include <string_view>

// Places in UTF-8 text, in bytes.
namespace dunlin {

constexpr bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

/// The start of the character that holds `place`, or the end of the text.
constexpr std::size_t character_start(std::string_view text, std::size_t place) {
    if (place >= text.size()) return text.size();
    while (place > 0 && continues_character(text[place])) --place;
    return place;
}

constexpr std::size_t character_before(std::string_view text, std::size_t place) {
    return place == 0 ? 0 : character_start(text, place - 1);
}

constexpr std::size_t character_after(std::string_view text, std::size_t place) {
    if (place >= text.size()) return text.size();
    ++place;
    while (place < text.size() && continues_character(text[place])) ++place;
    return place;
}

}  // namespace dunlin
