#include "asset/xml_file.hpp"

#include <algorithm>

#include "core/allowance.hpp"
#include "core/text_file.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {

XmlFile::XmlFile(std::string_view path, std::string_view text) : path_{path}, text_{text} {
    // The tree takes up to 128 bytes for each.
    Allowance{4'000'000, "XML tags and attributes"}.spend(
        path, std::ranges::count_if(text, [](char letter) { return letter == '<' || letter == '='; }));
    const pugi::xml_parse_result result = document_.load_buffer(text.data(), text.size());
    if (!result) throw Error{path, line_at(text, result.offset), format("bad XML: {}", result.description())};
}

pugi::xml_node XmlFile::root(const char* name) const {
    const pugi::xml_node found = root();
    if (lowercase(found.name()) != lowercase(name))
        fail(found, format("expected <{}>, found <{}>", name, found.name()));
    return found;
}

double XmlFile::number(pugi::xml_node node, const char* attribute, std::optional<double> fallback) const {
    const pugi::xml_attribute found = node.attribute(attribute);
    if (!found && fallback) return *fallback;
    if (!found) fail(node, format("<{}> has no '{}'", node.name(), attribute));
    const std::optional<double> value = parse_number(found.value());
    if (!value || std::abs(*value) >= 0x1p31) {
        fail(node, format("{}=\"{}\" is not a usable number", attribute, found.value()));
    }
    return *value;
}

void XmlFile::fail(pugi::xml_node node, std::string_view cause) const {
    throw Error{path_, line_at(text_, std::max<std::ptrdiff_t>(node.offset_debug(), 0)), cause};
}

}  // namespace dunlin
