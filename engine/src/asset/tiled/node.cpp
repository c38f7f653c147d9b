#include "asset/tiled/node.hpp"

#include <charconv>

#include "asset/file_names.hpp"
#include "asset/json_file.hpp"
#include "core/numbers.hpp"
#include "core/text_file.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin::tiled {

Document::Document(std::string path, Ledger& ledger, const Node* part_of)
    : ledger_{ledger}, path_{std::move(path)}, text_{read_text_file(path_)} {
    if (part_of != nullptr) part_of->spend(&Ledger::part_bytes, std::ssize(text_));
    const std::string_view text = trimmed(text_);
    if (text.starts_with('<')) {
        xml_ = std::make_unique<XmlFile>(path_, text_);
    } else if (JsonFile::recognises(text)) {
        json_ = std::make_unique<JsonFile>(path_, text_);
    } else {
        throw Error{path_, 0, text.empty() ? "the file is empty" : "expected Tiled's XML or JSON"};
    }
}

Document::~Document() = default;

Node Document::root(const char* kind) const {
    if (xml_) return {*this, xml_->root(kind), nullptr};
    const Node root{*this, {}, &json_->root()};
    const std::string found = root.text("type", kind);
    if (found != kind) root.fail(format("expected a {}, found a {}", kind, found));
    return root;
}

bool Node::is_xml() const { return document_->xml_ != nullptr; }

const std::string& Node::path() const { return document_->path_; }

std::string Node::kind() const { return is_xml() ? xml_.name() : text("type"); }

void Node::fail(std::string_view cause) const {
    if (json_ != nullptr) document_->json_->fail(*json_, cause);
    if (!xml_.empty()) document_->xml_->fail(xml_, cause);
    throw Error{path(), 0, cause};
}

void Node::spend(Allowance Ledger::* allowance, std::int64_t amount) const {
    if (Allowance& counted = document_->ledger_.*allowance; !counted.take(amount)) fail(counted.refusal());
}

std::optional<std::string> Node::find_file(const std::string& name) const {
    const auto [found, is_new] = document_->ledger_.found_files.try_emplace({path(), name});
    if (is_new) {
        spend(&Ledger::files);
        found->second = find_named_by(path(), name);
    }
    return found->second;
}

bool Node::has(const char* key) const { return is_xml() ? !xml_.attribute(key).empty() : bool{child(key)}; }

double Node::number(const char* key, std::optional<double> fallback) const {
    if (!*this) return fallback.value_or(0);
    return is_xml() ? document_->xml_->number(xml_, key, fallback) : document_->json_->number(*json_, key, fallback);
}

int Node::integer(const char* key, int lowest, int highest, std::optional<int> fallback) const {
    if (fallback && !has(key)) return *fallback;
    const double value = number(key);
    if (!is_whole_between(value, lowest, highest)) {
        fail(format("'{}' is {}, but must be a whole number from {} to {}", key, value, lowest, highest));
    }
    return static_cast<int>(value);
}

bool Node::flag(const char* key, bool fallback) const { return has(key) ? parse_flag(*this, text(key)) : fallback; }

std::string Node::text(const char* key, std::string_view fallback) const {
    if (!has(key)) return std::string{fallback};
    return is_xml() ? xml_.attribute(key).value() : child(key).content();
}

int Node::choice(const char* key, Words words) const {
    const std::string written = text(key);
    const std::string word = lowercase(trimmed(written));
    if (word.empty()) return 0;
    if (const auto* found = std::ranges::find(words, word); found != words.end())
        return static_cast<int>(found - words.begin());
    std::vector<std::string> known{words.begin(), words.end()};
    std::erase(known, "");
    fail(format("'{}' is '{}', but must be one of {}", key, first_characters(written, 40), join(known, ", ")));
}

std::optional<Color> Node::color(const char* key) const {
    const std::string written = text(key);
    return written.empty() ? std::nullopt : std::optional{parse_color(*this, written)};
}

Node Node::child(const char* name) const {
    return {*document_, xml_.child(name), json_ != nullptr ? JsonFile::find(*json_, name) : nullptr};
}

std::vector<Node> Node::children(const char* xml_name, const char* json_key) const {
    std::vector<Node> found;
    for (const pugi::xml_node element : xml_.children()) {
        if (element.type() == pugi::node_element &&
            (xml_name == nullptr || std::string_view{xml_name} == element.name()))
            found.emplace_back(*document_, element, nullptr);
    }
    if (json_ != nullptr) {
        for (const Json& item : document_->json_->items(*json_, json_key)) {
            if (!item.is_object()) document_->json_->fail(item, "expected an object");
            found.emplace_back(*document_, pugi::xml_node{}, &item);
        }
    }
    return found;
}

std::vector<std::pair<std::string, Node>> Node::members() const {
    std::vector<std::pair<std::string, Node>> found;
    if (json_ == nullptr || !json_->is_structured()) return found;
    if (Allowance items{max_items, "items in a list"}; !items.take(std::ssize(*json_))) fail(items.refusal());
    for (const auto& member : json_->items()) found.emplace_back(member.key(), Node{*document_, {}, &member.value()});
    return found;
}

std::string Node::content() const {
    if (json_ == nullptr) {
        std::string whole;
        for (const pugi::xml_node piece : xml_.children()) whole += piece.value();
        return whole;
    }
    if (json_->is_structured()) fail("expected a plain value");
    return json_->is_string() ? json_->get<std::string>() : json_->dump();
}

Color parse_color(const Node& place, std::string_view text) {
    std::string_view digits = trimmed(text);
    if (digits.starts_with('#')) digits.remove_prefix(1);
    std::uint32_t value = 0;
    const char* begin = std::to_address(digits.begin());
    const char* end = std::to_address(digits.end());
    if ((digits.size() != 6 && digits.size() != 8) || std::from_chars(begin, end, value, 16).ptr != end) {
        place.fail(format("'{}' is not a colour like #RRGGBB or #AARRGGBB", first_characters(text, 40)));
    }
    Color color = rgb(value);
    if (digits.size() == 8) color.a = static_cast<std::uint8_t>(value >> 24U);
    return color;
}

bool parse_flag(const Node& place, std::string_view text) {
    const std::string word = lowercase(trimmed(text));
    if (word == "1" || word == "true") return true;
    if (word != "0" && word != "false") place.fail(format("'{}' is not true or false", first_characters(text, 40)));
    return false;
}

}  // namespace dunlin::tiled
