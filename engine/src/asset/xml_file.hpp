#pragma once

#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>

namespace dunlin {

/// A parsed XML file whose faults are reported with their line.
class XmlFile {
public:
    /// `text` is UTF-8, and must outlive this object.
    XmlFile(std::string_view path, std::string_view text);

    pugi::xml_node root() const { return document_.document_element(); }
    /// Fails if the root element has another name.
    pugi::xml_node root(const char* name) const;
    /// Fails if the attribute is not a number within ±2^31, or is missing and has no fallback.
    double number(pugi::xml_node node, const char* attribute, std::optional<double> fallback = {}) const;
    [[noreturn]] void fail(pugi::xml_node node, std::string_view cause) const;

private:
    std::string path_;
    std::string_view text_;
    pugi::xml_document document_;
};

}  // namespace dunlin
