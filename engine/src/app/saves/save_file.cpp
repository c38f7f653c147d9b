// The format of a save, which docs/saves.md describes.
#include "app/saves/save_file.hpp"

#include <utf8.h>

#include <charconv>
#include <cmath>

#include "asset/json_file.hpp"
#include "core/allowance.hpp"
#include "core/text_file.hpp"
#include "dunlin/core/error.hpp"
#include "dunlin/core/format.hpp"

namespace dunlin {
namespace {

// JSON has no room for bytes that are not UTF-8. They are marked with a '$', which a game's own key therefore doubles.
constexpr std::string_view bytes_mark = "$bytes";

// Below max_json_parts, so that whatever can be saved can be loaded.
constexpr Allowance save_allowance{2'000'000, "keys and values"};

void count(Allowance& values, std::size_t more) {
    if (!values.take(static_cast<std::int64_t>(more))) throw Error{values.refusal()};
}

bool is_text(std::string_view bytes) { return utf8::is_valid(bytes.begin(), bytes.end()); }

std::string to_hex(std::string_view bytes) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const unsigned char byte : bytes) hex.append({digits[byte / 16], digits[byte % 16]});
    return hex;
}

std::string from_hex(const JsonFile& file, const Json& node, std::string_view hex) {
    std::string bytes;
    for (; hex.size() >= 2; hex.remove_prefix(2)) {
        unsigned char byte{};
        const char* const pair = &hex.front();
        if (std::from_chars(pair, pair + 2, byte, 16).ptr != pair + 2) break;
        bytes.push_back(static_cast<char>(byte));
    }
    if (!hex.empty()) file.fail(node, "expected pairs of hexadecimal digits");
    return bytes;
}

std::string written_key(const std::string& key) {
    if (!is_text(key)) return format("{}{}", bytes_mark, to_hex(key));
    return key.starts_with('$') ? '$' + key : key;
}

struct ToJson {
    Allowance& values;
    int depth{};

    Json inner(const SaveData& data) const {
        if (depth >= max_save_depth) throw Error{format("it is nested deeper than the limit of {}", max_save_depth)};
        return std::visit(ToJson{values, depth + 1}, data.value());
    }
    Json operator()(std::monostate /*nothing*/) const { return nullptr; }
    Json operator()(std::integral auto number) const { return number; }
    Json operator()(double number) const { return std::isfinite(number) ? Json(number) : Json(); }
    Json operator()(const std::string& bytes) const {
        if (is_text(bytes)) return bytes;
        count(values, 2);
        return Json::object({{bytes_mark, to_hex(bytes)}});
    }
    Json operator()(const SaveData::List& list) const {
        count(values, list.size());
        Json::array_t items;
        for (const SaveData& item : list) items.push_back(inner(item));
        return items;
    }
    Json operator()(const SaveData::Members& members) const {
        count(values, 2 * members.size());
        Json::object_t object;
        object.reserve(members.size());
        for (const auto& [key, value] : members) object.emplace_back(written_key(key), inner(value));
        return object;
    }
};

SaveData from_json(const JsonFile& file, const Json& node, Allowance& values) {
    if (node.is_null()) return {};
    if (node.is_boolean()) return node.get<bool>();
    if (node.is_number_unsigned()) return node.get<std::uint64_t>();
    if (node.is_number_integer()) return node.get<std::int64_t>();
    if (node.is_number()) return node.get<double>();
    if (node.is_string()) return file.text(node);
    if (!values.take(std::ssize(node) * (node.is_object() ? 2 : 1))) file.fail(node, values.refusal());
    if (node.is_array()) {
        SaveData list = SaveData::List{};
        for (const Json& item : node) list.push(from_json(file, item, values));
        return list;
    }
    SaveData::Members members;
    for (const auto& [written, value] : node.get_ref<const Json::object_t&>()) {
        if (written == bytes_mark) return from_hex(file, value, file.text(value));
        std::string key = written.starts_with(bytes_mark) ? from_hex(file, value, written.substr(bytes_mark.size()))
                                                          : written.substr(written.starts_with("$$") ? 1 : 0);
        members.push_back({std::move(key), from_json(file, value, values)});
    }
    return SaveData{std::move(members)};
}

int version_number(const JsonFile& file, std::string_view key) {
    const double number = file.number(file.root(), key);
    if (number < 1 || number != std::floor(number)) {
        file.fail(file.root(), format("'{}' must be a whole number from 1", key));
    }
    return static_cast<int>(number);
}

}  // namespace

std::string encode_save(const SaveData& data, int version) {
    Json root = {{"format", save_format}, {"version", version}};
    Allowance values = save_allowance;
    root["data"] = std::visit(ToJson{values}, data.value());
    std::string text = root.dump(2) + '\n';
    if (text.size() > max_text_size) throw Error{format("it is larger than the limit of {} MiB", max_text_size >> 20U)};
    return text;
}

SaveFile decode_save(std::string_view path, std::string bytes) {
    const JsonFile file{path, text_of(path, std::move(bytes))};
    SaveFile save{.format = version_number(file, "format")};
    if (save.format > save_format) return save;
    save.version = version_number(file, "version");
    const auto data = file.root().find("data");
    if (data == file.root().end()) file.fail(file.root(), "'data' is missing");
    Allowance values = save_allowance;
    save.data = from_json(file, *data, values);
    return save;
}

}  // namespace dunlin
