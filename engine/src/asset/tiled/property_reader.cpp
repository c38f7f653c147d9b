#include "asset/file_names.hpp"
#include "asset/json_file.hpp"
#include "asset/tiled/readers.hpp"
#include "dunlin/core/format.hpp"
#include "dunlin/core/text.hpp"

namespace dunlin::tiled {
namespace {

constexpr std::size_t max_name_length = 1024;

Properties::Value parse_value(const Node& place, std::string_view type, std::string text) {
    if (type == "bool") return parse_flag(place, text);
    if (type == "color") return text.empty() ? colors::clear : parse_color(place, text);
    if (type == "int" || type == "float" || type == "object") {
        const std::optional<double> number = parse_number(text);
        if (!number) place.fail(format("'{}' is not a number", first_characters(text, 40)));
        return *number;
    }
    if (type == "file" && !text.empty()) {
        if (std::optional<std::string> found = place.find_file(text)) return *std::move(found);
        const std::string folder = folder_of(place.path());
        return folder.empty() ? text : folder + "/" + text;
    }
    return text;
}

class PropertyReader {
public:
    void add_list(const Node& owner, const std::string& prefix, int depth) {
        const Node list = owner.child("properties");
        if (list.json() != nullptr && list.json()->is_object()) {
            // Before Tiled 1.2, values and types were two objects keyed by name.
            std::map<std::string, std::string> types;
            for (const auto& [name, type] : owner.child("propertytypes").members()) types[name] = type.content();
            for (const auto& [name, value] : list.members()) add_json(value, name, types[name], depth);
            return;
        }
        for (const Node& property : (owner.is_xml() ? list : owner).children("property", "properties"))
            add(property, prefix + property.text("name"), depth);
    }

    Properties::Values take() { return std::move(values_); }

    /// Takes the value alone, in which only JSON's own types tell a class's members apart.
    void add_json(const Node& value, const std::string& name, std::string_view type, int depth) {
        if (!value) return;
        check(value, name, depth);
        const Json& json = *value.json();
        if (json.is_structured()) {
            for (const auto& [key, member] : value.members()) {
                if (json.is_array() && member.has("value")) {
                    add(member, format("{}.{}", name, key), depth + 1);
                } else {
                    add_json(member, format("{}.{}", name, key), {}, depth + 1);
                }
            }
            return;
        }
        if (type.empty() && json.is_boolean()) type = "bool";
        if (type.empty() && json.is_number()) type = "float";
        set(value, name, parse_value(value, type, value.content()));
    }

private:
    static void check(const Node& place, const std::string& name, int depth) {
        if (depth > max_nesting) place.fail(format("properties are nested deeper than the limit of {}", max_nesting));
        if (name.size() > max_name_length)
            place.fail(format("a property's name is longer than the limit of {} bytes", max_name_length));
    }

    void set(const Node& place, const std::string& name, Properties::Value value) {
        place.spend(&Ledger::properties);
        place.spend(&Ledger::details, std::ssize(name));
        values_[name] = std::move(value);
    }

    void add(const Node& property, const std::string& name, int depth) {
        check(property, name, depth);
        const std::string type = property.text("type");
        if (!property.is_xml()) {
            add_json(property.child("value"), name, type, depth);
        } else if (type == "class") {
            add_list(property, name + ".", depth + 1);
        } else if (type == "list") {
            int index = 0;
            for (const Node& item : property.children("item", "")) add(item, format("{}.{}", name, index++), depth + 1);
        } else {
            set(property, name, parse_value(property, type, property.text("value", property.content())));
        }
    }

    Properties::Values values_;
};

}  // namespace

Properties read_properties(const Node& owner) {
    PropertyReader reader;
    reader.add_list(owner, "", 0);
    return {owner.path(), reader.take()};
}

Properties read_bare_properties(const Node& values) {
    PropertyReader reader;
    for (const auto& [name, value] : values.members()) reader.add_json(value, name, {}, 0);
    return {values.path(), reader.take()};
}

}  // namespace dunlin::tiled
