#include "asset/json_file.hpp"

#include <algorithm>

#include "core/allowance.hpp"
#include "core/text_file.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin {
namespace {

/// Builds the tree from the parser's events. The library's own builder searches an object for each key it adds.
class TreeBuilder {
public:
    TreeBuilder(std::string_view path, std::string_view text) : path_{path}, text_{text} {}

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_unsigned(std::uint64_t value) { return add(value); }
    bool number_float(double value, const std::string& /*written*/) { return add(value); }
    bool string(std::string& value) {
        parts_.spend(path_);
        return add(std::move(value));
    }
    bool binary(Json::binary_t& value) { return add(std::move(value)); }
    bool key(std::string& name) {
        parts_.spend(path_);
        open_.back().keys.push_back(std::move(name));
        return true;
    }
    bool start_array(std::size_t /*size*/) {
        if (std::ssize(open_) > max_json_depth) {
            throw Error{path_, 0, format("JSON is nested deeper than the limit of {}", max_json_depth)};
        }
        parts_.spend(path_);
        open_.emplace_back();
        return true;
    }
    bool start_object(std::size_t size) { return start_array(size); }
    bool end_array() { return add(close().values); }
    bool end_object() {
        Container done = close();
        Json::object_t members;
        members.reserve(done.keys.size());
        for (std::size_t i = 0; i < done.keys.size(); ++i) {
            members.emplace_back(std::move(done.keys[i]), std::move(done.values[i]));
        }
        return add(std::move(members));
    }
    bool parse_error(std::size_t offset, const std::string& /*token*/, const Json::exception& error) {
        std::string_view cause = error.what();
        take_until(cause, cause.find(" - ") != std::string_view::npos ? '-' : ']');
        throw Error{path_, line_at(text_, offset), format("bad JSON: {}", first_characters(trimmed(cause), 120))};
    }

    Json take_root() { return std::move(open_.front().values.front()); }

private:
    struct Container {
        std::vector<std::string> keys{};
        Json::array_t values{};
    };

    template <typename Value>
    bool add(Value&& value) {
        values_.spend(path_);
        open_.back().values.emplace_back(std::forward<Value>(value));
        return true;
    }
    Container close() {
        Container done = std::move(open_.back());
        open_.pop_back();
        return done;
    }

    std::string_view path_;
    std::string_view text_;
    std::vector<Container> open_{1};
    Allowance values_{1 << 24, "JSON values"};
    Allowance parts_{max_json_parts, "JSON keys, strings, arrays and objects"};
};

std::optional<std::string> path_to(const Json& wanted, const Json& from) {
    if (&wanted == &from) return "";
    if (!from.is_structured()) return std::nullopt;
    for (const auto& child : from.items()) {
        if (const std::optional<std::string> rest = path_to(wanted, child.value())) {
            return format(from.is_array() ? "[{}]{}" : ".{}{}", child.key(), *rest);
        }
    }
    return std::nullopt;
}

}  // namespace

JsonFile::JsonFile(std::string_view path, std::string_view text) : path_{path} {
    TreeBuilder builder{path, text};
    Json::sax_parse(text, &builder, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    root_ = builder.take_root();
}

bool JsonFile::recognises(std::string_view text) {
    text = trimmed(text);
    return text.starts_with('{') || text.starts_with("//") || text.starts_with("/*");
}

const Json* JsonFile::find(const Json& node, std::string_view key) {
    if (!node.is_object()) return nullptr;
    for (const auto& [name, value] : node.get_ref<const Json::object_t&>()) {
        if (name == key) return value.is_null() ? nullptr : &value;
    }
    return nullptr;
}

const Json& JsonFile::object(const Json& node, std::string_view key) const {
    const Json& found = member(node, key);
    if (!found.is_object()) fail(found, "expected an object");
    return found;
}

std::span<const Json> JsonFile::items(const Json& node, std::string_view key) const {
    const Json* found = find(node, key);
    if (found == nullptr) return {};
    if (!found->is_array()) fail(*found, "expected an array");
    return found->get_ref<const Json::array_t&>();
}

double JsonFile::number(const Json& node, std::string_view key, std::optional<double> fallback) const {
    if (fallback && find(node, key) == nullptr) return *fallback;
    const Json& found = member(node, key);
    std::optional<double> value;
    if (found.is_number()) value = found.get<double>();
    if (found.is_string()) value = parse_number(text(found));
    if (!value || std::abs(*value) >= 0x1p31) fail(found, "not a usable number");
    return *value;
}

std::string JsonFile::text(const Json& node, std::string_view key, std::optional<std::string_view> fallback) const {
    if (fallback && find(node, key) == nullptr) return std::string{*fallback};
    return text(member(node, key));
}

bool JsonFile::flag(const Json& node, std::string_view key, bool fallback) const {
    const Json* found = find(node, key);
    if (found == nullptr) return fallback;
    if (!found->is_boolean()) fail(*found, "expected true or false");
    return found->get<bool>();
}

const std::string& JsonFile::text(const Json& node) const {
    if (!node.is_string()) fail(node, "expected a string");
    return node.get_ref<const std::string&>();
}

void JsonFile::fail(const Json& node, std::string_view cause) const {
    std::string place = path_to(node, root_).value_or("");
    if (place.starts_with('.')) place.erase(0, 1);
    throw Error{path_, 0, place.empty() ? std::string{cause} : format("{}: {}", place, cause)};
}

const Json& JsonFile::member(const Json& node, std::string_view key) const {
    const Json* found = find(node, key);
    if (found == nullptr) fail(node, format("'{}' is missing", key));
    return *found;
}

}  // namespace dunlin
