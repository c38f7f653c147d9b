#include "asset/xml_file.hpp"

#include <algorithm>

#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {

XmlFile::XmlFile(std::string_view path, std::string_view text) : path_{path}, text_{text} {
    const pugi::xml_parse_result result = document_.load_buffer(text.data(), text.size());
    if (!result) throw Error{path, line_at(result.offset), format("bad XML: {}", result.description())};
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
    throw Error{path_, line_at(node.offset_debug()), cause};
}

int XmlFile::line_at(std::ptrdiff_t offset) const {
    return 1 + static_cast<int>(std::ranges::count(text_.substr(0, std::max<std::ptrdiff_t>(offset, 0)), '\n'));
}

}  // namespace dunlin
