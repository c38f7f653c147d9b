#include "asset/translation_file.hpp"

#include <algorithm>
#include <set>

#include "asset/json_file.hpp"
#include "core/text_file.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

constexpr std::size_t longest_language = 64;

/// The number of the value that a field shows, and what follows its colon.
using Placeholders = std::set<std::pair<std::size_t, std::string_view>>;

// Nothing if format() would not take the pattern.
std::optional<Placeholders> placeholders_in(std::string_view pattern) {
    Placeholders fields;
    std::size_t unnumbered = 0;
    bool any_numbered = false;
    for (std::size_t brace = 0; (brace = pattern.find_first_of("{}")) != std::string_view::npos;) {
        pattern.remove_prefix(brace);
        if (pattern.starts_with("{{") || pattern.starts_with("}}")) {
            pattern.remove_prefix(2);
            continue;
        }
        const std::size_t end = pattern.find_first_of("{}", 1);
        if (pattern[0] == '}' || end == std::string_view::npos || pattern[end] == '{') return std::nullopt;
        std::string_view field = pattern.substr(1, end - 1);
        const std::string_view digits = take_until(field, ':');
        const std::size_t number = digits.empty() ? unnumbered++ : static_cast<std::size_t>(digits[0] - '0');
        any_numbered |= !digits.empty();
        if (digits.size() > 1 || number >= max_format_arguments || (any_numbered && unnumbered > 0))
            return std::nullopt;
        fields.emplace(number, field);
        pattern.remove_prefix(end + 1);
    }
    return fields;
}

// The parser keeps no lines, so an error finds its string again in the text, which is known to be valid JSON.
int line_of_string(std::string_view text, std::size_t strings_before) {
    std::size_t at = text.find_first_of("\"/");
    for (; at < text.size(); at = text.find_first_of("\"/", at + 1)) {
        if (text[at] == '/') {
            at = text[at + 1] == '*' ? text.find("*/", at + 2) + 1
                                     : std::min(text.find_first_of("\r\n", at), text.size());
            continue;
        }
        if (strings_before-- == 0) break;
        for (++at; text[at] != '"'; ++at) at += text[at] == '\\' ? 1 : 0;
    }
    return line_at(text, at);
}

}  // namespace

std::vector<Translation> read_translation_file(std::string_view path) {
    const std::string source = read_text_file(path);
    const JsonFile file{path, source};
    if (!file.root().is_object()) throw Error{path, 1, "expected an object whose keys are English texts"};
    std::vector<Translation> found;
    std::size_t strings = 0;
    for (const auto& entry : file.root().get_ref<const Json::object_t&>()) {
        const std::string& english = entry.first;
        const auto fail = [&](std::string_view cause) {
            return Error{path, line_of_string(source, strings - 1),
                         format("\"{}\": {}", first_characters(english, 60), cause)};
        };
        ++strings;
        if (!entry.second.is_object()) throw fail(R"(expected texts by language, such as {"zh": "..."})");
        const std::optional<Placeholders> fields = placeholders_in(english);
        Translation& translation = found.emplace_back(Translation{.english = english});
        for (const auto& [language, text] : entry.second.get_ref<const Json::object_t&>()) {
            ++strings;
            if (trimmed(language).empty()) throw fail("a language has no name");
            if (language.size() > longest_language)
                throw fail(format("a language's name is longer than the limit of {} bytes", longest_language));
            if (text.is_null()) continue;
            if (!text.is_string()) throw fail(format("the '{}' text must be a string", language));
            ++strings;
            const std::string& written = file.text(text);
            if (fields && !written.empty() && placeholders_in(written) != fields) {
                throw fail(
                    format("the '{}' text must have the same {{}} fields as the English. Write {{0}}, {{1}} to "
                           "change their order, and {{{{ for a brace",
                           language));
            }
            if (!written.empty()) translation.texts.emplace_back(language, written);
        }
    }
    return found;
}

}  // namespace dunlin
