#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <vector>

#include "asset/tiled/ledger.hpp"
#include "asset/xml_file.hpp"
#include "dunlin/core/color.hpp"

namespace dunlin {
class JsonFile;
}

namespace dunlin::tiled {

class Document;

/// An XML element or a JSON value. Tiled gives most things the same name in both, so one reader serves.
/// A null node has no members. Each getter fails, naming the place, on a value of the wrong form.
class Node {
public:
    /// One of the words that a member may hold.
    using Words = std::initializer_list<std::string_view>;

    Node(const Document& document, pugi::xml_node xml, const nlohmann::ordered_json* json)
        : document_{&document}, xml_{xml}, json_{json} {}

    explicit operator bool() const { return json_ != nullptr || !xml_.empty(); }
    bool is_xml() const;
    const std::string& path() const;
    /// The element's name, or the JSON member "type".
    std::string kind() const;

    bool has(const char* key) const;
    double number(const char* key, std::optional<double> fallback = {}) const;
    float real(const char* key, float fallback = 0) const { return static_cast<float>(number(key, fallback)); }
    Vec2 pair(const char* x, const char* y, Vec2 fallback = {}) const {
        return {real(x, fallback.x), real(y, fallback.y)};
    }
    int integer(const char* key, int lowest, int highest, std::optional<int> fallback = {}) const;
    bool flag(const char* key, bool fallback = false) const;
    /// Any plain value, as text.
    std::string text(const char* key, std::string_view fallback = {}) const;
    /// The index of the member's word, which is 0 if it is missing.
    int choice(const char* key, Words words) const;
    std::optional<Color> color(const char* key) const;
    /// The class of an object or a tile, which Tiled 1.9 saved under another name.
    std::string class_name(std::string_view fallback = {}) const { return text("class", text("type", fallback)); }

    Node child(const char* name) const;
    /// The elements called `xml_name`, or all if that is null; or the items of the array `json_key`.
    std::vector<Node> children(const char* xml_name, const char* json_key) const;
    /// The members of a JSON object or the numbered items of an array, and none for anything else.
    std::vector<std::pair<std::string, Node>> members() const;
    /// An element's text, or a plain JSON value as text.
    std::string content() const;

    /// Counts towards one of the map's limits, and fails past it.
    void spend(Allowance Ledger::* allowance, std::int64_t amount = 1) const;
    /// A file that this node's file names. It is looked for only once.
    std::optional<std::string> find_file(const std::string& name) const;

    pugi::xml_node xml() const { return xml_; }
    const nlohmann::ordered_json* json() const { return json_; }
    [[noreturn]] void fail(std::string_view cause) const;

private:
    const Document* document_;
    pugi::xml_node xml_;
    const nlohmann::ordered_json* json_;
};

/// A map, tileset or template file.
class Document {
public:
    /// The size of a file counts against the node that it is a `part_of`, if there is one.
    Document(std::string path, Ledger& ledger, const Node* part_of = nullptr);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    ~Document();

    /// Fails if the file is of another kind than "map", "tileset" or "template".
    Node root(const char* kind) const;

private:
    friend class Node;

    Ledger& ledger_;
    std::string path_;
    std::string text_;
    std::unique_ptr<XmlFile> xml_;
    std::unique_ptr<JsonFile> json_;
};

/// "#AARRGGBB" or "#RRGGBB", with or without the sign. Anything else fails at `place`.
Color parse_color(const Node& place, std::string_view text);
/// "true", "false", "1" or "0".
bool parse_flag(const Node& place, std::string_view text);

}  // namespace dunlin::tiled
