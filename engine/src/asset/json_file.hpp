#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace dunlin {

/// Keeps an object's members in the file's order. Finding one by key is a linear search.
using Json = nlohmann::ordered_json;

inline constexpr int max_json_depth = 128;
/// The keys, strings, arrays and objects, which each take several times the memory of a number.
inline constexpr int max_json_parts = 1 << 21;

/// A parsed JSON file. Bad syntax is reported with its line, and a bad value with its path, as in "frames[3].x".
/// Every node passed in must be a reference into root(), not a copy. A member that is null counts as missing.
class JsonFile {
public:
    /// `text` is UTF-8. Comments are allowed, and a repeated key is kept twice.
    JsonFile(std::string_view path, std::string_view text);

    /// Whether the text begins as a JSON object does, or with a comment.
    static bool recognises(std::string_view text);

    const Json& root() const { return root_; }
    /// Null if `node` has no such member, or is not an object.
    static const Json* find(const Json& node, std::string_view key);
    /// Fails unless the member is an object.
    const Json& object(const Json& node, std::string_view key) const;
    /// The items of an array, or none if the member is missing.
    std::span<const Json> items(const Json& node, std::string_view key) const;

    /// Each fails if the member has another type, or is missing and has no fallback.
    /// A number may be quoted, and must lie within ±2^31.
    double number(const Json& node, std::string_view key, std::optional<double> fallback = {}) const;
    std::string text(const Json& node, std::string_view key, std::optional<std::string_view> fallback = {}) const;
    bool flag(const Json& node, std::string_view key, bool fallback) const;
    /// Fails unless the node itself is a string.
    const std::string& text(const Json& node) const;

    [[noreturn]] void fail(const Json& node, std::string_view cause) const;

private:
    const Json& member(const Json& node, std::string_view key) const;

    std::string path_;
    Json root_;
};

}  // namespace dunlin
